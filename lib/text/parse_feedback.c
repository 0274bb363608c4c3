/* Feedback is first reduced to its form, such as "#B#W" for "2 black, 1w", and its numbers. */
#include "text/parse_feedback.h"

#include "game/ascii.h"
#include "game/code.h"

#include <string.h>

typedef struct reading {
    char form[8];        /* '#' for each number and a capital for each letter, as far as they fit */
    size_t length;       /* of the whole form */
    unsigned numbers[2]; /* the first two */
    size_t count;        /* of all numbers */
    unsigned black, white; /* letters */
} reading;

static void add_token(reading *read, char token)
{
    if (read->length < sizeof read->form - 1)
        read->form[read->length] = token;
    read->length++;
    read->count += token == '#';
    read->black += token == 'B';
    read->white += token == 'W';
}

static void add_word(reading *read, mm_span word)
{
    while (word.start < word.end) {
        if (mm_span_is(word, "black") || mm_span_is(word, "white") || mm_span_is(word, "blacks") ||
            mm_span_is(word, "whites"))
            word.end = word.start + 1;
        if (!mm_is_digit(*word.start)) {
            char letter = mm_upper(*word.start++);
            add_token(read, (char)(mm_is_letter(letter) ? letter : '?'));
            continue;
        }
        unsigned number = 0;
        for (; word.start < word.end && mm_is_digit(*word.start); word.start++)
            if (number < 1000)
                number = number * 10 + (unsigned)(*word.start - '0');
        if (read->count < 2)
            read->numbers[read->count] = number;
        add_token(read, '#');
    }
}

/* Moves the numbers of a counted form into `black` and `white`. */
static bool take_counts(reading *read)
{
    static const struct {
        const char *form;
        bool white_first;
    } forms[] = {{"##", false}, {"#B#W", false}, {"#A#B", false}, {"#B", false},
                 {"#A", false}, {"#W#B", true},  {"#B#A", true},  {"#W", true}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (strcmp(read->form, forms[i].form) == 0) {
            read->black = read->numbers[forms[i].white_first];
            read->white = read->numbers[!forms[i].white_first];
            return true;
        }
    }
    return false;
}

static bool is_dash(mm_span text)
{
    return mm_span_is(text, "-") || mm_span_is(text, "\xE2\x80\x93") ||
           mm_span_is(text, "\xE2\x80\x94");
}

static mm_status interpret(const mm_rules *rules, mm_span text, reading *read, mm_error *error)
{
    unsigned first = read->numbers[0];
    bool lone_number = strcmp(read->form, "#") == 0;
    if (text.start == text.end)
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "The feedback is missing: give it like bbw or 2,1, or - for none.");
    if (is_dash(text) || strcmp(read->form, "NONE") == 0 || (lone_number && first == 0))
        return MM_SUCCESS;
    if (lone_number)
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "One number is not enough: give black and then white, like 2,1.");
    if (strcmp(read->form, "#B") == 0 && first > 0 && strpbrk(rules->symbols, "0123456789"))
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "\"%s\" could mean black or cows: write %uA0B for bulls or 0A%uB for cows.",
                       mm_excerpt_of(text).text, first, first);
    bool letters = read->length > 0 && read->black + read->white == read->length;
    bool negative = *text.start == '-';
    if (letters || (!negative && take_counts(read)))
        return mm_check_feedback(rules, read->black, read->white, error);
    return MM_FAIL(error, MM_ERR_FEEDBACK,
                   "\"%s\" is not feedback: give black and white like bbw, 2b1w or 2,1, or - for "
                   "none.",
                   mm_excerpt_of(text).text);
}

mm_status mm_read_feedback(const mm_rules *rules, mm_span text, mm_feedback *feedback,
                           mm_error *error)
{
    reading read = {0};
    text = mm_trim(text);
    for (mm_span rest = text, word; mm_take_word(&rest, &word);)
        add_word(&read, word);
    mm_status status = interpret(rules, text, &read, error);
    if (!status)
        *feedback = (mm_feedback){(uint8_t)read.black, (uint8_t)read.white};
    return mm_place(error, text, status);
}

mm_status mm_feedback_parse(const mm_rules *rules, const char *text, mm_feedback *feedback,
                            mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_status status = mm_begin_line(rules, text, feedback, &board, &line, error);
    return status ? status : mm_read_feedback(&board, line, feedback, error);
}

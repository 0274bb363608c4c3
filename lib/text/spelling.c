/* Words with slips in them, and what may have been meant. */
#include "text/text.h"

#define LONGEST_WORD 15 /* no command and no color is as long, so the rest does not matter */

/* ---- Slips ---- */

typedef struct spelling {
    char text[LONGEST_WORD + 1];
    size_t length;
} spelling;

bool mm_find_letters(mm_span *rest, mm_span *letters)
{
    while (rest->start < rest->end && !mm_is_letter(*rest->start))
        rest->start++;
    const char *start = rest->start;
    while (rest->start < rest->end && mm_is_letter(*rest->start))
        rest->start++;
    *letters = mm_slice(*rest, start, rest->start);
    return start < rest->start;
}

/* Adds the next run of letters in upper case. */
static bool spell_on(mm_span *rest, spelling *spelled)
{
    mm_span letters;
    const bool found = mm_find_letters(rest, &letters);
    for (; letters.start < letters.end && spelled->length < LONGEST_WORD; letters.start++)
        spelled->text[spelled->length++] = mm_upper(*letters.start);
    return found;
}

static size_t fewer(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with their neighbor. */
static size_t count_slips(const spelling *a, const spelling *b)
{
    uint8_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1]; /* between the first i and the first j */
    for (size_t i = 0; i <= a->length; i++) {
        for (size_t j = 0; j <= b->length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = fewer(slips[i - 1][j], slips[i][j - 1]) + 1;
                best =
                    fewer(best, slips[i - 1][j - 1] + (size_t)(a->text[i - 1] != b->text[j - 1]));
            }
            if (i > 1 && j > 1 && a->text[i - 1] == b->text[j - 2] &&
                a->text[i - 2] == b->text[j - 1])
                best = fewer(best, slips[i - 2][j - 2] + 1U);
            slips[i][j] = (uint8_t)best;
        }
    }
    return slips[a->length][b->length];
}

size_t mm_slips_from(const char *phrase, mm_span text)
{
    mm_span rest = {phrase, phrase, phrase + strlen(phrase)};
    spelling wanted = {0};
    size_t words = 0, fewest = MM_FAR_APART;
    while (spell_on(&rest, &wanted))
        words++;
    for (spelling found = {0}; spell_on(&text, &found); found = (spelling){0}) {
        rest = text;
        for (size_t i = 1; i < words; i++)
            spell_on(&rest, &found);
        fewest = fewer(fewest, count_slips(&wanted, &found));
    }
    return fewest <= wanted.length / 3 ? fewest : MM_FAR_APART;
}

/* Whether the word is the first three or more letters of the name. */
static bool is_short_for(mm_span word, const char *name)
{
    size_t same = 0;
    while (same < mm_span_size(word) && mm_upper(word.start[same]) == mm_upper(name[same]))
        same++;
    return same >= 3 && same == mm_span_size(word);
}

const char *mm_misspelled_color(const mm_rules *rules, mm_span text)
{
    for (uint32_t color = 0; mm_has_names(rules) && color < rules->colors; color++) {
        const char *name = mm_look_of(rules, color).hue->name;
        if (mm_slips_from(name, text) == 1 || is_short_for(text, name))
            return name;
    }
    return NULL;
}

mm_span mm_nearest_word(const mm_token *unknown)
{
    mm_span nearest = {0}, word, text = {.start = unknown->text};
    spelling typed = {0};
    text.end = text.start + strlen(text.start);
    if (unknown->length < 3 || mm_meaning_of(unknown).role || !spell_on(&text, &typed))
        return nearest;
    size_t fewest = typed.length < 7 ? 2 : 3;
    for (size_t i = 0; mm_known_words(i); i++) {
        mm_span list = {.start = mm_known_words(i), .end = strchr(mm_known_words(i), '\0')};
        while (mm_take_word(&list, &word)) {
            spelling known = {0};
            spell_on(&(mm_span){.start = word.start, .end = word.end}, &known);
            if (known.length > 2 && count_slips(&typed, &known) < fewest) {
                fewest = count_slips(&typed, &known);
                nearest = word;
            }
        }
    }
    return nearest;
}

/* ---- What may have gone wrong ---- */

mm_status mm_add_sentence(mm_error *error, const char *format, ...)
{
    const size_t used = strlen(error->message), room = sizeof error->message - used;
    mm_writer out = mm_writer_open(error->message + used, room);
    va_list arguments;
    va_start(arguments, format);
    mm_put(&out, ' ');
    mm_write_list(&out, format, arguments);
    va_end(arguments);
    if (out.length >= room)
        error->message[used] = '\0';
    return error->status;
}

/* Goes on with the error's sentence, in the place of its period. */
static mm_writer continue_message(mm_error *error)
{
    size_t period = strlen(error->message) - 1;
    return mm_writer_open(error->message + period, sizeof error->message - period);
}

/* The hue that the fault stands for, which the board lacks. */
static const mm_hue *missing_hue(mm_pegs fault)
{
    uint32_t sign;
    const mm_hue *hue = mm_hue_named(fault.word);
    return !hue && mm_take_character(&fault.sign, &sign) ? mm_hue_depicted(sign) : hue;
}

void mm_advise_on_colors(const mm_rules *rules, mm_span code, mm_error *error)
{
    if (!error || error->status != MM_ERR_COLOR)
        return;
    const mm_pegs fault = mm_read_pegs(rules, code);
    if (fault.known)
        return;
    const mm_hue *hue = missing_hue(fault);
    const char *name = mm_misspelled_color(rules, fault.word);
    mm_writer out = continue_message(error);
    if (hue)
        mm_write(&out, "; this board has no %s", hue->name);
    else if (name)
        mm_write(&out, "; the nearest color is %s", name);
    mm_put(&out, '.');
}

void mm_advise_on_length(const mm_rules *rules, mm_span code, mm_error *error)
{
    if (!error || error->status != MM_ERR_LENGTH || !mm_is_number(code) ||
        mm_read_pegs(rules, code).count >= rules->pegs || !strchr(rules->symbols, '0'))
        return;
    mm_writer out = continue_message(error);
    mm_write(&out, " (a spreadsheet drops a leading 0, unless the column is text).");
}

/* A post: a text of rows, which may have to tell its own board. */
#include "text/text.h"

#include "system/system.h"

#define LINES_THAT_VOTE 200

static mm_rules digit_board(uint32_t digits)
{
    return (mm_rules){.pegs = digits, .colors = 10, .symbols = "0123456789"};
}

/* The board on which most lines have a sound guess, so that its error is the one that helps. */
static mm_rules likeliest_board(const mm_rules *classic, mm_span text)
{
    mm_rules best = *classic;
    size_t most = 0;
    for (uint32_t digits = MM_MAX_PEGS + 1; digits > 0; digits--) {
        const mm_rules board = digits > MM_MAX_PEGS ? *classic : digit_board(digits);
        size_t votes = 0, lines = 0;
        for (mm_span rest = text, line; lines++ < LINES_THAT_VOTE && mm_take_line(&rest, &line);)
            votes +=
                mm_span_size(line) <= MM_MAX_LINE && mm_likeness_of(&board, line) == MM_HAS_A_GUESS;
        if (digits > MM_MAX_PEGS) /* labels and counts can look like a guess of digits */
            votes *= 2;
        if (votes > most) {
            most = votes;
            best = board;
        }
    }
    return best;
}

/* No guess of digits is longer than this. */
static uint32_t most_digits_in_a_line(mm_span text)
{
    uint32_t most = 0;
    for (mm_span line; most < MM_MAX_PEGS && mm_take_line(&text, &line);)
        for (uint32_t c, digits = 0; most < MM_MAX_PEGS && mm_take_character(&line, &c);)
            if (c >= '0' && c <= '9' && ++digits > most)
                most = digits;
    return most;
}

/* As ever, a number is a label only if the rows do not read without that. */
static mm_status choose_board(mm_span text, mm_rules *rules, mm_error *error)
{
    mm_rows_read read = {0};
    mm_rules_adopt(NULL, rules, NULL);
    const bool fits_classic = !mm_read_rows(rules, text, &read, error);
    if (fits_classic && !read.of_digits)
        return MM_SUCCESS;
    uint32_t found[2] = {0}, rival[2] = {0}; /* lengths, without and with labels */
    for (uint32_t digits = 1, most = most_digits_in_a_line(text); digits <= most; digits++) {
        const mm_rules board = digit_board(digits);
        if (!mm_read_rows(&board, text, &read, error)) {
            rival[read.has_labels] = found[read.has_labels];
            found[read.has_labels] = digits;
        }
    }
    const bool labelled = !found[false];
    if (rival[labelled])
        return MM_FAIL(error, MM_ERR_LENGTH,
                       "The guesses could have %u digits or %u: write each as one word, and put : "
                       "before the feedback.",
                       (unsigned)rival[labelled], (unsigned)found[labelled]);
    if (found[labelled])
        *rules = digit_board(found[labelled]);
    else if (!fits_classic)
        *rules = likeliest_board(rules, text);
    return MM_SUCCESS;
}

/* A post with all that it points to. */
typedef struct whole_post {
    mm_post post;
    uint32_t skipped[MM_MOST_PROSE], lines[];
} whole_post;

mm_status mm_post_read(const mm_rules *rules, const char *text, size_t size, mm_post **post,
                       mm_error *error)
{
    mm_rules board;
    mm_error unwanted;
    error = error ? error : &unwanted;
    if (!post)
        return mm_report(error, MM_ERR_ARGUMENT);
    *post = NULL;
    if (mm_require_document(text, size, error))
        return error->status;
    const mm_span whole = {text, text, text + size};
    if (rules ? mm_rules_adopt(rules, &board, error) : choose_board(whole, &board, error))
        return error->status;

    const size_t room = size / 2 < MM_MAX_GUESSES ? size / 2 : MM_MAX_GUESSES;
    whole_post *made = mm_malloc(sizeof *made + room * (sizeof(uint32_t) + sizeof(mm_row)));
    if (!made)
        return mm_report(error, MM_ERR_MEMORY);
    mm_rows_read read = {(mm_row *)(made->lines + room), made->lines, made->skipped,
                         .capacity = room};
    if (mm_read_rows(&board, whole, &read, error)) {
        mm_free(made);
        return error->status;
    }
    made->post =
        (mm_post){board, read.rows, read.lines, read.count, read.skipped, read.skipped_count};
    *post = &made->post;
    return MM_SUCCESS;
}

void mm_post_destroy(mm_post *post)
{
    mm_free(post);
}

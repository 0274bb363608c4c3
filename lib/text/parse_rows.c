#include "text/parse_rows.h"

#include "game/ascii.h"
#include "game/rules.h"
#include "text/parse_code.h"
#include "text/parse_feedback.h"

#include <string.h>

static const char *find_divider(mm_span text)
{
    for (const char *at = text.start; at < text.end; at++)
        if (*at == ':' || *at == '=' || *at == '|')
            return at;
    return NULL;
}

/* A line of the board has two dividers, and a number before the first. */
static mm_span skip_row_number(mm_span text)
{
    const char *first = find_divider(text);
    if (!first || !find_divider(mm_slice(text, first + 1, text.end)))
        return text;
    mm_span number = mm_trim(mm_slice(text, text.start, first));
    for (const char *at = number.start; at < number.end; at++)
        if (!mm_is_digit(*at))
            return text;
    return mm_slice(text, first + 1, text.end);
}

/* Without a divider, the code ends at the first space after the board's number of pegs. If no
 * word ends there the code is wrong, and the word that went past is more likely the feedback. */
static const char *find_code_end(const mm_rules *rules, mm_span text)
{
    size_t pegs = 0;
    const char *end = text.start;
    for (mm_span rest = text, word; pegs < rules->pegs && mm_take_word(&rest, &word);) {
        size_t more = mm_word_pegs(rules, word);
        mm_feedback feedback;
        if (pegs > 0 && pegs + more > rules->pegs &&
            !mm_read_feedback(rules, mm_slice(text, word.start, text.end), &feedback, NULL))
            return end;
        pegs += more;
        end = word.end;
    }
    while (end < text.end && !mm_space_at(text, end))
        end++;
    return end;
}

mm_status mm_read_row(const mm_rules *rules, mm_span text, mm_row *row, mm_error *error)
{
    text = skip_row_number(text);
    const char *divider = find_divider(text);
    const char *end = divider ? divider : find_code_end(rules, text);
    mm_status status = mm_read_code(rules, mm_slice(text, text.start, end), &row->guess, error);
    if (status)
        return status;
    return mm_read_feedback(rules, mm_slice(text, divider ? end + 1 : end, text.end),
                            &row->feedback, error);
}

mm_status mm_row_parse(const mm_rules *rules, const char *text, mm_row *row, mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_row parsed;
    mm_status status = mm_begin_line(rules, text, row, &board, &line, error);
    if (!status && !(status = mm_read_row(&board, line, &parsed, error)))
        *row = parsed;
    return status;
}

static mm_status read_rows(const mm_rules *rules, mm_span text, mm_row *rows, uint32_t *lines,
                           size_t capacity, size_t *count, mm_error *error)
{
    size_t found = 0;
    mm_span line;
    for (uint32_t number = 1; mm_take_line(&text, &line); number++) {
        const char *comment = memchr(line.start, '#', mm_span_size(line));
        line = mm_trim(mm_slice(line, line.start, comment ? comment : line.end));
        if (line.start == line.end)
            continue;
        mm_row row;
        mm_status status = mm_require_text(line, error);
        if (!status)
            status = mm_read_row(rules, line, &row, error);
        if (!status && found == MM_MAX_GUESSES)
            status = MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d rows.", MM_MAX_GUESSES);
        if (status && error)
            error->line = number;
        if (status)
            return status;
        if (rows && found < capacity)
            rows[found] = row;
        if (lines && found < capacity)
            lines[found] = number;
        found++;
    }
    *count = found;
    return MM_SUCCESS;
}

mm_status mm_rows_parse(const mm_rules *rules, const char *text, size_t size, mm_row *rows,
                        uint32_t *lines, size_t capacity, size_t *count, mm_error *error)
{
    mm_rules board;
    mm_status status =
        count ? mm_rules_adopt(rules, &board, error) : mm_report(error, MM_ERR_ARGUMENT);
    if (status || (status = mm_require_document(text, size, error)))
        return status;
    /* A dry run first, so that a bad line leaves the arrays as they were. */
    mm_span all = {text, text, text + size};
    status = read_rows(&board, all, NULL, NULL, 0, count, error);
    return status ? status : read_rows(&board, all, rows, lines, capacity, count, error);
}

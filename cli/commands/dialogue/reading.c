#include "commands/dialogue/reading.h"

#include "io/console.h"

#include <stdarg.h>
#include <string.h>

#define DIGITS "0123456789"

/* Whether the text has two digits that each stand alone, like "1 0" and "1 black 1 white". */
static bool has_two_counts(const char *text)
{
    size_t counts = 0;
    while ((text = strpbrk(text, DIGITS))) {
        size_t length = strspn(text, DIGITS);
        counts += length == 1;
        text += length;
    }
    return counts == 2;
}

/* Some lines can be read both ways. A row comes first, since "BBWW -" and "0001 0" would pass for
 * feedback. But two counts are feedback, although on one or two pegs they would pass for a row. */
mm_status read_row(const mm_rules *rules, const line *typed, const mm_code *proposed, mm_row *row,
                   mm_error *error)
{
    if (mm_line_check(typed->text, typed->size, error))
        return error->status;
    row->guess = *proposed;
    mm_status as_feedback = mm_feedback_parse(rules, typed->text, &row->feedback, error);
    if (as_feedback == MM_SUCCESS && has_two_counts(typed->text))
        return MM_SUCCESS;
    mm_error as_row;
    if (mm_row_parse(rules, typed->text, row, &as_row) == MM_SUCCESS)
        return MM_SUCCESS;
    /* If the line is neither, the error is about what it looks more like. */
    bool looks_like_row = as_row.status == MM_ERR_FEEDBACK || typed->size > rules->pegs + 1;
    if (as_feedback == MM_ERR_FEEDBACK && looks_like_row)
        *error = as_row;
    return error->status;
}

/* A row comes first, because a board's own symbols may spell "fix". */
bool is_fix(const mm_rules *rules, const line *typed)
{
    mm_row row;
    return skip_words(typed->text, "fix") && mm_row_parse(rules, typed->text, &row, NULL);
}

PRINTF(3, 4) static mm_status refuse(mm_error *error, mm_status status, const char *format, ...)
{
    va_list arguments;
    *error = (mm_error){.status = status};
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

mm_status read_fix(const mm_rules *rules, const line *typed, size_t count, row_fix *fix,
                   mm_error *error)
{
    if (mm_line_check(typed->text, typed->size, error))
        return error->status;
    if (count == 0)
        return refuse(error, MM_ERR_NOT_FOUND, "There is no row to fix.");

    const char *number = skip_words(typed->text, "fix row");
    if (!number)
        number = skip_words(typed->text, "fix");
    const char *number_end = number + strspn(number, DIGITS);
    const char *feedback = skip_spaces(number_end);
    if (*feedback == ':' || *feedback == '=')
        feedback++;
    /* The number must stand apart: "fix 2b" may be feedback whose row was forgotten. */
    if (number_end == number || feedback == number_end)
        return refuse(error, MM_ERR_FEEDBACK,
                      "Give the number of a row and its true feedback, like fix %zu b.", count);

    fix->number = strtoul(number, NULL, 10);
    if (fix->number == 0 || fix->number > count)
        return refuse(error, MM_ERR_NOT_FOUND,
                      "There is no such row: the first is 1, and the last is %zu.", count);
    return mm_feedback_parse(rules, feedback, &fix->feedback, error);
}

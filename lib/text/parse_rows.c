/* A text of many rows. If it has a header, the lines above are a title and those below a table.
 * Otherwise every line is a row, so that a mistyped first row is not taken for a title. */
#include "game/ascii.h"
#include "game/rules.h"
#include "text/parse_row.h"
#include "text/row_label.h"
#include "text/table.h"

/* A cell such as "#3" or "#REF!" must not make a row vanish. So in a table, a comment starts with a
 * '#' and a space, or is a line without cells. "Guess #3" is no comment either. */
static mm_span without_comment(mm_span line, const mm_table *table)
{
    for (const char *at = line.start; at < line.end; at++) {
        if (*at != '#')
            continue;
        mm_span before = mm_slice(line, line.start, at);
        const char next = *(at + 1 < line.end ? at + 1 : " ");
        if (table ? next == ' ' || !mm_span_has(line, table->separator)
                  : !(mm_is_digit(next) && mm_is_label_word(mm_trim(before))))
            return before;
    }
    return line;
}

/* Also a row of empty cells, and the rule under a header. */
static bool is_blank(mm_span line)
{
    for (uint32_t character; mm_take_character(&line, &character);)
        if (!mm_is_separator(character) && character != ':' && character != '=')
            return false;
    return true;
}

static mm_status read_line(const mm_rules *rules, const mm_table *table, mm_span line, mm_row *row,
                           mm_error *error)
{
    if (table)
        return mm_read_table_row(rules, table, line, row, error);
    line = mm_trim(line);
    mm_status status = mm_require_text(line, error);
    return status ? status : mm_read_typed_row(rules, line, row, error);
}

/* A comment is no header. But "#" may be the name of the first column, if the next line has a cell
 * for it. */
static bool is_header(mm_span line, mm_span below, mm_table *table)
{
    mm_span start = mm_trim(line), next;
    if (!mm_read_header(line, table))
        return false;
    if (!mm_take_one_of(&start, "#"))
        return true;
    while (mm_take_one_of(&start, " "))
        continue;
    if (table->separator == ' ' || *start.start != table->separator)
        return false;
    while (mm_take_line(&below, &next))
        if (!is_blank(next))
            return mm_count_cells(next, table->separator) == table->columns;
    return false;
}

/* The number of the header's line, or 0. A header comes before the first row. */
static uint32_t find_header(const mm_rules *rules, mm_span text, mm_table *table)
{
    mm_span line;
    for (uint32_t number = 1; mm_take_line(&text, &line); number++) {
        mm_row row;
        if (!read_line(rules, NULL, without_comment(line, NULL), &row, NULL))
            return 0;
        if (is_header(line, text, table))
            return number;
    }
    return 0;
}

static void refuse_header(mm_span line, size_t rows_above, mm_status status, mm_error *error)
{
    mm_table table;
    if (mm_read_header(line, &table))
        mm_describe(error, status, "A text has one header, which comes before its first row.");
    else if (rows_above == 0)
        mm_describe(error, status,
                    "A header needs one column named guess, and either one named feedback or one "
                    "each named black and white.");
    else
        return;
    mm_place(error, line, status);
}

static mm_status read_rows(const mm_rules *rules, mm_span text, mm_row *rows, uint32_t *lines,
                           size_t capacity, size_t *count, mm_error *error)
{
    mm_table columns;
    uint32_t header = find_header(rules, text, &columns);
    const mm_table *table = header ? &columns : NULL;
    size_t found = 0;
    mm_span line;
    for (uint32_t number = 1; mm_take_line(&text, &line); number++) {
        line = without_comment(line, table);
        if (number <= header || is_blank(line) || (table && mm_is_unplayed(table, line)))
            continue;
        mm_row row;
        mm_status status = read_line(rules, table, line, &row, error);
        if (status && mm_is_meant_as_header(line))
            refuse_header(line, found, status, error);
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

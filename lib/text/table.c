/* Rows in columns, under a header that names them. With a rule under the header, cells follow
 * GitHub's Markdown, and otherwise RFC 4180. */
#include "text/text.h"

/* ---- Cells ---- */

typedef struct cursor {
    mm_span rest;
    char separator;
    bool is_markdown;
    bool ended;    /* the line has no more cells */
    bool unclosed; /* by a quote that runs to the end of the text */
} cursor;

static bool at_line_end(const cursor *c)
{
    return c->rest.start == c->rest.end || *c->rest.start == '\n' || *c->rest.start == '\r';
}

static bool at_separator(const cursor *c)
{
    return c->separator == ' ' ? mm_space_at(c->rest, c->rest.start)
                               : *c->rest.start == c->separator;
}

static void pass_spaces(cursor *c)
{
    while (!at_line_end(c) && (c->separator == ' ' || !at_separator(c)) &&
           mm_space_at(c->rest, c->rest.start))
        c->rest.start += mm_space_at(c->rest, c->rest.start);
}

/* In Markdown, the bars at the ends of a line may be left out. */
static cursor begin_table_line(const mm_table *table, mm_span text)
{
    cursor c = {text, table->separator, .is_markdown = table->is_markdown};
    pass_spaces(&c);
    c.rest.start += c.is_markdown && !at_line_end(&c) && at_separator(&c);
    return c;
}

/* The cell keeps its quotes, which to the readers are punctuation. */
static bool take_cell(cursor *c, mm_span *cell)
{
    if (c->ended)
        return false;
    pass_spaces(c);
    const char *start = c->rest.start;
    while (!c->is_markdown && !c->unclosed && !at_line_end(c) && *c->rest.start == '"') {
        const char *close = memchr(c->rest.start + 1, '"', mm_span_size(c->rest) - 1);
        c->unclosed = !close;
        c->rest.start = close ? close + 1 : c->rest.end;
    }
    for (; !at_line_end(c) && !at_separator(c); c->rest.start++)
        if (c->is_markdown && mm_span_size(c->rest) > 1 && !memcmp(c->rest.start, "\\|", 2))
            c->rest.start++;
    *cell = mm_trim(mm_slice(c->rest, start, c->rest.start));
    if (c->separator == ' ')
        pass_spaces(c);
    mm_span remainder;
    if ((c->ended = at_line_end(c)))
        mm_take_line(&c->rest, &remainder);
    else
        c->rest.start += c->separator != ' ';
    return c->separator != ' ' || cell->start < cell->end;
}

bool mm_is_rule(mm_span line)
{
    const bool has_dash = mm_span_has(line, '-');
    while (mm_take_one_of(&line, " \t|:-+="))
        continue;
    return has_dash && line.start == line.end;
}

/* ---- The header ---- */

#define GUESS_NAMES "guess guesses code combination"
#define PEG_NAMES "peg p pos position slot hole color colour digit guess"

typedef enum role { UNUSED, OTHER_COLOR, GUESS, PEG, KEY_PEGS, FEEDBACK } role;

/* The whole cell must be the name. For a peg, `number` becomes its number. */
static role role_of(mm_span cell, uint32_t *number)
{
    mm_span rest = cell;
    const mm_token name = mm_take_token(&rest);
    if (!mm_next_token(rest).kind && mm_token_is(&name, GUESS_NAMES))
        return GUESS;
    if (!mm_next_token(rest).kind && mm_token_is(&name, "feedback result score"))
        return FEEDBACK;
    mm_take_token_of(&rest, "_");
    *number = mm_next_token(rest).value;
    if (mm_token_is(&name, PEG_NAMES) && mm_is_number(rest) && *number <= MM_MAX_PEGS)
        return PEG;
    if (mm_names_key_peg(cell))
        return KEY_PEGS;
    return mm_hue_named(cell) ? OTHER_COLOR : UNUSED;
}

/* The pegs count from 1 or from 0, with none left out and none twice. */
static bool order_pegs(mm_table *table, const size_t *columns, size_t count)
{
    columns += !columns[0];
    for (table->pegs = 0; table->pegs < count; table->pegs++)
        if (table->pegs == MM_MAX_PEGS || !(table->guess[table->pegs] = columns[table->pegs]))
            return false;
    return count > 0;
}

static bool read_columns(cursor *c, mm_table *table, size_t counts[FEEDBACK + 1])
{
    size_t peg_columns[MM_MAX_PEGS + 2] = {0}, key_columns[2] = {0}, column = 0;
    mm_span key_names[2] = {0};
    for (mm_span cell; take_cell(c, &cell);) {
        uint32_t number = 0;
        const role kind = role_of(cell, &number);
        const size_t earlier = counts[kind]++;
        column++;
        table->named = mm_span_size(cell) ? column : table->named;
        table->columns = column;
        if (kind == GUESS) {
            table->guess[0] = column;
        } else if (kind == PEG) {
            peg_columns[number] = column;
        } else if (kind == FEEDBACK) {
            table->feedback = column;
            table->may_be_points = mm_take_token_of(&cell, "score");
        } else if (kind == KEY_PEGS && earlier < 2) {
            key_columns[earlier] = column;
            key_names[earlier] = cell;
        }
    }
    if (c->unclosed ||
        (counts[GUESS] ? counts[GUESS] > 1 : !order_pegs(table, peg_columns, counts[PEG])))
        return false;
    bool white_first;
    if (counts[KEY_PEGS] != 2 || !mm_names_key_pegs(key_names[0], key_names[1], &white_first))
        return counts[KEY_PEGS] == 0 && counts[FEEDBACK] == 1;
    table->black = key_columns[white_first];
    table->white = key_columns[!white_first];
    table->feedback = 0;
    return true;
}

/* Spaces are the last resort, for a line that has no other separator and is no sentence. */
static bool may_be_in_spaces(mm_span line)
{
    for (const char *other = ",;:|"; *other; other++)
        if (mm_span_has(line, *other))
            return false;
    for (mm_token token; (token = mm_take_token(&line)).kind;)
        if (mm_token_is(&token, "and or the a an is are with each your ? ! ."))
            return false;
    return true;
}

/* Spares most prose the trial of every separator. After a quote, a header may go on below. */
static bool could_name_columns(mm_span line)
{
    if (mm_span_has(line, '"'))
        return true;
    for (mm_token token; (token = mm_take_token(&line)).kind;)
        if (mm_token_is(&token, GUESS_NAMES " " PEG_NAMES " black"))
            return true;
    return false;
}

/* Tries each separator, and tells in `is_meant` whether one of them gives a part of a header. */
static bool try_separators(mm_span *rest, mm_table *table, bool *is_meant)
{
    const size_t size = mm_span_size(*rest) < MM_MAX_LINE ? mm_span_size(*rest) : MM_MAX_LINE;
    mm_span below = *rest, first = below, second;
    if (!mm_take_line(&below, &first) || !could_name_columns(first))
        return false;
    const bool has_rule =
        mm_span_has(first, '|') && mm_take_line(&below, &second) && mm_is_rule(second);
    for (const char *separator = has_rule ? "|" : "\t;,| "; *separator; separator++) {
        if (*separator == ' ' && !may_be_in_spaces(first))
            return false;
        *table = (mm_table){*separator, .is_markdown = has_rule};
        cursor c = begin_table_line(table, mm_slice(*rest, rest->start, rest->start + size));
        size_t counts[FEEDBACK + 1] = {0};
        if (read_columns(&c, table, counts)) {
            rest->start = c.rest.start;
            return true;
        }
        if (*separator == ' ')
            *is_meant |= counts[GUESS] && counts[KEY_PEGS];
        else
            *is_meant |= table->named > 1 && (counts[GUESS] + counts[PEG] > 0 ||
                                              (counts[KEY_PEGS] == 2 && !counts[OTHER_COLOR]));
    }
    return false;
}

bool mm_read_header(mm_span *rest, mm_table *table)
{
    bool is_meant = false;
    return try_separators(rest, table, &is_meant);
}

bool mm_is_meant_as_header(mm_span line)
{
    mm_table table;
    bool is_meant = false;
    try_separators(&line, &table, &is_meant);
    return is_meant;
}

static size_t count_cells(mm_span line, char separator)
{
    cursor c = {.rest = line, .separator = separator};
    size_t count = 0;
    for (mm_span cell; take_cell(&c, &cell);)
        count += cell.start < cell.end;
    return count;
}

/* It has a cell for each of the row's, or three: for a guess in several cells, and two counts. */
bool mm_could_head(mm_span line, mm_span row)
{
    for (const char *separator = "\t;,| "; *separator; separator++) {
        const size_t names = count_cells(line, *separator), cells = count_cells(row, *separator);
        if (cells >= 3 && (names == cells || names == 3) &&
            (*separator != ' ' || may_be_in_spaces(line)))
            return true;
    }
    return false;
}

/* ---- A line of a table ---- */

typedef struct line_cells {
    mm_span whole, guess[MM_MAX_PEGS], black, white, feedback;
    mm_span with_next;    /* the feedback, and the cell after it */
    size_t cells, filled; /* `filled` is the last cell that is not empty */
    bool is_played, has_number;
} line_cells;

/* Without the ".0" that some programs add to a whole number. */
static mm_span content_of(mm_span cell)
{
    mm_span rest = cell;
    const mm_token whole = mm_take_token(&rest);
    const bool is_whole = whole.kind == MM_TOKEN_NUMBER && mm_take_one_of(&rest, ".") &&
                          mm_is_number(rest) && mm_next_token(rest).value == 0;
    return is_whole ? whole.span : cell;
}

/* Where a line of a table keeps the cell of a column, or NULL if that is not used. */
static mm_span *cell_for(const mm_table *table, size_t column, line_cells *r)
{
    for (size_t peg = 0; peg < MM_MAX_PEGS; peg++)
        if (column == table->guess[peg])
            return &r->guess[peg];
    if (column == table->black)
        return &r->black;
    if (column == table->white)
        return &r->white;
    return column == table->feedback ? &r->feedback : NULL;
}

static line_cells take_cells(const mm_table *table, cursor *c)
{
    const mm_span none = mm_slice(c->rest, c->rest.start, c->rest.start);
    line_cells r = {none, .black = none, .white = none, .feedback = none, .with_next = none};
    for (size_t peg = 0; peg < MM_MAX_PEGS; peg++)
        r.guess[peg] = none;
    for (mm_span cell; take_cell(c, &cell);) {
        const size_t column = ++r.cells;
        mm_span *used = cell_for(table, column, &r);
        if (used)
            *used = content_of(cell);
        if (!mm_next_token(cell).kind)
            continue;
        r.filled = column;
        r.has_number |= mm_is_number(cell);
        r.is_played |= used != NULL;
        r.whole.end = cell.end;
        if (column == table->feedback + 1)
            r.with_next = mm_slice(cell, r.feedback.start, cell.end);
    }
    /* Markdown ignores excess cells. Elsewhere, "1,1" needs no quotes in the last column. */
    if (table->is_markdown) {
        r.filled = 0;
    } else if (table->feedback == table->columns && r.filled > table->columns) {
        r.feedback.end = r.whole.end;
        r.cells = r.filled = table->columns;
    }
    return r;
}

static mm_status read_guess(const mm_rules *rules, const mm_table *table, const line_cells *r,
                            mm_code *guess, mm_error *error)
{
    if (!table->pegs) {
        mm_status status = mm_require_typed(r->guess[0], error);
        if (!status)
            status = mm_read_code(rules, r->guess[0], guess, error);
        mm_advise_on_colors(rules, r->guess[0], error);
        mm_advise_on_length(rules, r->guess[0], error);
        return status;
    }
    *guess = (mm_code){.length = (uint8_t)table->pegs};
    for (size_t peg = 0; peg < table->pegs; peg++) {
        uint32_t color;
        mm_status status = mm_require_typed(r->guess[peg], error);
        if (!status)
            status = mm_read_color(rules, r->guess[peg], &color, error);
        if (status)
            return status;
        guess->pegs[peg] = (uint8_t)color;
    }
    return mm_place(error, r->whole, mm_check_code(rules, guess, error));
}

static mm_status read_count_cell(mm_span cell, const char *what, unsigned *count, mm_error *error)
{
    *count = mm_next_token(cell).value;
    if (mm_is_number(cell))
        return MM_SUCCESS;
    if (!mm_next_token(cell).kind)
        mm_describe(error, MM_ERR_FEEDBACK, "The cell for %ss is empty: write 0 for none.", what);
    else
        mm_describe(error, MM_ERR_FEEDBACK, "The cell for %ss needs a number, not \"%s\".", what,
                    mm_excerpt_of(cell).text);
    return mm_place(error, cell, MM_ERR_FEEDBACK);
}

static mm_status read_feedback_cells(const mm_rules *rules, const mm_table *table,
                                     const line_cells *r, mm_row_read *read, mm_error *error)
{
    const mm_terms *terms = mm_terms_of(rules);
    mm_feedback *feedback = &read->row.feedback;
    mm_status status;
    unsigned black, white;
    if (table->feedback) {
        /* Feedback may have the separator in it, and lack its quotes. */
        if (!table->is_markdown && table->feedback < table->columns &&
            !mm_span_has(r->feedback, '"') &&
            !mm_read_feedback(rules, r->with_next, feedback, NULL, NULL))
            return mm_place(error, r->with_next,
                            MM_FAIL(error, MM_ERR_FEEDBACK,
                                    "The feedback could be \"%s\" or \"%s\": put it in quotes.",
                                    mm_excerpt_of(r->feedback).text,
                                    mm_excerpt_of(r->with_next).text));
        if (table->may_be_points && mm_is_number(r->feedback) && mm_next_token(r->feedback).value)
            return mm_place(error, r->feedback,
                            MM_FAIL(error, MM_ERR_FEEDBACK,
                                    "This score could be points: name the column feedback."));
        status = mm_require_typed(r->feedback, error);
        return status ? status : mm_read_feedback(rules, r->feedback, feedback, &read->said, error);
    }
    status = read_count_cell(r->black, terms->black, &black, error);
    if (!status)
        status = read_count_cell(r->white, terms->white, &white, error);
    if (status)
        return status;
    *feedback = (mm_feedback){(uint8_t)black, (uint8_t)white};
    return mm_place(error, r->whole, mm_check_feedback(rules, black, white, error));
}

mm_status mm_read_table_line(const mm_rules *rules, const mm_table *table, mm_span *rest,
                             mm_table_line *found, mm_error *error)
{
    cursor c = begin_table_line(table, *rest);
    const line_cells r = take_cells(table, &c);
    *rest = c.rest;
    *found = (mm_table_line){.is_played = r.is_played || r.cells == 1 || r.cells + 1 < table->named,
                             .fills_table = c.unclosed || (table->separator != ' ' && r.cells > 1 &&
                                                           r.cells + r.has_number >= table->named),
                             .spans_lines = c.unclosed || mm_span_has(r.whole, '\n')};
    mm_status status = MM_SUCCESS;
    if (c.unclosed)
        status = MM_FAIL(error, MM_ERR_TEXT, "A quote is opened here, and never closed.");
    else if (r.filled > table->columns || (table->separator == ' ' && r.cells < table->columns))
        status = MM_FAIL(error, MM_ERR_FEEDBACK,
                         "This line has %s cells than the header, which has %zu.",
                         r.filled > table->columns ? "more" : "fewer", table->columns);
    if (status || !found->is_played)
        return mm_place(error, r.whole, status);
    found->read.is_in_digits = mm_next_token(r.guess[0]).kind == MM_TOKEN_NUMBER;
    status = read_guess(rules, table, &r, &found->read.row.guess, error);
    found->read.has_guess = !status;
    return status ? status : read_feedback_cells(rules, table, &r, &found->read, error);
}

/* Reading a text of many rows. It is prose, then rows, then prose, and a header makes the rows a
 * table. A line that is no row is one of three things:
 *
 *   dangerous  it could change what a row means, and is refused here
 *   doubtful   it could be a row or state the board, and is left to the caller
 *   plain      it is passed over */
#include "text/text.h"

#define BETWEEN_ROWS "stands between rows, but is none: put # before a remark"

/* A line that is no row, with all that it takes to read it again for the words of an error. */
typedef struct prose_line {
    mm_span line;        /* its start is NULL if there is none */
    mm_span here, below; /* the text from its start on, and from the next line on */
    mm_row_form form;
    bool is_table_line, is_half;
} prose_line;

/* The first or the last row. It may be prose, if no other row is written like it. */
typedef struct outer_row {
    mm_span line;
    mm_row_read found;
    uint64_t other_shapes;
} outer_row;

typedef struct reader {
    const mm_rules *rules;
    mm_span rest;
    const char *counted; /* the place whose line is `line` */
    uint32_t line;
    mm_table table; /* its separator is 0 if there is none */
    bool table_has_ended;
    mm_row_form form;
    mm_rows_read *read;

    struct {
        outer_row first, last;
        const char *end; /* of the last */
        bool take_two_lines, tell_more_than_places, have_bare_counts;
    } rows;
    struct {
        prose_line nearest; /* to the rows: the last above them, and then the first below */
        prose_line doubtful;
        mm_span on_feedback; /* the first that may say what bare counts mean */
        mm_span white_first; /* a comment that names white before black */
        mm_span comment;     /* the last that could be a header */
        mm_token promised;   /* a number of rows */
        bool has_words, has_header;
    } prose;
} reader;

/* Places must be asked for in order. */
static uint32_t line_at(reader *r, const char *place)
{
    for (; r->counted < place; r->counted++)
        r->line += *r->counted == '\r' ? r->counted + 1 == r->rest.end || r->counted[1] != '\n'
                                       : *r->counted == '\n';
    return r->line;
}

/* ---- Refusals ---- */

/* Adds to an error's message, if all of that fits. */
static mm_status show_a_row(const reader *r, mm_error *error)
{
    mm_code guess = {.length = (uint8_t)r->rules->pegs};
    for (uint8_t peg = 0; peg < guess.length; peg++)
        guess.pegs[peg] = (uint8_t)((peg + 2U) % r->rules->colors);
    return mm_add_sentence(error, "A row is a line like %s: one %s is right and well placed.",
                           mm_code_word(r->rules, &guess).text, mm_terms_of(r->rules)->peg);
}

static mm_status refuse_line(mm_span line, const char *cause, mm_error *error)
{
    return mm_place(error, line,
                    MM_FAIL(error, MM_ERR_FEEDBACK, "\"%s\" %s.", mm_excerpt_of(line).text, cause));
}

static bool seems_damaged(const reader *r, const prose_line *p)
{
    return p->line.start && (p->is_table_line || mm_is_comment(p->line) ||
                             mm_starts_with_near_guess(r->rules, p->line) ||
                             (r->form.clue_first && mm_starts_like_feedback(r->rules, p->line)));
}

/* A line that seems to be a damaged row is told what is wrong with it. Any other gets the `cause`.
 */
static mm_status refuse_prose(const reader *r, prose_line p, const char *cause, mm_error *error)
{
    mm_table_line found;
    if (mm_require_text(p.line, error))
        return error->status;
    if (p.is_table_line)
        return mm_read_table_line(r->rules, &r->table, &p.here, &found, error);
    if (mm_is_comment(p.line))
        return refuse_line(p.line,
                           "could be a row or a comment: leave out the #, or leave one and a space",
                           error);
    if (!seems_damaged(r, &p) ||
        !mm_take_row(r->rules, p.line, &p.below, &p.form, &found.read, error))
        refuse_line(p.line, cause, error);
    else if (found.read.said.understood || found.read.is_half)
        return mm_add_sentence(error, "Put # before a remark.");
    return show_a_row(r, error);
}

/* ---- The header ---- */

/* A comment such as "# guess,white,black" is a header if the first line below fits its columns,
 * with or without one for the '#'. */
static bool is_header_in_comment(reader *r, mm_span table_lines)
{
    const mm_span forms[] = {r->prose.comment, mm_without_hashes(r->prose.comment)};
    for (size_t i = 0; i < 2; i++) {
        mm_span header = forms[i], rest = table_lines;
        mm_table_line unused;
        if (!mm_read_header(&header, &r->table) || (r->table.feedback && r->table.separator == ' '))
            continue;
        const mm_status status = mm_read_table_line(r->rules, &r->table, &rest, &unused, NULL);
        if (!status || status == MM_ERR_IMPOSSIBLE)
            return true;
    }
    return false;
}

/* Moves on to the first line below, if the text from `here` on is a table. */
static bool begin_table(reader *r, mm_span here, mm_span line)
{
    /* "Guess BBWX Feedback bw" has the words of a header, but no row below it. */
    const bool is_table = (r->prose.comment.start && is_header_in_comment(r, here)) ||
                          (mm_read_header(&here, &r->table) && !mm_reads_as_row(r->rules, line) &&
                           (r->table.separator != ' ' || !mm_is_blank(here)));
    r->prose.comment.start = NULL;
    if (!is_table) {
        r->table.separator = '\0';
        return false;
    }
    r->rest = here;
    r->prose.has_header = true;
    r->prose.nearest.line.start = NULL;
    return true;
}

/* Says what is wrong with a header, if the line was meant as one. */
static bool refuses_header(const reader *r, mm_span line, mm_error *error)
{
    mm_table table;
    mm_span header = line;
    if (mm_read_header(&header, &table) && table.separator != ' ')
        mm_describe(error, MM_ERR_FEEDBACK,
                    "A text has one header, which comes before its first row.");
    else if (r->read->count == 0 && !r->table.separator && mm_is_meant_as_header(line))
        mm_describe(error, MM_ERR_FEEDBACK,
                    "A header needs one column named guess, or peg 1, peg 2 and so on, and either "
                    "one named feedback or one each named black and white.");
    else
        return false;
    return mm_place(error, line, MM_ERR_FEEDBACK);
}

/* "1,2,3,4,Black,White" */
static bool could_be_numbered_header(const reader *r, mm_span rest)
{
    uint32_t numbered = 0;
    while (mm_next_token(rest).value == numbered + 1 && mm_take_token(&rest).kind)
        numbered++;
    return numbered == r->rules->pegs && mm_take_token_of(&rest, "black white red bulls cows") &&
           mm_take_token_of(&rest, "black white red bulls cows") && !mm_next_token(rest).kind;
}

/* ---- Lines that are no rows ---- */

/* For the line that is nearest to a row, and `touches` it if nothing lies between. Where rows take
 * two lines, a spare half would pair each guess with the wrong clue. */
static mm_status check_neighbor(const reader *r, const prose_line *p, bool touches, mm_error *error)
{
    const bool is_near = touches || r->rows.take_two_lines || mm_starts_with_joint(p->line);
    if (p->is_half && r->rows.take_two_lines)
        return refuse_prose(r, *p, "could be half a row", error);
    const bool goes_on = r->read->count && mm_tells_of_further_peg(r->rules, p->line);
    if (!is_near || p->is_table_line || !(goes_on || mm_starts_like_feedback(r->rules, p->line)))
        return MM_SUCCESS;
    if (mm_has_guess(r->rules, p->line) && seems_damaged(r, p))
        return refuse_prose(r, *p, "could be a row", error);
    return refuse_line(p->line,
                       "could be more feedback for the row beside it: write each row's feedback "
                       "on one line, or put # before a remark",
                       error);
}

/* The doubt that is told is the first damaged row, or else the first. */
static void note_doubt(reader *r, const prose_line *p)
{
    if (!r->prose.doubtful.line.start ||
        (seems_damaged(r, p) && !seems_damaged(r, &r->prose.doubtful)))
        r->prose.doubtful = *p;
}

static mm_status pass_over_prose(reader *r, const prose_line *p, bool is_doubtful, mm_error *error)
{
    mm_rows_read *read = r->read;
    const bool is_above = read->count == 0;
    if (mm_span_size(p->line) > MM_MAX_LINE)
        return mm_place(error, p->line, mm_require_text(p->line, error));
    if (read->skipped_count == MM_MOST_PROSE)
        return mm_place(error, p->line,
                        MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d lines that are no rows.",
                                MM_MOST_PROSE));
    if (read->skipped)
        read->skipped[read->skipped_count] = r->line;
    read->skipped_count++;

    if (is_doubtful || mm_could_be_row(r->rules, p->line))
        note_doubt(r, p);
    if (!read->other_number.start && mm_has_other_number(p->line, r->rules->pegs))
        read->other_number = p->line;
    if (!r->prose.on_feedback.start &&
        (is_above ? mm_speaks_of_feedback(p->line)
                  : r->rows.have_bare_counts && mm_names_white_first(p->line)))
        r->prose.on_feedback = p->line;
    if (!is_above && r->prose.nearest.line.start)
        return MM_SUCCESS;
    r->prose.nearest = *p;
    return is_above ? MM_SUCCESS : check_neighbor(r, p, p->here.start == r->rows.end, error);
}

/* In Markdown "## 371 ..." is a heading, and "#371: ..." may mean "number 371". */
static mm_status pass_over_comment(reader *r, prose_line *p, mm_span whole, mm_error *error)
{
    mm_span rest = p->line = mm_trim(whole), named = mm_without_hashes(whole);
    if (!mm_take_one_of(&rest, "#"))
        return MM_SUCCESS;
    const bool may_be_row = mm_take_one_of(&rest, "#") ||
                            (mm_take_one_of(&rest, "0123456789") && mm_span_has(rest, ' '));
    if (may_be_row &&
        (mm_reads_as_row(r->rules, named) || mm_starts_with_near_guess(r->rules, named)))
        return pass_over_prose(r, p, true, error);
    if (r->read->count)
        return MM_SUCCESS;
    if (mm_names_white_first(whole))
        r->prose.white_first = p->line;
    if (mm_read_header(&named, &(mm_table){0})) {
        r->prose.comment = whole;
        r->prose.has_header = true;
    }
    return MM_SUCCESS;
}

/* ---- Rows ---- */

static mm_status check_first_row(reader *r, mm_span line, mm_span here, mm_error *error)
{
    const prose_line above = r->prose.nearest;
    r->prose.nearest.line.start = NULL;
    if (r->table.separator)
        return MM_SUCCESS;
    if (could_be_numbered_header(r, line))
        return refuse_line(
            line, "could be a row or a header: name the columns peg 1, peg 2 and so on", error);
    if (!above.line.start)
        return MM_SUCCESS;
    if (!r->prose.on_feedback.start && mm_could_head(above.line, line))
        r->prose.on_feedback = above.line;
    return check_neighbor(r, &above, above.below.start == here.start, error);
}

static mm_status add_row(reader *r, const mm_row_read *found, mm_span line, mm_span here,
                         mm_error *error)
{
    mm_rows_read *read = r->read;
    r->rows.take_two_lines |= found->is_half;
    if (read->count == 0 && check_first_row(r, line, here, error))
        return error->status;
    if (r->prose.nearest.line.start)
        return refuse_prose(r, r->prose.nearest, BETWEEN_ROWS, error);
    if (read->count == MM_MAX_GUESSES)
        return mm_place(error, line,
                        MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d rows.", MM_MAX_GUESSES));
    if (read->rows && read->count < read->capacity)
        read->rows[read->count] = found->row;
    if (read->lines && read->count < read->capacity)
        read->lines[read->count] = r->line;

    outer_row *first = &r->rows.first, *last = &r->rows.last;
    *last = (outer_row){line, *found, last->other_shapes | last->found.shape};
    if (read->count++ == 0)
        *first = *last;
    else
        first->other_shapes |= found->shape;
    r->rows.end = r->rest.start;
    r->rows.tell_more_than_places |= !found->said.only_places;
    r->rows.have_bare_counts |= found->said.is_bare;
    read->has_letters |= !found->is_in_digits;
    return MM_SUCCESS;
}

/* A line of a table that does not read may have a comment at its end, or be one. */
static mm_status read_table_line(reader *r, prose_line *p, mm_span whole, mm_error *error)
{
    const mm_span content = p->line = mm_trim(whole);
    mm_table_line found, shorter;
    r->rest = p->here;
    const mm_status status = mm_read_table_line(r->rules, &r->table, &r->rest, &found, NULL);
    if (!status && found.is_played)
        return add_row(r, &found.read, whole, p->here, error);
    if (!status && mm_reads_as_row(r->rules, whole))
        return refuse_line(content, "is a row, but not in its columns", error);
    if (!status)
        return MM_SUCCESS;
    r->rest = p->below;
    mm_span uncommented = mm_slice(content, content.start, content.start);
    while (uncommented.end + 1 < content.end && memcmp(uncommented.end, "# ", 2) != 0)
        uncommented.end++;
    if (uncommented.end + 1 < content.end &&
        !mm_read_table_line(r->rules, &r->table,
                            &(mm_span){whole.origin, whole.start, uncommented.end}, &shorter,
                            NULL) &&
        shorter.is_played)
        return add_row(r, &shorter.read, whole, p->here, error);
    /* A cell such as "#REF!" must not make a row vanish. */
    const bool hides_guess = r->table.guess[0] == 1 && uncommented.end == content.start;
    if (*content.start == '#' &&
        (hides_guess || (!found.fills_table && !mm_reads_as_row(r->rules, whole))))
        return MM_SUCCESS;
    if (refuses_header(r, whole, error))
        return error->status;
    p->is_table_line = found.fills_table || mm_starts_with_near_guess(r->rules, content);
    if (found.spans_lines && p->is_table_line)
        return refuse_prose(r, *p, BETWEEN_ROWS, error);
    return pass_over_prose(r, p, p->is_table_line, error);
}

static mm_status read_loose_row(reader *r, prose_line *p, mm_error *error)
{
    mm_row_read found;
    if (!mm_take_row(r->rules, p->line, &r->rest, &r->form, &found, NULL))
        return add_row(r, &found, p->line, p->here, error);
    r->rest = p->below;
    r->form = p->form;
    p->is_half = found.is_half;
    if (r->read->count == 0 && !r->prose.promised.kind && mm_is_number(p->line) &&
        mm_next_token(p->line).length < r->rules->pegs) {
        r->prose.promised = mm_next_token(p->line);
        return MM_SUCCESS;
    }
    if (refuses_header(r, p->line, error))
        return error->status;
    return pass_over_prose(r, p, false, error);
}

static mm_status read_next_line(reader *r, mm_error *error)
{
    prose_line p = {.here = r->rest, .form = r->form};
    mm_span whole;
    mm_take_line(&r->rest, &whole);
    line_at(r, whole.start);
    p.below = r->rest;
    const bool is_in_table = r->table.separator && !r->table_has_ended;
    if (mm_says_nothing(whole) || (is_in_table && mm_is_rule(whole))) {
        r->table_has_ended |=
            is_in_table && r->table.is_markdown && !mm_span_has(whole, '|') && !mm_is_rule(whole);
        return MM_SUCCESS;
    }
    r->prose.has_words = true;
    if (is_in_table)
        return read_table_line(r, &p, whole, error);
    p.line = mm_without_comment(whole);
    if (r->read->count == 0 && !r->table.separator && !mm_is_comment(whole) &&
        begin_table(r, p.here, p.line))
        return MM_SUCCESS;
    if (mm_says_nothing(p.line) || mm_is_heading(r->rules, p.line))
        return pass_over_comment(r, &p, whole, error);
    if (!r->table_has_ended)
        return read_loose_row(r, &p, error);
    if (refuses_header(r, p.line, error))
        return error->status;
    if (mm_span_has(p.line, '|'))
        return refuse_line(
            p.line, "could be a row, but the table has ended at the blank line above it", error);
    return pass_over_prose(r, &p, false, error);
}

/* ---- The whole text ---- */

static mm_status refuse_lack_of_rows(const reader *r, mm_span text, mm_error *error)
{
    const prose_line *p = &r->prose.doubtful;
    if (!seems_damaged(r, p)) {
        mm_describe(error, MM_ERR_FEEDBACK, "No line is a row, and each row needs one of its own.");
        return mm_place(error, mm_slice(text, text.start, text.start), show_a_row(r, error));
    }
    refuse_prose(r, *p, "is no row", error);
    return mm_add_sentence(error, "No line is a row.");
}

static bool is_odd(const outer_row *row)
{
    return !row->found.is_divided && !(row->found.shape & row->other_shapes);
}

static void tell_doubt(const reader *r)
{
    mm_rows_read *read = r->read;
    const bool can_differ = read->count > 1 && !r->table.separator;
    read->has_odd_first = can_differ && is_odd(&r->rows.first);
    read->has_odd_last = can_differ && is_odd(&r->rows.last);
    if (r->prose.doubtful.line.start)
        refuse_prose(r, r->prose.doubtful,
                     "could be a row: write it as one, or put # and a space before a remark",
                     &read->doubt);
    else if (read->has_odd_first || read->has_odd_last)
        refuse_line(read->has_odd_first ? r->rows.first.line : r->rows.last.line,
                    "is written unlike the other rows: put : before its feedback, or # before a "
                    "remark",
                    &read->doubt);
}

/* Bare counts are black and then white, unless the text may say something else. */
static mm_status check_bare_counts(const reader *r, mm_error *error)
{
    const char *cause = "may say what the bare counts mean: put a header such as guess,black,white "
                        "in its place, or write them like 2b1w";
    const mm_span line = r->prose.on_feedback;
    if (line.start && line.start == r->prose.doubtful.line.start &&
        mm_starts_with_near_guess(r->rules, line))
        return refuse_prose(r, r->prose.doubtful, cause, error);
    if (line.start)
        return refuse_line(line, cause, error);
    if (r->prose.white_first.start && !mm_span_has(r->rows.first.line, ':'))
        return refuse_line(r->rows.first.line,
                           "could be black first, or white as the text above says: give a header",
                           error);
    return MM_SUCCESS;
}

static mm_status check_whole_text(const reader *r, mm_span text, mm_error *error)
{
    const size_t count = r->read->count;
    const mm_token *promised = &r->prose.promised;
    if (count == 0 && (r->read->skipped_count || (r->prose.has_words && !r->prose.has_header)))
        return refuse_lack_of_rows(r, text, error);
    if (promised->kind && promised->value != count)
        return mm_place(error, promised->span,
                        MM_FAIL(error, MM_ERR_LENGTH,
                                "If this %u is the number of rows, it is wrong: %zu follow%s.",
                                (unsigned)promised->value, count, count == 1 ? "s" : ""));
    if (r->rows.have_bare_counts && check_bare_counts(r, error))
        return error->status;
    if (count > 1 && !r->rows.tell_more_than_places)
        return mm_place(
            error, r->rows.first.line,
            MM_FAIL(error, MM_ERR_FEEDBACK,
                    "The rows tell only how many are well placed. If no others are "
                    "right, add \"and none misplaced\" to one row. A puzzle that leaves "
                    "that open is another game, which is not solved here."));
    return mm_succeed(error);
}

static mm_status read_in_form(const mm_rules *rules, mm_span text, mm_row_form form,
                              mm_rows_read *read, mm_error *error)
{
    reader r = {rules, text, text.start, .line = 1, .form = form, .read = read};
    *read = (mm_rows_read){read->rows, read->lines, read->skipped, .capacity = read->capacity};
    while (r.rest.start < r.rest.end)
        if (read_next_line(&r, error))
            return error->status;
    if (check_whole_text(&r, text, error))
        return error->status;
    /* A bare label is held to more if its row is the only one. */
    if (read->count == 1 && r.form.bare_labels && !form.has_one_row) {
        form.has_one_row = true;
        return read_in_form(rules, text, form, read, error);
    }
    tell_doubt(&r);
    return MM_SUCCESS;
}

mm_status mm_find_line(mm_span text, mm_error *error)
{
    reader r = {.rest = text, .counted = text.start, .line = 1};
    if (error->status)
        error->line = line_at(&r, text.origin + error->offset);
    return error->status;
}

mm_status mm_read_rows(const mm_reading_plan *plan, mm_span text, mm_rows_read *read,
                       mm_error *error)
{
    read_in_form(&plan->rules, text, (mm_row_form){.clue_first = plan->clue_first}, read, error);
    mm_find_line(text, &read->doubt);
    return mm_find_line(text, error);
}

mm_status mm_rows_parse(const mm_rules *rules, const char *text, size_t size, mm_row *rows,
                        uint32_t *lines, size_t capacity, size_t *count, mm_error *error)
{
    mm_reading_plan plan;
    mm_error unwanted;
    error = error ? error : &unwanted;
    if (!count)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (mm_rules_adopt(rules, &plan.rules, error) || mm_require_document(text, size, error))
        return error->status;
    const mm_span whole = {text, text, text + size};
    plan.clue_first = mm_has_clues_first(&plan.rules, whole);
    /* A dry run first, so that a bad line leaves the arrays as they were. */
    mm_rows_read read = {0};
    if (mm_read_rows(&plan, whole, &read, error))
        return error->status;
    if (read.doubt.status) {
        *error = read.doubt;
        return error->status;
    }
    *count = read.count;
    read = (mm_rows_read){rows, lines, .capacity = read.count < capacity ? read.count : capacity};
    return read.capacity ? mm_read_rows(&plan, whole, &read, error) : MM_SUCCESS;
}

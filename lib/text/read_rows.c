/* Reading a text of many rows. It is prose, then rows, then prose, and a header makes the rows a
 * table. A line that could be a damaged row is never prose. */
#include "text/text.h"

typedef struct reader {
    const mm_rules *rules;
    mm_span rest;
    const char *counted; /* the place whose line is `line` */
    uint32_t line;
    mm_table table; /* its separator is 0 if there is none */
    bool table_has_ended;
    mm_row_form form;
    mm_rows_read *read;

    /* What the lines so far have said. */
    mm_span comment;   /* the last that could be a header */
    mm_token promised; /* a number of rows */
    uint32_t promise_line;
    bool says_white_first;
    bool tells_more_than_places;
    mm_span first_row, stray; /* `stray` is the first prose since the start or the last row */
    uint32_t first_row_line, stray_line;
} reader;

/* Places must be asked for in order. */
static uint32_t line_at(reader *r, const char *place)
{
    for (; r->counted < place; r->counted++)
        r->line += *r->counted == '\r' ? r->counted + 1 == r->rest.end || r->counted[1] != '\n'
                                       : *r->counted == '\n';
    return r->line;
}

/* ---- What is passed over ---- */

/* A '#' is no comment in quotes, nor in the labels "Guess #3" and "#3". */
static mm_span without_comment(mm_span line)
{
    bool quoted = false;
    const char *at = line.start;
    for (size_t hashes = 0; at < line.end; at++) {
        quoted ^= *at == '"';
        if (*at != '#' || quoted)
            continue;
        const mm_label_kind before =
            hashes++ ? MM_NO_LABEL : mm_label_kind_of(mm_slice(line, line.start, at));
        mm_span after = mm_slice(line, at + 1, line.end);
        const mm_token number = mm_take_token(&after), next = mm_next_token(after);
        const bool is_label = number.kind == MM_TOKEN_NUMBER && !number.gap && number.length <= 2 &&
                              (next.gap || next.kind != MM_TOKEN_WORD);
        if (before != MM_LABEL_WORD && !(before == MM_LABEL_NOTHING && is_label))
            break;
    }
    return mm_slice(line, line.start, at);
}

/* Also a row of empty cells, and the rule under a header. */
static bool is_blank(mm_span line)
{
    while (mm_take_one_of(&line, " \t,;|\"'`*-:=~"))
        continue;
    return line.start == line.end;
}

/* A spreadsheet's "sep=;", or the "```csv" of Markdown. */
static bool says_nothing(mm_span line)
{
    mm_span rest = mm_trim(line);
    const bool is_fence =
        mm_span_size(rest) >= 3 && (!memcmp(rest.start, "```", 3) || !memcmp(rest.start, "~~~", 3));
    while (is_fence && mm_take_one_of(&rest, "~"))
        continue;
    if (is_fence ? mm_take_token_of(&rest, "text txt plaintext csv tsv md markdown")
                 : mm_take_token_of(&rest, "sep") && mm_take_divider(&rest))
        return is_blank(rest);
    return is_blank(line);
}

static bool reads_as_row(const mm_rules *rules, mm_span line)
{
    mm_row row;
    return !mm_read_lone_row(rules, line, &row, NULL);
}

/* ---- The header ---- */

static mm_span without_hashes(mm_span line)
{
    line = mm_trim(line);
    while (mm_take_one_of(&line, "#"))
        continue;
    return mm_trim(line);
}

/* A comment such as "# guess,white,black" is a header if the first record fits its columns, with or
 * without one for the '#'. */
static bool is_header_in_comment(reader *r, mm_span records)
{
    const mm_span forms[] = {r->comment, without_hashes(r->comment)};
    for (size_t i = 0; i < 2; i++) {
        mm_span header = forms[i], rest = records;
        mm_record_read unused;
        if (!mm_read_header(&header, &r->table) || (r->table.feedback && r->table.separator == ' '))
            continue;
        const mm_status status = mm_read_record(r->rules, &r->table, &rest, &unused, NULL);
        if (!status || status == MM_ERR_IMPOSSIBLE)
            return true;
    }
    return false;
}

/* Moves on to the first record, if the text from `here` on is a table. */
static bool begin_table(reader *r, mm_span here, mm_span line)
{
    /* "Guess BBWX Feedback bw" has the words of a header, but no row below it. */
    const bool is_table = (r->comment.start && is_header_in_comment(r, here)) ||
                          (mm_read_header(&here, &r->table) && !reads_as_row(r->rules, line) &&
                           (r->table.separator != ' ' || !is_blank(here)));
    r->comment.start = NULL;
    if (is_table)
        r->rest = here;
    else
        r->table.separator = '\0';
    return is_table;
}

/* ---- Refusals ---- */

/* Adds to an error's message, if all of that fits. */
static mm_status show_a_row(const reader *r, mm_error *error)
{
    char example[96];
    mm_writer out = mm_writer_open(example, sizeof example);
    mm_code guess = {.length = (uint8_t)r->rules->pegs};
    for (uint8_t peg = 0; peg < guess.length; peg++)
        guess.pegs[peg] = (uint8_t)((peg + 2U) % r->rules->colors);
    mm_write(&out, " A row is a line like %s: one %s is right and well placed.",
             mm_code_word(r->rules, &guess).text, mm_terms_of(r->rules)->peg);
    const size_t used = strlen(error->message);
    if (used + out.length < sizeof error->message)
        memcpy(error->message + used, example, out.length + 1);
    return error->status;
}

/* Says what is wrong with a header, if the line was meant as one. */
static bool refuses_header(const reader *r, mm_span line, mm_error *error)
{
    mm_table table;
    mm_span header = line;
    const mm_status status = error->status ? error->status : MM_ERR_FEEDBACK;
    if (mm_read_header(&header, &table) && table.separator != ' ')
        mm_describe(error, status, "A text has one header, which comes before its first row.");
    else if (r->read->count == 0 && !r->table.separator && mm_is_meant_as_header(line))
        mm_describe(error, status,
                    "A header needs one column named guess, or peg 1, peg 2 and so on, and either "
                    "one named feedback or one each named black and white.");
    else
        return false;
    return mm_place(error, line, status);
}

static mm_status refuse_stray_line(reader *r, mm_error *error)
{
    const mm_status status = mm_require_text(r->stray, error);
    r->line = r->stray_line;
    if (status)
        return status;
    mm_describe(error, MM_ERR_COLOR,
                r->read->count ? "\"%s\" stands between rows, but is none: put # before a remark."
                               : "\"%s\" is no row, and neither is any other line.",
                mm_excerpt_of(r->stray).text);
    return mm_place(error, r->stray, show_a_row(r, error));
}

/* Whether the first kind of key peg that a text names is white, and it names black too. */
static bool names_white_first(mm_span text)
{
    bool has_white = false;
    for (mm_token token; (token = mm_take_token(&text)).kind;) {
        const mm_role role = mm_meaning_of(&token).role;
        if (role == MM_MEANS_BLACK || role == MM_MEANS_LETTER_B)
            return has_white;
        has_white |= role == MM_MEANS_WHITE;
    }
    return false;
}

static mm_status refuse_doubt(mm_span line, const char *doubt, mm_error *error)
{
    return mm_place(error, line, MM_FAIL(error, MM_ERR_FEEDBACK, "This could be %s.", doubt));
}

/* It must not be the header "1,2,3,4,Black,White", nor have bare counts below "# cows, bulls". */
static mm_status check_first_row(const reader *r, mm_span line, mm_error *error)
{
    mm_span rest = line;
    uint32_t numbered = 0, last_numbers = 0;
    while (mm_next_token(rest).value == numbered + 1 && mm_take_token(&rest).kind)
        numbered++;
    if (numbered == r->rules->pegs && mm_take_token_of(&rest, "black white red bulls cows") &&
        mm_take_token_of(&rest, "black white red bulls cows") && !mm_next_token(rest).kind)
        return refuse_doubt(line, "a row or a header: name the columns peg 1, peg 2 and so on",
                            error);
    rest = line;
    for (mm_token token; (token = mm_take_token(&rest)).kind;)
        last_numbers = token.kind == MM_TOKEN_NUMBER ? last_numbers + 1 : 0;
    if (r->says_white_first && last_numbers >= 2 && !mm_span_has(line, ':'))
        return refuse_doubt(line, "black first, or white as the text above says: give a header",
                            error);
    return MM_SUCCESS;
}

/* ---- One line ---- */

static mm_status add_row(reader *r, const mm_row_read *found, mm_span line, mm_error *error)
{
    mm_rows_read *read = r->read;
    if (read->count && r->stray.start)
        return refuse_stray_line(r, error);
    if (read->count == MM_MAX_GUESSES)
        return MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d rows.", MM_MAX_GUESSES);
    if (read->count == 0) {
        r->first_row = line;
        r->first_row_line = r->line;
    }
    if (read->rows && read->count < read->capacity)
        read->rows[read->count] = found->row;
    if (read->lines && read->count < read->capacity)
        read->lines[read->count] = r->line;
    read->count++;
    read->of_digits |= found->said.of_digits;
    r->tells_more_than_places |= !found->said.only_places;
    r->stray.start = NULL;
    return MM_SUCCESS;
}

/* False if the line is no prose. */
static bool pass_over_prose(reader *r, mm_span line)
{
    mm_rows_read *read = r->read;
    if (read->skipped_count == MM_MOST_PROSE || mm_span_size(line) > MM_MAX_LINE ||
        mm_likeness_of(r->rules, line) != MM_PROSE)
        return false;
    if (read->skipped)
        read->skipped[read->skipped_count] = r->line;
    read->skipped_count++;
    r->says_white_first |= read->count == 0 && names_white_first(line);
    if (!r->stray.start) {
        r->stray = line;
        r->stray_line = r->line;
    }
    return true;
}

/* In Markdown, "## 371 ..." is a heading. */
static mm_status pass_over_comment(reader *r, mm_span line, mm_error *error)
{
    mm_span rest = mm_trim(line), named = without_hashes(line);
    if (!mm_take_one_of(&rest, "#"))
        return MM_SUCCESS;
    r->says_white_first |= r->read->count == 0 && names_white_first(line);
    if (r->read->count == 0 && mm_read_header(&named, &(mm_table){0}))
        r->comment = line;
    if (mm_take_one_of(&rest, "#") && reads_as_row(r->rules, without_hashes(rest)))
        return refuse_doubt(line, "a row or a comment: leave one # for a comment", error);
    return MM_SUCCESS;
}

/* A record that does not read may have a comment at its end, or be one. */
static mm_status read_record(reader *r, mm_span here, mm_span line, mm_error *error)
{
    const mm_span below = r->rest, content = mm_trim(line);
    mm_record_read found, shorter;
    r->rest = here;
    mm_status status = mm_read_record(r->rules, &r->table, &r->rest, &found, error);
    if (!status && found.is_played)
        return add_row(r, &found.read, line, error);
    if (!status && reads_as_row(r->rules, line))
        return mm_place(error, line,
                        MM_FAIL(error, MM_ERR_FEEDBACK, "This row is not in its columns."));
    if (!status)
        return MM_SUCCESS;
    r->rest = below;
    mm_span uncommented = mm_slice(content, content.start, content.start);
    while (uncommented.end + 1 < content.end && memcmp(uncommented.end, "# ", 2) != 0)
        uncommented.end++;
    if (uncommented.end + 1 < content.end &&
        !mm_read_record(r->rules, &r->table, &(mm_span){line.origin, line.start, uncommented.end},
                        &shorter, NULL) &&
        shorter.is_played)
        return add_row(r, &shorter.read, line, error);
    /* A cell such as "#REF!" must not make a row vanish. */
    const bool hides_guess = r->table.guess[0] == 1 && uncommented.end == content.start;
    if (*content.start == '#' &&
        (hides_guess || (!found.fills_table && !reads_as_row(r->rules, line))))
        return MM_SUCCESS;
    if (refuses_header(r, line, error) || found.fills_table || !pass_over_prose(r, line))
        return error->status;
    return MM_SUCCESS;
}

/* The other half of a row may be on the next line. Feedback there must not be a guess, a number or
 * a row. If it is not there, the error stays. */
static mm_status read_half_below(reader *r, mm_row_read *found, mm_error *error)
{
    mm_span line = mm_slice(r->rest, r->rest.end, r->rest.end);
    mm_row_read below;
    while (!mm_span_size(line) && mm_take_line(&r->rest, &line))
        line = mm_trim(without_comment(line));
    if (r->form.clue_first) {
        mm_read_row(r->rules, line, &(mm_row_form){.has_one_row = true}, &below, NULL);
        found->row.guess = below.row.guess;
        return below.is_half ? MM_SUCCESS : error->status;
    }
    if (!mm_span_size(line) || mm_require_typed(line, NULL) || mm_is_number(line) ||
        !mm_read_code(r->rules, line, &below.row.guess, NULL) || reads_as_row(r->rules, line))
        return error->status;
    /* A bullet could be a key peg, if the line reads with it. */
    mm_span words = line;
    const bool skips_bullet = mm_read_feedback(r->rules, line, &found->row.feedback, NULL, NULL) &&
                              mm_take_bullet(&words) && mm_next_token(words).kind == MM_TOKEN_WORD;
    if (mm_read_feedback(r->rules, skips_bullet ? words : line, &found->row.feedback, &found->said,
                         error))
        line_at(r, line.start);
    return error->status;
}

static mm_status read_loose_row(reader *r, mm_span line, mm_error *error)
{
    const mm_row_form before = r->form;
    mm_row_read found;
    mm_status status = mm_read_row(r->rules, line, &r->form, &found, NULL);
    const bool is_first = r->read->count == 0;
    if (!status)
        return is_first && check_first_row(r, line, error) ? error->status
                                                           : add_row(r, &found, line, error);
    if (is_first && !r->promised.kind && mm_is_number(line) &&
        mm_next_token(line).length < r->rules->pegs) {
        r->promised = mm_next_token(line);
        r->promise_line = r->line;
        return MM_SUCCESS;
    }
    mm_succeed(error);
    if (!found.is_half && refuses_header(r, line, error))
        return error->status;
    if (!found.is_half && pass_over_prose(r, line))
        return MM_SUCCESS;
    /* Once more, for the words of the error, which take long to find. */
    r->form = before;
    mm_read_row(r->rules, line, &r->form, &found, error);
    if (found.is_half && !read_half_below(r, &found, error))
        return add_row(r, &found, line, error);
    return found.said.understood || error->status == MM_ERR_TEXT ? error->status
                                                                 : show_a_row(r, error);
}

static mm_status read_next_line(reader *r, mm_error *error)
{
    const mm_span here = r->rest;
    mm_span whole;
    mm_take_line(&r->rest, &whole);
    line_at(r, whole.start);
    const mm_span line = mm_trim(without_comment(whole));
    const bool is_in_table = r->table.separator && !r->table_has_ended;
    if (is_in_table && (says_nothing(whole) || mm_is_rule(whole))) {
        r->table_has_ended = r->table.is_markdown && !mm_span_has(whole, '|') && !mm_is_rule(whole);
        return MM_SUCCESS;
    }
    if (is_in_table)
        return read_record(r, here, whole, error);
    const bool is_comment = without_hashes(whole).start != mm_trim(whole).start && is_blank(line);
    if (r->read->count == 0 && !r->table.separator && !is_comment && !says_nothing(whole) &&
        begin_table(r, here, line))
        return MM_SUCCESS;
    if (says_nothing(line) || mm_is_heading(r->rules, line))
        return pass_over_comment(r, whole, error);
    if (r->table_has_ended) {
        if ((mm_span_has(line, '|') && !refuses_header(r, line, error)) ||
            !pass_over_prose(r, line))
            return mm_place(error, line,
                            MM_FAIL(error, MM_ERR_FEEDBACK,
                                    "This could be a row, but the table has ended at "
                                    "the blank line above it."));
        return MM_SUCCESS;
    }
    return read_loose_row(r, line, error);
}

/* ---- The whole text ---- */

static mm_status check_whole_text(reader *r, mm_error *error)
{
    const size_t count = r->read->count;
    if (count == 0 && r->stray.start && !r->table.separator)
        return refuse_stray_line(r, error);
    if (r->promised.kind && r->promised.value != count) {
        r->line = r->promise_line;
        return mm_place(error, r->promised.span,
                        MM_FAIL(error, MM_ERR_LENGTH,
                                "If this %u is the number of rows, it is wrong: %zu follow%s.",
                                (unsigned)r->promised.value, count, count == 1 ? "s" : ""));
    }
    if (count < 2 || r->tells_more_than_places)
        return mm_succeed(error);
    r->line = r->first_row_line;
    return mm_place(error, r->first_row,
                    MM_FAIL(error, MM_ERR_FEEDBACK,
                            "The rows tell only how many are well placed. If no others are right, "
                            "add \"and none misplaced\" to one row. A puzzle that leaves that open "
                            "is another game, which is not solved here."));
}

static mm_status read_in_form(const mm_rules *rules, mm_span text, mm_row_form form,
                              mm_rows_read *read, mm_error *error)
{
    reader r = {rules, text, text.start, .line = 1, .form = form, .read = read};
    mm_status status = MM_SUCCESS;
    read->count = read->skipped_count = 0;
    read->of_digits = false;
    mm_succeed(error);
    while (!status && r.rest.start < r.rest.end)
        status = read_next_line(&r, error);
    read->has_labels = r.form.labels > 0;
    if (status || (status = check_whole_text(&r, error)))
        error->line = r.line;
    else if (read->count == 1 && !form.has_one_row && read->has_labels)
        return read_in_form(rules, text,
                            (mm_row_form){.has_one_row = true, .clue_first = form.clue_first}, read,
                            error);
    return status;
}

/* If neither order reads, the error is that of the one that came further. */
mm_status mm_read_rows(const mm_rules *rules, mm_span text, mm_rows_read *read, mm_error *error)
{
    if (!read_in_form(rules, text, (mm_row_form){0}, read, error))
        return MM_SUCCESS;
    const size_t count = read->count;
    mm_error other;
    if (!read_in_form(rules, text, (mm_row_form){.clue_first = true}, read, &other) ||
        read->count > count)
        *error = other;
    return error->status;
}

mm_status mm_rows_parse(const mm_rules *rules, const char *text, size_t size, mm_row *rows,
                        uint32_t *lines, size_t capacity, size_t *count, mm_error *error)
{
    mm_rules board;
    mm_error unwanted;
    error = error ? error : &unwanted;
    mm_status status =
        count ? mm_rules_adopt(rules, &board, error) : mm_report(error, MM_ERR_ARGUMENT);
    if (status || (status = mm_require_document(text, size, error)))
        return status;
    /* A dry run first, so that a bad line leaves the arrays as they were. */
    const mm_span whole = {text, text, text + size};
    mm_rows_read read = {0};
    if ((status = mm_read_rows(&board, whole, &read, error)))
        return status;
    read = (mm_rows_read){rows, lines, .capacity = read.count < capacity ? read.count : capacity};
    mm_read_rows(&board, whole, &read, error);
    *count = read.count;
    return MM_SUCCESS;
}

/* Reading a line that a player has typed: a code, a row, or the answer to a guess. */
#include "text/text.h"

mm_status mm_code_parse(const mm_rules *rules, const char *text, mm_code *code, mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_code parsed;
    mm_status status = mm_begin_line(rules, text, code, &board, &line, error);
    if (status)
        return status;
    status = mm_read_code(&board, line, &parsed, error);
    if (status)
        mm_advise_on_colors(&board, line, error);
    else
        *code = parsed;
    return status;
}

mm_status mm_row_parse(const mm_rules *rules, const char *text, mm_row *row, mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_row parsed;
    mm_status status = mm_begin_line(rules, text, row, &board, &line, error);
    if (!status)
        status = mm_read_lone_row(&board, line, &parsed, error);
    if (!status)
        *row = parsed;
    return status;
}

/* Whether the text has two digits that each stand alone, like "1 0" and "1 black 1 white". */
static bool has_two_counts(mm_span text)
{
    size_t counts = 0;
    for (mm_token token; (token = mm_take_token(&text)).kind;)
        counts += token.kind == MM_TOKEN_NUMBER && token.length == 1;
    return counts == 2;
}

/* Some lines can be read both ways. A row comes first, since "BBWW -" would pass for feedback. But
 * two counts are feedback, although on one or two pegs they would pass for a row. */
mm_status mm_answer_parse(const mm_rules *rules, const char *text, const mm_code *proposed,
                          mm_row *row, mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_status status = mm_begin_line(rules, text, row, &board, &line, error);
    if (status)
        return status;
    status = mm_check_code(&board, proposed, error);
    if (status) /* no part of the text is at fault */
        return mm_place(error, mm_slice(line, line.origin, line.origin), status);
    mm_row answer = {.guess = mm_code_clean(proposed)}, whole;
    mm_error as_row;
    mm_said said;
    status = mm_read_feedback(&board, line, &answer.feedback, &said, error);
    if ((status || !has_two_counts(line)) && !mm_read_lone_row(&board, line, &whole, &as_row)) {
        *row = whole;
        return mm_succeed(error);
    }
    if (!status) {
        *row = answer;
        return status;
    }
    if (!said.understood && !mm_read_code(&board, line, &whole.guess, NULL))
        return MM_FAIL(error, MM_ERR_FEEDBACK, "For another guess, give the whole row, like %s:b.",
                       mm_shown_word(&board, &whole.guess).text);
    /* If the line is neither, the error is about what it looks more like. */
    const mm_token first = mm_next_token(line);
    const bool is_sentence = first.length > 1 && first.kind == MM_TOKEN_WORD &&
                             mm_meaning_of(&first).role > MM_MEANS_WHITE;
    if (said.understood || is_sentence ||
        (as_row.status != MM_ERR_FEEDBACK && mm_span_size(line) <= board.pegs + 1))
        return status;
    if (error)
        *error = as_row;
    return as_row.status;
}

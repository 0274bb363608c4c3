/* Codes and feedback: which ones a board allows, their words, and scoring. */
#include "game/game.h"

mm_status mm_check_length(const mm_rules *rules, size_t length, mm_error *error)
{
    if (length == rules->pegs)
        return MM_SUCCESS;
    return MM_FAIL(error, MM_ERR_LENGTH, "A code needs %u %s%s, but this one has %zu.",
                   (unsigned)rules->pegs, mm_terms_of(rules)->peg, mm_plural(rules->pegs, "s"),
                   length);
}

mm_status mm_check_shape(const mm_rules *rules, const mm_code *code, mm_error *error)
{
    if (!code)
        return MM_FAIL(error, MM_ERR_ARGUMENT, MM_ARGUMENT_SENTENCE);
    mm_status status = mm_check_length(rules, code->length, error);
    for (unsigned i = 0; !status && i < code->length; i++)
        if (code->pegs[i] >= rules->colors)
            return mm_blame_peg(
                error, i,
                MM_FAIL(error, MM_ERR_COLOR,
                        "Peg %u has color index %u, but this board's colors are 0 to %u.", i + 1,
                        code->pegs[i], (unsigned)rules->colors - 1));
    return status;
}

mm_status mm_check_code(const mm_rules *rules, const mm_code *code, mm_error *error)
{
    mm_status status = mm_check_shape(rules, code, error);
    if (status || !(rules->flags & MM_RULE_NO_REPEATS))
        return status;
    for (size_t i = 1; i < code->length; i++)
        if (memchr(code->pegs, code->pegs[i], i))
            return mm_blame_peg(
                error, i,
                MM_FAIL(error, MM_ERR_REPEAT,
                        "%c is repeated, but this game allows no repeats: use each %s once.",
                        mm_look_of(rules, code->pegs[i]).symbol, mm_terms_of(rules)->color));
    return MM_SUCCESS;
}

/* For a valid code. The message starts with the `lead`. */
static mm_status check_barred(const mm_rules *rules, const mm_code *code, const char *lead,
                              mm_error *error)
{
    uint32_t used = 0;
    for (size_t peg = 0; peg < code->length; peg++) {
        const uint32_t color = 1U << code->pegs[peg];
        if (color & mm_secret_colors(rules, peg) & ~used) {
            used |= mm_secret_repeats(rules) ? 0 : color;
            continue;
        }
        mm_status status = MM_ERR_COLOR;
        const char *what = "have that";
        if (color & ~mm_secret_palette(rules)) {
            status = MM_ERR_BLANK;
            what = MM_BARS_BLANK;
        } else if (color & used) {
            status = MM_ERR_REPEAT;
            what = MM_BARS_REPEAT;
        } else if (peg == 0) {
            status = MM_ERR_LEADING_ZERO;
            what = MM_BARS_ZERO;
        }
        mm_describe(error, status, "%s the secret does not %s.", lead, what);
        return mm_blame_peg(error, peg, status);
    }
    return MM_SUCCESS;
}

mm_status mm_check_secret(const mm_rules *rules, const mm_code *code, mm_error *error)
{
    const mm_status status = mm_check_code(rules, code, error);
    return status ? status : check_barred(rules, code, "In this game", error);
}

mm_status mm_check_hard(const mm_rules *rules, const mm_row *rows, size_t count,
                        const mm_code *guess, mm_error *error)
{
    static const char lead[] = "In hard mode a guess must be a possible secret, but";
    if (check_barred(rules, guess, lead, error)) {
        if (error)
            error->status = MM_ERR_HARD;
        return MM_ERR_HARD;
    }
    for (size_t i = 0; i < count; i++) {
        mm_feedback other = {0};
        if (mm_row_fits(&rows[i], guess))
            continue;
        mm_score(guess, &rows[i].guess, &other);
        mm_describe(error, MM_ERR_HARD,
                    "%s with this one row %zu (%s) would have got \"%s\" instead of \"%s\".", lead,
                    i + 1, mm_code_word(rules, &rows[i].guess).text, mm_feedback_word(other).text,
                    mm_feedback_word(rows[i].feedback).text);
        return mm_blame_row(error, i, MM_ERR_HARD);
    }
    return mm_succeed(error);
}

mm_status mm_secret_check(const mm_rules *rules, const mm_code *secret, mm_error *error)
{
    mm_rules board;
    mm_status status = mm_rules_adopt(rules, &board, error);
    return status ? status : mm_check_secret(&board, secret, error);
}

mm_status mm_check_feedback(const mm_rules *rules, unsigned black, unsigned white, mm_error *error)
{
    const mm_terms *terms = mm_terms_of(rules);
    if (black + white > rules->pegs)
        return MM_FAIL(error, MM_ERR_IMPOSSIBLE,
                       "That is more feedback pegs than %ss: %ss and %ss add up to at most %u.",
                       terms->peg, terms->black, terms->white, (unsigned)rules->pegs);
    if (black + 1 == rules->pegs && white == 1)
        return MM_FAIL(error, MM_ERR_IMPOSSIBLE,
                       "With %u %s%s of %u, the %s has no other place to go, so no guess "
                       "can get this feedback.",
                       black, terms->black, mm_plural(black, "s"), (unsigned)rules->pegs,
                       terms->white);
    return MM_SUCCESS;
}

mm_code mm_code_clean(const mm_code *code)
{
    mm_code clean = {.length = code->length};
    memcpy(clean.pegs, code->pegs, code->length);
    return clean;
}

mm_word mm_code_word(const mm_rules *rules, const mm_code *code)
{
    mm_word word = {""};
    for (size_t i = 0; i < code->length; i++)
        word.text[i] = mm_look_of(rules, code->pegs[i]).symbol;
    return word;
}

mm_word mm_feedback_word(mm_feedback feedback)
{
    mm_word word = {"-"};
    memset(word.text, 'b', feedback.black);
    memset(word.text + feedback.black, 'w', feedback.white);
    return word;
}

size_t mm_code_format(const mm_rules *rules, const mm_code *code, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    mm_rules board;
    if (!mm_rules_adopt(rules, &board, NULL) && !mm_check_shape(&board, code, NULL))
        mm_write(&out, "%s", mm_code_word(&board, code).text);
    return out.length;
}

size_t mm_feedback_format(const mm_feedback *feedback, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (feedback && feedback->black + feedback->white <= MM_MAX_PEGS)
        mm_write(&out, "%s", mm_feedback_word(*feedback).text);
    return out.length;
}

mm_status mm_score(const mm_code *secret, const mm_code *guess, mm_feedback *feedback)
{
    if (!secret || !guess || !feedback)
        return MM_ERR_ARGUMENT;
    if (secret->length != guess->length || secret->length < 1 || secret->length > MM_MAX_PEGS)
        return MM_ERR_LENGTH;

    uint8_t unanswered[MM_MAX_COLORS] = {0};
    unsigned black = 0, shared = 0;
    for (size_t i = 0; i < secret->length; i++) {
        if (secret->pegs[i] >= MM_MAX_COLORS || guess->pegs[i] >= MM_MAX_COLORS)
            return MM_ERR_COLOR;
        black += secret->pegs[i] == guess->pegs[i];
        unanswered[secret->pegs[i]]++;
    }
    for (size_t i = 0; i < guess->length; i++) {
        if (unanswered[guess->pegs[i]] > 0) {
            unanswered[guess->pegs[i]]--;
            shared++;
        }
    }
    *feedback = (mm_feedback){(uint8_t)black, (uint8_t)(shared - black)};
    return MM_SUCCESS;
}

bool mm_row_fits(const mm_row *row, const mm_code *secret)
{
    mm_feedback feedback;
    return mm_score(secret, &row->guess, &feedback) == MM_SUCCESS &&
           feedback.black == row->feedback.black && feedback.white == row->feedback.white;
}

bool mm_row_excludes(const mm_row *row, uint32_t color)
{
    const unsigned key_pegs = row->feedback.black + row->feedback.white;
    const bool has_color = memchr(row->guess.pegs, (int)color, row->guess.length);
    return key_pegs == (has_color ? 0 : row->guess.length);
}

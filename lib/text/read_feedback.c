/* Reading feedback. It is bare numbers, a sign for each key peg, or a sentence, and no text is two
 * of these. What people use in two senses is refused. */
#include "text/text.h"

/* ---- Numbers ---- */

static char shape_of(const mm_token *token)
{
    if (token->kind == MM_TOKEN_NUMBER)
        return 'N';
    return (char)(token->kind == MM_TOKEN_WORD ? '?' : token->text[0]);
}

/* Whether the text is two numbers, or numbers with signs: "2,1", "+2 -1", "2+". */
static bool read_numbers(mm_span text, mm_said *said)
{
    static const struct {
        const char *shape;
        bool white_first;
    } forms[] = {{"NN", false},   {"N-N", false}, {"+N-N", false}, {"-N+N", true},
                 {"N+N-", false}, {"+N", false},  {"N+", false},   {"-N", true}};
    char shape[6] = "";
    unsigned numbers[sizeof shape] = {0}, found = 0;
    for (size_t i = 0; i < sizeof shape - 1 && mm_next_token(text).kind; i++) {
        const mm_token token = mm_take_token(&text);
        if (token.kind == MM_TOKEN_NUMBER)
            numbers[found++] = token.value;
        if (i == 1 && shape[0] == '-' && token.gap) /* a minus touches its number */
            return false;
        if (!mm_token_is(&token, ". !") || mm_next_token(text).kind)
            shape[i] = shape_of(&token);
    }
    /* "+0" leaves the white pegs open. */
    if (mm_next_token(text).kind || (found == 1 && numbers[0] == 0))
        return false;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (strcmp(shape, forms[i].shape) == 0) {
            *said = (mm_said){numbers[forms[i].white_first], numbers[!forms[i].white_first],
                              .understood = true, .is_bare = !strchr(shape, '+') && found == 2};
            return true;
        }
    }
    return false;
}

/* "0", or "12" where neither count can have two digits. */
static mm_status read_lone_number(const mm_rules *rules, const mm_token *number, mm_said *said,
                                  mm_error *error)
{
    if (number->value && (number->length != 2 || rules->pegs > 9))
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "One number is not enough: give %ss and %ss, like 2,1.",
                       mm_terms_of(rules)->black, mm_terms_of(rules)->white);
    *said = (mm_said){number->value / 10, number->value % 10, .understood = true,
                      .is_bare = number->value};
    return MM_SUCCESS;
}

/* ---- A sign for each key peg ---- */

typedef enum sign_kind { BLACK, WHITE, HOLE, DASH, PLUS, CROSS, NOUGHT, NO_SIGN } sign_kind;

typedef struct signs {
    unsigned counts[NO_SIGN], total;
    unsigned ways[WHITE + 1]; /* in which each kind of key peg is written */
} signs;

/* False if it is no sign, or if it writes a kind of key peg in a second way: red beside black is
 * not taken for more of the same. */
static bool add_sign(signs *all, const mm_token *token)
{
    static const struct {
        uint32_t character;
        sign_kind kind;
        unsigned way;
    } table[] = {
        {0x25CF, BLACK, MM_BY_DISC},
        {0x25CB, WHITE, MM_BY_DISC}, /* circles */
        {0x2B24, BLACK, MM_BY_DISC},
        {0x25EF, WHITE, MM_BY_DISC}, /* large ones */
        {0x2022, BLACK, MM_BY_DISC},
        {0x25E6, WHITE, MM_BY_DISC}, /* bullets */
        {0x26AB, BLACK, MM_BY_DISC},
        {0x26AA, WHITE, MM_BY_DISC}, /* emoji */
        {0x1F534, BLACK, MM_BY_RED},
        {0xB7, HOLE, 0}, /* red, and the middle dot */
        {'.', HOLE, 0},
        {'_', HOLE, 0},
        {'+', PLUS, 0},
    };
    const mm_meaning meaning = mm_meaning_of(token);
    unsigned way = meaning.value;
    sign_kind kind = NO_SIGN;
    if (meaning.role == MM_MEANS_BLACK || meaning.role == MM_MEANS_LETTER_B)
        kind = BLACK;
    else if (meaning.role == MM_MEANS_WHITE)
        kind = WHITE;
    else if (token->kind == MM_TOKEN_DASH)
        kind = DASH;
    else if (mm_token_is(token, "x"))
        kind = CROSS;
    else if (mm_token_is(token, "o"))
        kind = NOUGHT;
    for (size_t i = 0; token->kind == MM_TOKEN_SIGN && i < sizeof table / sizeof *table; i++) {
        if (token->value == table[i].character) {
            kind = table[i].kind;
            way = table[i].way;
        }
    }
    if (kind == NO_SIGN || (kind <= WHITE && all->ways[kind] && all->ways[kind] != way))
        return false;
    if (kind <= WHITE)
        all->ways[kind] = way;
    all->counts[kind]++;
    all->total++;
    return true;
}

/* A word is a sign, as "black" is, or a sign for each letter, as in "bbw". */
static bool count_signs(mm_span text, signs *all)
{
    for (mm_token token; (token = mm_take_token(&text)).kind;) {
        if ((token.gap & MM_GAP_BAR) && all->total)
            return false;
        if (add_sign(all, &token))
            continue;
        if (token.kind != MM_TOKEN_WORD || token.length > MM_MAX_PEGS + 1)
            return false;
        for (const char *at = token.text; *at; at++)
            if (!add_sign(all, &(mm_token){.kind = MM_TOKEN_WORD, .text = {*at}}))
                return false;
    }
    return true;
}

/* A dash is a white peg beside a plus, and beside other signs a hole. */
static mm_status read_signs(const mm_rules *rules, mm_span text, const signs *all, mm_said *said,
                            mm_error *error)
{
    const unsigned *counts = all->counts, pegs = all->total - counts[HOLE];
    const unsigned crosses = counts[CROSS], noughts = counts[NOUGHT];
    said->understood = true;
    if (pegs == 0 ? all->total == rules->pegs : all->total == 1 && counts[DASH])
        return MM_SUCCESS;
    if (counts[BLACK] + counts[WHITE] > 0 && counts[BLACK] + counts[WHITE] + counts[DASH] == pegs)
        *said = (mm_said){counts[BLACK], counts[WHITE], .understood = true};
    else if (counts[PLUS] > 0 && counts[PLUS] + counts[DASH] == pegs)
        *said = (mm_said){counts[PLUS], counts[DASH], .understood = true};
    else if (pegs > 0 && pegs <= rules->pegs && counts[DASH] == pegs)
        return mm_refuse_twofold(text, (mm_said){.white = pegs}, (mm_said){0}, error);
    else if (pegs > 0 && pegs <= rules->pegs && crosses + noughts == pegs)
        return mm_refuse_twofold(
            text, (mm_said){crosses, noughts, .understood = true},
            (mm_said){noughts, crosses == noughts ? 0 : crosses, .understood = true}, error);
    else
        said->understood = false;
    return said->understood ? MM_SUCCESS : mm_refuse_as_no_feedback(text, text, error);
}

/* ---- Any form ---- */

/* A tick or a cross after a sentence only repeats it. */
static mm_span without_last_mark(mm_span text)
{
    mm_span rest = text;
    mm_token last = {0};
    if (!(text.end[-1] & 0x80) && text.end[-1] != '*') /* spares a pass over most texts */
        return text;
    while (mm_next_token(rest).kind)
        last = mm_take_token(&rest);
    const bool is_mark = last.kind == MM_TOKEN_SIGN &&
                         (last.value == 0x2705 || last.value == 0x2714 || last.value == 0x274C);
    return is_mark && mm_next_token(text).kind == MM_TOKEN_WORD
               ? mm_trim(mm_slice(text, text.start, last.span.start))
               : text;
}

static mm_status read_form(const mm_rules *rules, mm_span text, mm_said *said, mm_error *error)
{
    mm_span rest = text;
    const mm_token first = mm_take_token(&rest);
    mm_take_token_of(&rest, ". !");
    const bool is_alone = !mm_next_token(rest).kind;
    signs all = {0};
    if (!first.kind)
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "The feedback is missing: give it like bbw or 2,1, or - for none.");
    if (is_alone && first.kind == MM_TOKEN_NUMBER)
        return read_lone_number(rules, &first, said, error);
    said->understood = is_alone && mm_token_is(&first, "none nothing zero bagels");
    if (said->understood || read_numbers(text, said)) {
        if (said->is_bare && said->white == rules->pegs && mm_span_has(text, '/'))
            return MM_FAIL(error, MM_ERR_FEEDBACK,
                           "\"%s\" could mean %u out of %u: give both counts, like 2,1.",
                           mm_excerpt_of(text).text, said->black, said->white);
        return MM_SUCCESS;
    }
    if (count_signs(text, &all))
        return read_signs(rules, text, &all, said, error);
    return mm_read_sentence(rules, without_last_mark(text), said, error);
}

/* What introduces feedback says nothing of it: "Hint:", "Your guess has". Each phrase is a list of
 * words for each of its places. */
static mm_span without_lead_in(mm_span text)
{
    static const char *const lead_ins[][3] = {
        {"hint clue", ": ="}, /* without its colon, it is a command */
        {"feedback result score response reply answer grade output outcome evaluation"},
        {"your this that", "guess", "has had got gets scored scores"},
        {"you", "have got get scored"},
    };
    mm_span start = text;
    mm_take_token_of(&start, ".");
    for (size_t i = 0; i < sizeof lead_ins / sizeof *lead_ins; i++) {
        mm_span rest = start;
        size_t taken = 0;
        while (taken < 3 && lead_ins[i][taken] && mm_take_token_of(&rest, lead_ins[i][taken]))
            taken++;
        if (taken == 3 || !lead_ins[i][taken]) {
            mm_take_divider(&rest);
            return rest;
        }
    }
    return text;
}

mm_status mm_read_feedback(const mm_rules *rules, mm_span text, mm_feedback *feedback, mm_said *how,
                           mm_error *error)
{
    mm_said said = {0};
    text = mm_trim(without_lead_in(text));
    mm_status status = read_form(rules, text, &said, error);
    if (!status)
        status = mm_check_feedback(rules, said.black, said.white, error);
    if (!status)
        *feedback = (mm_feedback){(uint8_t)said.black, (uint8_t)said.white};
    if (how)
        *how = said;
    return status ? mm_place(error, text, status) : mm_succeed(error);
}

mm_status mm_feedback_parse(const mm_rules *rules, const char *text, mm_feedback *feedback,
                            mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_status status = mm_begin_line(rules, text, feedback, &board, &line, error);
    return status ? status : mm_read_feedback(&board, line, feedback, NULL, error);
}

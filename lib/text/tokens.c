/* Cutting a text into words and tokens, and the table of what the words of feedback mean. */
#include "text/text.h"

/* ---- Gaps ---- */

/* Quotes and the stars of bold text are no more than a space. */
static unsigned gap_at(mm_span text)
{
    static const uint8_t gaps[0x80] = {
        [' '] = MM_GAP_SPACE, ['\''] = MM_GAP_SPACE, ['"'] = MM_GAP_SPACE, ['`'] = MM_GAP_SPACE,
        ['*'] = MM_GAP_SPACE, ['\t'] = MM_GAP_TAB,   [','] = MM_GAP_COMMA, [';'] = MM_GAP_COMMA,
        ['('] = MM_GAP_OPEN,  ['['] = MM_GAP_OPEN,   ['{'] = MM_GAP_OPEN,  ['<'] = MM_GAP_OPEN,
        [')'] = MM_GAP_CLOSE, [']'] = MM_GAP_CLOSE,  ['}'] = MM_GAP_CLOSE, ['>'] = MM_GAP_CLOSE,
        ['/'] = MM_GAP_SLASH, ['\\'] = MM_GAP_SLASH, ['|'] = MM_GAP_BAR,   ['-'] = MM_GAP_DASH};
    uint32_t c;
    mm_take_character(&text, &c);
    return c < sizeof gaps ? gaps[c] : 0;
}

unsigned mm_take_gap(mm_span *rest, unsigned kinds)
{
    unsigned gap = 0, next;
    for (uint32_t c; (next = gap_at(*rest) & kinds); mm_take_character(rest, &c)) {
        if (gap & next & (MM_GAP_TAB | MM_GAP_COMMA | MM_GAP_BAR))
            gap |= MM_GAP_EMPTY_CELL;
        gap |= next;
    }
    return gap;
}

bool mm_take_word(mm_span *rest, mm_span *word)
{
    mm_take_gap(rest, MM_ANY_GAP);
    const char *start = rest->start;
    for (uint32_t c; rest->start < rest->end && !gap_at(*rest);)
        mm_take_character(rest, &c);
    *word = mm_slice(*rest, start, rest->start);
    return start < rest->start;
}

/* ---- Tokens ---- */

static mm_token_kind kind_of(uint32_t c)
{
    if (c < 0x80 && mm_is_digit((char)c))
        return MM_TOKEN_NUMBER;
    if (c < 0x80 && mm_is_letter((char)c))
        return MM_TOKEN_WORD;
    if (c == ':' || c == '=')
        return MM_TOKEN_DIVIDER;
    return c == '-' ? MM_TOKEN_DASH : MM_TOKEN_SIGN;
}

/* After its first dash or equals sign. */
static bool take_rest_of_arrow(mm_span *rest)
{
    mm_span after = *rest;
    mm_take_one_of(&after, "-=");
    if (!mm_take_one_of(&after, ">"))
        return false;
    *rest = after;
    return true;
}

/* Takes the next character of a word or a number. The apostrophe of "isn't" and "they're", unlike a
 * quote, has letters on both sides. */
static bool take_more_of(const mm_token *token, mm_span *rest, uint32_t *c)
{
    mm_span after = *rest;
    if (token->kind > MM_TOKEN_WORD || !mm_take_character(&after, c))
        return false;
    uint32_t next = *c;
    if (*c == '\'' && token->kind == MM_TOKEN_WORD && token->length > 1)
        mm_take_character(&(mm_span){after.origin, after.start, after.end}, &next);
    if (kind_of(next) != token->kind)
        return false;
    rest->start = after.start;
    return true;
}

static void add_character(mm_token *token, uint32_t c)
{
    char kept = (char)(c < 0x80 ? c : '?');
    if (mm_is_letter(kept))
        kept |= 'a' - 'A';
    if (token->length < sizeof token->text - 1)
        token->text[token->length] = kept;
    token->length++;
    if (token->kind != MM_TOKEN_NUMBER)
        token->value = c;
    else if (token->value < 10000)
        token->value = token->value * 10 + c - '0';
}

mm_token mm_take_token(mm_span *rest)
{
    mm_token token = {.gap = mm_take_gap(rest, MM_ANY_GAP & ~MM_GAP_DASH)};
    const char *start = rest->start;
    uint32_t c;
    if (!mm_take_character(rest, &c)) {
        token.kind = MM_TOKEN_END;
    } else if ((c == '-' || c == '=') && take_rest_of_arrow(rest)) {
        token.kind = MM_TOKEN_DIVIDER;
        token.text[0] = ':';
    } else {
        token.kind = kind_of(c);
        do
            add_character(&token, c);
        while (take_more_of(&token, rest, &c));
    }
    token.span = mm_slice(*rest, start, rest->start);
    if (token.kind == MM_TOKEN_WORD && mm_span_size(*rest) >= 3 && !memcmp(rest->start, "(s)", 3))
        rest->start += 3;
    return token;
}

mm_token mm_next_token(mm_span rest)
{
    return mm_take_token(&rest);
}

size_t mm_count_tokens(mm_span text, size_t most)
{
    size_t count = 0;
    while (count < most && mm_take_token(&text).kind)
        count++;
    return count;
}

bool mm_is_number(mm_span text)
{
    return mm_take_token(&text).kind == MM_TOKEN_NUMBER && !mm_next_token(text).kind;
}

bool mm_token_is(const mm_token *token, const char *list)
{
    for (const char *at = list; *token->text && (at = strchr(at, *token->text)); at++) {
        if (at != list && at[-1] != ' ')
            continue;
        size_t same = 1;
        while (token->text[same] && token->text[same] == at[same])
            same++;
        if (!token->text[same] && (at[same] == ' ' || !at[same]))
            return true;
    }
    return false;
}

bool mm_take_token_of(mm_span *rest, const char *list)
{
    mm_span after = *rest;
    const mm_token token = mm_take_token(&after);
    if (!mm_token_is(&token, list))
        return false;
    *rest = after;
    return true;
}

bool mm_take_divider(mm_span *rest)
{
    return mm_next_token(*rest).kind == MM_TOKEN_DIVIDER && mm_take_token(rest).kind;
}

/* ---- What the words of feedback mean ---- */

static const struct {
    const char *words;
    mm_meaning meaning;
} vocabulary[] = {
    {"black blacks", {MM_MEANS_BLACK, MM_BY_COLOR}},
    {"w white whites", {MM_MEANS_WHITE, MM_BY_COLOR}},
    {"r red reds", {MM_MEANS_BLACK, MM_BY_RED}},
    {"k bull bulls exact hit hits strike strikes fermi dead", {MM_MEANS_BLACK, MM_BY_WORD}},
    {"c cow cows partial partials near blow blows ball balls pico wounded injured",
     {MM_MEANS_WHITE, MM_BY_WORD}},
    {"b", {MM_MEANS_LETTER_B, MM_BY_COLOR}},
    /* Beside one of these, B is misplaced. The value says whether it can be an article. */
    {"a an", {MM_MEANS_LETTER_A, true}},
    {"h s", {MM_MEANS_LETTER_A, false}},
    {"misplaced mispositioned displaced elsewhere", {MM_MEANS_MISPLACED, 0}},

    {"zero no none nothing neither", {MM_MEANS_COUNT, 0}},
    {"one", {MM_MEANS_COUNT, 1}},
    {"two", {MM_MEANS_COUNT, 2}},
    {"three", {MM_MEANS_COUNT, 3}},
    {"four", {MM_MEANS_COUNT, 4}},
    {"five", {MM_MEANS_COUNT, 5}},
    {"six", {MM_MEANS_COUNT, 6}},
    {"seven", {MM_MEANS_COUNT, 7}},
    {"eight", {MM_MEANS_COUNT, 8}},
    {"nine", {MM_MEANS_COUNT, 9}},
    {"ten", {MM_MEANS_COUNT, 10}},
    {"eleven", {MM_MEANS_COUNT, 11}},
    {"twelve", {MM_MEANS_COUNT, 12}},
    {"all everything every", {MM_MEANS_ALL, 0}},
    {"both", {MM_MEANS_ALL, 2}},
    {"other others rest remaining", {MM_MEANS_REST, 0}},
    {"another +", {MM_MEANS_MORE, 0}},
    {"only just exactly", {MM_MEANS_ONLY, 0}},

    /* The value says whether the word can do without a place. */
    {"right correct present", {MM_MEANS_GOOD, true}},
    {"well correctly rightly proper properly perfect perfectly good", {MM_MEANS_GOOD, false}},
    {"wrong incorrect", {MM_MEANS_BAD, true}},
    {"wrongly incorrectly bad badly improperly different", {MM_MEANS_BAD, false}},
    {"place places placed position positions positioned spot spots location locations located "
     "slot slots pos order",
     {MM_MEANS_PLACE, 0}},
    {"in at on", {MM_MEANS_IN, 0}},
    {"out", {MM_MEANS_OUT, 0}},
    {"not isn't aren't", {MM_MEANS_NOT, 0}},

    {"but though although however yet", {MM_MEANS_BUT, 0}},
    {"them which these those", {MM_MEANS_THEM, 0}},
    {"is it it's", {MM_MEANS_SINGULAR, 0}},
    {"part", {MM_MEANS_PART, 0}},
    {"digit digits number numbers numeral numerals color colors colour colours peg pegs pin pins "
     "key keys letter letters symbol symbols value values character characters num count",
     {MM_MEANS_THING, 0}},
    {"and & are were was the its their they they're of that there here with has have contains . ! "
     "_",
     {MM_MEANS_NOTHING, 0}},
};

const char *mm_known_words(size_t index)
{
    return index < sizeof vocabulary / sizeof *vocabulary ? vocabulary[index].words : NULL;
}

mm_meaning mm_meaning_of(const mm_token *token)
{
    if (token->kind == MM_TOKEN_NUMBER)
        return (mm_meaning){MM_MEANS_COUNT, token->value};
    if (token->kind == MM_TOKEN_DASH || token->kind == MM_TOKEN_DIVIDER)
        return (mm_meaning){MM_MEANS_NOTHING, 0};
    for (size_t i = 0; token->kind && mm_known_words(i); i++)
        if (mm_token_is(token, vocabulary[i].words))
            return vocabulary[i].meaning;
    return (mm_meaning){MM_MEANS_UNKNOWN, 0};
}

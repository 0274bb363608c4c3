/* What may stand before a row: a bullet, words such as "Clue", and a number. */
#include "text/text.h"

#define LABEL_WORDS "guess turn row move attempt round try step clue hint code combination in"
#define ORDINALS "first second third fourth fifth sixth seventh eighth ninth tenth last final"

/* "1st", "second" */
static bool take_ordinal(mm_span *rest)
{
    mm_span after = *rest;
    const mm_token first = mm_take_token(&after);
    const bool is_ordinal =
        first.kind == MM_TOKEN_NUMBER
            ? !mm_next_token(after).gap && mm_take_token_of(&after, "st nd rd th")
            : mm_token_is(&first, ORDINALS);
    if (is_ordinal)
        *rest = after;
    return is_ordinal;
}

bool mm_take_label_words(mm_span *rest)
{
    mm_span after = *rest;
    while (mm_take_token_of(&after, "enter your my the"))
        continue;
    const bool has_ordinal = take_ordinal(&after);
    if (!mm_take_token_of(&after, LABEL_WORDS) && !has_ordinal)
        return false;
    mm_take_divider(&after);
    *rest = after;
    return true;
}

bool mm_take_bullet(mm_span *rest)
{
    mm_span after = *rest;
    const mm_token token = mm_take_token(&after);
    /* Any of Unicode's shapes and pictures will do, unless it is a peg. */
    const bool is_picture =
        token.kind == MM_TOKEN_SIGN && !mm_hue_depicted(token.value) &&
        (token.value == 0xB7 || (token.value >= 0x2022 && token.value < 0x2C00) ||
         token.value >= 0x1F300);
    const bool is_bullet = is_picture || mm_token_is(&token, "- +");
    if (is_bullet)
        *rest = after;
    return is_bullet;
}

bool mm_take_label(const mm_rules *rules, mm_span *rest, mm_label *label)
{
    label->has_hash = mm_take_token_of(rest, "#");
    label->token = mm_take_token(rest);
    mm_span gap = *rest;
    label->gap = mm_take_gap(&gap, MM_ANY_GAP);
    const bool has_period = mm_take_token_of(rest, ".");
    label->marked = has_period || mm_take_divider(rest);
    /* A longer number could be a code. */
    const bool is_short = label->token.length <= 2 || label->token.length < rules->pegs ||
                          has_period || (label->gap & MM_GAP_BAR);
    if (label->token.kind == MM_TOKEN_NUMBER)
        return is_short && (label->marked || label->gap);
    /* "A)" is one only where it could be no peg. */
    label->marked |= (label->gap & MM_GAP_CLOSE) != 0;
    return label->token.kind == MM_TOKEN_WORD && label->token.length == 1 && label->marked &&
           mm_has_digit_symbols(rules) && !mm_read_pegs(rules, label->token.span).known;
}

mm_label_kind mm_label_kind_of(mm_span text)
{
    mm_take_bullet(&text);
    const bool has_word = mm_take_label_words(&text);
    if (mm_next_token(text).kind)
        return MM_NO_LABEL;
    return has_word ? MM_LABEL_WORD : MM_LABEL_NOTHING;
}

mm_span mm_after_label(const mm_rules *rules, mm_span text)
{
    mm_label label;
    mm_take_bullet(&text);
    mm_take_label_words(&text);
    mm_span after = text;
    if (mm_take_label(rules, &after, &label) && label.token.length < rules->pegs)
        text = after;
    mm_take_label_words(&text);
    return text;
}

bool mm_is_heading(const mm_rules *rules, mm_span text)
{
    mm_label label;
    mm_take_bullet(&text);
    const bool has_ordinal = take_ordinal(&(mm_span){text.origin, text.start, text.end});
    if (!mm_take_label_words(&text))
        return false;
    if (has_ordinal)
        return !mm_next_token(text).kind;
    mm_take_label(rules, &text, &label);
    return label.token.kind == MM_TOKEN_NUMBER && !mm_next_token(text).kind &&
           label.token.length <= 2 && label.token.length != rules->pegs;
}

/* What a line may be that is no row. Nothing here decides what it means: it is only asked whether
 * the line could matter, and a wrong yes costs no more than a refusal. */
#include "text/text.h"

/* ---- Comments and blank lines ---- */

/* A '#' is no comment in quotes, nor in the labels "Guess #3" and "#3". */
mm_span mm_without_comment(mm_span line)
{
    bool quoted = false;
    const char *at = line.start;
    for (size_t hashes = 0; at < line.end; at++) {
        quoted ^= *at == '"';
        if (*at != '#' || quoted)
            continue;
        if (at == line.start && (at + 1 == line.end || at[1] == ' '))
            break;
        const mm_label_kind before =
            hashes++ ? MM_NO_LABEL : mm_label_kind_of(mm_slice(line, line.start, at));
        mm_span after = mm_slice(line, at + 1, line.end);
        const mm_token number = mm_take_token(&after), next = mm_next_token(after);
        const bool is_label = number.kind == MM_TOKEN_NUMBER && !number.gap && number.length <= 2 &&
                              (next.gap || next.kind != MM_TOKEN_WORD);
        if (before != MM_LABEL_WORD && !(before == MM_LABEL_NOTHING && is_label))
            break;
    }
    return mm_trim(mm_slice(line, line.start, at));
}

mm_span mm_without_hashes(mm_span line)
{
    line = mm_trim(line);
    while (mm_take_one_of(&line, "#"))
        continue;
    return mm_trim(line);
}

bool mm_is_blank(mm_span line)
{
    while (mm_take_one_of(&line, " \t,;|\"'`*-:=~"))
        continue;
    return line.start == line.end;
}

bool mm_is_comment(mm_span line)
{
    return mm_without_hashes(line).start != mm_trim(line).start &&
           mm_is_blank(mm_without_comment(line));
}

bool mm_says_nothing(mm_span line)
{
    if (mm_is_blank(line))
        return true;
    mm_span rest = mm_trim(line);
    const bool is_fence =
        mm_span_size(rest) >= 3 && (!memcmp(rest.start, "```", 3) || !memcmp(rest.start, "~~~", 3));
    while (is_fence && mm_take_one_of(&rest, "~"))
        continue;
    if (is_fence)
        return mm_take_token_of(&rest, "text txt plaintext csv tsv md markdown") &&
               mm_is_blank(rest);
    return mm_take_token_of(&rest, "sep") && mm_take_divider(&rest) && mm_is_blank(rest);
}

/* ---- Feedback ---- */

/* The empty holes of "Answer: ___" are none, and neither is the number of "Level 10". */
static bool is_feedback(const mm_rules *rules, mm_span text)
{
    mm_feedback unused;
    mm_said said;
    mm_read_feedback(rules, text, &unused, &said, NULL);
    return said.understood && !mm_is_number(text) && !mm_span_has(text, '_');
}

static bool is_quality(mm_meaning meaning)
{
    if (meaning.role == MM_MEANS_GOOD || meaning.role == MM_MEANS_BAD)
        return meaning.value;
    return meaning.role == MM_MEANS_PLACE || meaning.role == MM_MEANS_MISPLACED ||
           meaning.role == MM_MEANS_BLACK || meaning.role == MM_MEANS_WHITE ||
           meaning.role == MM_MEANS_LETTER_B;
}

static bool is_count(mm_meaning meaning)
{
    return meaning.role == MM_MEANS_COUNT || meaning.role == MM_MEANS_ALL ||
           meaning.role == MM_MEANS_MORE || meaning.role == MM_MEANS_REST;
}

static bool is_of_place(const mm_token *token)
{
    const mm_role role = mm_meaning_of(token).role;
    return role == MM_MEANS_MISPLACED || (role == MM_MEANS_PLACE && !mm_token_is(token, "order"));
}

bool mm_starts_with_joint(mm_span line)
{
    return mm_take_token_of(&line, "and but plus also + & another");
}

/* It does if it is feedback, or if it opens with the words of feedback, slips allowed, and these
 * have a quality with a count or after a joint, or fill the line and tell of a place. */
bool mm_starts_like_feedback(const mm_rules *rules, mm_span line)
{
    mm_span rest = line;
    bool has_count = mm_starts_with_joint(line), has_quality = false, has_place = false;
    if (has_count)
        mm_take_token(&rest);
    for (unsigned words = 0; words < MM_MOST_ROW_TOKENS && !(has_count && has_quality); words++) {
        mm_token token = mm_take_token(&rest);
        if (!token.kind)
            return has_place || mm_starts_with_joint(line) || is_feedback(rules, line);
        if (token.kind == MM_TOKEN_WORD && !mm_meaning_of(&token).role)
            token = mm_next_token(mm_nearest_word(&token));
        else
            has_place |= is_of_place(&token);
        const mm_meaning meaning = mm_meaning_of(&token);
        if (!meaning.role ||
            (token.kind == MM_TOKEN_NUMBER && (token.value > rules->pegs || token.length > 2)))
            break;
        has_count |= is_count(meaning);
        has_quality |= is_quality(meaning);
    }
    return (has_count && has_quality) || is_feedback(rules, line);
}

bool mm_tells_of_further_peg(const mm_rules *rules, mm_span line)
{
    bool has_count = false, has_place = false;
    mm_span rest = line;
    for (mm_token token; (token = mm_take_token(&rest)).kind;) {
        const mm_meaning meaning = mm_meaning_of(&token);
        has_count |= meaning.role == MM_MEANS_COUNT
                         ? meaning.value < rules->pegs
                         : mm_token_is(&token, "another other second third");
        has_place |= is_of_place(&token);
    }
    return has_count && has_place && !mm_has_guess(rules, line);
}

bool mm_speaks_of_feedback(mm_span line)
{
    for (mm_token token; (token = mm_take_token(&line)).kind;)
        if (is_quality(mm_meaning_of(&token)) || mm_token_is(&token, "feedback"))
            return true;
    return false;
}

bool mm_names_white_first(mm_span line)
{
    bool has_white = false;
    for (mm_token token; (token = mm_take_token(&line)).kind;) {
        const mm_role role = mm_meaning_of(&token).role;
        if (role == MM_MEANS_BLACK || role == MM_MEANS_LETTER_B)
            return has_white;
        has_white |= role == MM_MEANS_WHITE;
    }
    return false;
}

/* ---- Guesses ---- */

typedef struct peg_count {
    size_t pegs, strangers; /* a stranger is a character that is no peg */
} peg_count;

/* The name or the picture of a color is a peg, even if the board lacks that color. */
static peg_count count_pegs(const mm_rules *rules, const mm_token *token)
{
    const bool is_picture = token->kind == MM_TOKEN_SIGN && token->value != '_';
    if (mm_has_names(rules) &&
        (is_picture ? mm_hue_depicted(token->value) : mm_hue_named(token->span)))
        return (peg_count){1, 0};
    if (token->kind == MM_TOKEN_NUMBER && rules->colors > 9 && !mm_has_digit_symbols(rules))
        return (peg_count){token->value <= rules->colors, token->value > rules->colors};
    peg_count count = {0};
    mm_span rest = token->span;
    for (uint32_t sign; count.strangers < 2 && mm_take_character(&rest, &sign);) {
        const bool is_peg = mm_is_peg(rules, sign);
        count.pegs += is_peg;
        count.strangers += !is_peg;
    }
    return count;
}

/* It is one word, or words of as many pegs each. */
bool mm_has_guess(const mm_rules *rules, mm_span line)
{
    size_t each = 0, run = 0;
    for (mm_token token; run != rules->pegs && (token = mm_take_token(&line)).kind;) {
        if (token.kind == MM_TOKEN_DASH || token.value == '.')
            continue;
        const peg_count count = count_pegs(rules, &token);
        const bool goes_on = count.pegs == each || !token.gap;
        run = (goes_on && run + count.pegs <= rules->pegs ? run : 0) + count.pegs;
        run = count.strangers ? 0 : run;
        each = count.pegs;
    }
    return run == rules->pegs;
}

static bool is_near(size_t count, const mm_rules *rules)
{
    return count + 1 >= rules->pegs && count <= rules->pegs + 1;
}

static bool could_start_feedback(mm_span text)
{
    const mm_token next = mm_next_token(text);
    if (next.kind != MM_TOKEN_WORD)
        return !mm_token_is(&next, "% ! ? .");
    return is_count(mm_meaning_of(&next)) || strspn(next.text, "bw") + 1 >= next.length;
}

/* Nearly a guess has a peg too few or too many, and at most one stranger. Since "Good luck" starts
 * with nearly one, letters count only before what could be feedback. Before sound feedback, any
 * word or words of about the right length count. */
static bool is_near_guess_first(const mm_rules *rules, mm_span rest)
{
    peg_count all = {0};
    size_t characters = 0, long_words = 0;
    for (size_t words = 1; words <= rules->pegs + 1 && mm_next_token(rest).kind; words++) {
        const mm_token token = mm_take_token(&rest);
        const peg_count count = count_pegs(rules, &token);
        all = (peg_count){all.pegs + count.pegs, all.strangers + count.strangers};
        characters += token.length;
        long_words += token.length > 1 && count.strangers;
        const size_t length = all.pegs + all.strangers;
        if (token.kind == MM_TOKEN_NUMBER && !all.strangers && is_near(length, rules))
            return true;
        if (all.pegs > all.strangers && all.strangers <= 1 && length + 1 >= rules->pegs &&
            could_start_feedback(rest))
            return true;
        if ((is_near(characters, rules) || (is_near(words, rules) && 2 * long_words <= words)) &&
            is_feedback(rules, rest))
            return true;
    }
    return false;
}

/* What looks like a label may be the start of a guess that has a gap in it. */
bool mm_starts_with_near_guess(const mm_rules *rules, mm_span line)
{
    const mm_span content = mm_after_label(rules, line);
    return is_near_guess_first(rules, line) ||
           (content.start != line.start && is_near_guess_first(rules, content));
}

bool mm_could_be_row(const mm_rules *rules, mm_span line)
{
    return mm_has_guess(rules, line) || mm_starts_with_near_guess(rules, line) ||
           is_feedback(rules, mm_after_label(rules, line));
}

/* ---- The board ---- */

/* "One" and "no" are left out, since every other sentence has them and no board does. */
bool mm_has_other_number(mm_span line, uint32_t length)
{
    for (mm_token token; (token = mm_take_token(&line)).kind;) {
        const bool is_number =
            token.kind == MM_TOKEN_NUMBER ||
            mm_token_is(&token, "two three four five six seven eight nine ten eleven twelve");
        if (is_number && mm_meaning_of(&token).value != length)
            return true;
    }
    return false;
}

bool mm_tells_of_digits(mm_span text)
{
    for (mm_token token; (token = mm_take_token(&text)).kind;)
        if (mm_token_is(&token, "digit digits number numbers numeral numerals bull bulls cow cows"))
            return true;
    return false;
}

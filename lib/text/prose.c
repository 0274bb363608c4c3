/* Telling prose from a row that is damaged: a row has something like a guess beside something like
 * feedback. In doubt a line is no prose, since a refusal costs less than a lost row. */
#include "text/text.h"

#define WORDS_BESIDE 4

/* ---- Like feedback ---- */

typedef struct wording {
    unsigned words, strangers; /* of the first few; a stranger is not even a misspelled one */
    bool has_count, has_quality, has_letters, ends_in_divider;
} wording;

static bool is_quality(mm_meaning meaning)
{
    if (meaning.role == MM_MEANS_GOOD || meaning.role == MM_MEANS_BAD)
        return meaning.value;
    return meaning.role == MM_MEANS_PLACE || meaning.role == MM_MEANS_MISPLACED ||
           meaning.role == MM_MEANS_BLACK || meaning.role == MM_MEANS_WHITE;
}

/* "bw", "1", "+", "x", or a short word with one letter that is no key peg. */
static bool is_like_key_pegs(const mm_token *token)
{
    size_t others = 0;
    for (const char *at = token->text; *at; at++)
        others += !strchr("bwr", *at);
    if (token->kind == MM_TOKEN_NUMBER)
        return token->length <= 2;
    return others <= 1 && !mm_token_is(token, "! ? % . or a i");
}

static wording weigh_words(mm_span text)
{
    wording w = {0};
    for (mm_token token; (token = mm_take_token(&text)).kind && w.words < 4 * WORDS_BESIDE;) {
        mm_meaning meaning = mm_meaning_of(&token);
        if (!meaning.role && token.kind == MM_TOKEN_WORD && w.words < 2 * WORDS_BESIDE) {
            const mm_token nearest = mm_next_token(mm_nearest_word(&token));
            meaning = mm_meaning_of(&nearest);
        }
        w.has_quality |= is_quality(meaning) && token.length > 1;
        w.has_letters |= token.kind == MM_TOKEN_WORD || token.kind == MM_TOKEN_NUMBER;
        w.ends_in_divider = token.kind == MM_TOKEN_DIVIDER || token.kind == MM_TOKEN_DASH;
        if (w.words++ >= WORDS_BESIDE)
            continue;
        const bool is_count = token.kind == MM_TOKEN_WORD &&
                              (meaning.role == MM_MEANS_COUNT || meaning.role == MM_MEANS_ALL);
        w.has_count |= is_count || is_like_key_pegs(&token);
        w.strangers += !meaning.role && !is_like_key_pegs(&token) && token.kind != MM_TOKEN_SIGN;
    }
    return w;
}

static bool is_like_a_sentence(wording w)
{
    return w.has_quality && w.strangers <= 1;
}

/* ---- Like a guess ---- */

typedef struct peg_run {
    unsigned pegs, strangers;
} peg_run;

/* Takes one more token into the run, unless that would bring a second thing that is no peg. */
static bool lengthen_run(const mm_rules *rules, mm_span *rest, peg_run *run)
{
    mm_span after = *rest;
    const mm_token token = mm_take_token(&after);
    const mm_pegs whole = mm_read_pegs(rules, token.span);
    peg_run longer = *run;
    if (whole.known) {
        longer.pegs += (unsigned)whole.count;
    } else if (token.length > 2 && mm_misspelled_color(rules, token.span)) {
        longer.strangers++;
    } else {
        mm_span letters = token.span;
        uint32_t unused;
        for (const char *at = letters.start;
             longer.strangers <= 1 && mm_take_character(&letters, &unused); at = letters.start) {
            const bool is_peg = mm_read_pegs(rules, mm_slice(letters, at, letters.start)).known;
            longer.pegs += is_peg;
            longer.strangers += !is_peg;
        }
    }
    if (!token.kind || longer.strangers > 1)
        return false;
    *run = longer;
    *rest = after;
    return true;
}

/* ---- The two side by side ---- */

static bool is_feedback(const mm_rules *rules, mm_span text)
{
    mm_feedback unused;
    mm_said said;
    mm_read_feedback(rules, text, &unused, &said, NULL);
    return said.understood && (said.in_words || said.black + said.white > 0);
}

/* After a guess that begins its line, little else is needed. */
static bool could_follow_guess(mm_span rest, const peg_run *run, unsigned pegs)
{
    const mm_token next = mm_next_token(rest);
    const wording w = weigh_words(rest);
    if (run->pegs + 1 < pegs)
        return run->pegs >= 2 && w.has_count && is_like_a_sentence(w);
    const bool has_only_signs = !w.has_letters && w.words > 1 && run->pegs == pegs;
    const bool is_divided = next.kind == MM_TOKEN_DIVIDER ||
                            (next.kind == MM_TOKEN_DASH && next.gap) ||
                            ((next.gap & MM_GAP_COMMA) && w.has_count && run->pegs == pegs);
    return !next.kind || has_only_signs || is_divided || is_like_a_sentence(w) ||
           (w.has_count && w.strangers <= (run->pegs == pegs && !run->strangers));
}

/* For guesses that begin at `from`. */
static mm_likeness likeness_from(const mm_rules *rules, mm_span line, mm_span from, bool is_first)
{
    const mm_span before = mm_slice(line, line.start, from.start);
    mm_likeness likeness = MM_PROSE;
    peg_run run = {0};
    while (run.pegs <= 2 * MM_MAX_PEGS && lengthen_run(rules, &from, &run)) {
        const bool is_sound = run.pegs == rules->pegs && !run.strangers;
        const bool is_near = run.pegs + 1 >= rules->pegs && run.pegs > run.strangers;
        bool is_row = is_first && run.pegs && could_follow_guess(from, &run, rules->pegs);
        if (!is_row && is_sound) {
            mm_span rest = from;
            mm_take_token_of(&rest, ": = -");
            const wording after = weigh_words(rest);
            is_row = is_feedback(rules, rest) || (after.has_count && is_like_a_sentence(after));
        }
        if (!is_row && is_near && !mm_next_token(from).kind) {
            const wording clue = weigh_words(before);
            const bool is_set_off = is_sound && clue.words >= WORDS_BESIDE && clue.ends_in_divider;
            is_row = is_set_off ? clue.has_count || clue.has_quality
                                : clue.has_count && is_like_a_sentence(clue);
        }
        if (is_row && is_sound)
            return MM_HAS_A_GUESS;
        likeness = is_row ? MM_LIKE_A_ROW : likeness;
    }
    return likeness;
}

/* A guess from another board: about as many letters or colors as there are pegs, and feedback. */
static bool has_foreign_guess(const mm_rules *rules, mm_span text)
{
    for (unsigned words = 1; words <= rules->pegs + 1 && mm_next_token(text).kind; words++) {
        const mm_token last = mm_take_token(&text);
        const size_t pegs = words == 1 ? last.length : words;
        mm_span rest = text;
        mm_take_token_of(&rest, ": = -");
        if (pegs + 1 >= rules->pegs && pegs <= rules->pegs + 1 && !mm_is_number(mm_trim(rest)) &&
            is_feedback(rules, rest))
            return true;
        if (last.length > 1 && !mm_hue_named(last.span))
            break;
    }
    return false;
}

mm_likeness mm_likeness_of(const mm_rules *rules, mm_span line)
{
    mm_likeness likeness = likeness_from(rules, line, line, true);
    const mm_span content = mm_after_label(rules, line);
    if (!likeness && (is_feedback(rules, content) || has_foreign_guess(rules, content)))
        likeness = MM_LIKE_A_ROW;
    /* What was taken for a label may be the start of a guess that has a gap in it. */
    for (mm_span from = line; !likeness && from.start < content.start; mm_take_token(&from))
        if (mm_next_token(from).kind == MM_TOKEN_NUMBER)
            likeness = likeness_from(rules, line, from, true);
    for (mm_span from = content; likeness < MM_HAS_A_GUESS && from.start < from.end;
         mm_take_token(&from)) {
        const mm_likeness here = likeness_from(rules, content, from, from.start == content.start);
        likeness = here > likeness ? here : likeness;
    }
    return likeness;
}

/* Reading one row: an optional label, a guess, an optional divider, and feedback. In a text
 * whose clues come first, guess and feedback change places.
 *
 * Every place where the guess could start and end is tried. A row is taken if exactly one reading
 * accounts for all of it. With none, the error is that of the reading that came closest. */
#include "text/text.h"

#include <stdlib.h>

#define MOST_GUESS_TOKENS (2 * MM_MAX_PEGS + 2) /* a peg and a dash each, and a peg too many */
#define MOST_LABEL_TOKENS 6                     /* ": enter your first guess:" */
#define MOST_LINES_APART 100                    /* for the halves of a row */

/* A way to cut the text. */
typedef struct cut {
    mm_label label;
    mm_span guess, feedback;
    bool divided; /* by a colon or the like */
} cut;

typedef struct reading {
    cut cut;
    mm_row row;
    mm_said said;
    bool is_code, is_feedback;
    bool plain;      /* there is no doubt about which words are the pegs */
    bool lacks_cell; /* one was left empty */
    bool bare;       /* it takes a bare number for a label */
    unsigned merit;  /* how close it comes to being a row */
} reading;

/* The first reading, and one that differs from it. A merit of 0 is none. */
typedef struct readings {
    reading first, rival;
} readings;

typedef struct findings {
    const mm_rules *rules;
    mm_span text;
    const mm_row_form *so_far;
    readings sure, doubtful; /* the doubtful ones take for a label what could be more */
    reading closest;
    mm_row_read clue_alone;
    bool weighs_all; /* also the cuts that can be no reading, which takes long */
} findings;

/* ---- Judging a cut ---- */

static unsigned count_numbers(mm_span text)
{
    unsigned count = 0;
    for (mm_token token; (token = mm_take_token(&text)).kind; count++)
        if (token.kind != MM_TOKEN_NUMBER)
            return 0;
    return count;
}

/* A cell that was left empty would shift the numbers, or leave a count to stand for both. */
static bool lacks_a_cell(const cut *c, mm_span text, const mm_pegs *pegs)
{
    const unsigned counts = count_numbers(c->feedback);
    const bool is_all_numbers = counts == 2 && pegs->words > 1 && count_numbers(c->guess);
    if (counts != 1 && !is_all_numbers)
        return false;
    unsigned ends = mm_next_token(text).gap, all = 0;
    mm_token token;
    do {
        token = mm_take_token(&text);
        all |= token.gap;
    } while (token.kind);
    return ((ends | token.gap) & MM_GAP_COMMA) || (all & MM_GAP_EMPTY_CELL);
}

/* Pegs that are written alike belong together. Others do if a divider ends them, unless the first
 * could be a label. In "B,B,W,W,W,bw" the fifth word could be a peg or a key peg. */
static bool is_plain(const mm_rules *rules, const cut *c, const mm_pegs *pegs)
{
    const mm_token first = mm_next_token(c->guess);
    if (c->divided)
        return pegs->even || first.kind != MM_TOKEN_NUMBER || first.length > 2;
    mm_span rest = c->feedback, next;
    if (pegs->words == 1 || !mm_take_word(&rest, &next) || mm_is_number(next))
        return pegs->even;
    const mm_pegs longer = mm_read_pegs(rules, mm_slice(next, c->guess.start, next.end));
    return pegs->even && (!longer.known || !longer.even || mm_read_pegs(rules, c->feedback).even);
}

/* A number that is written as the pegs are is a label only if it is the next one. A row that stands
 * alone must then be row 1, and all numbers. After '#', the row may be commented out. */
static bool label_may_be_peg(const findings *found, const cut *c)
{
    const mm_row_form *so_far = found->so_far;
    const mm_span with_label = mm_slice(c->guess, c->label.token.span.start, c->guess.end);
    const bool is_next = so_far->bare_labels ? c->label.token.value == so_far->last_label + 1
                                             : c->label.token.value <= 1 && !so_far->rows;
    const bool may_be_alone =
        c->label.token.value == 1 && !c->divided && count_numbers(c->feedback);
    const bool is_label = is_next && !c->label.has_hash && (!so_far->has_one_row || may_be_alone);
    return !is_label && mm_read_pegs(found->rules, with_label).even;
}

static bool is_guess_alone(const reading *r)
{
    mm_span rest = r->cut.feedback;
    mm_take_token_of(&rest, ".");
    return r->is_code && r->plain && !mm_next_token(rest).kind;
}

/* First by which parts are sound, and if one is, by how many pegs the guess is off. */
static unsigned merit_of_reading(const mm_rules *rules, const reading *r, const mm_pegs *pegs)
{
    enum { NOTHING, DIVIDER, FEEDBACK, GUESS, ALL_BUT_LENGTH, BOTH } sound = NOTHING;
    if (r->is_code && r->plain)
        sound = r->said.understood || is_guess_alone(r) ? BOTH : GUESS;
    else if (r->is_feedback && pegs->known && r->plain)
        sound = ALL_BUT_LENGTH;
    else if (r->said.understood)
        sound = FEEDBACK;
    else if (r->cut.divided)
        sound = DIVIDER;
    const int off = 2 * abs((int)pegs->count - (int)rules->pegs) + (r->plain ? 0 : 3);
    return 100 * (unsigned)sound + (unsigned)(sound != NOTHING && off < 99 ? 99 - off : 1);
}

static bool is_row(const reading *r)
{
    return r->is_code && r->plain && r->is_feedback && !r->lacks_cell;
}

static void consider(findings *found, const cut *c, const mm_pegs *guess)
{
    const mm_rules *rules = found->rules;
    const mm_pegs pegs = *guess;
    const bool fills_board = pegs.known && pegs.count == rules->pegs;
    if (!fills_board && !found->weighs_all)
        return;
    reading r = {.cut = *c, .plain = is_plain(rules, c, &pegs)};
    /* A bar or a bracket marks a label, unless it stands between the pegs too. */
    const bool is_set_off = c->label.gap & ~pegs.gaps & (MM_GAP_BAR | MM_GAP_CLOSE);
    r.bare = c->label.token.kind && !c->label.marked && !is_set_off;
    if (r.bare && label_may_be_peg(found, c))
        return;
    r.lacks_cell = lacks_a_cell(c, found->text, &pegs);
    r.is_code = !mm_read_code(rules, c->guess, &r.row.guess, NULL);
    r.is_feedback = !mm_read_feedback(rules, c->feedback, &r.row.feedback, &r.said, NULL);
    if (found->so_far->clue_first && !r.said.in_words)
        r.is_feedback = r.said.understood = false;
    r.merit = merit_of_reading(rules, &r, &pegs);
    if (r.merit >= found->closest.merit)
        found->closest = r;

    /* What has the form of a row is a reading, even if it has a repeat or impossible feedback. */
    if (!fills_board || !r.plain || !r.said.understood)
        return;
    const bool label_is_doubtful =
        r.bare || (c->label.token.kind && c->label.token.length == rules->pegs);
    readings *so_far = label_is_doubtful ? &found->doubtful : &found->sure;
    if (!so_far->first.merit)
        so_far->first = r;
    else if (!is_row(&r) || memcmp(&so_far->first.row, &r.row, sizeof r.row) != 0)
        so_far->rival = r;
}

/* ---- Finding the cuts ---- */

/* A dash after the guess, or a run of them, may be a divider or a sign. Before a number, it is the
 * one or the other by the side that it touches. */
static void try_feedback(findings *found, cut c, const mm_pegs *pegs, mm_span rest)
{
    mm_span after = rest;
    const mm_token next = mm_take_token(&after);
    while (next.kind == MM_TOKEN_DASH && mm_take_one_of(&after, "-"))
        continue;
    const mm_token second = mm_next_token(after);
    const bool is_dash = next.kind == MM_TOKEN_DASH && second.kind;
    const bool is_minus = next.gap && !second.gap && second.kind != MM_TOKEN_WORD;
    c.divided = next.kind == MM_TOKEN_DIVIDER;
    c.feedback = c.divided ? after : rest;
    if (!is_dash || next.gap || second.kind != MM_TOKEN_NUMBER)
        consider(found, &c, pegs);
    c.feedback = after;
    if (is_dash && !is_minus)
        consider(found, &c, pegs);
}

/* A guess ends at a gap, or where a sign follows a letter or a digit, and at the first divider. */
static void try_guess_first(findings *found, cut c, mm_span rest)
{
    const char *start = rest.start;
    for (size_t i = 0; i < MOST_GUESS_TOKENS; i++) {
        const mm_token last = mm_take_token(&rest), next = mm_next_token(rest);
        if (!last.kind || last.kind == MM_TOKEN_DIVIDER)
            return;
        const bool joined = next.kind == MM_TOKEN_NUMBER || next.kind == MM_TOKEN_WORD ||
                            (next.kind == MM_TOKEN_SIGN && last.kind == MM_TOKEN_SIGN);
        if (last.kind == MM_TOKEN_DASH || (!next.gap && joined))
            continue;
        c.guess = mm_slice(rest, start, rest.start);
        const mm_pegs pegs = mm_read_pegs(found->rules, c.guess);
        if ((!pegs.known || pegs.words > found->rules->pegs) && !found->weighs_all)
            return; /* no longer guess fits either */
        try_feedback(found, c, &pegs, rest);
    }
}

/* The guess is all that comes after some word, but for a divider, a label's word and a period. */
static void try_clue_first(findings *found, cut c, mm_span rest)
{
    const char *start = rest.start;
    size_t left = mm_count_tokens(rest, MM_MOST_ROW_TOKENS + 1);
    if (left > MM_MOST_ROW_TOKENS)
        return;
    c.divided = true;
    unsigned numbers = 0; /* in a row; no clue has three */
    for (mm_token last; numbers < 3 && (last = mm_take_token(&rest)).kind;) {
        numbers = last.kind == MM_TOKEN_NUMBER ? numbers + 1 : 0;
        if (--left > 2 * found->rules->pegs + MOST_LABEL_TOKENS)
            continue;
        c.feedback = mm_slice(rest, start, rest.start);
        c.guess = rest;
        if (last.kind != MM_TOKEN_WORD && !mm_token_is(&last, ". !") && !mm_next_token(rest).gap)
            continue;
        mm_take_token_of(&c.guess, ": = -");
        mm_take_label_words(&c.guess);
        if (mm_span_size(c.guess) > 0 && c.guess.end[-1] == '.')
            c.guess.end--;
        mm_span ahead = c.guess, word;
        if (!found->weighs_all && mm_take_word(&ahead, &word) &&
            !mm_read_pegs(found->rules, word).known)
            continue; /* without reading all the rest of a long line */
        const mm_pegs pegs = mm_read_pegs(found->rules, c.guess);
        mm_row_read half = {.is_half = true};
        if (pegs.count && pegs.even)
            consider(found, &c, &pegs);
        else if (!pegs.count &&
                 !mm_read_feedback(found->rules, c.feedback, &half.row.feedback, &half.said, NULL))
            found->clue_alone = half;
    }
}

static void try_guesses(findings *found, cut c, mm_span rest)
{
    (found->so_far->clue_first ? try_clue_first : try_guess_first)(found, c, rest);
}

/* "- Clue 1: Code 3 7 1" has a start after each of its first four parts. A dash stays with the
 * guess that follows it, since it could be meant as an empty hole. */
static void try_starts(findings *found, mm_span rest)
{
    cut c = {0};
    try_guesses(found, c, rest);
    const bool has_dash = mm_next_token(rest).kind == MM_TOKEN_DASH;
    if (mm_take_bullet(&rest) && !has_dash)
        try_guesses(found, c, rest);
    for (int twice = 0; twice < 2 && mm_take_label_words(&rest); twice++)
        try_guesses(found, c, rest);
    if (!mm_take_label(found->rules, &rest, &c.label))
        return;
    try_guesses(found, c, rest);
    mm_take_token_of(&rest, "-");
    c.label.marked = true;
    if (mm_take_label_words(&rest))
        try_guesses(found, c, rest);
}

/* ---- The verdict ---- */

/* Why a reading is no row. */
static mm_status refuse_reading(const mm_rules *rules, mm_span text, const reading *r,
                                mm_error *error)
{
    mm_row row;
    mm_status status = mm_read_code(rules, r->cut.guess, &row.guess, error);
    mm_advise_on_colors(rules, r->cut.guess, error);
    if (r->said.understood)
        mm_advise_on_length(rules, r->cut.guess, error);
    if (status)
        return status;
    if (r->lacks_cell)
        status = MM_FAIL(error, MM_ERR_FEEDBACK, "\"%s\" has an empty cell: write 0 for none.",
                         mm_excerpt_of(text).text);
    else if (!r->plain)
        status = MM_FAIL(error, MM_ERR_LENGTH,
                         "It is not plain which are the %u %ss in \"%s\": write them as one word, "
                         "and put : before the feedback.",
                         (unsigned)rules->pegs, mm_terms_of(rules)->peg, mm_excerpt_of(text).text);
    else {
        status = mm_read_feedback(rules, r->cut.feedback, &row.feedback, NULL, error);
        if (status)
            return status;
        status =
            MM_FAIL(error, MM_ERR_FEEDBACK, "Only a clue in words may stand before its guess.");
    }
    return mm_place(error, text, status);
}

static mm_status refuse_both(const mm_rules *rules, mm_span text, const mm_row *one,
                             const mm_row *other, mm_error *error)
{
    return MM_FAIL(error, MM_ERR_FEEDBACK,
                   "\"%s\" could mean %s:%s or %s:%s: write the one that you mean.",
                   mm_excerpt_of(text).text, mm_shown_word(rules, &one->guess).text,
                   mm_feedback_word(one->feedback).text, mm_shown_word(rules, &other->guess).text,
                   mm_feedback_word(other->feedback).text);
}

/* Bare labels count up, and where they are, no row starts with a peg that looks like one. */
static mm_status keep_count(const reading *r, mm_row_form *so_far, mm_error *error)
{
    const mm_token peg = mm_next_token(r->cut.guess);
    so_far->has_peg_like_label |= !r->cut.label.token.kind && peg.kind == MM_TOKEN_NUMBER &&
                                  peg.length <= 2 && peg.span.end < r->cut.guess.end;
    if (r->bare && so_far->bare_labels && r->cut.label.token.value <= so_far->last_label)
        return MM_FAIL(error, MM_ERR_LENGTH,
                       "The %u before this row is no peg, and as a label it does not count up.",
                       (unsigned)r->cut.label.token.value);
    so_far->rows++;
    so_far->bare_labels += r->bare;
    so_far->last_label = r->bare ? r->cut.label.token.value : so_far->last_label;
    if (so_far->bare_labels && so_far->has_peg_like_label)
        return MM_FAIL(error, MM_ERR_LENGTH,
                       "The first number is a label in one row and a peg in another: put a period "
                       "after each label, and : before the feedback.");
    return mm_succeed(error);
}

/* A shape is how the guess is joined to its feedback, whether the guess is one word, and the kind
 * of feedback. Each has a bit, and "0", "-" or "none" has that of every kind. */
static void note_shape(const reading *r, mm_row_read *read)
{
    enum { IN_WORDS = 1, BARE = 2, IN_SIGNS = 4, KINDS = 3 };
    static const unsigned joints[] = {MM_GAP_COMMA, MM_GAP_SLASH, MM_GAP_DASH, MM_GAP_TAB};
    mm_span rest = r->cut.guess, word, between = mm_slice(rest, rest.end, rest.end);
    if (r->cut.feedback.end > rest.end) /* unless the clue comes first */
        between.end = r->cut.feedback.end;
    const mm_token next = mm_next_token(between);
    const bool has_dash =
        next.kind == MM_TOKEN_DASH && (next.span.end <= r->cut.feedback.start || r->said.in_words);
    read->is_divided = r->cut.divided || read->is_half || r->cut.label.token.kind ||
                       (has_dash && next.gap) || (next.gap & MM_GAP_BAR);
    read->is_in_digits = mm_next_token(rest).kind == MM_TOKEN_NUMBER;

    const unsigned gap = read->is_divided ? 0 : next.gap | (has_dash ? MM_GAP_DASH : 0);
    unsigned joint = 0, kind = IN_SIGNS;
    while (joint < sizeof joints / sizeof *joints && !(gap & joints[joint]))
        joint++;
    mm_take_word(&rest, &word);
    const bool is_one_word = !mm_take_word(&rest, &word);
    if (read->is_half)
        kind = IN_WORDS | BARE;
    else if (r->said.in_words)
        kind = IN_WORDS;
    else if (r->said.is_bare)
        kind = BARE;
    else if (r->said.black + r->said.white == 0 && next.kind != MM_TOKEN_SIGN)
        kind = IN_WORDS | BARE | IN_SIGNS;
    read->shape = (uint64_t)kind << (2 * joint + is_one_word) * KINDS;
}

static mm_status read_row(const mm_rules *rules, mm_span text, mm_row_form *so_far,
                          mm_row_read *read, mm_error *error)
{
    *read = (mm_row_read){0};
    const mm_status status = mm_require_typed(text, error);
    if (status)
        return status;
    text = mm_trim(text);
    findings found = {rules, text, so_far, .closest.cut = {.guess = text, .feedback = text}};
    try_starts(&found, text);
    const bool has_reading = found.sure.first.merit || found.doubtful.first.merit;
    if (!has_reading && found.clue_alone.said.in_words) {
        *read = found.clue_alone;
        return mm_place(error, text, MM_FAIL(error, MM_ERR_LENGTH, "This clue has no guess."));
    }
    found.weighs_all = error && !has_reading && !is_guess_alone(&found.closest);
    if (found.weighs_all)
        try_starts(&found, text);
    const readings *chosen = found.sure.first.merit ? &found.sure : &found.doubtful;
    const reading *best = chosen->first.merit ? &chosen->first : &found.closest;
    const reading *rival = &chosen->rival;
    const bool is_half = is_guess_alone(best) && !keep_count(best, so_far, NULL);
    *read =
        (mm_row_read){best->row, best->said, is_half, .has_guess = best->is_code && best->plain};
    note_shape(best, read);
    if (!is_row(best) || (rival->merit && !is_row(rival)))
        return refuse_reading(rules, text, is_row(best) ? rival : best, error);
    if (rival->merit)
        return mm_place(error, text, refuse_both(rules, text, &best->row, &rival->row, error));
    return mm_place(error, text, keep_count(best, so_far, error));
}

mm_status mm_read_lone_row(const mm_rules *rules, mm_span text, mm_row *row, mm_error *error)
{
    mm_row_read read;
    const mm_status status =
        read_row(rules, text, &(mm_row_form){.has_one_row = true}, &read, error);
    *row = read.row;
    return status;
}

bool mm_reads_as_row(const mm_rules *rules, mm_span line)
{
    mm_row row;
    return !mm_read_lone_row(rules, line, &row, NULL);
}

/* Feedback below its guess must not be a guess, a number or a row. If the other half of a row is
 * not on the next line, the error stays. */
mm_status mm_take_row(const mm_rules *rules, mm_span line, mm_span *rest, mm_row_form *form,
                      mm_row_read *found, mm_error *error)
{
    const mm_status status = read_row(rules, line, form, found, error);
    if (!found->is_half)
        return status;
    mm_row_read below;
    line.start = line.end;
    for (unsigned i = 0; i < MOST_LINES_APART && !mm_span_size(line) && mm_take_line(rest, &line);
         i++)
        line = mm_without_comment(line);
    if (form->clue_first) {
        read_row(rules, line, &(mm_row_form){.has_one_row = true}, &below, NULL);
        found->row.guess = below.row.guess;
        found->is_in_digits = below.is_in_digits;
        found->is_divided = true;
        return below.is_half ? mm_succeed(error) : status;
    }
    if (!mm_span_size(line) || mm_require_typed(line, NULL) || mm_is_number(line) ||
        !mm_read_code(rules, line, &below.row.guess, NULL) || mm_reads_as_row(rules, line))
        return status;
    /* A bullet could be a key peg, if the line reads with it. */
    mm_span words = line;
    const bool skips_bullet = mm_read_feedback(rules, line, &found->row.feedback, NULL, NULL) &&
                              mm_take_bullet(&words) && mm_next_token(words).kind == MM_TOKEN_WORD;
    return mm_read_feedback(rules, skips_bullet ? words : line, &found->row.feedback, &found->said,
                            error);
}

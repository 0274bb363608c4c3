/* Feedback in words: clauses of a count and a quality. That is "2b1w" and "bulls: 1, cows: 2" as
 * well as "two digits are right, but only one is well placed". */
#include "text/text.h"

/* ---- Refusals, which the other forms of feedback share ---- */

mm_status mm_refuse_as_no_feedback(mm_span text, mm_span fault, mm_error *error)
{
    char blame[96] = "";
    mm_writer out = mm_writer_open(blame, sizeof blame);
    const mm_token word = mm_next_token(fault);
    const mm_span nearest = error ? mm_nearest_word(&word) : (mm_span){0};
    if (mm_span_size(fault) < mm_span_size(text)) {
        mm_write(&out, " (at \"%s\"", mm_excerpt_of(fault).text);
        if (mm_span_size(nearest))
            mm_write(&out, "; the nearest word is %s", mm_excerpt_of(nearest).text);
        mm_put(&out, ')');
    }
    return MM_FAIL(
        error, MM_ERR_FEEDBACK,
        "\"%s\" is not feedback%s: give b for each right place and w for each wrong one, "
        "like bbw, 2b1w or 2,1, or - for none.",
        mm_excerpt_of(text).text, blame);
}

static mm_word word_for(mm_said said)
{
    return mm_feedback_word((mm_feedback){(uint8_t)said.black, (uint8_t)said.white});
}

mm_status mm_refuse_twofold(mm_span text, mm_said one, mm_said other, mm_error *error)
{
    return MM_FAIL(error, MM_ERR_FEEDBACK,
                   "\"%s\" could mean %s or %s: write the one that you mean, with b for each right "
                   "place, w for each wrong one, or - for none.",
                   mm_excerpt_of(text).text, word_for(one).text, word_for(other).text);
}

/* RIGHT is in the secret, wherever. In "2A1B" the B is misplaced, but in "2B1W" well placed. */
typedef enum quality { RIGHT, WRONG, PLACED, MISPLACED, LETTER_A, LETTER_B, UNPLACED } quality;
#define BIT(quality) (1U << (quality))

enum { UNSAID = -1, THE_REST = -2 };

typedef struct clause {
    int count;
    unsigned qualities;
    bool has_key;  /* a word such as "bull" */
    bool negating; /* a "not" waits for its quality */
    bool of_all;
} clause;

typedef struct sentence {
    unsigned pegs;
    mm_span rest;
    mm_token last;
    clause open;
    int counts[LETTER_B + 1];
    bool begun, counts_last;
    bool divides; /* it says in so many words that a clause is part of an earlier one */
    bool says_right;
    bool is_open; /* a clause does not tell what is right from what is wrong */
} sentence;

static sentence begin_sentence(unsigned pegs, mm_span text)
{
    return (sentence){pegs, text, .open.count = UNSAID,
                      .counts = {UNSAID, UNSAID, UNSAID, UNSAID, UNSAID, UNSAID}};
}

static bool is_said(const sentence *s, quality which)
{
    return s->counts[which] != UNSAID;
}

static bool says_a_place(const sentence *s)
{
    return is_said(s, PLACED) || is_said(s, MISPLACED);
}

/* Whether all that has been said is how many are right. */
static bool has_only_a_total(const sentence *s)
{
    return s->open.qualities == BIT(RIGHT) && !says_a_place(s);
}

/* ---- Clauses. Each function is false if the words make no sense. ---- */

/* The one quality of a clause, besides that what has a place is right too. */
static bool find_quality(unsigned qualities, quality *found)
{
    for (*found = RIGHT; *found <= UNPLACED; ++*found)
        if (qualities == BIT(*found) || (*found > WRONG && qualities == (BIT(*found) | BIT(RIGHT))))
            return true;
    return false;
}

static bool close_clause(sentence *s)
{
    clause c = s->open;
    quality said;
    s->open = (clause){.count = UNSAID};
    /* "Two are right: one is well placed, and one is not." */
    if (c.negating && !c.qualities && is_said(s, PLACED))
        c = (clause){.count = c.count, .qualities = BIT(UNPLACED)};
    if (c.negating || !find_quality(c.qualities, &said))
        return false;

    /* A digit that is not in the right place, as all may be, could be in no place at all. */
    if (said == UNPLACED || (said == MISPLACED && c.of_all)) {
        s->is_open |= !(c.qualities & BIT(RIGHT)) && !is_said(s, RIGHT);
        said = MISPLACED;
    }
    s->is_open |= said == RIGHT && says_a_place(s);
    if (c.count == THE_REST && said == WRONG)
        return true;
    const quality other = said == PLACED ? MISPLACED : PLACED;
    if (c.count == THE_REST && is_said(s, RIGHT) && is_said(s, other))
        c.count = s->counts[RIGHT] - s->counts[other];
    if (c.count < 0 || is_said(s, said))
        return false;
    s->counts[said] = c.count;
    return true;
}

static bool add_count(sentence *s, int count)
{
    if (s->begun && !s->counts_last && !close_clause(s))
        return false;
    s->begun = true;
    s->open.count = count;
    return !s->counts_last || close_clause(s);
}

static bool add_quality(sentence *s, quality which)
{
    s->counts_last |= !s->begun;
    s->begun = true;
    if (s->open.negating && which != PLACED && which != RIGHT)
        return false;
    if (s->open.negating)
        which = which == PLACED ? UNPLACED : WRONG;
    s->open.negating = false;
    s->open.qualities |= BIT(which);
    s->says_right |= which == RIGHT || which == WRONG;
    return true;
}

static bool add_key(sentence *s, quality which)
{
    const bool is_second = s->open.has_key;
    s->open.has_key = true;
    return !is_second && add_quality(s, which);
}

/* ---- Phrases ---- */

/* Takes the next word if it has this role and no comma parts it from the last. */
static bool take(sentence *s, mm_role role, unsigned *value)
{
    mm_span after = s->rest;
    mm_token next = mm_take_token(&after);
    if (mm_token_is(&next, "- _") && !next.gap)
        next = mm_take_token(&after);
    const mm_meaning meaning = mm_meaning_of(&next);
    if (meaning.role != role || (next.gap & ~MM_GAP_SPACE))
        return false;
    if (value)
        *value = meaning.value;
    s->rest = after;
    return true;
}

static bool comes_next(sentence s, mm_role role)
{
    return take(&s, role, NULL);
}

/* "the code", "the secret number" */
static bool take_the_code(sentence *s)
{
    mm_span rest = s->rest;
    size_t words = 0;
    if (!mm_take_token_of(&rest, "the a an"))
        return false;
    while (mm_take_token_of(&rest, "code secret combination answer solution password lock"))
        words++;
    if (words)
        s->rest = rest;
    return words;
}

/* "in the right place", "in its place", "in the code", and after one of those "in the wrong". */
static bool read_after_in(sentence *s)
{
    if (take_the_code(s))
        return add_quality(s, RIGHT);
    const bool has_article = mm_take_token_of(&s->rest, "the a an");
    mm_take_token_of(&s->rest, "its it's their");
    const bool good = take(s, MM_MEANS_GOOD, NULL), bad = !good && take(s, MM_MEANS_BAD, NULL);
    const bool has_place = take(s, MM_MEANS_PLACE, NULL);
    if (good || bad ? !has_place && !says_a_place(s) : !has_place || has_article)
        return false;
    return add_quality(s, bad ? MISPLACED : PLACED);
}

/* "placed correctly", "the position is wrong", "placed in the right position". */
static bool read_after_place(sentence *s)
{
    mm_take_token_of(&s->rest, "is are");
    if (take(s, MM_MEANS_GOOD, NULL))
        return add_quality(s, PLACED);
    return take(s, MM_MEANS_BAD, NULL) ? add_quality(s, MISPLACED) : comes_next(*s, MM_MEANS_IN);
}

/* At the start it counts the pegs, and later it stands for those that are right. */
static bool read_after_all(sentence *s, unsigned number)
{
    mm_take_token_of(&s->rest, "the");
    if (comes_next(*s, MM_MEANS_REST))
        return true;
    take(s, MM_MEANS_COUNT, &number);
    if (!s->begun && add_count(s, (int)s->pegs))
        s->open.of_all = true;
    else if (!has_only_a_total(s) || s->open.negating)
        return false;
    return !number || (int)number == s->open.count;
}

/* A number names a digit, and counts nothing, in "the digit 3" and in "3 is well placed". */
static bool read_count(sentence *s, const mm_token *token, unsigned count, const mm_token *before)
{
    const bool is_signed =
        before->kind == MM_TOKEN_DASH && !token->gap && (before->gap || !s->begun);
    const bool names_a_digit = (!s->begun && mm_meaning_of(before).role == MM_MEANS_THING) ||
                               (count != 1 && comes_next(*s, MM_MEANS_SINGULAR));
    if (token->kind == MM_TOKEN_NUMBER && (is_signed || names_a_digit))
        return false;
    return add_count(s, (int)count);
}

static bool read_token(sentence *s, const mm_token *token, const mm_token *before)
{
    const mm_meaning meaning = mm_meaning_of(token);
    switch (meaning.role) {
    case MM_MEANS_COUNT:
        return read_count(s, token, meaning.value, before);
    case MM_MEANS_LETTER_A:
        if (meaning.value && before->kind != MM_TOKEN_NUMBER &&
            mm_next_token(s->rest).kind == MM_TOKEN_WORD)
            return add_count(s, 1);
        return add_key(s, LETTER_A);
    case MM_MEANS_LETTER_B:
        return add_key(s, LETTER_B);
    case MM_MEANS_BLACK:
        return add_key(s, PLACED);
    case MM_MEANS_WHITE:
        return add_key(s, MISPLACED);
    case MM_MEANS_MISPLACED:
        return add_quality(s, MISPLACED);
    case MM_MEANS_GOOD:
    case MM_MEANS_BAD:
        if (take(s, MM_MEANS_PLACE, NULL))
            return add_quality(s, meaning.role == MM_MEANS_GOOD ? PLACED : MISPLACED);
        return meaning.value && add_quality(s, meaning.role == MM_MEANS_GOOD ? RIGHT : WRONG);
    case MM_MEANS_PLACE:
        return read_after_place(s);
    case MM_MEANS_IN:
        return read_after_in(s);
    case MM_MEANS_OUT:
        return mm_take_token_of(&s->rest, "of") && take(s, MM_MEANS_PLACE, NULL) &&
               add_quality(s, MISPLACED);
    case MM_MEANS_NOT:
        s->open.negating = !s->open.negating;
        return s->begun && s->open.negating;
    case MM_MEANS_ALL:
        return read_after_all(s, meaning.value);
    case MM_MEANS_REST:
        if (comes_next(*s, MM_MEANS_COUNT))
            return true;
        return s->begun && add_count(s, THE_REST);
    case MM_MEANS_MORE: /* what is added to those that are right cannot be a part of them */
        return s->begun && !has_only_a_total(s) &&
               (token->kind == MM_TOKEN_SIGN || comes_next(*s, MM_MEANS_COUNT) || add_count(s, 1));
    case MM_MEANS_ONLY:
        s->divides |= has_only_a_total(s);
        return comes_next(*s, MM_MEANS_COUNT);
    case MM_MEANS_BUT:
        s->divides |= has_only_a_total(s) && !is_said(s, RIGHT);
        return true;
    case MM_MEANS_THEM:
        s->divides |= has_only_a_total(s) || is_said(s, RIGHT);
        return true;
    case MM_MEANS_SINGULAR: /* in "two are right, but is misplaced" a count is lost */
        return s->open.count <= 1 || !s->open.qualities;
    case MM_MEANS_PART:
        return mm_take_token_of(&s->rest, "of") && take_the_code(s) && add_quality(s, RIGHT);
    case MM_MEANS_THING:
    case MM_MEANS_NOTHING:
        return true;
    default:
        return false;
    }
}

/* If it fails, the last token is the one at fault. A bar parts cells, so no clause has one. */
static bool read_words(sentence *s)
{
    for (mm_token before = s->last; (s->last = mm_take_token(&s->rest)).kind; before = s->last) {
        const bool parts_clause = (s->last.gap & MM_GAP_BAR) && s->begun &&
                                  (s->counts_last ? s->open.qualities : !s->open.qualities);
        const mm_token token = s->last;
        if (parts_clause || !read_token(s, &token, &before))
            return false;
    }
    return true;
}

static bool resolve_letters(sentence *s)
{
    const quality of_b = is_said(s, LETTER_A) ? MISPLACED : PLACED;
    for (quality letter = LETTER_A; letter <= LETTER_B; letter++) {
        const quality meant = letter == LETTER_A ? PLACED : of_b;
        if (is_said(s, letter) && is_said(s, meant))
            return false;
        if (is_said(s, letter))
            s->counts[meant] = s->counts[letter];
    }
    return true;
}

/* ---- From the clauses to the feedback ---- */

static mm_status refuse_as_lacking(mm_span text, const char *lack, mm_error *error)
{
    return MM_FAIL(error, MM_ERR_FEEDBACK,
                   "\"%s\" does not say how many are %s: say how many are well placed, and how "
                   "many misplaced.",
                   mm_excerpt_of(text).text, lack);
}

/* A count that is left out is 0, or what remains of those that are right. */
static mm_status conclude(const mm_rules *rules, const sentence *s, mm_span text, mm_said *said,
                          mm_error *error)
{
    const int pegs = (int)s->pegs, wrong = s->counts[WRONG];
    const int right = wrong == pegs && !is_said(s, RIGHT) ? 0 : s->counts[RIGHT];
    int black = s->counts[PLACED], white = s->counts[MISPLACED];
    if (s->is_open)
        return refuse_as_lacking(text, "right in all", error);
    if (right != 0 && !says_a_place(s))
        return refuse_as_lacking(text, "in the right place", error);
    if (right == UNSAID && black == 0 && white == UNSAID)
        return refuse_as_lacking(text, "right but misplaced", error);
    if (right == UNSAID && black == UNSAID && white == 0)
        return refuse_as_lacking(text, "in the right place", error);

    /* Many programs say "2 correct, 1 misplaced" for two black pegs and a white one. */
    if (black == UNSAID && white > 0 && right >= white && !s->divides &&
        !mm_check_feedback(rules, (unsigned)right, (unsigned)white, NULL))
        return mm_refuse_twofold(
            text, (mm_said){.black = (unsigned)(right - white), .white = (unsigned)white},
            (mm_said){.black = (unsigned)right, .white = (unsigned)white}, error);
    if (black == UNSAID)
        black = right > 0 ? right - white : 0;
    if (white == UNSAID)
        white = right > 0 ? right - black : 0;
    if (black < 0 || white < 0 || (right != UNSAID && right != black + white) ||
        (wrong != UNSAID && wrong != pegs - black - white))
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "The counts in \"%s\" do not add up: say how many are well placed, and how "
                       "many misplaced.",
                       mm_excerpt_of(text).text);
    said->black = (unsigned)black;
    said->white = (unsigned)white;
    return MM_SUCCESS;
}

mm_status mm_read_sentence(const mm_rules *rules, mm_span text, mm_said *said, mm_error *error)
{
    sentence s = begin_sentence(rules->pegs, text);
    if (!read_words(&s))
        return mm_refuse_as_no_feedback(text, s.last.span, error);
    if (!(s.counts_last ? !s.open.qualities && !s.open.negating : close_clause(&s)) ||
        !resolve_letters(&s))
        return mm_refuse_as_no_feedback(text, text, error);
    said->understood = said->in_words = true;
    /* "2b" is short for "bb", which is a whole feedback. */
    said->only_places = !s.says_right && !is_said(&s, MISPLACED) && !is_said(&s, LETTER_B);
    const int lone_b = is_said(&s, MISPLACED) ? 0 : s.counts[LETTER_B];
    if (lone_b > 0 && mm_has_digit_symbols(rules))
        return MM_FAIL(error, MM_ERR_FEEDBACK,
                       "\"%s\" could mean bulls or cows: write %dA0B for bulls or 0A%dB for cows.",
                       mm_excerpt_of(text).text, lone_b, lone_b);
    return conclude(rules, &s, text, said, error);
}

/* ---- The names of columns, which are clauses without their counts ---- */

static bool read_name(sentence *s, mm_span name, int count)
{
    const sentence before = *s;
    quality named;
    s->rest = name;
    return read_words(s) && s->counts_last &&
           memcmp(s->counts, before.counts, sizeof s->counts) == 0 &&
           find_quality(s->open.qualities, &named) && named > WRONG && named != UNPLACED &&
           add_count(s, count);
}

bool mm_names_key_peg(mm_span name)
{
    sentence s = begin_sentence(0, name);
    return read_name(&s, name, 0);
}

bool mm_names_key_pegs(mm_span first, mm_span second, bool *white_first)
{
    sentence s = begin_sentence(0, first);
    const bool named = read_name(&s, first, 1) && read_name(&s, second, 0) && resolve_letters(&s);
    *white_first = s.counts[MISPLACED] == 1;
    return named;
}

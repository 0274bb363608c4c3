/* The top of the ladder: which suppositions to make, what level they give, and what to tell. */
#include "solver/reasons/reasons.h"

#define TRIES_AT_A_DEPTH 6
#define PLEASANT_MOVES 2 /* in one step, or one more if they only prepare the last */

typedef struct supposition {
    unsigned claim;
    mm_truth truth; /* MM_OPEN if there is none */
} supposition;

void mm_note_secret(const mm_rules *rules, const mm_code *secret, mm_goal *goal)
{
    unsigned copies[MM_MAX_COLORS] = {0};
    for (unsigned peg = 0; peg < rules->pegs; peg++)
        copies[secret->pegs[peg]]++;
    for (unsigned color = 0; color < rules->colors; color++) {
        for (unsigned i = 0; i < rules->pegs; i++) {
            const mm_truth is_at = secret->pegs[i] == color ? MM_TRUE : MM_FALSE;
            const mm_truth has_more = copies[color] > i ? MM_TRUE : MM_FALSE;
            goal->seen[mm_claim_at(color, i)] |= (uint8_t)(1 << is_at);
            goal->seen[mm_claim_more(color, i)] |= (uint8_t)(1 << has_more);
        }
    }
}

/* Within a supposition, the aim is a contradiction. */
static bool is_done(const mm_reasoner *r, const mm_goal *goal)
{
    if (r->now.depth)
        return r->now.is_broken;
    for (unsigned claim = 0; claim < r->rules->colors * MM_CLAIMS_PER_COLOR; claim++)
        if (goal->wanted[claim] && !r->now.truth[claim])
            return false;
    return true;
}

/* ---- One supposition ---- */

/* Moves on to the next that is worth a try. At the top, what holds for some secret cannot fail. */
static bool next_supposition(const mm_reasoner *r, const mm_goal *goal, supposition *s)
{
    for (;;) {
        s->claim += s->truth == MM_FALSE;
        s->truth = s->truth == MM_TRUE ? MM_FALSE : MM_TRUE;
        if (s->claim == r->rules->colors * MM_CLAIMS_PER_COLOR)
            return false;
        const unsigned numbers = mm_claims_a_peg(s->claim) ? r->rules->pegs : r->copies;
        if (mm_claim_number(s->claim) < numbers && !r->now.truth[s->claim] &&
            (r->now.depth || !(goal->seen[s->claim] >> s->truth & 1)))
            return true;
    }
}

typedef enum trial_result { HOLDS_SO_FAR, FAILS, FAILS_AND_FINISHES } trial_result;

static trial_result try_supposition(mm_reasoner *r, const mm_goal *goal, supposition s)
{
    const mm_knowledge before = r->now;
    trial_result result = HOLDS_SO_FAR;
    mm_suppose(r, s.claim, s.truth);
    mm_rush(r, MM_COLORS_OUTSIDE);
    if (r->now.is_broken) {
        mm_conclude(r, &before);
        mm_rush(r, MM_COLORS_OUTSIDE);
        result = is_done(r, goal) ? FAILS_AND_FINISHES : FAILS;
    }
    r->now = before;
    return result;
}

/* ---- Levels ---- */

static mm_level find_level(mm_reasoner *r, const mm_goal *goal, mm_level most)
{
    mm_rush(r, MM_OWN_COLORS);
    if (is_done(r, goal))
        return MM_LEVEL_EASY;
    if (r->lacks_rows)
        return MM_LEVEL_NONE;
    mm_rush(r, MM_COLORS_OUTSIDE);
    if (most == MM_LEVEL_EASY || is_done(r, goal))
        return MM_LEVEL_MEDIUM;
    for (supposition s = {0}; next_supposition(r, goal, &s);)
        if (try_supposition(r, goal, s) == FAILS_AND_FINISHES)
            return MM_LEVEL_MEDIUM;
    return MM_LEVEL_HARD;
}

mm_level mm_grade(mm_reasoner *r, const mm_code *secret, mm_level most)
{
    const mm_knowledge before = r->now;
    mm_goal goal = {0};
    mm_note_secret(r->rules, secret, &goal);
    for (unsigned peg = 0; peg < secret->length; peg++)
        goal.wanted[mm_claim_at(secret->pegs[peg], peg)] = MM_TRUE;
    const mm_level level = find_level(r, &goal, most);
    r->now = before;
    return mm_stopped(&r->meter) ? MM_LEVEL_NONE : level;
}

/* ---- The way to the goal ---- */

typedef struct pathfinder {
    mm_reasoner *r;
    const mm_goal *goal;
    unsigned deepest;          /* that suppositions may be nested */
    bool was_tried[MM_CLAIMS]; /* at the top, to that depth */
} pathfinder;

/* How many moves refute it. Of equals, people like best to suppose that a color is in, then that it
 * is out, and last that it repeats. */
static unsigned trouble_with(mm_reasoner *r, supposition s)
{
    const mm_knowledge before = r->now;
    mm_suppose(r, s.claim, s.truth);
    mm_deduce(r);
    const unsigned moves = r->moves[r->now.moves - 1].weight;
    r->now = before;
    unsigned liking = 2;
    if (!mm_claims_a_peg(s.claim))
        liking = mm_claim_number(s.claim) ? 4 : 0;
    return 6 * moves + liking + (s.truth == MM_FALSE);
}

/* Of those that counting alone refutes: one that finishes, and then the soonest refuted. */
static supposition simple_supposition(const pathfinder *c)
{
    supposition chosen = {0};
    trial_result best = FAILS;
    unsigned least_trouble = UINT32_MAX;
    for (supposition s = {0}; next_supposition(c->r, c->goal, &s);) {
        const trial_result result = try_supposition(c->r, c->goal, s);
        if (result < best)
            continue;
        const unsigned trouble = trouble_with(c->r, s);
        if (result > best || trouble < least_trouble) {
            chosen = s;
            best = result;
            least_trouble = trouble;
        }
    }
    return chosen;
}

static uint64_t claims_decided_by(mm_reasoner *r, unsigned claim, mm_truth truth)
{
    const mm_knowledge before = r->now;
    mm_suppose(r, claim, truth);
    mm_rush(r, MM_COLORS_OUTSIDE);
    const unsigned decided = r->now.decided - before.decided;
    r->now = before;
    return decided;
}

/* For one that needs others within it: one that is sure to fail, and decides much either way. Which
 * colors are in is the better question, since it leaves all the places alike. */
static supposition widest_supposition(const pathfinder *c)
{
    mm_reasoner *r = c->r;
    supposition chosen = {0};
    uint64_t most_reach = 0;
    for (supposition s = {0}; next_supposition(r, c->goal, &s);) {
        const bool is_sure = c->goal->has_seen_all || c->goal->wanted[s.claim];
        if (r->now.depth ? s.truth == MM_FALSE : !is_sure || c->was_tried[s.claim])
            continue;
        const uint64_t reach = (mm_claims_a_peg(s.claim) ? 1 : 8) *
                               claims_decided_by(r, s.claim, MM_TRUE) *
                               claims_decided_by(r, s.claim, MM_FALSE);
        if (reach > most_reach) {
            most_reach = reach;
            chosen = s;
        }
    }
    return chosen;
}

/* Refutes one supposition, and climbs on from there. If that fails, nothing has changed. */
static bool refute_something(pathfinder *c)
{
    mm_reasoner *r = c->r;
    const mm_knowledge before = r->now;
    supposition s = simple_supposition(c);
    if (!s.truth && before.depth + 1 < c->deepest)
        s = widest_supposition(c);
    if (!s.truth)
        return false;
    mm_suppose(r, s.claim, s.truth);
    mm_deduce(r);
    while (!r->now.is_broken && !mm_stopped(&r->meter) && refute_something(c))
        continue;
    if (!r->now.is_broken || mm_stopped(&r->meter)) {
        r->now = before;
        c->was_tried[s.claim] |= before.depth == 0;
        return false;
    }
    mm_conclude(r, &before);
    mm_deduce(r);
    return true;
}

/* Nests suppositions no deeper than it must, as far as a few tries at each depth tell. */
static bool make_progress(pathfinder *c)
{
    for (c->deepest = 2; c->deepest <= MM_DEEPEST_SUPPOSITION; c->deepest++) {
        memset(c->was_tried, 0, sizeof c->was_tried);
        for (unsigned tries = 0; tries < TRIES_AT_A_DEPTH && !mm_stopped(&c->r->meter); tries++)
            if (refute_something(c))
                return true;
    }
    return false;
}

/* ---- What to tell ---- */

static void need_finding(mm_reasoner *r, unsigned index)
{
    r->findings[index].is_needed = true;
    r->moves[r->findings[index].move].is_needed = true;
}

static bool is_in_or_out(const mm_finding *finding)
{
    return finding->claim == mm_claim_more(mm_claim_color(finding->claim), 0);
}

/* Whoever counts the colors of a row crosses out or circles all that this decides. */
static void need_all_colors(mm_reasoner *r, const mm_reasoning_move *move)
{
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++)
        if (is_in_or_out(&r->findings[i]))
            need_finding(r, i);
}

/* Goes backwards from the goal. If that is not reached, each supposition is worth telling. */
static void mark_what_is_needed(mm_reasoner *r, const mm_goal *goal, bool reaches_goal)
{
    for (unsigned claim = 0; claim < MM_CLAIMS; claim++)
        if (goal->wanted[claim] && r->now.truth[claim])
            need_finding(r, r->now.source[claim]);
    for (unsigned i = r->now.moves; i-- > 0;) {
        const mm_reasoning_move *move = &r->moves[i];
        const bool counts_colors = move->kind == MM_RIGHT_COLORS || move->kind == MM_OTHER_COLORS;
        if (counts_colors && !move->depth &&
            (move->is_needed || move->count->rung == MM_NOTHING_RIGHT))
            need_all_colors(r, move);
        if (move->kind == MM_CONCLUDING && !move->depth && !reaches_goal)
            need_finding(r, move->first_finding);
        for (unsigned use = 0; move->is_needed && use < move->uses; use++)
            need_finding(r, r->uses[move->first_use + use]);
        if (move->is_needed && move->kind == MM_CONCLUDING) {
            r->moves[i - 1].is_needed = true;
            need_finding(r, r->moves[move->partner].first_finding);
        }
    }
}

/* Whether a move only prepares another: it tells no color to be in or out, and settles no peg. */
static bool is_slight(const mm_reasoner *r, const mm_reasoning_move *move)
{
    if (!move->count || !move->findings)
        return move->kind == MM_BY_THE_RULES;
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++) {
        const mm_finding *finding = &r->findings[i];
        if (finding->is_needed && (finding->truth == MM_TRUE || is_in_or_out(finding)))
            return false;
    }
    return true;
}

/* A slight move waits until another needs it. One that a supposition needs comes before that. */
static void tell_move(mm_reasoner *r, unsigned index, mm_script *script)
{
    mm_reasoning_move *move = &r->moves[index];
    if (move->is_told)
        return;
    const unsigned last = move->kind == MM_SUPPOSING ? move->partner : index;
    for (const mm_reasoning_move *user = move; user <= &r->moves[last]; user++)
        for (unsigned use = 0; user->is_needed && use < user->uses; use++)
            if (mm_used(r, user, use)->move < index)
                tell_move(r, mm_used(r, user, use)->move, script);
    move->is_told = true;
    script->moves[script->count++] = (uint16_t)index;
}

void mm_find_script(mm_reasoner *r, const mm_goal *goal, unsigned most, mm_script *script)
{
    pathfinder c = {.r = r, .goal = goal};
    mm_deduce(r);
    for (unsigned made = 0; made < most && !is_done(r, goal) && make_progress(&c);)
        made++;
    script->reaches_goal = is_done(r, goal);
    script->count = 0;
    mark_what_is_needed(r, goal, script->reaches_goal);
    for (unsigned i = 0; i < r->now.moves; i++)
        if (r->moves[i].is_needed && !is_slight(r, &r->moves[i]))
            tell_move(r, i, script);
}

/* ---- Where a step ends ---- */

static bool uses_move(const mm_reasoner *r, const mm_reasoning_move *move, unsigned earlier)
{
    for (unsigned i = 0; i < move->uses; i++)
        if (mm_used(r, move, i)->move == earlier)
            return true;
    return false;
}

static bool has_nothing_right(const mm_reasoning_move *move)
{
    return move->count && move->count->rung == MM_NOTHING_RIGHT;
}

/* A supposition is a step, and so are the rows with nothing right. Otherwise a step ends with
 * something to write down, unless a few more moves follow straight from that. */
unsigned mm_end_of_step(const mm_reasoner *r, const mm_script *script, unsigned first)
{
    unsigned end = first + 1;
    for (; end < script->count; end++) {
        const mm_reasoning_move *last = &r->moves[script->moves[end - 1]];
        const mm_reasoning_move *move = &r->moves[script->moves[end]];
        if (last->depth || (has_nothing_right(last) && has_nothing_right(move)))
            continue;
        if (move->kind == MM_SUPPOSING || last->kind == MM_CONCLUDING || has_nothing_right(last))
            break;
        const bool follows = end - first < PLEASANT_MOVES && !is_slight(r, move) &&
                             uses_move(r, move, script->moves[end - 1]);
        if (end - first > PLEASANT_MOVES || (!follows && !is_slight(r, last)))
            break;
    }
    return end;
}

/* One way to the goal: which suppositions to make, and which of all the moves to tell. */
#include "solver/reasons/reasons.h"

#define TRIES_AT_A_DEPTH 6

typedef struct pathfinder {
    mm_reasoner *r;
    const mm_goal *goal;
    const mm_knowledge *start;
    mm_way *way;
    mm_suppositions taken; /* at the top */
    uint64_t random;
    unsigned haste;            /* what deciding a claim is worth, where a move costs 16 */
    unsigned deepest;          /* that suppositions may be nested */
    bool was_tried[MM_CLAIMS]; /* at the top, to that depth */
} pathfinder;

static unsigned whim(pathfinder *f, unsigned bound)
{
    return f->random ? mm_rng_below(&f->random, bound) : 0;
}

/* Whether all of the goal is known. Adds to the `support` what the known part rests on. */
static bool reaches_goal(const pathfinder *f, mm_support *support)
{
    const mm_reasoner *r = f->r;
    bool reached = true;
    for (unsigned claim = 0; claim < r->rules->colors * MM_CLAIMS_PER_COLOR; claim++) {
        if (!f->goal->wanted[claim])
            continue;
        const mm_finding *source = &r->findings[r->now.source[claim]];
        if (r->now.truth[claim])
            *support = mm_joint_support(*support, r->moves[source->move].support);
        else
            reached = false;
    }
    return reached;
}

/* ---- What is needed ---- */

static void need_finding(mm_reasoner *r, unsigned index)
{
    r->findings[index].is_needed = true;
    r->moves[r->findings[index].move].is_needed = true;
}

/* Goes backwards from the goal. */
static void mark_what_is_needed(mm_reasoner *r, const mm_goal *goal, bool with_conclusions)
{
    for (unsigned i = 0; i < r->now.moves; i++)
        r->moves[i].is_needed = r->moves[i].is_told = false;
    for (unsigned i = 0; i < r->now.findings; i++)
        r->findings[i].is_needed = false;
    for (unsigned claim = 0; claim < MM_CLAIMS; claim++)
        if (goal->wanted[claim] && r->now.truth[claim])
            need_finding(r, r->now.source[claim]);
    for (unsigned i = 0; i < r->now.findings && with_conclusions; i++)
        if (r->findings[i].is_at_top && r->moves[r->findings[i].move].kind == MM_CONCLUDING)
            need_finding(r, i);
    for (unsigned i = r->now.moves; i-- > 0;) {
        const mm_reasoning_move *move = &r->moves[i];
        for (unsigned use = 0; move->is_needed && use < move->uses; use++)
            need_finding(r, r->uses[move->first_use + use]);
        if (move->is_needed && move->kind == MM_CONCLUDING) {
            r->moves[i - 1].is_needed = true;
            need_finding(r, r->moves[move->opening].first_finding);
        }
    }
}

/* After a supposition there may be a shorter way to what has not been used yet. */
static void forget_spare_findings(const pathfinder *f)
{
    mm_reasoner *r = f->r;
    mark_what_is_needed(r, f->goal, true);
    mm_forget(r, f->start);
    r->now.paid = r->moves[r->now.moves - 1].support;
    for (unsigned i = f->start->findings; i < r->now.findings; i++)
        if (r->findings[i].is_at_top && r->moves[r->findings[i].move].is_needed)
            mm_learn(r, i);
}

/* ---- Suppositions ---- */

static bool is_open_claim(const mm_reasoner *r, unsigned claim)
{
    const unsigned numbers = mm_claims_a_peg(claim) ? r->rules->pegs : r->copies;
    return mm_claim_number(claim) < numbers && !r->now.truth[claim];
}

/* At the top, what holds for some secret cannot be refuted. Below it, no secret is left. */
static bool can_fail(const pathfinder *f, mm_supposition s, unsigned depth)
{
    return depth > 0 || !(f->goal->seen[s.claim] >> s.truth & 1);
}

/* People like best to suppose that a color is in. */
static unsigned strain_of(mm_supposition s)
{
    if (mm_claims_a_peg(s.claim))
        return s.truth == MM_TRUE ? 8 : 16;
    const unsigned for_repeats = mm_claim_number(s.claim) ? 16 : 0;
    return for_repeats + (s.truth == MM_TRUE ? 0 : 8);
}

/* After a supposition that failed: the moves that the way has taken then, less what they gained. */
static long long cost_of_way(pathfinder *f, const mm_knowledge *before, unsigned depth)
{
    mm_reasoner *r = f->r;
    mm_conclude(r, before);
    mm_support support = r->moves[r->now.moves - 1].support;
    mm_count_on(r);
    if (r->now.is_broken)
        support = r->moves[r->now.moves - 1].support;
    const bool is_done = depth ? r->now.is_broken : reaches_goal(f, &support);
    const unsigned gain = is_done ? 2 * MM_CLAIMS : r->now.decided;
    return 16LL * mm_support_size(support) - (long long)f->haste * gain;
}

/* Tries each supposition by counting alone. True if one fails: then `chosen` is the one that helps
 * most. Otherwise it is one that decides much either way, or has no truth if there is none. */
static bool choose_supposition(pathfinder *f, unsigned depth, mm_supposition *chosen)
{
    mm_reasoner *r = f->r;
    const mm_knowledge before = r->now;
    long long least_cost = INT64_MAX, most_reach = 0;
    mm_supposition widest = {0};
    for (unsigned claim = 0; claim < r->rules->colors * MM_CLAIMS_PER_COLOR; claim++) {
        /* Which colors are in is the better question: it leaves all the places alike. */
        long long reach = (mm_claims_a_peg(claim) ? 8 : 60) + whim(f, 8);
        mm_supposition doomed = {0};
        for (mm_truth truth = MM_TRUE; truth <= MM_FALSE && is_open_claim(r, claim); truth++) {
            const mm_supposition s = {(uint16_t)claim, (uint8_t)truth};
            if (can_fail(f, s, depth))
                doomed = s;
            else if (least_cost < INT64_MAX)
                continue;
            mm_suppose(r, claim, truth);
            mm_count_on(r);
            reach *= r->now.decided - before.decided;
            if (r->now.is_broken) {
                const long long cost = cost_of_way(f, &before, depth) + strain_of(s) + whim(f, 100);
                *chosen = cost < least_cost ? s : *chosen;
                least_cost = cost < least_cost ? cost : least_cost;
            }
            r->now = before;
        }
        const bool is_sure = depth > 0 || f->goal->has_seen_all || f->goal->wanted[claim];
        if (doomed.truth && is_sure && !(depth == 0 && f->was_tried[claim]) && reach > most_reach) {
            most_reach = reach;
            widest = doomed;
        }
    }
    if (least_cost == INT64_MAX)
        *chosen = widest;
    return least_cost < INT64_MAX;
}

static bool still_fails(mm_reasoner *r, mm_supposition s)
{
    if (!is_open_claim(r, s.claim))
        return false;
    const mm_knowledge before = r->now;
    mm_suppose(r, s.claim, s.truth);
    mm_count_on(r);
    const bool fails = r->now.is_broken;
    r->now = before;
    return fails;
}

/* The same at the top, where the first of the way's plan that fails is taken. */
static bool plan_supposition(pathfinder *f, mm_supposition *chosen)
{
    const mm_suppositions *plan = &f->way->plan;
    unsigned index = 0;
    while (index < plan->count && !still_fails(f->r, plan->list[index]))
        index++;
    if (index < plan->count)
        *chosen = plan->list[index];
    const bool is_simple = index < plan->count || choose_supposition(f, 0, chosen);
    if (is_simple && f->taken.count < MM_MOST_PLANNED)
        f->taken.list[f->taken.count++] = *chosen;
    return is_simple;
}

/* Refutes one supposition, and counts on from there. If that fails, nothing has changed. */
static bool refute_something(pathfinder *f, unsigned depth)
{
    mm_reasoner *r = f->r;
    const mm_knowledge before = r->now;
    mm_supposition s = {0};
    const bool is_simple = depth ? choose_supposition(f, depth, &s) : plan_supposition(f, &s);
    if (!s.truth || (!is_simple && depth + 1 == f->deepest))
        return false;
    mm_suppose(r, s.claim, s.truth);
    mm_count_on(r);
    while (!r->now.is_broken && !mm_stopped(&r->meter) && refute_something(f, depth + 1))
        continue;
    if (!r->now.is_broken || mm_stopped(&r->meter)) {
        r->now = before;
        f->was_tried[s.claim] |= depth == 0;
        return false;
    }
    mm_conclude(r, &before);
    if (depth == 0)
        forget_spare_findings(f);
    mm_count_on(r);
    return true;
}

/* Nests suppositions no deeper than it must, as far as a few tries at each depth tell. */
static bool make_progress(pathfinder *f)
{
    for (f->deepest = 2; f->deepest <= MM_DEEPEST_SUPPOSITION; f->deepest++) {
        memset(f->was_tried, 0, sizeof f->was_tried);
        for (unsigned tries = 0; tries < TRIES_AT_A_DEPTH && !mm_stopped(&f->r->meter); tries++)
            if (refute_something(f, 0))
                return true;
    }
    return false;
}

/* ---- What to tell ---- */

/* Tells a move, or a whole supposition by its `last` move, right after all that it uses. */
static void tell_move(mm_reasoner *r, unsigned last, mm_script *script)
{
    const unsigned first = r->moves[last].opening;
    if (!r->moves[last].is_needed || r->moves[last].is_told)
        return;
    r->moves[last].is_told = true;
    for (const mm_reasoning_move *move = &r->moves[first]; move <= &r->moves[last]; move++)
        for (unsigned use = 0; move->is_needed && use < move->uses; use++)
            if (mm_used(r, move, use)->move < first)
                tell_move(r, mm_used(r, move, use)->move, script);
    if (first < last) {
        script->moves[script->count++] = (uint16_t)first;
        r->moves[first].is_told = true;
        tell_move(r, last - 1, script);
    }
    if (!r->moves[last].is_at_sight)
        script->moves[script->count++] = (uint16_t)last;
}

/* What needs nothing else comes first, and then each part of the goal as it was found. */
static void write_script(mm_reasoner *r, const mm_goal *goal, mm_script *script)
{
    script->count = 0;
    mark_what_is_needed(r, goal, false);
    for (unsigned i = 0; i < r->now.moves; i++)
        r->moves[i].is_at_sight = r->moves[i].is_needed && mm_is_at_sight(r, &r->moves[i], true);
    for (unsigned i = 0; i < r->now.moves && r->moves[i].kind != MM_SUPPOSING; i++)
        if (r->moves[i].uses == 0)
            tell_move(r, i, script);
    for (unsigned i = 0; i < r->now.findings; i++)
        if (goal->wanted[r->findings[i].claim] && r->now.truth[r->findings[i].claim] &&
            r->now.source[r->findings[i].claim] == i)
            tell_move(r, r->findings[i].move, script);
    for (unsigned claim = 0; claim < MM_CLAIMS; claim++)
        if (goal->wanted[claim] && r->now.truth[claim])
            tell_move(r, r->findings[r->now.source[claim]].move, script);
}

void mm_follow_way(mm_reasoner *r, const mm_goal *goal, mm_way *way, mm_script *script)
{
    const mm_knowledge start = r->now;
    pathfinder f = {r, goal, &start, way, .random = way->random};
    f.haste = way->random ? 1 + whim(&f, 8) : 4;
    r->whims = &way->whims;
    mm_count_on(r);
    while (!(script->reaches_goal = reaches_goal(&f, &(mm_support){0})) && make_progress(&f))
        continue;
    way->plan = f.taken;
    r->whims = NULL;
    write_script(r, goal, script);
}

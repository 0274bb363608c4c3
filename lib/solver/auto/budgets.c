/* How much work auto and a review may do.
 *
 * A unit of work takes 2 to 5 ns on a board of five pegs. To size a figure again, change it and
 * watch the times of "./dev bench --only hints", or of the command that its comment names. */
#include "solver/auto/auto.h"

/* Enough to prove the classic opening. Two searches that both use it up stay within 0.2 s. */
#define HINT_SEARCH_BUDGET 18000000
/* The classic board and a little more. A larger set is never searched within that budget. */
#define HINT_SEARCH_SECRETS 1500

/* Any hint, if the position is small. */
const mm_attempt mm_hint_searches[] = {
    {.strategy = MM_STRATEGY_OPTIMAL,
     .most_secrets = HINT_SEARCH_SECRETS,
     .pair_bits = 24,
     .budget = HINT_SEARCH_BUDGET},
    {.strategy = MM_STRATEGY_LOOKAHEAD,
     .width = 3,
     .most_secrets = HINT_SEARCH_SECRETS,
     .pair_bits = 28,
     .budget = HINT_SEARCH_BUDGET},
    {.budget = 0},
};

/* Whole boards of up to 2,896 codes, such as 4x7 and 7x3, where play by one step misjudges the
 * openings. It is enough for 10x2, which takes a second. */
const mm_attempt mm_hint_opening_searches[] = {
    {.strategy = MM_STRATEGY_LOOKAHEAD, .width = 4, .pair_bits = 23, .budget = 250000000},
    {.budget = 0},
};

/* About a second, which on boards such as 5x10 and 6x6 is all that a tree spends on its opening.
 * On a larger board a hint opens by one step, and a tree may open otherwise. */
const mm_attempt mm_hint_openings[] = {
    {.strategy = MM_STRATEGY_AUTO, .most_secrets = 120000, .pair_bits = 34, .budget = 450000000},
    {.budget = 0},
};

/* About half a second, so a hint on 7x7 or 10x4 that falls back on a sample takes under one. */
#define ONE_STEP_BUDGET 80000000

const mm_attempt mm_hint_one_step[] = {
    {.strategy = MM_STRATEGY_AUTO, .pair_bits = 40, .budget = ONE_STEP_BUDGET},
    {.budget = 0},
};

/* Where no sure win is left. With two guesses to go, each is a single scan, which is exact. */
const mm_attempt mm_hint_most_wins[] = {
    {.strategy = MM_STRATEGY_OPTIMAL,
     .most_secrets = HINT_SEARCH_SECRETS,
     .pair_bits = 24,
     .budget = HINT_SEARCH_BUDGET},
    {.strategy = MM_STRATEGY_LOOKAHEAD,
     .width = 8,
     .most_secrets = HINT_SEARCH_SECRETS,
     .pair_bits = 28,
     .budget = HINT_SEARCH_BUDGET},
    {.strategy = MM_STRATEGY_LOOKAHEAD, .width = 1, .pair_bits = 40, .budget = ONE_STEP_BUDGET},
    {.budget = 0},
};

/* About 0.15 s on 8x10 and on 12x16. */
const uint64_t mm_climb_scores = 30000000;

/* A whole tree is worth a few seconds of search. Time these with "./dev bench --only auto". The
 * first is enough to prove 4x8, 3x12 and Bulls and Cows, which has 5,040 codes. */
const mm_attempt mm_tree_proof = {
    .strategy = MM_STRATEGY_OPTIMAL, .most_secrets = 5040, .pair_bits = 25, .budget = 480000000};

/* Whole boards of up to 11,585 codes, such as 4x10 and 5x6. It is enough for 11x2, and for a second
 * search of twice the width on 10x2. */
const mm_attempt mm_tree_narrow_search = {
    .strategy = MM_STRATEGY_LOOKAHEAD, .width = 2, .pair_bits = 27, .budget = 600000000};

/* A few tenths of a second. */
const uint64_t mm_opening_allowance = 100000000;

/* Shared among the branches of boards of up to 65,536 codes, such as 5x9 and 4x16. The
 * strategies are up to branches.c. */
const mm_attempt mm_branch_searches = {.pair_bits = 32, .budget = 1000000000};

/* For when the best tree exceeds the guess limit. */
const mm_attempt mm_trees_within_limit[] = {
    {.strategy = MM_STRATEGY_LOOKAHEAD, .width = 4, .pair_bits = 27, .budget = 300000000},
    /* Whole boards of up to 65,536 codes, such as 5x8. */
    {.strategy = MM_STRATEGY_LOOKAHEAD, .width = 2, .pair_bits = 32, .budget = 600000000},
    {.budget = 0},
};

/* Enough for every classic move, however poor, and for the opening on 4x7. Time it with
 * "mm-cli review --colors 7 BBBB:-". */
const mm_attempt mm_review_attempt = {
    .strategy = MM_STRATEGY_OPTIMAL, .most_secrets = 2499, .pair_bits = 24, .budget = 300000000};

/* Where the opening is out of reach, some proofs are bound to fail, and the first takes all of
 * this. */
const uint64_t mm_review_later_budget = 40000000;

/* Auto leaves most of the memory to the program around it. */
#define AUTO_MEMO_BYTES ((size_t)32 << 20)

/* The budgets above are for boards of up to this many pegs. */
#define USUAL_PEGS 5

uint64_t mm_budget_for(const mm_rules *rules, uint64_t budget)
{
    if (rules->pegs <= USUAL_PEGS)
        return budget;
    return budget * USUAL_PEGS / rules->pegs;
}

uint64_t mm_search_budget_for(const mm_rules *rules, uint64_t budget)
{
    return mm_budget_for(rules, mm_budget_for(rules, budget));
}

/* ---- Making attempts ---- */

bool mm_is_worth_trying(const mm_solver *solver, const mm_attempt *attempt)
{
    return (!attempt->most_secrets || solver->candidates.count <= attempt->most_secrets) &&
           mm_pairs_of(solver) <= UINT64_C(1) << attempt->pair_bits;
}

mm_status mm_try_attempts(const mm_solver *solver, const mm_attempt *attempts, uint32_t guesses,
                          mm_planned_work *work, void *result)
{
    mm_plan plan = mm_plan_of(solver, MM_STRATEGY_AUTO);
    plan.guesses = guesses;
    if (plan.settings.memo_bytes > AUTO_MEMO_BYTES)
        plan.settings.memo_bytes = AUTO_MEMO_BYTES;
    for (const mm_attempt *attempt = attempts; attempt->budget; attempt++) {
        if (!mm_is_worth_trying(solver, attempt))
            continue;
        plan.method = mm_strategy_at(attempt->strategy)->method;
        plan.settings.width = attempt->width;
        plan.budget = mm_budget_for(&solver->rules, attempt->budget);
        mm_status status = work(solver, &plan, result);
        if (status != MM_ERR_TOO_LARGE)
            return status;
    }
    return MM_ERR_TOO_LARGE;
}

mm_status mm_work_within_memory(const mm_solver *solver, const mm_plan *plan, mm_planned_work *work,
                                void *result)
{
    for (mm_plan tried = *plan;;) {
        const mm_status status = work(solver, &tried, result);
        if (status != MM_ERR_MEMORY)
            return status;
        const uint32_t threads = mm_threads_for(&tried.settings, tried.budget);
        if (threads == 1)
            return status;
        /* A quarter, because each try that fails is work lost. */
        tried.settings.threads = (threads + 3) / 4;
    }
}

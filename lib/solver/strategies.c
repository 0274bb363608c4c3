/* The table of strategies, and how far each one reaches. */
#include "solver/solver.h"

static const mm_strategy_info strategies[] = {
    /* Auto's own method is its last resort. auto/budgets.c says which others it tries first. */
    [MM_STRATEGY_AUTO] = {.name = "auto", .method = {.yardstick = &mm_by_estimate}},
    [MM_STRATEGY_FIRST] = {.name = "first", .needs_no_list = true},
    [MM_STRATEGY_KNUTH] = {.name = "knuth", .method = {.yardstick = &mm_by_largest_part}},
    [MM_STRATEGY_MOST_PARTS] = {.name = "most-parts", .method = {.yardstick = &mm_by_part_count}},
    [MM_STRATEGY_EXPECTED_SIZE] = {.name = "expected-size",
                                   .method = {.yardstick = &mm_by_squares}},
    [MM_STRATEGY_ENTROPY] = {.name = "entropy", .method = {.yardstick = &mm_by_entropy}},
    [MM_STRATEGY_LOOKAHEAD] = {.name = "lookahead",
                               .method = {.searches = true},
                               .failure = "Lookahead found no strategy that"},
    [MM_STRATEGY_OPTIMAL] = {.name = "optimal",
                             .method = {.searches = true, .proves = true},
                             .most_pairs = UINT64_C(1) << 27,
                             .failure = "No strategy"},
    [MM_STRATEGY_MIN_WORST] = {.name = "min-worst",
                               .method = {.searches = true, .proves = true, .hurries = true},
                               .most_pairs = UINT64_C(1) << 27,
                               .failure = "No strategy"},
};

const mm_strategy_info *mm_strategy_at(mm_strategy strategy)
{
    return (size_t)strategy < sizeof strategies / sizeof *strategies ? &strategies[strategy] : NULL;
}

const char *mm_strategy_name(mm_strategy strategy)
{
    const mm_strategy_info *info = mm_strategy_at(strategy);
    return info ? info->name : NULL;
}

/* ---- Plans ---- */

/* Hard mode has fewer guesses to try, so proofs reach this many times as far: to all of 5x8. */
#define HARD_MODE_REACH 8

uint32_t mm_guesses_left(const mm_solver *solver)
{
    const uint32_t limit = solver->rules.max_guesses, turns = (uint32_t)solver->turns;
    if (limit == 0)
        return MM_UNLIMITED;
    return limit > turns ? limit - turns : 0;
}

mm_plan mm_plan_of(const mm_solver *solver, mm_strategy strategy)
{
    return (mm_plan){.method = mm_strategy_at(strategy)->method,
                     .board = {solver->candidates.space, solver->settings.kernel,
                               solver->rules.flags & MM_RULE_HARD},
                     .settings = solver->settings,
                     .guesses = mm_guesses_left(solver),
                     .budget = MM_NO_BUDGET};
}

uint64_t mm_pairs_of(const mm_solver *solver)
{
    return solver->candidates.space ? solver->candidates.count * solver->candidates.space->size
                                    : UINT64_MAX;
}

mm_status mm_check_reach(const mm_solver *solver, mm_strategy strategy, mm_error *error)
{
    const mm_strategy_info *info = mm_strategy_at(strategy);
    if (!solver->candidates.space)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "This board has %llu codes, and the limit for %s is %d; try auto.",
                       (unsigned long long)mm_code_count(&solver->rules), info->name,
                       MM_MAX_LISTED);
    const uint64_t most_pairs =
        info->most_pairs * (solver->rules.flags & MM_RULE_HARD ? HARD_MODE_REACH : 1);
    if (most_pairs && mm_pairs_of(solver) > most_pairs)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "%llu secrets are out of reach for %s, whose limit on this board "
                       "is %llu; try lookahead.",
                       (unsigned long long)solver->candidates.count, info->name,
                       (unsigned long long)(most_pairs / solver->candidates.space->size));
    return MM_SUCCESS;
}

mm_status mm_report_plan(const mm_solver *solver, mm_strategy strategy, mm_status status,
                         mm_error *error)
{
    uint32_t limit = solver->rules.max_guesses;
    if (status != MM_ERR_NO_STRATEGY)
        return mm_report(error, status);
    return MM_FAIL(error, status, "%s wins every game within %u guess%s.",
                   mm_strategy_at(strategy)->failure, (unsigned)limit, mm_plural(limit, "es"));
}

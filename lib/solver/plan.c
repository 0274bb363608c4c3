#include "solver/plan.h"

/* Hard mode has fewer guesses to try, so proofs reach this many times as far: to all of 5x8. */
#define HARD_MODE_REACH 8

mm_plan mm_plan_of(const mm_solver *solver, mm_strategy strategy)
{
    uint32_t limit = solver->rules.max_guesses, turns = (uint32_t)solver->turns;
    return (mm_plan){
        .method = mm_strategy_at(strategy)->method,
        .board = {solver->space, solver->settings.kernel, solver->rules.flags & MM_RULE_HARD},
        .settings = solver->settings,
        .guesses = limit == 0      ? MM_UNLIMITED
                   : limit > turns ? limit - turns
                                   : 0,
        .budget = MM_NO_BUDGET};
}

/* Candidates times codes: the size of a position on a listed board. */
static uint64_t pairs_of(const mm_solver *solver)
{
    return solver->space ? solver->finds.count * solver->space->size : UINT64_MAX;
}

mm_status mm_check_reach(const mm_solver *solver, mm_strategy strategy, mm_error *error)
{
    const mm_strategy_info *info = mm_strategy_at(strategy);
    if (!solver->space)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "This board has %llu codes, and the limit for %s is %d; try auto.",
                       (unsigned long long)mm_code_count(&solver->rules), info->name,
                       MM_MAX_LISTED);
    const uint64_t most_pairs =
        info->most_pairs * (solver->rules.flags & MM_RULE_HARD ? HARD_MODE_REACH : 1);
    if (most_pairs && pairs_of(solver) > most_pairs)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "%llu secrets are out of reach for %s, whose limit on this board "
                       "is %llu; try lookahead.",
                       (unsigned long long)solver->finds.count, info->name,
                       (unsigned long long)(most_pairs / solver->space->size));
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

bool mm_is_worth_trying(const mm_solver *solver, const mm_attempt *attempt)
{
    return solver->finds.count <= attempt->most_secrets && pairs_of(solver) <= attempt->most_pairs;
}

mm_status mm_try_attempts(const mm_solver *solver, const mm_attempt *attempts,
                          mm_planned_work *work, void *result)
{
    mm_plan plan = mm_plan_of(solver, MM_STRATEGY_AUTO);
    if (plan.settings.memo_bytes > mm_auto_memo_bytes)
        plan.settings.memo_bytes = mm_auto_memo_bytes;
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

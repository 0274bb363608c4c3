#include "plan.h"

#include <inttypes.h>

#define OPTIMAL_MAX_PAIRS (UINT64_C(1) << 26)
/* Auto leaves most of the memory to the program around it. */
#define AUTO_MEMO_BYTES 33554432

const char *mm_strategy_name(mm_strategy strategy)
{
    static const char *const names[] = {"auto",          "first",   "knuth",     "most-parts",
                                        "expected-size", "entropy", "lookahead", "optimal"};
    return (size_t)strategy < sizeof names / sizeof *names ? names[strategy] : NULL;
}

mm_plan mm_plan_of(const mm_solver *solver, mm_strategy strategy)
{
    uint32_t limit = solver->rules.max_guesses, turns = (uint32_t)solver->turns;
    return (mm_plan){.strategy = strategy,
                     .settings = solver->settings,
                     .guesses = limit == 0      ? MM_UNLIMITED
                                : limit > turns ? limit - turns
                                                : 0,
                     .hard = solver->rules.flags & MM_RULE_HARD,
                     .budget = MM_NO_BUDGET};
}

uint64_t mm_pairs(const mm_solver *solver)
{
    return solver->space ? solver->finds.count * solver->space->size : UINT64_MAX;
}

uint64_t mm_budget_for(const mm_solver *solver, uint64_t budget)
{
    uint32_t pegs = solver->rules.pegs;
    return budget == MM_NO_BUDGET || pegs <= 5 ? budget : budget * 5 / pegs;
}

mm_status mm_check_reach(const mm_solver *solver, mm_strategy strategy, mm_error *error)
{
    if (!solver->space)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "This board has %" PRIu64 " codes, and the limit for %s is %d; only hints "
                       "by auto work beyond it.",
                       mm_code_count(&solver->rules),
                       strategy ? mm_strategy_name(strategy) : "a tree", MM_MAX_LISTED);
    if (strategy == MM_STRATEGY_OPTIMAL && mm_pairs(solver) > OPTIMAL_MAX_PAIRS)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "%" PRIu64
                       " secrets are out of reach for optimal, whose limit on this board "
                       "is %" PRIu64 "; try lookahead.",
                       solver->finds.count, OPTIMAL_MAX_PAIRS / solver->space->size);
    return MM_SUCCESS;
}

mm_status mm_report_plan(const mm_solver *solver, mm_strategy strategy, mm_status status,
                         mm_error *error)
{
    uint32_t limit = solver->rules.max_guesses;
    if (status != MM_ERR_NO_STRATEGY)
        return mm_report(error, status);
    return MM_FAIL(error, status, "%s wins every game within %u guess%s.",
                   strategy == MM_STRATEGY_OPTIMAL ? "No strategy"
                                                   : "Lookahead found no strategy that",
                   limit, mm_plural(limit, "es"));
}

mm_status mm_try_rungs(const mm_solver *solver, const mm_rung *rungs, size_t count,
                       mm_planned_work *work, void *result)
{
    mm_plan plan = mm_plan_of(solver, MM_STRATEGY_AUTO);
    if (plan.settings.memo_bytes > AUTO_MEMO_BYTES)
        plan.settings.memo_bytes = AUTO_MEMO_BYTES;
    for (const mm_rung *rung = rungs; rung < rungs + count; rung++) {
        if (solver->finds.count > rung->most_secrets || mm_pairs(solver) > rung->most_pairs)
            continue;
        plan.strategy = rung->strategy;
        plan.settings.width = rung->width;
        plan.budget = mm_budget_for(solver, rung->budget);
        mm_status status = work(solver, &plan, result);
        if (status == MM_ERR_NO_STRATEGY) {
            plan.guesses = MM_UNLIMITED;
            status = work(solver, &plan, result);
        }
        if (status != MM_ERR_TOO_LARGE)
            return status;
    }
    return MM_ERR_TOO_LARGE;
}

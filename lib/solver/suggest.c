/* Hints. */
#include "climb.h"
#include "plan.h"

/* Both searches together stay within the time of a hint. */
static const mm_rung searches[] = {
    {MM_STRATEGY_OPTIMAL, 0, 1500, UINT64_C(1) << 24, 18000000},
    {MM_STRATEGY_LOOKAHEAD, 3, 1500, UINT64_C(1) << 28, 18000000},
};
static const mm_rung one_step = {MM_STRATEGY_AUTO, 0, MM_MAX_LISTED, UINT64_C(1) << 40, 80000000};

static mm_status follow(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_hint *hint = result;
    mm_set set = mm_candidate_set(solver);
    mm_player player;
    uint32_t id = 0;
    if (mm_player_begin(&player, plan, solver->space, set.count))
        id = mm_player_choose(&player, player.team.workers, set, plan->guesses, 1);
    mm_status status = mm_player_end(&player);
    if (!status) {
        hint->guess = mm_unpack(solver->space->codes[id], solver->rules.pegs);
        hint->proved = plan->strategy == MM_STRATEGY_OPTIMAL;
    }
    return status;
}

mm_status mm_one_step_hint(const mm_solver *solver, mm_hint *hint)
{
    mm_status status = mm_try_rungs(solver, &one_step, 1, follow, hint);
    if (status != MM_ERR_TOO_LARGE)
        return status;
    hint->sampled = true;
    return mm_climb(solver, solver->rules.flags & MM_RULE_HARD, &hint->guess);
}

static mm_status choose(const mm_solver *solver, mm_strategy strategy, mm_hint *hint,
                        mm_error *error)
{
    mm_plan plan = mm_plan_of(solver, strategy);
    bool all = mm_has_all_candidates(solver), few = all && solver->finds.count <= 2;
    mm_status status = MM_SUCCESS;
    hint->guess = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs);
    if (few && mm_searches(strategy) && plan.guesses < solver->finds.count) {
        status = MM_ERR_NO_STRATEGY;
    } else if (few || (all && strategy == MM_STRATEGY_FIRST)) {
        hint->proved = few;
    } else if (strategy != MM_STRATEGY_AUTO) {
        if ((status = mm_check_reach(solver, strategy, error)))
            return status;
        status = follow(solver, &plan, hint);
    } else if (plan.guesses != 1) { /* only a candidate can win with the last guess */
        status = mm_try_rungs(solver, searches, sizeof searches / sizeof *searches, follow, hint);
        if (status == MM_ERR_TOO_LARGE)
            status = mm_one_step_hint(solver, hint);
    }
    return mm_report_plan(solver, strategy, status, error);
}

mm_status mm_solver_suggest(mm_solver *solver, mm_strategy strategy, mm_hint *hint, mm_error *error)
{
    if (!solver || !hint || !mm_strategy_name(strategy))
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_hint found = {0};
    mm_status status = mm_report(error, mm_update_candidates(solver));
    if (status || (status = choose(solver, strategy, &found, error)))
        return status;
    found.left = solver->finds.count;
    found.exact = solver->finds.exact;
    found.possible = mm_first_misfit(solver, &found.guess) == solver->turns;
    *hint = found;
    return MM_SUCCESS;
}

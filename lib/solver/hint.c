/* The next guess, by a named strategy or by auto. */
#include "solver/hint.h"

#include "solver/plan.h"

static mm_status follow(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_hint *hint = result;
    mm_set set = mm_candidate_set(solver);
    mm_player player;
    uint32_t id = 0;
    if (mm_player_begin(&player, plan, set.count))
        id = mm_player_choose(&player, player.team.workers, set, plan->guesses, 1);
    mm_status status = mm_player_end(&player);
    if (!status) {
        hint->guess = mm_unpack(solver->space->codes[id], solver->rules.pegs);
        hint->proved = plan->method.proves;
    }
    return status;
}

mm_status mm_one_step_hint(const mm_solver *solver, mm_hint *hint)
{
    mm_status status = mm_try_attempts(solver, mm_hint_one_step, follow, hint);
    if (status != MM_ERR_TOO_LARGE)
        return status;
    hint->sampled = true;
    return mm_climb(&solver->rules, mm_candidate_pool(solver), mm_climb_scores, &hint->guess);
}

static mm_status choose(const mm_solver *solver, mm_strategy strategy, mm_hint *hint,
                        mm_error *error)
{
    mm_plan plan = mm_plan_of(solver, strategy);
    bool all = mm_has_all_candidates(solver), few = all && solver->finds.count <= 2;
    mm_status status = MM_SUCCESS;
    hint->guess = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs);
    if (few && plan.method.searches && plan.guesses < solver->finds.count) {
        status = MM_ERR_NO_STRATEGY;
    } else if (few || (all && mm_strategy_at(strategy)->needs_no_list)) {
        hint->proved = few;
    } else if (strategy != MM_STRATEGY_AUTO) {
        if ((status = mm_check_reach(solver, strategy, error)))
            return status;
        status = follow(solver, &plan, hint);
    } else if (plan.guesses != 1) { /* only a candidate can win with the last guess */
        status = mm_try_attempts(solver, mm_hint_searches, follow, hint);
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

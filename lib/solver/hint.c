/* The next guess, by a named strategy or by auto. */
#include "solver/hint.h"

#include "solver/gamble.h"
#include "solver/opening.h"
#include "solver/plan.h"

static mm_status follow_once(const mm_solver *solver, const mm_plan *plan, mm_hint *hint)
{
    mm_set set = mm_candidate_set(solver);
    mm_player player;
    uint32_t id = 0;
    if (mm_player_begin(&player, plan, set.count) &&
        mm_player_settle_limit(&player, set, MM_NO_GUESS))
        id = mm_player_choose(&player, player.team.workers, set, player.plan.guesses, 1);
    mm_status status = mm_player_end(&player);
    if (!status) {
        hint->guess = mm_unpack(solver->space->codes[id], solver->rules.pegs);
        hint->proved = plan->method.proves;
    }
    return status;
}

static mm_status follow(const mm_solver *solver, const mm_plan *plan, void *hint)
{
    mm_plan tried = *plan;
    mm_status status;
    do {
        status = follow_once(solver, &tried, hint);
    } while (mm_retry_with_fewer_threads(status, &tried.settings, tried.budget));
    return status;
}

mm_status mm_one_step_hint(const mm_solver *solver, mm_hint *hint)
{
    mm_status status = mm_try_attempts(solver, mm_hint_one_step, follow, hint);
    if (status != MM_ERR_TOO_LARGE)
        return status;
    hint->sampled = true;
    return mm_climb(&solver->rules, mm_candidate_pool(solver), mm_by_estimate, mm_climb_scores,
                    &hint->guess);
}

static mm_status follow_without_limit(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_plan unlimited = *plan;
    unlimited.guesses = MM_UNLIMITED;
    return follow(solver, &unlimited, result);
}

static mm_status compare_openings(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_hint *hint = result;
    uint32_t id;
    mm_status status = mm_choose_opening(&solver->rules, plan, mm_candidate_set(solver), &id);
    if (!status)
        hint->guess = mm_unpack(solver->space->codes[id], solver->rules.pegs);
    return status;
}

/* A game has one opening, so it may take longer than the later hints. */
static mm_status opening_hint(const mm_solver *solver, mm_hint *hint)
{
    mm_status status =
        mm_try_attempts(solver, mm_hint_opening_searches, follow_without_limit, hint);
    if (status == MM_ERR_TOO_LARGE)
        status = mm_try_attempts(solver, mm_hint_openings, compare_openings, hint);
    return status == MM_ERR_TOO_LARGE ? mm_one_step_hint(solver, hint) : status;
}

/* With one or two candidates, every strategy plays the lowest. */
static bool is_obvious(const mm_solver *solver)
{
    return mm_has_all_candidates(solver) && solver->finds.count <= 2;
}

static mm_status choose_by_name(const mm_solver *solver, mm_strategy strategy, mm_hint *hint,
                                mm_error *error)
{
    mm_plan plan = mm_plan_of(solver, strategy);
    if (is_obvious(solver)) {
        bool fails = plan.method.searches && plan.guesses < solver->finds.count;
        hint->proved = true;
        return mm_report_plan(solver, strategy, fails ? MM_ERR_NO_STRATEGY : MM_SUCCESS, error);
    }
    if (mm_strategy_at(strategy)->needs_no_list && mm_has_all_candidates(solver))
        return MM_SUCCESS;
    mm_status status = mm_check_reach(solver, strategy, error);
    return status ? status : mm_report_plan(solver, strategy, follow(solver, &plan, hint), error);
}

static mm_status choose_for_auto(const mm_solver *solver, mm_hint *hint)
{
    uint32_t guesses = mm_plan_of(solver, MM_STRATEGY_AUTO).guesses;
    if (guesses > 0 && mm_are_too_many(solver, guesses))
        return mm_gamble(solver, hint);
    if (is_obvious(solver)) {
        hint->proved = true;
        return MM_SUCCESS;
    }
    /* Once the guesses are used up, a hint is for someone who plays on regardless. */
    mm_status status = mm_try_attempts(solver, mm_hint_searches,
                                       guesses > 0 ? follow : follow_without_limit, hint);
    bool out_of_reach = status == MM_ERR_TOO_LARGE;
    if (status == MM_ERR_NO_STRATEGY || (out_of_reach && guesses > 0 && guesses <= 2))
        return mm_gamble(solver, hint);
    if (!out_of_reach)
        return status;
    return solver->turns == 0 ? opening_hint(solver, hint) : mm_one_step_hint(solver, hint);
}

mm_status mm_solver_suggest(mm_solver *solver, mm_strategy strategy, mm_hint *hint, mm_error *error)
{
    if (!solver || !hint || !mm_strategy_name(strategy))
        return mm_report(error, MM_ERR_ARGUMENT);
    const mm_hint *kept = mm_recall_hint(&solver->answers, strategy);
    if (kept) {
        *hint = *kept;
        return mm_report(error, MM_SUCCESS);
    }
    mm_status status = mm_report(error, mm_update_candidates(solver));
    if (status)
        return status;
    mm_hint found = {.guess = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs)};
    status = strategy == MM_STRATEGY_AUTO ? mm_report(error, choose_for_auto(solver, &found))
                                          : choose_by_name(solver, strategy, &found, error);
    if (status)
        return status;
    found.left = solver->finds.count;
    found.exact = solver->finds.exact;
    found.possible = mm_could_be_secret(solver, &found.guess);
    mm_keep_hint(&solver->answers, strategy, &found);
    *hint = found;
    return MM_SUCCESS;
}

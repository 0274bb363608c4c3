/* Playing a strategy against every secret. */
#include "game/code.h"
#include "solver/large_tree.h"
#include "solver/plan.h"
#include "solver/search/build.h"

typedef struct order {
    uint32_t first;
    mm_tree **tree;
    bool limit_dropped;
} order;

static mm_status build(const mm_solver *solver, const mm_plan *plan, void *result)
{
    const order *wanted = result;
    mm_plan tried = *plan;
    mm_status status;
    do {
        status = mm_tree_build(&solver->rules, &tried, mm_candidate_set(solver), wanted->first,
                               wanted->tree);
    } while (mm_retry_with_fewer_threads(status, &tried.settings, tried.budget));
    return status;
}

/* Auto keeps the guess limit for as long as a search can, and otherwise exceeds it. */
static mm_status build_for_auto(const mm_solver *solver, const mm_plan *plan, void *result)
{
    order *wanted = result;
    mm_status status = wanted->limit_dropped ? MM_ERR_NO_STRATEGY : build(solver, plan, wanted);
    if (status != MM_ERR_NO_STRATEGY)
        return status;
    mm_plan unlimited = *plan;
    unlimited.guesses = MM_UNLIMITED;
    wanted->limit_dropped = true;
    return build(solver, &unlimited, wanted);
}

static mm_status check_opening(const mm_solver *solver, const mm_code *first, mm_error *error)
{
    mm_status status = mm_check_code(&solver->rules, first, error);
    if (status || !(solver->rules.flags & MM_RULE_HARD))
        return status;
    if (first->pegs[0] == mm_barred_first_color(&solver->rules))
        return MM_FAIL(error, MM_ERR_HARD,
                       "In hard mode the opening cannot start with 0, since no secret does.");
    return mm_could_be_secret(solver, first) ? MM_SUCCESS : mm_report(error, MM_ERR_HARD);
}

mm_status mm_solver_tree(mm_solver *solver, mm_strategy strategy, const mm_code *first,
                         mm_tree **tree, mm_error *error)
{
    if (tree)
        *tree = NULL;
    if (!solver || !tree || !mm_strategy_name(strategy))
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_status status = first ? check_opening(solver, first, error) : MM_SUCCESS;
    if (!status && !mm_is_listed(&solver->rules))
        return mm_large_tree(solver, strategy, first, tree, error);
    if (!status)
        status = mm_report(error, mm_update_candidates(solver));
    if (status || (status = mm_check_reach(solver, strategy, error)))
        return status;
    order wanted = {first ? mm_space_id(solver->space, first->pegs) : MM_NO_GUESS, tree, false};
    mm_plan plan = mm_plan_of(solver, strategy);
    status = strategy == MM_STRATEGY_AUTO
                 ? mm_try_attempts(solver, mm_tree_attempts, build_for_auto, &wanted)
                 : build(solver, &plan, &wanted);
    return mm_report_plan(solver, strategy, status, error);
}

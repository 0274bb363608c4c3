/* Which work is within reach at a solver's position. Its candidates must be up to date. */
#ifndef MM_SOLVER_PLAN_H
#define MM_SOLVER_PLAN_H

#include "solver/budgets.h"
#include "solver/candidates.h"
#include "solver/strategies.h"

/* A strategy under the solver's rules and settings, without a budget. */
mm_plan mm_plan_of(const mm_solver *solver, mm_strategy strategy);
/* Refuses a named strategy that cannot be followed exactly. */
mm_status mm_check_reach(const mm_solver *solver, mm_strategy strategy, mm_error *error);
/* Puts the status of a plan's work into words. */
mm_status mm_report_plan(const mm_solver *solver, mm_strategy strategy, mm_status status,
                         mm_error *error);

/* Whether the position is small enough for the attempt. */
bool mm_is_worth_trying(const mm_solver *solver, const mm_attempt *attempt);

/* Goes down a list of attempts for as long as `work` gives MM_ERR_TOO_LARGE. */
typedef mm_status mm_planned_work(const mm_solver *solver, const mm_plan *plan, void *result);
mm_status mm_try_attempts(const mm_solver *solver, const mm_attempt *attempts,
                          mm_planned_work *work, void *result);

#endif

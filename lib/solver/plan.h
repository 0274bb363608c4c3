/* Which work is within reach at a solver's position. Its candidates must be up to date. */
#ifndef MM_SOLVER_PLAN_H
#define MM_SOLVER_PLAN_H

#include "listed/player.h"
#include "solver.h"

/* A strategy under the solver's rules and settings, without a budget. */
mm_plan mm_plan_of(const mm_solver *solver, mm_strategy strategy);
/* Candidates times codes: the size of a position on a listed board. */
uint64_t mm_pairs(const mm_solver *solver);
/* A unit of work takes longer with more pegs, so they get fewer. */
uint64_t mm_budget_for(const mm_solver *solver, uint64_t budget);
/* Refuses a named strategy that cannot be followed exactly. */
mm_status mm_check_reach(const mm_solver *solver, mm_strategy strategy, mm_error *error);
/* Puts the status of a plan's work into words. */
mm_status mm_report_plan(const mm_solver *solver, mm_strategy strategy, mm_status status,
                         mm_error *error);

/* One rung of a ladder for auto. */
typedef struct mm_rung {
    mm_strategy strategy;
    uint32_t width;
    uint32_t most_secrets; /* it is skipped for larger positions than these two allow */
    uint64_t most_pairs;
    uint64_t budget;
} mm_rung;

/* Tries the rungs in turn until `work` succeeds with one, and gives MM_ERR_TOO_LARGE if none does.
 * The guess limit is kept for as long as a search can keep it. */
typedef mm_status mm_planned_work(const mm_solver *solver, const mm_plan *plan, void *result);
mm_status mm_try_rungs(const mm_solver *solver, const mm_rung *rungs, size_t count,
                       mm_planned_work *work, void *result);

/* The best guess one step ahead: of all if the budget allows, or else by a sample. */
mm_status mm_one_step_hint(const mm_solver *solver, mm_hint *hint);

#endif

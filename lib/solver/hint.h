#ifndef MM_SOLVER_HINT_H
#define MM_SOLVER_HINT_H

#include "solver/solver.h"

/* The best guess one step ahead: of all if the budget allows, or else by a sample. The candidates
 * must be up to date. */
mm_status mm_one_step_hint(const mm_solver *solver, mm_hint *hint);

#endif

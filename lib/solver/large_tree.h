/* Trees on boards that are too large for a solver to keep listed. */
#ifndef MM_SOLVER_LARGE_TREE_H
#define MM_SOLVER_LARGE_TREE_H

#include "solver/solver.h"

/* Lists the board for as long as it takes to play a one-step strategy on it. `first` is NULL or a
 * legal opening. */
mm_status mm_large_tree(const mm_solver *solver, mm_strategy strategy, const mm_code *first,
                        mm_tree **tree, mm_error *error);

#endif

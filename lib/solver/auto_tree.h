#ifndef MM_SOLVER_AUTO_TREE_H
#define MM_SOLVER_AUTO_TREE_H

#include "solver/solver.h"

/* The strongest tree that the budgets afford. It keeps the guess limit if a search can, and
 * otherwise exceeds it. `first` is an id, or MM_NO_GUESS. The candidates must be up to date. */
mm_status mm_auto_tree(const mm_solver *solver, uint32_t first, mm_tree **tree);

#endif

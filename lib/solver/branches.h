/* A tree whose branches are searched one by one, each as widely as its share of a budget allows. A
 * search that runs out costs only its own branch, and threads cannot change where that happens. */
#ifndef MM_SOLVER_BRANCHES_H
#define MM_SOLVER_BRANCHES_H

#include "solver/search/player.h"

/* Opens with `first`. The plan must look one step ahead: it plays wherever no search does better.
 * The guess limit plays no part. */
mm_status mm_tree_by_branches(const mm_rules *rules, const mm_plan *plan, mm_set set,
                              uint32_t first, uint64_t budget, mm_tree **tree);

#endif

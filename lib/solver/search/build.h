#ifndef MM_SOLVER_BUILD_H
#define MM_SOLVER_BUILD_H

#include "solver/search/player.h"

/* Plays the plan against every secret of the set. `first` is an id, or MM_NO_GUESS. */
mm_status mm_tree_build(const mm_rules *rules, const mm_plan *plan, mm_set set, uint32_t first,
                        mm_tree **tree);

#endif

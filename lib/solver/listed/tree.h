#ifndef MM_SOLVER_TREE_H
#define MM_SOLVER_TREE_H

#include "player.h"

/* Plays the plan against every secret of the set. `first` is an id, or MM_NO_GUESS. */
mm_status mm_tree_build(const mm_plan *plan, const mm_space *space, mm_set set, uint32_t first,
                        mm_tree **tree);

#endif

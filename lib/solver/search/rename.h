/* Positions that differ only in the names of their colors and places have the same total. Giving
 * them standard names lets them share one entry in the memo. */
#ifndef MM_SOLVER_SEARCH_RENAME_H
#define MM_SOLVER_SEARCH_RENAME_H

#include "solver/core/space.h"
#include "solver/core/team.h"

/* Replaces a set by its image under one rearrangement of places and colors. Sets that are images of
 * each other nearly always come out the same. */
void mm_rename(mm_worker *worker, const mm_space *space, uint32_t *ids, uint32_t count);

#endif

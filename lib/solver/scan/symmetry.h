/* Ways to rearrange places and rename colors that map a set of candidates onto itself. A guess and
 * its image under one of them are equally good, by any measure. */
#ifndef MM_SOLVER_SYMMETRY_H
#define MM_SOLVER_SYMMETRY_H

#include "solver/core/team.h"
#include "solver/kernels/kernel.h"

typedef struct mm_symmetry {
    uint8_t place[MM_MAX_PEGS], color[MM_MAX_COLORS];
} mm_symmetry;

typedef struct mm_symmetries {
    unsigned count;
    mm_symmetry list[MM_MAX_PEGS + MM_MAX_COLORS];
} mm_symmetries;

/* Finds a few that generate most or all of the others. None moves a color that no candidate has. */
void mm_find_symmetries(mm_worker *worker, const mm_space *space, mm_set set, mm_symmetries *found);
uint32_t mm_image(const mm_space *space, const mm_symmetry *symmetry, uint32_t id);

/* Of some guesses of one mix, those that have no lower image in that mix. */
mm_lanes mm_weed(mm_worker *worker, const mm_space *space, const mm_symmetries *symmetries,
                 const mm_guesses *block, mm_lanes lanes);

#endif

/* The first guess of auto where no search reaches. The sizes of their parts cannot tell the best
 * few openings apart, so games are played after each. */
#ifndef MM_SOLVER_OPENING_H
#define MM_SOLVER_OPENING_H

#include "solver/search/player.h"

/* The plan must look one step ahead. If its budget runs out, the last verdict
 * stands; MM_ERR_TOO_LARGE means that not even one step was within it. */
mm_status mm_choose_opening(const mm_rules *rules, const mm_plan *plan, mm_set set,
                            uint32_t *guess);

#endif

/* Counting the codes that fit exactly, without going through them. */
#ifndef MM_SOLVER_UNLISTED_CENSUS_H
#define MM_SOLVER_UNLISTED_CENSUS_H

#include "solver/unlisted/sieve.h"

/* Fills in the exact count, and stores all codes that fit or, if they are too many, an even sample.
 * False, with nothing done, if the table would take more than `most_cells` or the job stops. */
bool mm_take_census(mm_sieve *sieve, uint64_t most_cells, mm_finds *finds);
/* The code that has `index` lower ones among those that fit. False as above. */
bool mm_census_pick(mm_sieve *sieve, uint64_t most_cells, uint64_t index, mm_packed *code);

#endif

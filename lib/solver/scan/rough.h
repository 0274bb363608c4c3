/* A measure rounded down to bytes, by which a kernel drops a whole vector of guesses at once. */
#ifndef MM_SOLVER_SCAN_ROUGH_H
#define MM_SOLVER_SCAN_ROUGH_H

#include "solver/core/measure.h"
#include "solver/kernels/kernel.h"

typedef struct mm_scale {
    uint64_t bar;   /* that it was made for; 0 before the first */
    bool usable;    /* false: the bar is too high for bytes to tell anything */
    uint64_t unit;  /* the cost of a pair, beyond that of two single secrets */
    unsigned steps; /* of the rough measure in one unit */
    mm_rough rough;
} mm_scale;

/* Sets scale->rough.bar so that a guess which reaches it with its groups costs at least `bar`.
 * `apart` of the `count` candidates are in no group. False if there is no such bar. */
bool mm_fit_scale(mm_scale *scale, const mm_measure *measure, uint32_t count, uint32_t apart,
                  uint64_t bar);

#endif

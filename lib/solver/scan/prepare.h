/* A set of candidates made ready for a scan, in the worker's scratch memory. */
#ifndef MM_SOLVER_PREPARE_H
#define MM_SOLVER_PREPARE_H

#include "solver/core/team.h"
#include "solver/kernels/kernel.h"

typedef struct mm_prepared {
    mm_layout layout;
    mm_lanes *own;     /* a bit for each mix that a candidate has */
    unsigned absent;   /* a bit for each color that no candidate has */
    unsigned idle;     /* the same, with those that stand only where all candidates agree */
    uint32_t *offsets; /* of each candidate in layout.pegs, with MM_RUN_MAX to spare */
    uint32_t *members; /* room for as many offsets again, for each number of shared pegs */
} mm_prepared;

/* False if memory ran out. */
bool mm_prepare(mm_worker *worker, const mm_space *space, mm_set set, mm_prepared *prepared);

#endif

/* Judging every legal guess against a set of candidates. Guesses that a symmetry makes equal to
 * one that is reported may be left out. Nothing is found once the job is stopped. */
#ifndef MM_SOLVER_SCAN_H
#define MM_SOLVER_SCAN_H

#include "solver/core/measure.h"
#include "solver/core/team.h"
#include "solver/kernels/kernel.h"

/* The guesses that a scan goes through, and the routines that it does that with. */
typedef struct mm_board {
    const mm_space *space;
    const mm_kernel *kernel;
    bool hard; /* only candidates may be guessed */
} mm_board;

typedef struct mm_pick {
    uint64_t cost;
    uint64_t rank; /* the cost by a second measure, if one was given */
    uint32_t id;
} mm_pick;

typedef struct mm_query {
    const mm_measure *measure;
    const mm_measure *ranking; /* may be NULL */
    uint64_t bar;              /* only guesses that cost less are wanted */
    /* Wants one guess for each of the `keep` lowest costs, in order, in `picks`. 0 wants all, in an
     * array that the scan allocates there and the caller frees. */
    uint32_t keep;
    bool lowest; /* wants the `keep` best instead, with ties in the order of their codes */
    mm_pick *picks;
} mm_query;

#define MM_NO_BAR (UINT64_MAX - 1)

/* Returns the number of picks. */
uint32_t mm_scan(mm_worker *worker, const mm_board *board, mm_set set, mm_query *query);

#endif

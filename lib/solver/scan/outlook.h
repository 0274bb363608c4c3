/* What can be told of a mix's guesses before any is tried.
 *
 * A guess splits a group evenly only if it gives many candidates many black pegs. Its *blacks*, the
 * black pegs of all candidates together, are a sum over its places, whatever the number of
 * candidates. So a mix and a bar demand a least number of blacks, which most guesses lack. */
#ifndef MM_SOLVER_SCAN_OUTLOOK_H
#define MM_SOLVER_SCAN_OUTLOOK_H

#include "solver/core/measure.h"
#include "solver/core/team.h"
#include "solver/kernels/kernel.h"

#define MM_PRICES 4
#define MM_HOPELESS UINT32_MAX

typedef struct mm_outlook {
    const mm_space *space;
    const mm_measure *measure;

    unsigned varying; /* the places in which candidates differ */

    /* Blacks are counted in units that keep a guess's within a byte, and are rounded up. */
    uint32_t unit;
    uint8_t blacks[MM_MAX_PEGS][MM_MAX_COLORS]; /* what a color in a place adds */
    uint8_t best[MM_MAX_COLORS * MM_MAX_PEGS];  /* by trait: the most that such a peg can add */

    uint64_t prices[MM_PRICES]; /* of a black peg; the first is 0 */
    struct mm_tangent *tangents;
    unsigned shift, points; /* they are taken at every 2^shift candidates */
} mm_outlook;

/* False if memory ran out. It is valid until the worker's next call. */
bool mm_outlook_begin(mm_outlook *outlook, mm_worker *worker, const mm_space *space,
                      const mm_measure *measure, mm_set set);

/* These take the sizes of a mix's groups, as sizes[shared][lane]. */

/* No guess of the mix costs less. */
uint64_t mm_outlook_floor(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK], unsigned lane);
/* Those of the mixes whose floor is at most `most`. */
mm_lanes mm_outlook_within(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK], mm_lanes mixes,
                           uint64_t most);
/* The units of blacks that a guess of the mix needs to cost less than `bar`, or MM_HOPELESS. */
uint32_t mm_blacks_needed(const mm_outlook *outlook, const mm_mix *mix, uint32_t (*sizes)[MM_BLOCK],
                          unsigned lane, uint64_t bar);

#endif

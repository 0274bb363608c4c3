/* What mm_solver_split() keeps between calls on the same candidates. */
#ifndef MM_SOLVER_PARTS_H
#define MM_SOLVER_PARTS_H

#include <mastermind.h>

/* The candidates in blocks, each with a line of bytes for every question that a peg of a guess can
 * ask: "is this color in this place?" and "are there more than k pegs of this color?". */
typedef struct mm_lineup {
    uint64_t *lines; /* a byte for each candidate of a block: what the answer adds to its cell */
    size_t capacity; /* in lines */
    bool asked;      /* the present candidates were split before */
    bool ready;      /* the lines are those of the present candidates */
} mm_lineup;

#endif

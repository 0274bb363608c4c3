/* Splitting a set by one guess, and the answers that small sets have at sight. */
#ifndef MM_SOLVER_SPLIT_H
#define MM_SOLVER_SPLIT_H

#include "solver/core/space.h"

typedef struct mm_part {
    mm_set set;
    unsigned reply;
} mm_part;

/* Writes the set into `ids` part by part, and describes the parts other than the win, the largest
 * first. `replies` is scratch for a byte per candidate. Returns the number of parts. */
unsigned mm_split(const mm_space *space, mm_set set, uint32_t guess, uint32_t *ids,
                  uint8_t *replies, mm_part *parts);
/* The same for a guess whose replies are known. */
unsigned mm_split_by(const mm_space *space, mm_set set, const uint8_t *replies, uint32_t *ids,
                     mm_part *parts);

/* The lowest candidate that tells all others apart, which no guess can beat; failing that, the
 * lowest that leaves just one pair. Returns the pairs left: 0, 1, or 2 if there is no such guess.
 */
unsigned mm_obvious_guess(const mm_space *space, mm_set set, uint32_t *guess);

#endif

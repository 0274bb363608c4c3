/* The guesses of a large mix that make enough parts, found a slab at a time. */
#ifndef MM_SOLVER_SCAN_SLABS_H
#define MM_SOLVER_SCAN_SLABS_H

#include "solver/scan/scanner.h"

/* Whether this is the quickest way to the guesses that make `needed` parts. */
bool mm_slabs_pay(const mm_scanner *s, const mm_mix *mix, unsigned needed);

/* Fills `block` with such guesses from `*start` on, in order, and moves `*start` past them. Returns
 * their lanes, which may be none. The mix's groups must be formed. */
mm_lanes mm_next_from_slabs(mm_scanner *s, const mm_mix *mix, uint32_t *start, unsigned needed,
                            mm_guesses *block);

#endif

/* The guesses of a mix that are worth a look, a block at a time. */
#ifndef MM_SOLVER_SCAN_GATHER_H
#define MM_SOLVER_SCAN_GATHER_H

#include "solver/scan/scanner.h"

/* Fills `block` with guesses from `*start` on, in order, and moves `*start` past them. Returns the
 * lanes that have enough blacks and no lower image, which may be none. */
mm_lanes mm_next_block(mm_scanner *s, const mm_mix *mix, uint32_t *start, mm_guesses *block);

#endif

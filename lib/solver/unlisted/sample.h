#ifndef MM_SOLVER_UNLISTED_SAMPLE_H
#define MM_SOLVER_UNLISTED_SAMPLE_H

#include "solver/unlisted/guide.h"

/* Follows up to `width` nodes of each level, for a fair sample and an estimate. Returns an estimate
 * of the work that a whole walk takes. */
double mm_guide_sample(const mm_guide *guide, uint32_t width, mm_finds *finds);

#endif

/* The seeded generator, and drawing a secret. Seeds depend on every detail here: change none. */
#ifndef MM_LIB_RNG_H
#define MM_LIB_RNG_H

#include <mastermind.h>

/* SplitMix64. */
uint64_t mm_rng_next(uint64_t *state);
/* An unbiased mm_rng.below over a uint64_t state. */
uint32_t mm_rng_below(void *state, uint32_t bound);

mm_status mm_draw_code(const mm_rules *rules, const mm_rng *rng, mm_code *code);

#endif

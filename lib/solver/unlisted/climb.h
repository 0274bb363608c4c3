#ifndef MM_SOLVER_UNLISTED_CLIMB_H
#define MM_SOLVER_UNLISTED_CLIMB_H

#include "solver/core/measure.h"
#include "solver/core/packed.h"

/* The candidates that are at hand, in order: `codes[ids[i]]`, or without ids `codes[i]`. */
typedef struct mm_pool {
    const mm_packed *codes;
    const uint32_t *ids;
    uint32_t count;
} mm_pool;

static inline mm_packed mm_pool_code(mm_pool pool, uint32_t index)
{
    return pool.codes[pool.ids ? pool.ids[index] : index];
}

/* A good guess, judged on a sample of the pool with about `scores` scorings. In hard mode it is one
 * of the pool. It always wins or rules something out. */
mm_status mm_climb(const mm_rules *rules, mm_pool pool, mm_yardstick *yardstick, uint64_t scores,
                   mm_code *guess);

#endif

/* How good a split is, as a cost: lower is better. Costs are integers, so ties are exact. */
#ifndef MM_SOLVER_MEASURE_H
#define MM_SOLVER_MEASURE_H

#include <mastermind.h>

/* The costs of all parts, the winning one included, are combined, and `miss` is added if the guess
 * cannot be the secret. Part costs start at 0 and are convex, so even splits cost the least. */
typedef struct mm_measure {
    uint64_t *part; /* by size */
    uint64_t miss;
    bool largest; /* combine by taking the largest, not the sum */
} mm_measure;

/* Fills in the costs of parts of up to `size`, which start as zeros. */
typedef void mm_yardstick(mm_measure *measure, uint32_t size);
mm_yardstick mm_by_largest_part, mm_by_part_count, mm_by_squares, mm_by_entropy;
/* By the guesses that the parts are still likely to need. */
mm_yardstick mm_by_estimate;

/* False if memory ran out. The caller frees `part`. */
bool mm_measure_init(mm_measure *measure, mm_yardstick *yardstick, uint32_t size);

/* Roughly the guesses that good play needs in all to find each of `size` secrets. */
double mm_estimate(double size);

static inline uint64_t mm_combine(const mm_measure *measure, uint64_t a, uint64_t b)
{
    return !measure->largest ? a + b : a > b ? a : b;
}

/* No split of `size` secrets into at most `parts` parts costs less. */
static inline uint64_t mm_least_cost(const mm_measure *measure, uint32_t size, uint32_t parts)
{
    uint32_t each = size / parts, larger = size % parts;
    if (measure->largest)
        return measure->part[each + (larger > 0)];
    /* Among huge parts, rounding could outweigh convexity; one secret less outweighs rounding. */
    if (each > 2048)
        return parts * measure->part[each - 1];
    return (parts - larger) * measure->part[each] + larger * measure->part[each + (larger > 0)];
}

#endif

#include "measure.h"

#include <math.h>
#include <stdlib.h>

#define LOG_ONE 4294967296.0
#define ESTIMATE_ONE 1048576.0

/* Exact for one and two secrets; beyond that, a curve fitted to solved boards. */
double mm_estimate(double size)
{
    if (size <= 2)
        return size <= 1 ? size : 2 * size - 1;
    return size * (2 + 0.3 * log2((size + 4) / 6)) - 1;
}

/* Fixed-point logarithms, rounded for primes alone and added up for the rest, so that entropies
 * that are mathematically equal are equal here. `logs` starts as zeros. */
static void fill_logs(uint64_t *logs, uint32_t size)
{
    for (uint32_t prime = 2; prime <= size; prime++) {
        if (logs[prime])
            continue;
        uint64_t own = (uint64_t)(log2(prime) * LOG_ONE + 0.5);
        for (uint64_t power = prime; power <= size; power *= prime)
            for (uint64_t multiple = power; multiple <= size; multiple += power)
                logs[multiple] += own;
    }
}

bool mm_measure_init(mm_measure *measure, mm_strategy strategy, uint32_t size)
{
    uint64_t *part = calloc((size_t)size + 1, sizeof *part);
    *measure = (mm_measure){.part = part, .miss = 1, .largest = strategy == MM_STRATEGY_KNUTH};
    if (!part)
        return false;
    if (strategy == MM_STRATEGY_ENTROPY)
        fill_logs(part, size);
    /* One-step costs are doubled, so that a miss only breaks ties. */
    for (uint64_t i = 1; i <= size; i++) {
        switch (strategy) {
        case MM_STRATEGY_KNUTH:
            part[i] = 2 * i;
            break;
        case MM_STRATEGY_MOST_PARTS:
            part[i] = 2 * (i - 1);
            break;
        case MM_STRATEGY_EXPECTED_SIZE:
            part[i] = 2 * i * i;
            break;
        case MM_STRATEGY_ENTROPY:
            part[i] *= 2 * i;
            break;
        default:
            part[i] = (uint64_t)(mm_estimate((double)i) * ESTIMATE_ONE + 0.5);
            measure->miss = part[1];
        }
    }
    return true;
}

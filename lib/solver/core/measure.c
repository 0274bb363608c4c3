/* Counting the parts of a split, and the measures by which it is judged one step ahead. */
#include "solver/core/core.h"

#include <math.h>

/* What stands for 1 in whole numbers: in a logarithm, and in an estimate of guesses. */
#define LOG_ONE 4294967296.0
#define ESTIMATE_ONE 1048576.0

static double its_size(double size)
{
    return size;
}

static double minus_one(double size)
{
    (void)size;
    return -1;
}

static double size_squared(double size)
{
    return size * size;
}

static double bits_to_learn(double size)
{
    return size * log2(size);
}

/* The guesses that good play needs in all to find each secret. Exact for one and two secrets;
 * beyond that, a curve fitted to solved boards. */
static double guesses_to_find(double size)
{
    if (size <= 2)
        return size <= 1 ? size : 2 * size - 1;
    return size * (2 + 0.3 * log2((size + 4) / 6)) - 1;
}

const mm_yardstick mm_by_largest_part = {its_size, MM_LARGEST, false};
const mm_yardstick mm_by_part_count = {minus_one, MM_SUM, false};
const mm_yardstick mm_by_squares = {size_squared, MM_PER_SECRET, false};
const mm_yardstick mm_by_entropy = {bits_to_learn, MM_PER_SECRET, false};
const mm_yardstick mm_by_estimate = {guesses_to_find, MM_PER_SECRET, true};

/* Fixed-point logarithms, rounded for primes alone and added up for the rest, so that entropies
 * that are mathematically equal are equal here. `logs` starts as zeros. */
static void fill_logs(uint64_t *logs, uint32_t size, mm_meter *meter)
{
    uint64_t steps = 0;
    for (uint32_t prime = 2; prime <= size && !mm_stopped(meter); prime++) {
        if (logs[prime])
            continue;
        uint64_t own = (uint64_t)(log2(prime) * LOG_ONE + 0.5);
        for (uint64_t power = prime; power <= size; power *= prime)
            for (uint64_t multiple = power; multiple <= size && mm_goes_on(meter, steps++);
                 multiple += power)
                logs[multiple] += own;
    }
}

bool mm_measure_init(mm_measure *measure, const mm_yardstick *yardstick, uint32_t size,
                     mm_meter *meter)
{
    /* Among guesses a miss costs a whole one, since the win is a part that needs no further guess.
     * Other costs are doubled, so that a miss of 1 only breaks ties. */
    const double unit = yardstick->in_guesses ? ESTIMATE_ONE : 2;
    uint64_t *part = mm_calloc((size_t)size + 1, sizeof *part);
    *measure = (mm_measure){.part = part,
                            .miss = yardstick->in_guesses ? (uint64_t)unit : 1,
                            .largest = yardstick->combined == MM_LARGEST};
    if (!part) {
        mm_stop(meter, MM_ERR_MEMORY);
        return false;
    }
    if (yardstick == &mm_by_entropy) {
        fill_logs(part, size, meter);
        for (uint64_t i = 1; i <= size; i++)
            part[i] *= 2 * i;
        return !mm_stopped(meter);
    }
    /* A cost below 0 is lifted by the same amount for each secret, which favors no guess. */
    const double lift = yardstick->part(1) < 0 ? -yardstick->part(1) : 0;
    for (uint32_t i = 1; i <= size && mm_goes_on(meter, i); i++)
        part[i] = (uint64_t)((yardstick->part(i) + lift * i) * unit + 0.5);
    return !mm_stopped(meter);
}

/* Costs are convex, so each secret goes to the part where it adds the least. */
uint32_t mm_open_part(const mm_measure *measure, unsigned finer, bool is_first, uint64_t price,
                      uint64_t *adds, uint32_t count)
{
    const uint64_t *part = measure->part;
    if (is_first) {
        for (uint32_t size = 0; size < count; size++)
            adds[size] = ((part[size + 1] - part[size]) << finer) + price;
        return count;
    }
    const uint64_t *before = memcpy(adds + count, adds, count * sizeof *adds);
    uint32_t size = 0;
    for (uint32_t placed = 0; placed < count; placed++) {
        const uint64_t elsewhere = before[placed - size];
        const uint64_t here = ((part[size + 1] - part[size]) << finer) + price;
        adds[placed] = here < elsewhere ? here : elsewhere;
        size += here < elsewhere;
    }
    return size;
}

void mm_count_parts(mm_pool pool, mm_packed guess, unsigned pegs, uint32_t sizes[MM_REPLIES])
{
    memset(sizes, 0, (mm_winning_reply(pegs) + 1) * sizeof *sizes);
    /* A sample has a loop of its own, which is a fifth quicker. */
    if (!pool.ids && !pool.codes.heads) {
        for (uint32_t i = 0; i < pool.count; i++)
            sizes[mm_reply(guess, pool.codes.tails[i], pegs)]++;
        return;
    }
    for (uint32_t i = 0; i < pool.count; i++)
        sizes[mm_reply(guess, mm_pool_code(pool, i), pegs)]++;
}

double mm_cost_of_guess(const mm_yardstick *yardstick, mm_pool pool, uint64_t secrets,
                        mm_packed guess, unsigned pegs)
{
    const unsigned win = mm_winning_reply(pegs);
    const double each = (double)secrets / pool.count;
    uint32_t sizes[MM_REPLIES];
    mm_count_parts(pool, guess, pegs, sizes);
    /* Every secret takes this guess. The winning part's cost counts it already. */
    double cost = yardstick->in_guesses ? (double)secrets - (sizes[win] > 0) : 0;
    for (unsigned reply = 0; reply <= win; reply++) {
        const double part = sizes[reply] ? yardstick->part(sizes[reply] * each) : 0;
        cost = yardstick->combined == MM_LARGEST ? fmax(cost, part) : cost + part;
    }
    return yardstick->combined == MM_PER_SECRET ? cost / (double)secrets : cost;
}

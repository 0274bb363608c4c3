#include "solver/strategies.h"

#include <math.h>

static double largest_part(const mm_shape *shape)
{
    double largest = 0;
    for (unsigned i = 0; i < shape->parts; i++)
        largest = fmax(largest, shape->sizes[i]);
    return largest;
}

static double parts_negated(const mm_shape *shape)
{
    return -(double)shape->parts;
}

static double secrets_to_expect(const mm_shape *shape)
{
    double sum = 0;
    for (unsigned i = 0; i < shape->parts; i++)
        sum += shape->sizes[i] * shape->sizes[i];
    return sum / shape->secrets;
}

static double bits_to_expect(const mm_shape *shape)
{
    double sum = 0;
    for (unsigned i = 0; i < shape->parts; i++)
        sum += shape->sizes[i] * log2(shape->sizes[i]);
    return sum / shape->secrets;
}

/* The win is a part of one that needs no further guess. */
static double guesses_to_expect(const mm_shape *shape)
{
    double sum = shape->secrets - shape->wins;
    for (unsigned i = 0; i < shape->parts; i++)
        sum += mm_estimate(shape->sizes[i]);
    return sum / shape->secrets;
}

static const mm_strategy_info strategies[] = {
    /* Auto's own method is its last resort. budgets.c says which others it tries first. */
    [MM_STRATEGY_AUTO] = {.name = "auto",
                          .method = {.yardstick = mm_by_estimate},
                          .cost = guesses_to_expect,
                          .estimates = true},
    [MM_STRATEGY_FIRST] = {.name = "first", .needs_no_list = true},
    [MM_STRATEGY_KNUTH] = {.name = "knuth",
                           .method = {.yardstick = mm_by_largest_part},
                           .cost = largest_part},
    [MM_STRATEGY_MOST_PARTS] = {.name = "most-parts",
                                .method = {.yardstick = mm_by_part_count},
                                .cost = parts_negated},
    [MM_STRATEGY_EXPECTED_SIZE] = {.name = "expected-size",
                                   .method = {.yardstick = mm_by_squares},
                                   .cost = secrets_to_expect},
    [MM_STRATEGY_ENTROPY] = {.name = "entropy",
                             .method = {.yardstick = mm_by_entropy},
                             .cost = bits_to_expect},
    [MM_STRATEGY_LOOKAHEAD] = {.name = "lookahead",
                               .method = {.searches = true},
                               .failure = "Lookahead found no strategy that"},
    [MM_STRATEGY_OPTIMAL] = {.name = "optimal",
                             .method = {.searches = true, .proves = true},
                             .most_pairs = UINT64_C(1) << 27,
                             .failure = "No strategy"},
    [MM_STRATEGY_MIN_WORST] = {.name = "min-worst",
                               .method = {.searches = true, .proves = true, .hurries = true},
                               .most_pairs = UINT64_C(1) << 27,
                               .failure = "No strategy"},
};

const mm_strategy_info *mm_strategy_at(mm_strategy strategy)
{
    return (size_t)strategy < sizeof strategies / sizeof *strategies ? &strategies[strategy] : NULL;
}

const char *mm_strategy_name(mm_strategy strategy)
{
    const mm_strategy_info *info = mm_strategy_at(strategy);
    return info ? info->name : NULL;
}

#include "solver/strategies.h"

static const mm_strategy_info strategies[] = {
    /* Auto's own method is its last resort. budgets.c says which others it tries first. */
    [MM_STRATEGY_AUTO] = {.name = "auto", .method = {.yardstick = mm_by_estimate}},
    [MM_STRATEGY_FIRST] = {.name = "first", .needs_no_list = true},
    [MM_STRATEGY_KNUTH] = {.name = "knuth", .method = {.yardstick = mm_by_largest_part}},
    [MM_STRATEGY_MOST_PARTS] = {.name = "most-parts", .method = {.yardstick = mm_by_part_count}},
    [MM_STRATEGY_EXPECTED_SIZE] = {.name = "expected-size", .method = {.yardstick = mm_by_squares}},
    [MM_STRATEGY_ENTROPY] = {.name = "entropy", .method = {.yardstick = mm_by_entropy}},
    [MM_STRATEGY_LOOKAHEAD] = {.name = "lookahead",
                               .method = {.searches = true},
                               .failure = "Lookahead found no strategy that"},
    [MM_STRATEGY_OPTIMAL] = {.name = "optimal",
                             .method = {.searches = true, .proves = true},
                             .most_pairs = UINT64_C(1) << 26,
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

/* All that is known about each strategy. */
#ifndef MM_SOLVER_STRATEGIES_H
#define MM_SOLVER_STRATEGIES_H

#include "solver/search/player.h"

/* The parts that a guess makes, the win included. Their sizes may be estimates. */
typedef struct mm_shape {
    double secrets, sizes[MM_REPLIES];
    unsigned parts;
    bool wins;
} mm_shape;

typedef struct mm_strategy_info {
    const char *name;
    mm_method method;
    /* The method's yardstick in the units that callers see. */
    double (*cost)(const mm_shape *shape);
    /* Its reach: the most candidates times codes that it takes on, or 0 for any listed board. */
    uint64_t most_pairs;
    /* It needs only the candidates, so it works on a board that is not listed if all are known. */
    bool needs_no_list;
    bool estimates; /* its cost is an estimate */
    /* What it can say when it fails to keep the guess limit, before "wins every game". */
    const char *failure;
} mm_strategy_info;

/* NULL past the last. */
const mm_strategy_info *mm_strategy_at(mm_strategy strategy);

#endif

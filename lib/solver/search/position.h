/* What the parts of a search share: the search itself, and the positions that it looks at. */
#ifndef MM_SOLVER_SEARCH_POSITION_H
#define MM_SOLVER_SEARCH_POSITION_H

#include "solver/scan/scan.h"
#include "solver/search/memo.h"

/* The total of a position that cannot be won within its guesses. */
#define MM_NEVER (UINT32_C(1) << 30)
#define MM_UNLIMITED UINT32_MAX

typedef struct mm_search {
    mm_board board;
    mm_memo *memo;
    uint32_t width;      /* 0: every guess, which proves the result */
    mm_measure estimate; /* puts guesses in order */
    mm_measure parts;
} mm_search;

typedef struct mm_position {
    mm_set set;
    uint32_t guesses;  /* allowed, or MM_UNLIMITED if they cannot run out */
    uint32_t fan;      /* no guess splits the set into more parts, besides the win */
    double from, span; /* its share of the progress */
} mm_position;

static inline uint32_t mm_one_fewer(uint32_t guesses)
{
    return guesses == MM_UNLIMITED ? guesses : guesses - 1;
}

#endif

/* The least total of guesses that finds every secret of a set: over all guesses, or over the most
 * promising ones at each position. */
#ifndef MM_SOLVER_SEARCH_H
#define MM_SOLVER_SEARCH_H

#include "memo.h"
#include "scan.h"

/* The total of a position that cannot be won within its guesses. */
#define MM_NEVER (UINT32_C(1) << 30)
#define MM_UNLIMITED UINT32_MAX

typedef struct mm_search {
    mm_memo *memo;
    uint32_t width;      /* 0: every guess, which proves the result */
    mm_measure estimate; /* puts guesses in order */
    mm_measure parts;
} mm_search;

/* For sets of up to `size`. mm_search_end() is due even if the team is stopped. */
void mm_search_begin(mm_search *search, mm_team *team, uint32_t size, uint32_t width);
void mm_search_end(mm_search *search);

/* The total with at most `guesses` for any secret, and a first guess that reaches it. That guess
 * does not depend on threads or on the memo. Progress runs from 0 to `span`. */
uint32_t mm_search_best(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                        double span, uint32_t *guess);
/* The total if `guess` is played first. */
uint32_t mm_search_after(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                         double span, uint32_t guess);

static inline uint32_t mm_one_fewer(uint32_t guesses)
{
    return guesses == MM_UNLIMITED ? guesses : guesses - 1;
}

#endif

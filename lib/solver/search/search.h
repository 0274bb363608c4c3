/* The least total of guesses that finds every secret of a set: over all guesses, or over the most
 * promising ones at each position. */
#ifndef MM_SOLVER_SEARCH_H
#define MM_SOLVER_SEARCH_H

#include "solver/search/position.h"

/* For sets of up to `size`. False if memory ran out, which stops the job; mm_search_end() is due
 * either way. */
bool mm_search_begin(mm_search *search, mm_worker *worker, const mm_board *board, uint32_t size,
                     uint32_t width, size_t memo_bytes);
void mm_search_end(mm_search *search);

/* The total with at most `guesses` for any secret, and a first guess that reaches it. That guess
 * does not depend on threads or on the memo. Progress runs from 0 to `span`. */
uint32_t mm_search_best(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                        double span, uint32_t *guess);
/* The total if `guess` is played first, or any lower bound on it that reaches `budget`. */
uint32_t mm_search_after(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                         double span, uint32_t guess, uint32_t budget);

#endif

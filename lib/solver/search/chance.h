/* Playing for the best chance, where the guesses left cannot find every secret. */
#ifndef MM_SOLVER_SEARCH_CHANCE_H
#define MM_SOLVER_SEARCH_CHANCE_H

#include "solver/search/position.h"

/* No more of `size` secrets can be found: one by the first guess, one for each other reply by the
 * second, and so on. */
uint64_t mm_wins_at_most(unsigned pegs, uint64_t size, uint32_t guesses);

/* The most secrets that can be found within `guesses`, and a first guess that does it. That is
 * exact for up to two guesses, and for a search of every guess. Otherwise it is the most that the
 * search's width finds. */
uint32_t mm_most_wins(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                      uint32_t *guess);

#endif

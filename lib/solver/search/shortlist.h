/* The guesses worth trying at a position. */
#ifndef MM_SOLVER_SHORTLIST_H
#define MM_SOLVER_SHORTLIST_H

#include "solver/search/bound.h"

/* Small sets are quicker to solve outright than to rank, even for a search of limited width. */
bool mm_tries_all(const mm_search *search, mm_set set);

/* Lists the guesses that might total less than `budget`, the most promising first, without those
 * that are no different from an earlier one. A pick's cost is a lower bound on its total. The
 * order depends on the set alone. The caller frees `*picks`. */
uint32_t mm_shortlist(mm_worker *worker, const mm_search *search, const mm_position *at,
                      uint32_t budget, mm_pick **picks);

#endif

/* Lower bounds on the total of a position. docs/solver.md says why each one is sound. */
#ifndef MM_SOLVER_BOUND_H
#define MM_SOLVER_BOUND_H

#include "solver/search/position.h"

/* From the size alone: one secret is found by the first guess, `fan` by the second, and so on. */
uint32_t mm_size_bound(uint32_t size, uint32_t guesses, uint32_t fan);

/* The measure by which a guess costs the size bounds of its parts. It is valid until the worker's
 * next call. A guess of cost c leads to a total of at least c + size - 1. */
bool mm_bound_measure(mm_worker *worker, const mm_position *at, mm_measure *measure);

/* Each of these can raise the fact, and make it exact. In order of expense: */

/* What is obvious. */
void mm_bound_at_sight(mm_worker *worker, const mm_search *search, const mm_position *at,
                       mm_fact *fact);
/* What an earlier search has found. */
void mm_bound_from_memo(mm_worker *worker, const mm_search *search, const mm_position *at,
                        mm_fact *fact);
/* The best that any guess can do by mm_bound_measure(), or `budget` if none gets below that. */
void mm_bound_one_step(mm_worker *worker, const mm_search *search, const mm_position *at,
                       uint32_t budget, mm_fact *fact);

/* Lowers at->fan to the truth. */
void mm_tighten_fan(mm_worker *worker, const mm_search *search, mm_position *at);

#endif

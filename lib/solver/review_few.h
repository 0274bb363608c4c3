/* Perfect play among a few candidates, which needs no list of the board.
 *
 * Both functions give MM_ERR_TOO_LARGE where they can prove nothing. Up to three candidates are
 * always proved. The candidates must be up to date. */
#ifndef MM_SOLVER_REVIEW_FEW_H
#define MM_SOLVER_REVIEW_FEW_H

#include "solver/solver.h"

/* The least total of guesses, and a guess that reaches it. */
mm_status mm_few_best(const mm_solver *solver, uint64_t *total, mm_code *guess);
/* The least total if `guess` is played first. */
mm_status mm_few_after(const mm_solver *solver, const mm_code *guess, uint64_t *total);

#endif

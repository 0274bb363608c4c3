/* Perfect play at the positions of one game, where a review can afford it.
 *
 * Each proof has a budget of its own, so whether a position is proved does not depend on the move
 * that is played there. One that is out of reach gives MM_ERR_TOO_LARGE. The solver's candidates
 * must be up to date, and between calls it may only gain rows. */
#ifndef MM_SOLVER_REVIEW_PROOF_H
#define MM_SOLVER_REVIEW_PROOF_H

#include "solver/search/search.h"
#include "solver/solver.h"

/* Starts as zeros. */
typedef struct mm_prover {
    mm_search search;                    /* its memo serves every position */
    uint64_t too_many;                   /* a search failed with this many secrets; 0 if none has */
    unsigned failed_bests, failed_moves; /* the searches of each kind that ran out */
} mm_prover;

void mm_prover_end(mm_prover *prover);

/* The least total of guesses, and a legal guess that reaches it. */
mm_status mm_prove_best(mm_prover *prover, const mm_solver *solver, uint64_t *total,
                        mm_code *guess);
/* The least total if `guess` is played first, whether or not it is legal. */
mm_status mm_prove_after(mm_prover *prover, const mm_solver *solver, const mm_code *guess,
                         uint64_t *total);

#endif

/* The secrets that fit a solver's rows. */
#ifndef MM_SOLVER_CANDIDATES_H
#define MM_SOLVER_CANDIDATES_H

#include "solver/solver.h"
#include "solver/unlisted/climb.h"

/* To be called when the row at `index` has changed or gone. */
void mm_unapply_rows(mm_solver *solver, size_t index);
void mm_free_candidates(mm_solver *solver);

/* Brings the candidates up to date. The functions below need that. */
mm_status mm_update_candidates(mm_solver *solver);

/* The candidates that are at hand: all of them on a listed board, and otherwise perhaps a sample.
 */
static inline mm_pool mm_candidate_pool(const mm_solver *solver)
{
    const mm_packed *codes = solver->space ? solver->space->codes : solver->finds.codes;
    return (mm_pool){codes, solver->ids, solver->finds.stored};
}

static inline mm_packed mm_candidate(const mm_solver *solver, uint32_t index)
{
    return mm_pool_code(mm_candidate_pool(solver), index);
}

static inline bool mm_has_all_candidates(const mm_solver *solver)
{
    return solver->finds.exact && solver->finds.stored == solver->finds.count;
}

/* On a listed board only. */
static inline mm_set mm_candidate_set(const mm_solver *solver)
{
    return (mm_set){solver->ids, solver->finds.stored};
}

#endif

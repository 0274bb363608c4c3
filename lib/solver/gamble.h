/* Auto's hint when the guess limit leaves no sure win. The candidates must be up to date. */
#ifndef MM_SOLVER_GAMBLE_H
#define MM_SOLVER_GAMBLE_H

#include "solver/solver.h"

/* Whether the secrets are too many for any strategy to find within `guesses`. */
bool mm_are_too_many(const mm_solver *solver, uint32_t guesses);

/* Plays for the most wins within the guesses left, of which there must be some. */
mm_status mm_gamble(const mm_solver *solver, mm_hint *hint);

#endif

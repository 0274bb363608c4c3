#ifndef MM_SOLVER_UNLISTED_REFUTE_H
#define MM_SOLVER_UNLISTED_REFUTE_H

#include "solver/unlisted/sieve.h"

/* True if the black pegs alone prove that nothing fits. */
bool mm_sieve_refute(mm_sieve *sieve);

#endif

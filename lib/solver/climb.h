#ifndef MM_SOLVER_CLIMB_H
#define MM_SOLVER_CLIMB_H

#include "solver.h"

/* A good guess, judged on a sample of the candidates, which must be up to date. With `fitting`, it
 * is one of them. It always wins or rules something out. */
mm_status mm_climb(const mm_solver *solver, bool fitting, mm_code *guess);

#endif

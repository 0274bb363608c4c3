#ifndef MM_SOLVER_FACTS_H
#define MM_SOLVER_FACTS_H

#include "solver/solver.h"

/* Brings the candidates and solver->facts up to date. */
mm_status mm_update_facts(mm_solver *solver);

#endif

#ifndef MM_SOLVER_FACTS_H
#define MM_SOLVER_FACTS_H

#include "solver/solver.h"

/* Brings the candidates and solver->facts up to date. */
mm_status mm_update_facts(mm_solver *solver);
/* Works out `possible` and `exact`: for each place, among the candidates that agree with a valid
 * draft in the other places. */
mm_status mm_draft_facts(mm_solver *solver, const mm_code *draft, mm_facts *facts);

#endif

/* Rows that cannot all be true. */
#ifndef CLI_COMMANDS_CONTRADICTION_H
#define CLI_COMMANDS_CONTRADICTION_H

#include "report/reporter.h"

/* Reports the board, which is the solver's rows and then these, and why no secret fits it. `place`
 * goes before the words. Returns the fix if there is only one, and otherwise row number 0. */
row_fix explain_contradiction(const mm_rules *rules, mm_solver *solver, const mm_row *rows,
                              size_t count, const char *place);

#endif

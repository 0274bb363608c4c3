/* Rows that cannot all be true. */
#ifndef CLI_COMMANDS_CONTRADICTION_H
#define CLI_COMMANDS_CONTRADICTION_H

#include <mastermind.h>

/* Reports the board, and why the solver refused `row`. `place` goes before the words. */
void explain_contradiction(const mm_rules *rules, mm_solver *solver, const mm_row *row,
                           const char *place);

#endif

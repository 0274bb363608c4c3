/* Setting up a solver, and telling what it finds. An int is an exit status. */
#ifndef CLI_ADVICE_H
#define CLI_ADVICE_H

#include "options.h"

/* A solver with the settings of the command line and the environment, and a progress bar. The
 * caller destroys it, whatever happens. `game` brings rows, and may be NULL. */
int open_solver(const options *opts, const mm_rules *rules, const mm_game *game,
                mm_solver **solver);
/* The same, with the rules and rows of the arguments or of --file. */
int open_solver_with_rows(const options *opts, mm_rules *rules, mm_solver **solver);
/* Takes the progress bar away. Due after each long call. */
void end_progress(void);

mm_status suggest(const options *opts, mm_solver *solver, mm_hint *hint, mm_error *error);

/* The solver's rows as a board. `more` is one further row, or NULL. */
void say_rows(const mm_rules *rules, const mm_solver *solver, const mm_row *more);
void say_colors(const mm_rules *rules);
void say_code(const mm_rules *rules, const mm_code *code);
/* Words or JSON fields. */
void say_left(uint64_t left, bool exact);
/* Words, or a `hint` object that is left open. With `secrets`, names them if they are few. */
void say_hint(const mm_rules *rules, mm_solver *solver, const mm_hint *hint, bool secrets);
/* Explains a row that the solver refused. `place` goes before the words. */
void refuse_contradiction(mm_solver *solver, const mm_row *row, const char *place);

#endif

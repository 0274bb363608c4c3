/* The rows that a command is given, as arguments or in --file. */
#ifndef CLI_COMMANDS_GIVEN_ROWS_H
#define CLI_COMMANDS_GIVEN_ROWS_H

#include "commands/user_file.h"
#include "options/options.h"

typedef struct given_rows {
    mm_rules rules; /* of the flags, or of the saved game */
    mm_row *rows;
    uint32_t *lines; /* where each row stands in the file */
    size_t count;
    mm_game *game;  /* has the rows instead, if the file is a saved game */
    user_file file; /* has no name if the rows are arguments */
} given_rows;

bool rows_are_given(const options *opts);

/* The caller frees them with free_given_rows(), even after a failure. */
exit_status read_given_rows(const options *opts, given_rows *given);
void free_given_rows(given_rows *given);

/* As open_solver(), with the rows added. Rows that contradict each other are explained. */
exit_status open_solver_with_rows(const options *opts, const given_rows *given, mm_solver **solver);

#endif

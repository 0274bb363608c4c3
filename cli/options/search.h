/* From the search options to a solver. */
#ifndef CLI_OPTIONS_SEARCH_H
#define CLI_OPTIONS_SEARCH_H

#include "options/options.h"

/* A solver with the settings of the command line and of MM_KERNEL, and a progress bar. `game`
 * brings rows, and may be NULL. The caller destroys the solver, even after a failure. */
exit_status open_solver(const options *opts, const mm_rules *rules, const mm_game *game,
                        mm_solver **solver);

mm_strategy strategy_from(const options *opts);

#endif

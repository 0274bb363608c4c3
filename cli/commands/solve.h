/* mm-cli solve */
#ifndef CLI_COMMANDS_SOLVE_H
#define CLI_COMMANDS_SOLVE_H

#include "options/options.h"

exit_status run_solve(const options *opts);

#endif

#ifndef CLI_COMMANDS_PUZZLE_H
#define CLI_COMMANDS_PUZZLE_H

#include "options/options.h"

exit_status run_puzzle(const options *opts);

#endif

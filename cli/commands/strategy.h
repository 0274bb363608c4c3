/* mm-cli strategy */
#ifndef CLI_COMMANDS_STRATEGY_H
#define CLI_COMMANDS_STRATEGY_H

#include "options/options.h"

exit_status run_strategy(const options *opts);

#endif

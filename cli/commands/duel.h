#ifndef CLI_COMMANDS_DUEL_H
#define CLI_COMMANDS_DUEL_H

#include "options/options.h"

exit_status run_duel(const options *opts);

#endif

/* mm-cli score */
#ifndef CLI_COMMANDS_SCORE_H
#define CLI_COMMANDS_SCORE_H

#include "options/options.h"

exit_status run_score(const options *opts);

#endif

/* mm-cli play */
#ifndef CLI_COMMANDS_PLAY_PLAY_H
#define CLI_COMMANDS_PLAY_PLAY_H

#include "options/options.h"

exit_status run_play(const options *opts);

#endif

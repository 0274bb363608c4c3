/* `solve` without rows: the computer guesses, and the user gives the feedback. */
#ifndef CLI_COMMANDS_DIALOGUE_DIALOGUE_H
#define CLI_COMMANDS_DIALOGUE_DIALOGUE_H

#include "options/options.h"

exit_status run_dialogue(const options *opts);

#endif

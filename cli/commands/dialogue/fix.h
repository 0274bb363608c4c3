/* Correcting the feedback of any row of a dialogue. */
#ifndef CLI_COMMANDS_DIALOGUE_FIX_H
#define CLI_COMMANDS_DIALOGUE_FIX_H

#include "commands/dialogue/state.h"
#include "io/input.h"

/* Answers a line for which is_fix() holds. A fix that is refused leaves the rows as they were. */
void take_fix(dialogue *d, const line *typed);

#endif

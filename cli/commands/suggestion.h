/* Finding the next guess for someone who plays on a real board. */
#ifndef CLI_COMMANDS_SUGGESTION_H
#define CLI_COMMANDS_SUGGESTION_H

#include "report/reporter.h"

/* A failure leaves `next` as it was. */
mm_status suggest(mm_solver *solver, mm_strategy strategy, suggestion *next, mm_error *error);

#endif

/* Ending a command. A function that returns an exit_status has already reported its failure, so
 * callers only pass it on. */
#ifndef CLI_REPORT_FAILURE_H
#define CLI_REPORT_FAILURE_H

#include "io/console.h"

#include <mastermind.h>

typedef enum exit_status { SUCCEEDED = 0, FAILED = 1, BAD_USAGE = 2 } exit_status;

/* These report why the command cannot go on, and return `status`. */
exit_status fail(exit_status status, const char *code, const char *format, ...) PRINTF(3, 4);
exit_status fail_with(exit_status status, const mm_error *error);
#define MISUSE(...) fail(BAD_USAGE, "usage", __VA_ARGS__)

#endif

/* mm-cli review */
#ifndef CLI_COMMANDS_REVIEW_H
#define CLI_COMMANDS_REVIEW_H

#include "options/options.h"

exit_status run_review(const options *opts);

/* Grades the solver's rows, and reports the result. */
exit_status review_rows(const mm_rules *rules, mm_solver *solver);

#endif

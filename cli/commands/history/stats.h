/* mm-cli stats */
#ifndef CLI_COMMANDS_HISTORY_STATS_H
#define CLI_COMMANDS_HISTORY_STATS_H

#include "options/options.h"

exit_status run_stats(const options *opts);

/* Counts the finished games under these rules, and reports the result. */
exit_status show_stats(const options *opts, const mm_rules *rules);

#endif

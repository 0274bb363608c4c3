/* A player's record as text. */
#ifndef CLI_REPORT_TEXT_STATS_H
#define CLI_REPORT_TEXT_STATS_H

#include "report/reporter.h"

void text_stats(const player_stats *stats, const char *rule_flags);

#endif

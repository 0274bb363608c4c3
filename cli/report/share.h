/* The lines that tell others how a game went. */
#ifndef CLI_REPORT_SHARE_H
#define CLI_REPORT_SHARE_H

#include "report/reporter.h"

/* `rule_flags` are the options that give the game's rules, each after a space. */
void say_share_lines(const game_view *view, const char *rule_flags);

#endif

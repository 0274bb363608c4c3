/* Pieces of text that a game and the solver both show. */
#ifndef CLI_REPORT_TEXT_PARTS_H
#define CLI_REPORT_TEXT_PARTS_H

#include "report/reporter.h"

/* Lists the board's colors, and what the secret may not start with. */
void say_colors(const mm_rules *rules);
/* A code in its paint, within a line. */
void say_code(const mm_rules *rules, const mm_code *code);
/* A line on how many secrets fit. */
void say_left(uint64_t count, bool exact);
void say_suggestion(const mm_rules *rules, const suggestion *next);

#endif

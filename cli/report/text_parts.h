/* Pieces of text that a game and the solver both show. */
#ifndef CLI_REPORT_TEXT_PARTS_H
#define CLI_REPORT_TEXT_PARTS_H

#include "io/console.h"
#include "report/reporter.h"
#include "report/words.h"

/* Lists the board's colors, and what the secret may not start with. */
void say_colors(const mm_rules *rules);
/* A code in its paint, within a line. */
void say_code(const mm_rules *rules, const mm_code *code);
/* A line on how many secrets fit. */
void say_left(uint64_t count, bool exact);
void say_suggestion(const mm_rules *rules, const suggestion *next);

/* Whole lines of a game's heading. `daily` is as in game_view. */
void say_title(const mm_rules *rules, uint64_t daily);
void say_goal(const mm_rules *rules, uint64_t daily);
void say_leading_zero_rule(const mm_rules *rules);
void say_scoring(const mm_rules *rules);
void say_first_step(const mm_rules *rules);

/* Within a line: a space and the date, if there is one. */
void say_daily_date(uint64_t daily);
/* Within a line, for rules that have a limit. */
void say_guesses_left(const mm_rules *rules, size_t turns);
word example_guess(const mm_rules *rules);

/* Ends a capture of whole lines and says them, folded at words if the game is on a screen. */
void say_captured(const game_view *view, capture *said);

#endif

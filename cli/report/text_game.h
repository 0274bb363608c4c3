/* A game as text. */
#ifndef CLI_REPORT_TEXT_GAME_H
#define CLI_REPORT_TEXT_GAME_H

#include "report/reporter.h"

/* The events, as reporter.h describes them. */
void text_game_start(const game_view *view);
void text_game_help(const game_view *view, const char *commands);
void text_guess(const game_view *view, const mm_row *row);
void text_undo(const game_view *view);
void text_hint(const game_view *view, const mm_hint *hint);
void text_clue(const game_view *view, const mm_clue *clue, const char *message, bool exact);
void text_game_end(const game_view *view, const char *rule_flags);

/* Every row, however small the screen. */
void text_whole_board(const game_view *view);
/* The goal, the colors, the scoring and the limit. */
void text_rules(const game_view *view);

#endif

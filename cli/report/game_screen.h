/* Fits a game to the terminal. */
#ifndef CLI_REPORT_GAME_SCREEN_H
#define CLI_REPORT_GAME_SCREEN_H

#include "report/reporter.h"

/* Draws the whole screen, with `note` below the board. A note is never cut: a long one scrolls. It
 * is not an event, because only a person has a screen. */
void draw_game(const game_view *view, const char *note);

#endif

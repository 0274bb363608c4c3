/* The board and its legend as a screen shows them: wide pegs on a tray. */
#ifndef CLI_REPORT_PEGS_H
#define CLI_REPORT_PEGS_H

#include <mastermind.h>

typedef struct board {
    mm_rules rules;
    mm_row *rows;
    size_t turns;
} board;

/* A copy that outlives the game. The caller frees `rows`. */
board board_of(const mm_game *game);

/* One line, as wide as the terminal allows. A row that is not yet played has holes. */
void say_board_row(const board *shown, size_t index);
/* A line of bare tray, to keep the pegs of two rows apart. */
void say_board_gap(const board *shown);
bool board_has_tray(const board *shown);

/* The colors, with those that one row alone rules out dimmed and in parentheses. */
void say_board_legend(const board *shown, bool with_names);

#endif

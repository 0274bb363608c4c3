/* A game at the command line. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli.h"
#include "input.h"

typedef struct session {
    const options *opts;
    mm_rules rules;
    mm_game *game;
    mm_solver *solver; /* has the game's rows, or is NULL until it is needed */
    const char *path;  /* of the saved game, or NULL */
    bool saved;        /* the file has the last move */
    bool screen;       /* the board is drawn in place */
    bool told[MM_CLUE_NOT_AT + 1][MM_MAX_PEGS][MM_MAX_COLORS]; /* clues */
} session;

/* turn.c */
void save_game(session *s);
mm_solver *solver_of(session *s);
/* Answers a line that is not blank. False if it asks to leave. */
bool take_turn(session *s, const line *typed);

/* view.c */
void show_start(const session *s);
/* The whole screen, with `note` below the board. */
void show_screen(const session *s, const char *note);
/* The board after a guess or an undo, unless the screen shows it. */
void show_board(const session *s);
void show_help(const session *s);
void show_end(const session *s);
/* Ends a JSON reply to a move, with whether it was saved. */
void end_move_reply(const session *s);

#endif

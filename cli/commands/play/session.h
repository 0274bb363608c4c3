/* A game at the command line, with its solver and its file. */
#ifndef CLI_COMMANDS_PLAY_SESSION_H
#define CLI_COMMANDS_PLAY_SESSION_H

#include "commands/history/history.h"
#include "options/options.h"
#include "report/reporter.h"

typedef enum clue_state { UNTOLD, PERHAPS_TOLD, TOLD } clue_state;

typedef struct session {
    /* These last from one game to the next. */
    const options *opts;
    mm_rules rules;
    const char *path; /* of the saved game, or NULL */
    bool screen;      /* the board is drawn in place */
    bool remembers;   /* games go into the history */

    mm_game *game;
    mm_solver *solver; /* has the game's rows, or is NULL until solver_of() is asked */
    bool saved;        /* the file has the last move */
    bool leaving;      /* the player asked to quit */
    bool wants_new;    /* the player asked for another game instead */
    uint64_t daily;    /* the date of a daily game, or 0 */
    kept_name kept_as; /* in the history; empty until the game is there */
    bool kept;         /* the history has the last move */
    char *notice;      /* what to say when the game begins, or NULL */
    char *last_copy;   /* the text that the save command last wrote, or NULL */
    size_t earlier_turns, earlier_hints; /* those that a resumed game came with */
    clue_state clues[MM_CLUE_NOT_AT + 1][MM_MAX_PEGS][MM_MAX_COLORS]; /* by kind, peg and color */
} session;

game_view view_of(const session *s);
mm_solver *solver_of(session *s);

/* Goes on with a game that was played before. The session then owns it. */
void take_up_game(session *s, mm_game *game);

/* The game as a saved one. The caller frees it. */
char *saved_text(const session *s);
/* Whether the path is a regular file with just this text. */
bool file_holds(const char *path, const char *text);
/* Saves to the path and the history, as far as the session has them. If it fails, it complains and
 * the game goes on. */
void save_game(session *s);
/* Only the first half of that. */
void save_to_path(session *s);
/* Due after a guess or an undo: saves the game, and drops the solver with the old rows. */
void rows_changed(session *s);
/* Frees the game and all that belongs to it. */
void forget_game(session *s);

#endif

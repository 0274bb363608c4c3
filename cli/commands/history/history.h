/* The games played on a terminal: a folder with one saved game for each.
 *
 * A game is claimed before it is played, and only one program can claim it. So two terminals never
 * write the same file, and reading needs no claim, since a file is replaced in one step. */
#ifndef CLI_COMMANDS_HISTORY_HISTORY_H
#define CLI_COMMANDS_HISTORY_HISTORY_H

#include <mastermind.h>

/* A file in the folder. */
typedef struct kept_name {
    char text[256];
} kept_name;

typedef struct kept_game {
    kept_name name;
    uint64_t written; /* greater for a later last move */
    mm_state state;
    size_t turns;
} kept_game;

/* The games under these rules, or all for NULL, by their last move with the oldest first. Whatever
 * cannot be read is named in a complaint and left out. The caller frees the result. */
kept_game *list_history(const mm_rules *rules, size_t *count);

/* Names and claims a file for a new game. */
kept_name claim_new_name(void);
kept_name daily_name(const mm_rules *rules, uint64_t date);
/* The date of a daily game, as YYYYMMDD, and 0 for any other. */
uint64_t date_of(const kept_name *name);
/* Whether `path` is a file of the history, and if so which. */
bool find_in_history(const char *path, kept_name *name);
bool is_kept(const kept_name *name);

/* False if another terminal has the game. A claim ends the one before it. */
bool claim_game(const kept_name *name);
void release_game(void);

/* The caller destroys the game. NULL, with a complaint, if it cannot be read. */
mm_game *load_kept(const kept_name *name);
/* Says whether the text was written. Only the first failure is complained of. */
bool keep_text(const kept_name *name, const char *text);

#endif

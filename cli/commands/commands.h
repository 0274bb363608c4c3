/* The commands of mm-cli, and what they share. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options/options.h"

/* NAME.c defines NAME_command. The table of commands is in cli/meson.build. */
typedef struct command {
    const char *name;
    exit_status (*run)(const options *opts);
    const char *arguments; /* as its usage shows them, or NULL if it takes none */
    uint64_t own_options;  /* those that it takes besides the ones for rules and output */
    /* Of the ones for rules and output, those that do nothing here. Its help leaves them out. */
    uint64_t idle_options;
    uint32_t idle_rules;
    const char *summary; /* one line, without a full stop */
    const char *details; /* whole lines for its help */
} command;

/* ---- What one command does for another ---- */

/* `solve` without rows. */
exit_status run_dialogue(const options *opts);
/* Plays the text as a guess, or says why the game does not take it. */
mm_status play_guess(mm_game *game, const char *text, mm_error *error);
/* Grades the solver's rows. */
exit_status tell_review(const position *given);
/* A line on the daily games that were won under these rules. */
void say_daily_streak(const mm_rules *rules);
/* Counts the finished games under these rules. */
exit_status tell_stats(const options *opts, const mm_rules *rules);

/* ---- prompt.c: the loop that reads lines and answers them ---- */

/* What may be typed in place of a move. One that has no function leaves the prompt. */
typedef struct prompt_command {
    const char *words;
    void (*run)(void *state);
    void (*run_on)(void *state, const char *rest); /* for one that more text follows */
    const char *summary;                           /* NULL keeps it out of say_commands() */
    bool after_game;                               /* it works once the game is over too */
} prompt_command;

typedef struct prompt {
    void *state; /* for each function here, and for those of the commands */
    const mm_rules *rules;
    /* What to prompt with, or an empty phrase once there is nothing more to ask. */
    phrase (*ask)(void *state);
    /* Answers the line if it is a move. Otherwise `error` says why it is none. */
    mm_status (*take_move)(void *state, const char *text, mm_error *error);
    const char *move;               /* what a move is, such as "a guess" */
    const prompt_command *commands; /* up to one whose words are NULL */
    const game_view *view;          /* a game to keep drawn on a screen, or NULL */
    bool unseen;                    /* nothing typed is shown, quoted or remembered */
} prompt;

/* Gives each line that is not blank one reply. False if the user left before the end. */
bool converse(const prompt *talk);
/* Whether the line is these words or a synonym, whatever the case and the spaces. */
bool line_means(const char *text, const char *words);
/* The command that the line gives, or NULL. */
const prompt_command *find_prompt_command(const prompt_command *commands, const char *text);
/* False if the command leaves. */
bool obey(const prompt_command *given, void *state, const char *text);
void say_commands(const prompt_command *commands);

/* ---- saving.c: writing a game over no text but what this program last read or wrote ---- */

typedef struct save_result {
    bool written;
    bool is_foreign; /* the file holds something else, and was left as it is */
    const char *failure;
} save_result;

/* `known` is what a file is taken to hold. Without a text, the file is taken to be new. */

void know_game(buffer *known, const mm_game *game);
void forget_text(buffer *known);
bool file_holds(const char *path, buffer known);
/* What was written is known afterwards. */
save_result write_game(const char *path, const mm_game *game, buffer *known);
/* Asks the player, if there is one, whether a file that exists may be written over. If so it
 * becomes known, and the result is NULL. Otherwise that says what the file is or holds. */
const char *ask_to_replace(const char *path, buffer *known);

/* ---- history.c: the games played on a terminal, as a folder with a saved game for each ----
 *
 * A game is claimed before it is played, and only one program can claim it. So two terminals never
 * write the same file, and reading needs no claim, since a file is replaced in one step. */

/* A file in the folder. */
typedef struct kept_name {
    char text[256];
} kept_name;

/* A game may be played more than once, and each play has a file. */
typedef struct kept_play {
    char *name;
    uint64_t id;    /* mm_game_id(), or 0 if the file could not be read */
    uint64_t place; /* greater for a later one */
    bool is_over;   /* if not, it may be over all the same */
    bool is_new;    /* to the stored order */
    mm_game *game;  /* once it is read */
} kept_play;

typedef struct kept_plays {
    kept_play *plays;
    size_t count;
} kept_plays;

/* All plays, with the last that was played last, until the next call. Only files that are new to
 * the history are read. */
kept_plays read_history(void);
/* Whether one of the first `end` plays finished the game with this id. */
bool was_finished(kept_plays all, size_t end, uint64_t id);
/* The caller destroys the game. NULL, with a complaint, if it cannot be read. */
mm_game *load_kept(const char *name);
/* The same for a game that the play keeps. */
const mm_game *game_of(kept_play *play);
/* What a file's name says, or else today. */
uint32_t date_begun(const char *name);
/* Whether `path` is a file of the history, and if so which. */
bool find_in_history(const char *path, kept_name *name);

/* Names and claims a file for a new play. False if another terminal has begun the same game today.
 */
bool claim_new_name(const mm_game *game, uint32_t begun, bool with_own_file, kept_name *name);
/* Whether a play goes on from a file of the player's, and so is not to be offered. */
bool has_own_file(const char *name);
/* False if another terminal has the play. A claim lasts until the next, or unlock_byte(). */
bool claim_game(const char *name);
/* `is_first` since it was claimed. Only the first failure is complained of. */
save_result keep_play(const char *name, const mm_game *game, buffer *known, bool is_first);

/* ---- session.c: where the game of `play` comes from, and where it is saved ---- */

typedef struct session {
    /* These last from one game to the next, and so does the path in the view. */
    const options *opts;
    mm_rules rules;
    bool remembers; /* games go into the history */
    buffer at_path;

    game_view view;
    mm_solver *solver; /* may lack the latest moves */
    bool leaving;      /* the player quit before the game began */
    bool wants_new;    /* the player asked for another game instead */
    uint32_t begun;    /* the date when the game was first begun, as far as that is known */
    kept_name kept_as; /* in the history; empty until the game is there */
    bool kept;         /* the history has the last move */
    bool has_moved;    /* since then */
    char *notice;      /* what to say when the game begins, or NULL */
    bool lost_path;    /* the last move could not be written there */
    buffer in_history, last_copy;
} session;

/* The game that the options ask for, new or resumed. This also sets the rules and the path. */
exit_status start_first_game(session *s);
/* Whether the next game takes the path, which the player must then have agreed to. */
bool saves_over_last_game(const session *s);
/* Replaces the game with a random one by the same rules. */
exit_status start_another_game(session *s);
/* Frees the game and all that belongs to it. */
void forget_game(session *s);

/* Saves to the path and the history, as far as the session has them. If it fails, it complains and
 * the game goes on. */
void save_game(session *s);
/* Only the first half of that. */
void save_to_path(session *s);
/* Writes the game once to another file. Returns why it could not, or an empty phrase. */
phrase save_copy(session *s, const char *path);

#endif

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

/* ---- history.c: the games played on a terminal, as a folder with a saved game for each play ----
 *
 * A game is rules and a seed, and a play is one board of it. A program replaces a play's file only
 * while that holds what it last read or wrote. Otherwise it goes on in a new file, and so two
 * terminals are simply two plays. */

/* A file in the folder. */
typedef struct kept_name {
    char text[256];
} kept_name;

typedef struct kept_play {
    char *name;
    uint64_t id;        /* mm_game_id(), or 0 if the file could not be read */
    uint64_t place;     /* greater for a play whose last move came later */
    bool is_noted_over; /* the order says so; after a crash it may lag behind the file */
    bool is_unordered;  /* the order had no line for it */
    mm_game *game;      /* once it is read */
} kept_play;

typedef struct kept_plays {
    kept_play *plays;
    size_t count;
} kept_plays;

/* All plays in the order of their last moves, until the next call. Only files that are new to the
 * history are read. */
kept_plays read_history(void);
/* Whether one of the first `end` plays finished the game with this id. */
bool was_finished(kept_plays all, size_t end, uint64_t id);
/* The game of a play, which keeps it. NULL, with a complaint, if it cannot be read. */
const mm_game *game_of(kept_play *play);
/* What a file's name says, or else today. */
uint32_t date_begun(const char *name);
/* The earliest date on which a play of the game was begun, or else `otherwise`. */
uint32_t date_first_begun(const mm_game *game, uint32_t otherwise);
/* Whether `path` is a file of the history, and if so which. */
bool find_in_history(const char *path, kept_name *name);
/* Whether a play goes on from a file of the player's, and so is not to be offered. */
bool has_own_file(const char *name);
/* Counts what the other plays of a game showed, once it has ended. Returns whether one of them had
 * finished it. */
bool carry_over_history(mm_game *game);

/* Where the history has the play that is going on. */
typedef struct history_entry {
    kept_name name; /* empty until it has a file */
    buffer known;   /* what that was last seen to hold */
    uint32_t begun; /* the date for the name of a new file */
    bool is_current;
} history_entry;

/* Writes the play, and sets `is_current` if that worked. Only the first failure is complained of.
 */
void keep_play(history_entry *entry, const mm_game *game, bool with_own_file);

/* ---- session.c: where the game of `play` comes from, and where it is saved ---- */

typedef struct session {
    /* These last from one game to the next, and so does the path in the view. */
    const options *opts;
    mm_rules rules;
    bool remembers; /* games go into the history */
    buffer at_path; /* what the file at the path was last seen to hold */

    game_view view;
    mm_solver *solver;          /* may lack the latest moves */
    bool leaving;               /* the player quit before the game began */
    bool wants_new;             /* the player asked for another game instead */
    bool has_moved;             /* the game was changed since it was begun or resumed */
    char *notice;               /* what to say when the game begins, or NULL */
    const char *on_other_plays; /* how they bear on the result, or NULL */
    history_entry kept;
    buffer last_copy; /* what `save FILE` wrote */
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
/* Tries once more, and quietly, whatever the last save could not write. */
void retry_saving(session *s);
/* Writes the game once to another file. Returns why it could not, or an empty phrase. */
phrase save_copy(session *s, const char *path);

#endif

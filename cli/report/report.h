/* What several commands have to say, as text and as JSON. The say_ functions write text, the json_
 * ones JSON, and the tell_ ones whichever of the two is wanted. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "io/io.h"

/* ---- words.c: small texts, returned by value so that they can be used as arguments ---- */

typedef struct phrase {
    char text[512];
} phrase;

phrase phrase_of(const char *format, ...) PRINTF(1, 2);
void extend(phrase *start, const char *format, ...) PRINTF(2, 3);

phrase code_word(const mm_rules *rules, const mm_code *code);
/* The same as the board shows it, where an empty hole is not a letter. */
phrase pegs_word(const mm_rules *rules, const mm_code *code);
char face_of(const mm_rules *rules, uint32_t color);
phrase feedback_word(const mm_feedback *feedback);
phrase feedback_sentence(const mm_rules *rules, const mm_feedback *feedback);
/* The user's text, escaped and shortened. */
phrase quote(const char *text);
#define MOST_WORDS 32
/* "a, b or c", of words that end with NULL, or that `choice` gives in turn. */
phrase list_words(const char *const *words);
phrase list_choices(const char *(*choice)(size_t index));
/* YYYYMMDD as YYYY-MM-DD. */
phrase date_word(uint32_t date);
/* A bar for `count` that is `width` long for `most`. It is rounded up, so that even 1 shows. */
phrase bar_of(uint64_t count, uint64_t most, unsigned width);
/* The ending, unless the count is 1. */
const char *plural(uint64_t count, const char *ending);

/* ---- json.c: one object per line. Only this file writes a quote or a comma. ----
 *
 * A `key` names a member of the object that is open, and is NULL for an item of an array. Programs
 * rely on every event and field, so add fields at the end, and never rename or remove one. */

void json_begin_event(const char *name);
/* Also flushes, since the reader may be waiting for this line before it writes its own. */
void json_end_event(void);
/* An object or an array, by its bracket. */
void json_open(const char *key, char bracket);
void json_close(char bracket);

/* `text` must be valid UTF-8. */
void json_string(const char *key, const char *text);
void json_integer(const char *key, uint64_t value);
/* With six decimals. */
void json_real(const char *key, double value);
void json_bool(const char *key, bool value);

/* Members that several events have. */
void json_code(const char *key, const mm_rules *rules, const mm_code *code);
void json_feedback(const mm_feedback *feedback);
void json_row(const mm_rules *rules, const mm_row *row);
void json_row_object(const char *key, const mm_rules *rules, const mm_row *row);
void json_rows(const mm_rules *rules, const mm_row *rows, size_t count);
void json_seed(uint64_t seed);
/* The start of the events that a game shares with other commands, which each ends in its way. */
void json_begin_guess(const mm_rules *rules, size_t turn, const mm_row *row, mm_state state);
void json_begin_end(mm_state state, size_t turns);

/* ---- messages.c: help, refusals, failures and progress ---- */

/* A function that returns one of these has already reported its failure. */
typedef enum exit_status { SUCCEEDED = 0, FAILED = 1, BAD_USAGE = 2 } exit_status;

/* These report why the command cannot go on, and return `status`. `code` never changes. */
exit_status fail(exit_status status, const char *code, const char *format, ...) PRINTF(3, 4);
exit_status fail_with(exit_status status, const mm_error *error);
#define MISUSE(...) fail(BAD_USAGE, "usage", __VA_ARGS__)

/* These report that something typed is refused, and the command goes on. */
void refuse(mm_status status, const char *message);
void refuse_with(const mm_error *error);

/* Ends a capture, and tells its text: to a program, as the message of a `help` event. */
void tell_capture_as_help(void);

/* A solver's mm_progress callback: draws the bar, and stops the work after a caught Ctrl-C. */
bool show_progress(void *user, double done);

/* ---- rules.c: a board's rules in words, and as flags ---- */

#define ALL_DIGITS "0123456789" /* the symbols of --digits */

/* Whether the colors have names, or are only symbols. */
bool colors_have_names(const mm_rules *rules);
/* Whether they have names, but are not what a mere number of colors gives. */
bool colors_are_chosen(const mm_rules *rules);
phrase symbols_of(const mm_rules *rules);
/* The rules must be valid. */
mm_board_info board_of(const mm_rules *rules);
/* "red,green,blue", or "" if there are no names. */
phrase names_of(const mm_rules *rules);
/* The flags that give these rules, each after a space. */
phrase rule_flags(const mm_rules *board);
/* The same, or " the classic rules" if there are none. */
phrase rule_flags_or_classic(const mm_rules *rules);
/* The flags that give a game or a puzzle again: by its `day`, or if that is 0 by its seed. */
phrase replay_flags(const mm_rules *rules, uint32_t day, uint64_t seed);

/* "4 pegs" */
phrase code_length(const mm_rules *rules);
/* A sentence on whether colors repeat. */
phrase repeats_rule(const mm_rules *rules);
/* What a list of the colors is headed by. */
const char *palette_heading(const mm_rules *rules);
phrase example_guess(const mm_rules *rules);

/* These say whole lines. `daily` is the date of a daily game as YYYYMMDD, or 0. */
void say_title(const mm_rules *rules, uint32_t daily);
void say_goal(const mm_rules *rules, uint32_t daily);
/* The rules that the goal does not mention. */
void say_further_rules(const mm_rules *rules);
/* The colors, and those further rules. */
void say_colors(const mm_rules *rules);
void say_scoring(const mm_rules *rules);
void say_first_step(const mm_rules *rules);
/* These two stay within a line. */
void say_guesses_left(const mm_rules *rules, size_t turns);
void say_code(const mm_rules *rules, const mm_code *code);

/* ---- game.c: a game, alone or in a duel ---- */

/* A game, and how it is kept and shown. */
typedef struct game_view {
    mm_game *game;
    const char *path; /* of the saved game, or NULL */
    bool saved;       /* the file has the last move */
    bool unaided;     /* there are no hints, clues or undo to offer */
} game_view;

/* Whether the last move is saved, if the game has a file. */
void json_saved(const game_view *view);
void tell_game_start(const game_view *view);
/* The last row. */
void tell_guess(const game_view *view);
/* Nothing on a screen, which has the board already. */
void say_board(const game_view *view);
/* The goal, the colors and the scoring. */
void say_legend(const game_view *view);
void say_how_to_guess(const mm_rules *rules);
/* What comes before the list of commands in a game's help. */
void say_game_help(const game_view *view);
void say_share_lines(const mm_game *game);

/* ---- tray.c: the board and its legend as a screen shows them ---- */

bool has_tray(const mm_game *game);
/* One line, as wide as the terminal allows. A row that is not yet played has holes. */
void say_tray_row(const mm_game *game, size_t index);
/* A line of bare tray, to keep the pegs of two rows apart. */
void say_tray_gap(const mm_game *game);
/* The colors, with those that one row alone rules out dimmed and in parentheses. */
void say_tray_legend(const mm_game *game, bool with_names);

/* ---- layout.c: fitting a game to the screen ---- */

/* Ends a capture, and draws the whole screen with its text as a note below the board. A note is
 * never cut: a long one scrolls. */
void draw_game(const game_view *view);

/* ---- reasons.c: clues, and the steps of a solution ---- */

typedef struct given_clue {
    mm_clue fact;
    mm_error error; /* why there is none */
    size_t rows[MM_MAX_GUESSES], count;
    bool exact; /* no fewer rows would do */
} given_clue;

/* Finds the rows behind a clue, and tells it. `view` is its game, or NULL. */
void tell_clue(const mm_rules *rules, mm_solver *solver, given_clue *given, const game_view *view);

/* These write members of an object that is open. */
void json_steps(const mm_rules *rules, const mm_reasons *reasons);
void json_conclusion(const mm_reasons *reasons);

/* As a lock puzzle has them. The second does so for digits, and draws other rows as a board. */
void say_rows_in_words(const mm_rules *rules, const mm_row *rows, size_t count);
void say_puzzle_rows(const mm_rules *rules, const mm_row *rows, size_t count);

/* A line. One past the last step is the conclusion. */
void say_step(const mm_reasons *reasons, size_t step);
void tell_step(const mm_rules *rules, const mm_reasons *reasons, size_t step);
/* All of them, and in a text the conclusion. */
void tell_steps(const mm_rules *rules, const mm_reasons *reasons);

/* ---- hints.c: what the solver finds ---- */

#define FEW_SECRETS 20

/* The next guess, with the secrets that fit if they are few. */
typedef struct suggestion {
    mm_hint hint;
    mm_code secrets[FEW_SECRETS];
    size_t secret_count; /* 0 if they are not listed */
} suggestion;

/* A failure leaves `next` as it was. */
mm_status suggest(mm_solver *solver, mm_strategy strategy, suggestion *next, mm_error *error);

/* A line on how many secrets fit. */
void say_left(uint64_t count, bool exact);
void say_suggestion(const mm_rules *rules, const suggestion *next);
void json_begin_hint(const mm_rules *rules, const suggestion *next);

/* Another feedback for one row. */
typedef struct row_fix {
    size_t number; /* of the row, from 1; 0 if there is no fix */
    mm_feedback feedback;
} row_fix;

/* Tells why no secret fits the rows, with `place` before the words. Returns the fix if there is
 * only one. */
row_fix tell_contradiction(const mm_rules *rules, const mm_row *rows, size_t count,
                           const char *place);

#endif

/* The events that commands report. A command says what happened, and a reporter decides how that
 * looks: text.c for people, json.c for programs. */
#ifndef CLI_REPORT_REPORTER_H
#define CLI_REPORT_REPORTER_H

#include <mastermind.h>

#define FEW_SECRETS 20

/* A game, and how it is kept and shown. */
typedef struct game_view {
    bool unaided; /* there are no hints, clues or undo to offer */
    const mm_game *game;
    const char *path; /* of the saved game, or NULL */
    bool saved;       /* the file has the last move */
    bool screen;      /* the board is drawn in place, so events need not repeat it */
    uint64_t daily;   /* the date of a daily game as YYYYMMDD, or 0 */
} game_view;

/* A player's finished games under one set of rules. A streak is wins in a row. */
typedef struct player_stats {
    size_t played, won, streak, best_streak;
    size_t guesses;     /* of all wins together */
    size_t *histogram;  /* [i] is the wins in i + 1 guesses */
    size_t longest_win; /* and so the length of the histogram */
    double par;         /* 0 if it is not known */
    bool par_is_exact;
} player_stats;

/* The next guess, with the secrets that fit if they are few. */
typedef struct suggestion {
    mm_hint hint;
    mm_code secrets[FEW_SECRETS];
    size_t secret_count; /* 0 if they are not listed */
} suggestion;

/* What last happened to the rows of a dialogue. */
typedef enum row_change { NO_CHANGE, ROW_ADDED, ROW_UNDONE, ROW_FIXED } row_change;

/* Another feedback for one row. */
typedef struct row_fix {
    size_t number; /* of the row, from 1; 0 if there is no fix */
    mm_feedback feedback;
} row_fix;

/* How a strategy did against every secret. */
typedef struct strategy_result {
    const char *name, *kernel;
    const mm_tree *tree;
    mm_code opening;
    double average;     /* guesses per secret */
    size_t turns;       /* the rows that came before */
    bool forced;        /* the opening was given */
    bool least_worst;   /* the worst case is proved to be the least */
    bool exceeds_limit; /* some secret takes more guesses than the rules allow */
} strategy_result;

typedef struct puzzle {
    mm_rules rules;
    uint64_t seed;
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    size_t count, tries;
    mm_code secret; /* to be told only once `state` is not MM_PLAYING */
    mm_state state;
} puzzle;

/* The players are 1 and 2. */
typedef struct duel {
    size_t rounds, played, points[2];
    unsigned maker; /* of the present round's code */
} duel;

/* 0 for a draw. */
static inline unsigned winner_of(const duel *match)
{
    return match->points[0] == match->points[1] ? 0 : match->points[0] > match->points[1] ? 1 : 2;
}

/* Both reporters fill every member. */
typedef struct reporter {
    /* ---- Any command ---- */

    void (*version)(void);
    void (*help)(const char *text);
    /* Something that was typed is refused, and the command goes on. */
    void (*refusal)(const mm_error *error);
    /* The command cannot go on. `code` is a short name that never changes. */
    void (*failure)(const char *code, const char *message);

    /* ---- A game ---- */

    void (*game_start)(const game_view *view);
    /* `commands` is the list of what may be typed, in whole lines. */
    void (*game_help)(const game_view *view, const char *commands);
    void (*whole_board)(const game_view *view);
    void (*rules)(const game_view *view);
    void (*copy_saved)(const char *path);
    void (*guess)(const game_view *view, const mm_row *row);
    void (*undo)(const game_view *view);
    void (*hint)(const game_view *view, const mm_hint *hint);
    void (*left)(uint64_t count, bool exact);
    /* `clue` is NULL if there is nothing new to tell, and `message` then says so. Unless
     * `exact`, the search for clues was cut short. */
    void (*clue)(const game_view *view, const mm_clue *clue, const char *message, bool exact);
    /* `rule_flags` are the options that give the game's rules, each after a space. */
    void (*game_end)(const game_view *view, const char *rule_flags);

    /* ---- A puzzle, and a duel ---- */

    void (*puzzle)(const puzzle *asked);
    /* `broken` is the first row that a wrong answer breaks, from 1, and `instead` what that row
     * would have got. It is 0 for the right answer. */
    void (*answer)(const puzzle *asked, const mm_code *answer, size_t broken,
                   const mm_feedback *instead);
    void (*puzzle_end)(const puzzle *asked, const char *rule_flags);
    void (*round)(const mm_rules *rules, const duel *match);
    void (*round_end)(const duel *match, const mm_game *game, size_t points);
    void (*duel_end)(const duel *match);

    /* ---- Solving ---- */

    /* The rows that the next event is about: the solver's, and then `count` more. */
    void (*board)(const mm_rules *rules, const mm_solver *solver, const mm_row *more, size_t count);
    void (*contradiction)(const mm_conflict *conflict, const char *message);
    /* The answer to rows that were given all at once. */
    void (*next_guess)(const mm_rules *rules, const mm_solver *solver, const suggestion *next);

    /* ---- The dialogue ---- */

    void (*dialogue_start)(const mm_rules *rules, const char *help);
    /* `row` is the one that was added or undone, if any was. */
    void (*proposal)(const mm_rules *rules, const mm_solver *solver, const suggestion *next,
                     row_change change, const mm_row *row);
    /* One of these follows a contradiction. `number` is the row that was typed or was to be fixed,
     * from 1, and `only` is the fix that would work, if there is just one. */
    void (*row_not_taken)(size_t number, const row_fix *only);
    void (*fix_not_taken)(size_t number, const row_fix *only);
    /* `last` is the row that won or lost, and is unused while `state` is MM_PLAYING. */
    void (*dialogue_end)(const mm_rules *rules, const mm_solver *solver, mm_state state,
                         const mm_row *last);

    /* ---- Results ---- */

    void (*score)(const mm_feedback *feedback);
    void (*strategy)(const mm_rules *rules, const strategy_result *result);
    void (*review)(const mm_rules *rules, const mm_review *review);
    void (*stats)(const player_stats *stats, const char *rule_flags);
} reporter;

/* The reporter in use, which main() picks before anything is said. */
extern const reporter *report;

#endif

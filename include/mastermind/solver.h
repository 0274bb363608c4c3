/* The codebreaker. <mastermind.h> states the conventions. */
#ifndef MM_SOLVER_H
#define MM_SOLVER_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Boards of up to this many codes are listed, and every count on them is exact. On larger boards
 * the solver searches and samples, and builds no trees. */
#define MM_MAX_LISTED 1048576
#define MM_MAX_THREADS 256
#define MM_MAX_WIDTH 1024

/* ---- A solver and its rows ---- */

/* Knows rules and rows, and never a secret. Release it with mm_solver_destroy(). */
typedef struct mm_solver mm_solver;

MM_API mm_status mm_solver_create(const mm_rules *rules, mm_solver **solver);
/* A solver with a copy of the game's rules and rows as they are now. */
MM_API mm_status mm_solver_create_from_game(const mm_game *game, mm_solver **solver);
MM_API void mm_solver_destroy(mm_solver *solver);

/* Rows are facts, so hard mode and the guess limit do not restrict them. Feedback that cannot exist
 * is MM_ERR_IMPOSSIBLE. A row that leaves no secret is MM_ERR_CONTRADICTION, which
 * mm_solver_explain() looks into. On a board that is not listed, a row is taken if a long search
 * can neither fit nor refute it. */
MM_API mm_status mm_solver_add(mm_solver *solver, const mm_row *row, mm_error *error);
/* Removes any row; later ones move up. */
MM_API mm_status mm_solver_remove(mm_solver *solver, size_t index);
MM_API size_t mm_solver_turns(const mm_solver *solver);
MM_API mm_status mm_solver_row(const mm_solver *solver, size_t index, mm_row *row);

/* How many secrets fit the rows. If `*exact` is false, that is an estimate. */
MM_API mm_status mm_solver_count(mm_solver *solver, uint64_t *count, bool *exact, mm_error *error);
/* Stores up to `capacity` secrets that fit, in order. They are the lowest ones, except on a board
 * that is not listed with too many to find, where they are a sample. */
MM_API mm_status mm_solver_list(mm_solver *solver, mm_code *codes, size_t capacity, size_t *stored,
                                mm_error *error);

/* ---- Settings ---- */

/* Called now and then during long work, on the calling thread, with the share that is done (0 to
 * 1, roughly). Return false to stop with MM_ERR_CANCELLED. It must not use the solver. */
typedef bool (*mm_progress)(void *user, double done);

/* Keeps both pointers. Either may be NULL. */
MM_API mm_status mm_solver_set_progress(mm_solver *solver, mm_progress progress, void *user);
/* 1 by default, which starts no thread; 0 means one per core. Results never depend on it. */
MM_API mm_status mm_solver_set_threads(mm_solver *solver, uint32_t threads);
/* How many guesses MM_STRATEGY_LOOKAHEAD tries at each position; 0 restores the default of 8. */
MM_API mm_status mm_solver_set_width(mm_solver *solver, uint32_t width);
/* The most bytes that a search keeps for solved positions: 256 MB by default. Less costs time. */
MM_API mm_status mm_solver_set_memo(mm_solver *solver, size_t bytes);
/* Forces a kernel, which changes speed alone. MM_ERR_NAME if this machine does not have it. */
MM_API mm_status mm_solver_set_kernel(mm_solver *solver, const char *name);
MM_API const char *mm_solver_kernel(const mm_solver *solver);
/* This machine's kernels from "plain" to the fastest, which is the default; NULL past the last. */
MM_API const char *mm_kernel_name(size_t index);

/* ---- Hints ---- */

/* A guess splits the secrets that fit into parts, by the feedback that it would get. Among the
 * one-step strategies, ties go to a guess that fits and then to the lowest code. */
typedef enum mm_strategy {
    MM_STRATEGY_AUTO = 0,          /* the strongest that a fixed amount of work affords */
    MM_STRATEGY_FIRST = 1,         /* the lowest code that fits */
    MM_STRATEGY_KNUTH = 2,         /* the smallest largest part */
    MM_STRATEGY_MOST_PARTS = 3,    /* the most parts */
    MM_STRATEGY_EXPECTED_SIZE = 4, /* the smallest sum of squared sizes */
    MM_STRATEGY_ENTROPY = 5,       /* the smallest sum of size * log(size) */
    MM_STRATEGY_LOOKAHEAD = 6,     /* a search of the most promising guesses, to the end */
    MM_STRATEGY_OPTIMAL = 7        /* the least total of guesses, proved */
} mm_strategy;

/* "auto", "first", "knuth", "most-parts" and so on; NULL past the last. */
MM_API const char *mm_strategy_name(mm_strategy strategy);

typedef struct mm_hint {
    mm_code guess; /* legal under the rules */
    uint64_t left; /* the secrets that fit */
    bool exact;    /* false: `left` is an estimate */
    bool possible; /* the guess could be the secret */
    bool proved;   /* no guess is better */
    bool sampled;  /* only a sample of the guesses or secrets was looked at */
    uint32_t reserved[7];
} mm_hint;

/* A named strategy is followed exactly or refused with MM_ERR_TOO_LARGE. Lookahead and optimal keep
 * to the guess limit or give MM_ERR_NO_STRATEGY. Auto answers on every board. */
MM_API mm_status mm_solver_suggest(mm_solver *solver, mm_strategy strategy, mm_hint *hint,
                                   mm_error *error);

typedef enum mm_clue_kind {
    MM_CLUE_OUT = 0,     /* `color` is not in the secret */
    MM_CLUE_IN = 1,      /* `color` is in the secret */
    MM_CLUE_SETTLED = 2, /* `peg` is `color` */
    MM_CLUE_NOT_AT = 3   /* `peg` is not `color` */
} mm_clue_kind;

typedef struct mm_clue {
    mm_clue_kind kind;
    uint32_t color, peg;
    char message[80]; /* a sentence for the player */
    uint32_t reserved[4];
} mm_clue;

/* Fact number `index` of those that the rows prove, or MM_ERR_NOT_FOUND past the last. */
MM_API mm_status mm_solver_clue(mm_solver *solver, size_t index, mm_clue *clue, mm_error *error);

/* ---- Contradictions ---- */

/* Rows have the solver's indices, and the refused row is mm_solver_turns(). */
typedef struct mm_conflict mm_conflict;

/* Explains a row that mm_solver_add() refuses; MM_ERR_NOT_FOUND if it contradicts nothing. Release
 * the result with mm_conflict_destroy(). */
MM_API mm_status mm_solver_explain(mm_solver *solver, const mm_row *row, mm_conflict **conflict,
                                   mm_error *error);
MM_API void mm_conflict_destroy(mm_conflict *conflict);
/* Row `index` of a minimal set that cannot all be true, in order; MM_ERR_NOT_FOUND past the last.
 */
MM_API mm_status mm_conflict_row(const mm_conflict *conflict, size_t index, size_t *row);
/* Change `index` of those to one row's feedback that make all rows fit, the smallest first. */
MM_API mm_status mm_conflict_fix(const mm_conflict *conflict, size_t index, size_t *row,
                                 mm_feedback *feedback);
/* False if the search was cut short: the set may have a row to spare, and fixes may be missing. */
MM_API bool mm_conflict_exact(const mm_conflict *conflict);
/* The rows and the fixes in words for a player, without a final newline. `flags` are those of
 * mm_game_render(). */
MM_API size_t mm_conflict_render(const mm_conflict *conflict, unsigned flags, char *buf,
                                 size_t size);

/* ---- Trees ---- */

typedef struct mm_tree mm_tree;

/* Plays a strategy against every secret that fits. `first`, unless NULL, is played first. Release
 * the result with mm_tree_destroy(); it does not need the solver. */
MM_API mm_status mm_solver_tree(mm_solver *solver, mm_strategy strategy, const mm_code *first,
                                mm_tree **tree, mm_error *error);
MM_API void mm_tree_destroy(mm_tree *tree);

MM_API uint64_t mm_tree_secrets(const mm_tree *tree);
/* Guesses over all secrets, and for the hardest one. The solver's rows are not counted. */
MM_API uint64_t mm_tree_total(const mm_tree *tree);
MM_API size_t mm_tree_worst(const mm_tree *tree);
/* The secrets that take exactly `guesses` guesses. */
MM_API uint64_t mm_tree_histogram(const mm_tree *tree, size_t guesses);
/* Whether no strategy under the same conditions has a smaller total. */
MM_API bool mm_tree_proved(const mm_tree *tree);

/* Node 0 is the opening. */
MM_API mm_status mm_tree_guess(const mm_tree *tree, size_t node, mm_code *guess);
/* The node to go on with after this feedback; 0 if it is the win, or no secret gives it. */
MM_API size_t mm_tree_next(const mm_tree *tree, size_t node, const mm_feedback *feedback);

/* The whole tree as one line of JSON, {"guess":"BBWW","replies":{"0,0":{...}}}, keyed by black and
 * white, without the win. */
MM_API size_t mm_tree_json(const mm_tree *tree, char *buf, size_t size);
/* The whole tree for Graphviz. */
MM_API size_t mm_tree_dot(const mm_tree *tree, char *buf, size_t size);

/* ---- Reviews ---- */

typedef struct mm_review mm_review;

/* One graded move. Guesses are counted from this move on, the move included. */
typedef struct mm_move {
    mm_row row;
    mm_code best;                   /* the move itself, if none is better */
    uint64_t before, after;         /* secrets that fit */
    uint64_t total, best_total;     /* guesses over the `before` secrets, with perfect play later */
    double expected, best_expected; /* the same per secret */
    double luck;                    /* the guesses that the feedback saved, or cost if negative */
    uint32_t ruled_out_by; /* unless `possible`: the first row that the guess does not fit */
    bool possible;         /* the guess could have been the secret */
    bool exact;   /* false: guesses are estimated from the sizes of the parts, one step ahead */
    bool counted; /* false: `before` and `after` are estimates */
    uint32_t reserved[8];
} mm_move;

/* turns + remaining = par + lost - luck */
typedef struct mm_summary {
    double par;       /* the guesses that perfect play expects */
    double lost;      /* the guesses that the moves gave away: 0 is perfect skill */
    double luck;      /* the guesses that the feedback saved */
    double remaining; /* the guesses still to expect; 0 after a win */
    uint32_t turns;
    bool exact; /* every move is */
    uint32_t reserved[8];
} mm_summary;

/* Grades the solver's rows as the moves of a game, ignoring the guess limit. A row after the win is
 * MM_ERR_GAME_OVER. Release the result with mm_review_destroy(). */
MM_API mm_status mm_solver_review(mm_solver *solver, mm_review **review, mm_error *error);
MM_API void mm_review_destroy(mm_review *review);
/* MM_ERR_NOT_FOUND past the last move. */
MM_API mm_status mm_review_move(const mm_review *review, size_t index, mm_move *move);
/* A short name for the move's grade, which never changes: "perfect", "excellent", "good", "weak"
 * or "wasteful". Only a move that is `exact` can be perfect. */
MM_API const char *mm_move_verdict(const mm_move *move);
MM_API mm_status mm_review_summary(const mm_review *review, mm_summary *summary);
/* The review in words for a player: a paragraph per move, then one line on skill and luck. `flags`
 * are those of mm_game_render(). */
MM_API size_t mm_review_render(const mm_review *review, unsigned flags, char *buf, size_t size);

#ifdef __cplusplus
}
#endif
#endif

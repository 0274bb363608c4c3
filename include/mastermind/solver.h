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
 * can neither fit nor refute it. Under MM_RULE_NO_LEADING_ZERO a guess may start with 0, but such a
 * guess that wins is a contradiction. */
MM_API mm_status mm_solver_add(mm_solver *solver, const mm_row *row, mm_error *error);
/* Changes any row in place. It is refused as by mm_solver_add(), but needs no room for a row. */
MM_API mm_status mm_solver_replace(mm_solver *solver, size_t index, const mm_row *row,
                                   mm_error *error);
/* Removes any row; later ones move up. */
MM_API mm_status mm_solver_remove(mm_solver *solver, size_t index);
MM_API size_t mm_solver_turns(const mm_solver *solver);
MM_API mm_status mm_solver_row(const mm_solver *solver, size_t index, mm_row *row);

/* How many secrets fit the rows. If `*exact` is false, that is an estimate of two significant
 * digits. */
MM_API mm_status mm_solver_count(mm_solver *solver, uint64_t *count, bool *exact, mm_error *error);
/* Stores up to `capacity` secrets that fit, in order. They are the lowest ones, or the lowest of a
 * sample. */
MM_API mm_status mm_solver_list(mm_solver *solver, mm_code *codes, size_t capacity, size_t *stored,
                                mm_error *error);
/* Whether mm_solver_list() has only a sample. That happens on a board that is not listed, when more
 * than 8,192 secrets fit or their count is an estimate. */
MM_API mm_status mm_solver_sampled(mm_solver *solver, bool *sampled, mm_error *error);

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
/* The most bytes that a search keeps for solved positions: 256 MB by default. Less costs time,
 * and so can use up the work that MM_STRATEGY_AUTO affords and weaken its answer. */
MM_API mm_status mm_solver_set_memo(mm_solver *solver, size_t bytes);
/* Forces a kernel, which changes speed alone. MM_ERR_NAME if this machine does not have it. */
MM_API mm_status mm_solver_set_kernel(mm_solver *solver, const char *name);
MM_API const char *mm_solver_kernel(const mm_solver *solver);
/* This machine's kernels from "plain" to the fastest, which is the default; NULL past the last. */
MM_API const char *mm_kernel_name(size_t index);

/* ---- Strategies ---- */

/* A guess splits the secrets that fit into parts, by the feedback that it would get. Among the
 * one-step strategies, ties go to a guess that fits and then to the lowest code. */
typedef enum mm_strategy MM_ENUM_BASE {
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

#ifdef __cplusplus
}
#endif

/* What a solver can be asked. */
#include "conflict.h"
#include "hint.h"
#include "review.h"
#include "tree.h"

#endif

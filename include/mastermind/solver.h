/** @file
 * The codebreaker and its rows. <mastermind.h> states the conventions. */
#ifndef MM_SOLVER_H
#define MM_SOLVER_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Boards of up to this many codes are listed, and every count on them is exact. On larger boards
 * the solver searches and samples. */
#define MM_MAX_LISTED 1048576

/** Knows rules and rows, and never a secret. It keeps up to 4 MB of answers for the positions that
 * it has met, so one solver serves many games faster than a new one for each, with the same
 * results. Release it with mm_solver_destroy(). */
typedef struct mm_solver mm_solver;

MM_API mm_status mm_solver_create(const mm_rules *rules, mm_solver **solver);
/** A solver with a copy of the game's rules and rows as they are now. */
MM_API mm_status mm_solver_create_from_game(const mm_game *game, mm_solver **solver);
MM_API void mm_solver_destroy(mm_solver *solver);

/** Rows are facts, so hard mode and the guess limit do not restrict them. Feedback that cannot
 * exist is MM_ERR_IMPOSSIBLE. A row that leaves no secret is MM_ERR_CONTRADICTION, which
 * mm_solver_explain() looks into. On a board that is not listed, a row is taken if a long search
 * can neither fit nor refute it. Where guesses are freer than the secret, a guess that wins and
 * cannot be the secret is a contradiction. */
MM_API mm_status mm_solver_add(mm_solver *solver, const mm_row *row, mm_error *error);
/** Changes any row in place. It is refused as by mm_solver_add(), but needs no room for a row. */
MM_API mm_status mm_solver_replace(mm_solver *solver, size_t index, const mm_row *row,
                                   mm_error *error);
/** Replaces all rows at once, and keeps what is known of the first ones that stay as they were. It
 * is refused as by mm_solver_add(). `rows` may be NULL if there are none. */
MM_API mm_status mm_solver_set_rows(mm_solver *solver, const mm_row *rows, size_t count,
                                    mm_error *error);
/** Gives the solver the rows of a game under its rules; other rules are MM_ERR_RULES. Only the rows
 * that it lacks cost any work. A review then counts the guesses that the game took back. */
MM_API mm_status mm_solver_set_game(mm_solver *solver, const mm_game *game, mm_error *error);
/** Removes any row; later ones move up. On a listed board, adding a row and removing it again is
 * cheap enough to recurse with. */
MM_API mm_status mm_solver_remove(mm_solver *solver, size_t index);
MM_API size_t mm_solver_turns(const mm_solver *solver);
MM_API mm_status mm_solver_row(const mm_solver *solver, size_t index, mm_row *row);

#ifdef __cplusplus
}
#endif

#endif

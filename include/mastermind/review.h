/** @file
 * Grading the moves of a game. <mastermind.h> states the conventions. */
#ifndef MM_REVIEW_H
#define MM_REVIEW_H

#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mm_review mm_review;

/** One graded move. Guesses are counted from this move on, the move included, and `total` is never
 * below `best_total`. In hard mode, a move that is not `possible` broke the rule: it is credited
 * with no more than the best legal move, and what it gained beyond that is luck. */
typedef struct mm_move {
    mm_row row;
    mm_code best;               /**< legal; the move itself, if that is legal and unbeaten */
    uint64_t before, after;     /**< secrets that fit */
    uint64_t total, best_total; /**< guesses over the `before` secrets, with perfect play later */
    double expected, best_expected; /**< the same per secret */
    double luck;                    /**< the guesses that the feedback saved, or cost if negative */
    /** Unless `possible`: the first row that the guess does not fit. That is the move's own row if
     * nothing but the rules kept it from being the secret. */
    uint32_t ruled_out_by;
    bool possible; /**< the guess could have been the secret */
    bool exact;    /**< false: guesses are estimated from the sizes of the parts, one step ahead */
    bool counted;  /**< false: `before`, `after` or both are estimates */
    uint32_t reserved[8];
} mm_move;

/** turns + remaining = par + lost - luck */
typedef struct mm_summary {
    double par;  /**< the guesses that perfect play expects under the rules, proved or estimated */
    double lost; /**< the guesses that the moves gave away: 0 is perfect skill */
    double luck; /**< the guesses that the feedback saved */
    double remaining; /**< the guesses still to expect; 0 after a win */
    uint32_t turns;
    bool exact; /**< par is proved, and every move is exact */
    uint32_t reserved[8];
} mm_summary;

/** The par of every review under the solver's rules, whatever its rows. `*proved`, unless NULL, is
 * false for an estimate. */
MM_API mm_status mm_solver_par(mm_solver *solver, double *par, bool *proved, mm_error *error);

/** Grades the solver's rows as the moves of a game, ignoring the guess limit. A row after the win
 * is MM_ERR_GAME_OVER. Release the result with mm_review_destroy(). */
MM_API mm_status mm_solver_review(mm_solver *solver, mm_review **review, mm_error *error);
MM_API void mm_review_destroy(mm_review *review);
/** MM_ERR_NOT_FOUND past the last move. */
MM_API mm_status mm_review_move(const mm_review *review, size_t index, mm_move *move);
/** A short name for the move's grade, which never changes: "perfect", "excellent", "good", "weak"
 * or "wasteful". Only a move that is `exact` and legal can be perfect. */
MM_API const char *mm_move_verdict(const mm_move *move);
MM_API mm_status mm_review_summary(const mm_review *review, mm_summary *summary);
/** A sentence on why move `index` was weak or broke hard mode, or else nothing. One past the last
 * move gives the lines on the whole game, with which mm_review_render() begins. */
MM_API size_t mm_review_note(const mm_review *review, size_t index, char *buf, size_t size);
/** The review in words for a player: the result, the costliest move, and a line per move. `flags`
 * are those of mm_game_render(). */
MM_API size_t mm_review_render(const mm_review *review, unsigned flags, char *buf, size_t size);

#ifdef __cplusplus
}
#endif
#endif

/** @file
 * Hints and clues. <mastermind.h> states the conventions. */
#ifndef MM_HINT_H
#define MM_HINT_H

#include "solver.h"
#include "strategy.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mm_hint {
    mm_code guess;        /**< legal under the rules */
    uint64_t left;        /**< the secrets that fit */
    bool exact;           /**< false: `left` is an estimate */
    bool possible;        /**< the guess could be the secret */
    bool proved;          /**< no guess is better */
    bool sampled;         /**< only a sample of the guesses or secrets was looked at */
    uint32_t reserved[7]; /**< in use: holds mm_hint_wins(), so copy a hint whole */
} mm_hint;

/** A named strategy is followed exactly or refused with MM_ERR_TOO_LARGE. Those that search keep
 * to the guess limit or give MM_ERR_NO_STRATEGY. Auto answers on every board. */
MM_API mm_status mm_solver_suggest(mm_solver *solver, mm_strategy strategy, mm_hint *hint,
                                   mm_error *error);

/** Where auto finds no sure win within the guess limit, it plays for the best chance. This is then
 * how many of the `left` secrets can still be found in time, and otherwise 0. If the hint is
 * `proved`, no guess finds more, so there is no sure win; if not, the number is a lower bound. */
MM_API uint64_t mm_hint_wins(const mm_hint *hint);

typedef struct mm_ranked {
    mm_code guess;
    double cost;   /**< by the strategy's measure: lower is better */
    bool possible; /**< the guess could be the secret */
    bool exact;    /**< false: the cost is an estimate, or not every guess was looked at */
    uint32_t reserved[4];
} mm_ranked;

/** Stores the best guesses by a strategy, the best first: up to `capacity`, which may not be 0.
 * "first" has only the secrets that fit. Among equals, a search may put another first than its
 * hint. It leaves out guesses that cannot keep its limit, needs a listed board, and tries every
 * guess in turn, so it takes much longer than a hint. Auto has a hint's budget: the more guesses
 * you ask for, the sooner it falls back on estimates, whose first may not be its hint.
 * docs/solver.md gives each strategy's cost. */
MM_API mm_status mm_solver_rank(mm_solver *solver, mm_strategy strategy, mm_ranked *guesses,
                                size_t capacity, size_t *stored, mm_error *error);

typedef enum mm_clue_kind MM_ENUM_BASE {
    MM_CLUE_OUT = 0,     /**< `color` is not in the secret */
    MM_CLUE_IN = 1,      /**< `color` is in the secret */
    MM_CLUE_SETTLED = 2, /**< `peg` is `color` */
    MM_CLUE_NOT_AT = 3,  /**< `peg` is not `color` */
    MM_CLUE_AT_MOST = 4  /**< at most mm_clue_count() pegs are `color`; only in reasons */
} mm_clue_kind;

typedef struct mm_clue {
    mm_clue_kind kind;
    uint32_t color, peg;
    char message[80]; /**< a sentence for the player */
    /** In use: holds mm_clue_count() and mm_clue_obvious(), so copy a clue whole. */
    uint32_t reserved[4];
} mm_clue;

/** Fact number `index` of those that the rows prove, or MM_ERR_NOT_FOUND past the last, with a
 * message that says whether the search was cut short. What the rules bar from the secret by
 * themselves is no clue. */
MM_API mm_status mm_solver_clue(mm_solver *solver, size_t index, mm_clue *clue, mm_error *error);
/** A clue that this game has not had, or MM_ERR_NOT_FOUND as above. The game remembers it, also
 * when it is saved, and counts it as a hint unless it is obvious. Any solver with the game's rules
 * will do, and it is given the game as by mm_solver_set_game(). */
MM_API mm_status mm_game_next_clue(mm_game *game, mm_solver *solver, mm_clue *clue,
                                   mm_error *error);
/** For rows that belong to no game: a clue that this call has not given before on this solver,
 * whatever the rows were then. `*news`, unless NULL, is false if it is obvious. */
MM_API mm_status mm_solver_next_clue(mm_solver *solver, mm_clue *clue, bool *news, mm_error *error);
/** The least number of pegs that MM_CLUE_IN tells, which is more than 1 only in reasons, or the
 * most that MM_CLUE_AT_MOST does. Otherwise 0. */
MM_API uint32_t mm_clue_count(const mm_clue *clue);
/** Whether one row shows the clue at sight. Such clues come last. */
MM_API bool mm_clue_obvious(const mm_clue *clue);

#ifdef __cplusplus
}
#endif
#endif

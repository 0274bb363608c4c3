/** @file
 * Puzzles, such as the lock with three digits. <mastermind.h> states the conventions. */
#ifndef MM_PUZZLE_H
#define MM_PUZZLE_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MM_MAX_PUZZLE_ROWS 64

/** Makes rows that leave exactly one secret: that of mm_game_create_seeded() with the same rules
 * and seed. No row can be spared, and none wins. One seed gives one puzzle on every platform and in
 * every release. The guess limit and hard mode play no part. Rules that allow only one secret give
 * no rows. A puzzle that cannot be proved is MM_ERR_TOO_LARGE. */
MM_API mm_status mm_puzzle_make(const mm_rules *rules, uint64_t seed,
                                mm_row rows[MM_MAX_PUZZLE_ROWS], size_t *count, mm_error *error);

/** What a puzzle's solution needs. Easy: each row's own colors, and the places that are left.
 * Medium: also counting the colors outside a row, or one supposition, or both. Hard: more than
 * that. */
typedef enum mm_level MM_ENUM_BASE {
    MM_LEVEL_NONE = 0,
    MM_LEVEL_EASY = 1,
    MM_LEVEL_MEDIUM = 2,
    MM_LEVEL_HARD = 3
} mm_level;

/** "easy", "medium" or "hard", and NULL for any other value. */
MM_API const char *mm_level_name(mm_level level);

/** The same for a puzzle of a level, with rows that a person might have set. It has a `secret` of
 * its own. If the board seems to have no such puzzle, that is MM_ERR_NOT_FOUND, and a board of more
 * than MM_MAX_LISTED codes is MM_ERR_TOO_LARGE. */
MM_API mm_status mm_puzzle_make_graded(const mm_rules *rules, uint64_t seed, mm_level level,
                                       mm_row rows[MM_MAX_PUZZLE_ROWS], size_t *count,
                                       mm_code *secret, mm_error *error);

#ifdef __cplusplus
}
#endif
#endif

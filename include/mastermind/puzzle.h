/* Puzzles, such as the lock with three digits. <mastermind.h> states the conventions. */
#ifndef MM_PUZZLE_H
#define MM_PUZZLE_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MM_MAX_PUZZLE_ROWS 64

/* Makes rows that leave exactly one secret: that of mm_game_create_seeded() with the same rules and
 * seed. No row can be spared, and none wins. One seed gives one puzzle on every platform and in
 * every release. The guess limit and hard mode play no part. Rules that allow only one secret give
 * no rows. A puzzle that cannot be proved is MM_ERR_TOO_LARGE. */
MM_API mm_status mm_puzzle_make(const mm_rules *rules, uint64_t seed,
                                mm_row rows[MM_MAX_PUZZLE_ROWS], size_t *count, mm_error *error);

#ifdef __cplusplus
}
#endif
#endif

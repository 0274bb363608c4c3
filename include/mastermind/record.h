/** @file
 * The daily game, a player's record, and the lines to share. <mastermind.h> states the conventions.
 * Nothing here reads a clock: a date is the number YYYYMMDD, in the player's own time zone. */
#ifndef MM_RECORD_H
#define MM_RECORD_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The daily game ---- */

/** Whether YYYYMMDD is a day of the years 1000 to 9999. */
MM_API bool mm_date_exists(uint32_t date);

typedef enum mm_daily MM_ENUM_BASE { MM_DAILY_GAME = 0, MM_DAILY_PUZZLE = 1 } mm_daily;

/** The seed of a day's game or puzzle, the same in every release. One daily tells nothing of
 * another, but anyone can work out each of them. A date that does not exist is MM_ERR_ARGUMENT. */
MM_API mm_status mm_daily_seed(const mm_rules *rules, mm_daily kind, uint32_t date, uint64_t *seed);
/** The date whose daily game this is, by its rules and its seed, or 0. */
MM_API uint32_t mm_game_day(const mm_game *game);
/** A hash of the rules and the seed, which are one game however often it is played. It is the same
 * in every release, and 0 only for a game without a seed. It gives the secret away, as the seed
 * does. */
MM_API uint64_t mm_game_id(const mm_game *game);

/* ---- The record ---- */

/** A game is rules and a seed, and a play is one board of it. What another play showed is a hint:
 * when `game` ends, call this with each `other` play. That one showed more if its rows are not the
 * start of this board, if it has more hints or undos, or if it was lost. Then the hints of `game`
 * rise to its hints, and to 1 if `game` would be unaided. Rows and undos never change. Doing it
 * twice, or with another game, changes nothing. */
MM_API mm_status mm_game_carry_over(mm_game *game, const mm_game *other);

typedef struct mm_record mm_record;

/** A guess that was taken back is still a guess. */
typedef struct mm_stats {
    uint64_t played, won;
    uint64_t aided;               /**< wins with a hint or an undo */
    uint64_t streak, best_streak; /**< wins in a row */
    /** Days in a row whose daily game was won: up to today, or to yesterday while today's is not
     * finished. A daily game that was first begun on another day is an ordinary game. */
    uint64_t daily_streak, best_daily_streak;
    uint64_t guesses; /**< of all wins together */
    uint64_t longest; /**< the most guesses of a win, up to MM_MAX_GUESSES */
    uint64_t reserved[7];
} mm_stats;

/** Makes an empty record of the games under these rules, which you own. */
MM_API mm_status mm_record_create(const mm_rules *rules, mm_record **record);
MM_API void mm_record_destroy(mm_record *record);
/** Give it every play, in the order of their last moves, with the date when each was `begun`. A
 * game counts once, by its first finish, with the guesses of that play alone. The unfinished plays
 * before it are carried over. Games without a seed, and those under other rules, are passed over.
 */
MM_API mm_status mm_record_add(mm_record *record, const mm_game *game, uint32_t begun);
MM_API mm_status mm_record_stats(const mm_record *record, uint32_t today, mm_stats *stats);
/** The wins that took this many guesses. MM_MAX_GUESSES also has those that took more. */
MM_API uint64_t mm_record_wins(const mm_record *record, size_t guesses);

/* ---- Sharing ---- */

#define MM_SHARE_ASCII 1U /**< letters in place of emoji */

/** Lines that tell how a finished game went, and spoil nothing: the board, the day if it is a daily
 * game, the result, and the feedback in rows of one width. A game that goes on gives none. */
MM_API size_t mm_game_share(const mm_game *game, unsigned flags, char *buf, size_t size);

#ifdef __cplusplus
}
#endif
#endif

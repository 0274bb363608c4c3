/* The daily game and the record. */
#ifndef MM_LIB_RECORD_H
#define MM_LIB_RECORD_H

#include "game/game.h"

/* For a day that exists. The result need not be one. */
uint32_t mm_day_before(uint32_t date);

/* What is added to a date to make the seed of its daily game, for valid rules. */
uint64_t mm_daily_offset(const mm_rules *rules);

/* The rows, and those that were taken back. */
static inline uint64_t mm_guesses_made(const mm_game *game)
{
    return (uint64_t)game->turns + game->undos;
}

#endif

/* A strategy at work on a listed board. */
#ifndef MM_SOLVER_PLAYER_H
#define MM_SOLVER_PLAYER_H

#include "search.h"

typedef struct mm_plan {
    mm_strategy strategy; /* auto stands for one step by the estimate */
    mm_settings settings;
    uint32_t guesses; /* allowed, or MM_UNLIMITED; only the searches heed it */
    bool hard;
    uint64_t budget;
} mm_plan;

typedef struct mm_player {
    mm_plan plan;
    mm_team team;
    mm_measure measure;
    mm_search search;
} mm_player;

static inline bool mm_searches(mm_strategy strategy)
{
    return strategy == MM_STRATEGY_LOOKAHEAD || strategy == MM_STRATEGY_OPTIMAL;
}

/* For sets of up to `size`; false on failure. mm_player_end() is due either way, and gives the
 * status of all that was done in between. */
bool mm_player_begin(mm_player *player, const mm_plan *plan, const mm_space *space, uint32_t size);
mm_status mm_player_end(mm_player *player);

/* The strategy's guess. A search reports progress from 0 to `span`. */
uint32_t mm_player_choose(const mm_player *player, mm_worker *worker, mm_set set, uint32_t guesses,
                          double span);

#endif

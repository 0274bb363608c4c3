/* A strategy at work on a listed board. */
#ifndef MM_SOLVER_PLAYER_H
#define MM_SOLVER_PLAYER_H

#include "solver/search/search.h"

/* How a strategy picks its guess. With none of these, it plays the lowest candidate. */
typedef struct mm_method {
    mm_yardstick *yardstick; /* it looks one step ahead, and judges the parts by this */
    bool searches;           /* it plays its guesses out to the end, and keeps the guess limit */
    bool proves;             /* its search tries every guess, and not only the settings' width */
    bool hurries;            /* it allows itself no more guesses than its hardest secret needs */
} mm_method;

typedef struct mm_plan {
    mm_method method;
    mm_board board;
    mm_settings settings;
    uint32_t guesses; /* allowed, or MM_UNLIMITED */
    uint64_t budget;
} mm_plan;

typedef struct mm_player {
    mm_plan plan;
    mm_team team;
    mm_measure measure;
    mm_search search;
} mm_player;

/* For sets of up to `size`; false on failure. mm_player_end() is due either way, and gives the
 * status of all that was done in between. */
bool mm_player_begin(mm_player *player, const mm_plan *plan, uint32_t size);
mm_status mm_player_end(mm_player *player);

/* Lowers the plan's guesses to the fewest that find every secret, if its method hurries. `first` is
 * the opening, or MM_NO_GUESS. False once the job is stopped. */
bool mm_player_settle_limit(mm_player *player, mm_set set, uint32_t first);

/* The strategy's guess. A search reports progress from 0 to `span`. */
uint32_t mm_player_choose(const mm_player *player, mm_worker *worker, mm_set set, uint32_t guesses,
                          double span);

#endif

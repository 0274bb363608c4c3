#include "player.h"

#include "split.h"

#include <stdlib.h>

bool mm_player_begin(mm_player *player, const mm_plan *plan, const mm_space *space, uint32_t size)
{
    *player = (mm_player){.plan = *plan};
    mm_team_begin(&player->team, &plan->settings, space, plan->hard, plan->budget);
    if (mm_searches(plan->strategy))
        mm_search_begin(&player->search, &player->team, size,
                        plan->strategy == MM_STRATEGY_LOOKAHEAD ? plan->settings.width : 0);
    else if (!mm_measure_init(&player->measure, plan->strategy, size))
        mm_team_stop(&player->team, MM_ERR_MEMORY);
    return !mm_stopped(&player->team);
}

mm_status mm_player_end(mm_player *player)
{
    mm_search_end(&player->search);
    free(player->measure.part);
    return mm_team_end(&player->team);
}

uint32_t mm_player_choose(const mm_player *player, mm_worker *worker, mm_set set, uint32_t guesses,
                          double span)
{
    mm_pick best = {.id = set.ids[0]};
    if (mm_searches(player->plan.strategy)) {
        if (mm_search_best(worker, &player->search, set, guesses, span, &best.id) == MM_NEVER)
            mm_team_stop(worker->team, MM_ERR_NO_STRATEGY);
    } else if (player->plan.strategy != MM_STRATEGY_FIRST && set.count > 2 &&
               mm_obvious_guess(worker->team->space, set, &best.id) > 0) {
        mm_query query = {&player->measure, NULL, MM_NO_BAR, 1, true, &best};
        mm_scan(worker, set, &query);
    }
    return best.id;
}

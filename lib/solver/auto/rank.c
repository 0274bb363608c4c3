/* The best few guesses. A one-step strategy gets them from one scan, and a search tries guess after
 * guess, with the last of the best so far as the total to beat. */
#include "solver/auto/auto.h"

/* Up to so many guesses, a scan keeps them in order as it goes. As many candidates are tried as
 * guesses where not all guesses can be. */
#define FEW_GUESSES 1024

/* The best guesses so far, in order. */
typedef struct best_guesses {
    mm_ranked *list;
    uint32_t count, room;
} best_guesses;

static bool ranks_before(const mm_ranked *a, const mm_ranked *b)
{
    if (a->cost != b->cost)
        return a->cost < b->cost;
    if (a->possible != b->possible)
        return a->possible;
    return memcmp(a->guess.pegs, b->guess.pegs, sizeof a->guess.pegs) < 0;
}

/* The list has room for one more than it keeps. */
static void admit_to_ranking(best_guesses *best, mm_ranked entry)
{
    uint32_t at = best->count;
    for (; at > 0 && ranks_before(&entry, &best->list[at - 1]); at--)
        best->list[at] = best->list[at - 1];
    best->list[at] = entry;
    best->count += best->count < best->room;
}

static mm_ranked entry_for(const mm_solver *solver, mm_packed guess, double cost, bool exact)
{
    mm_ranked entry = {.guess = mm_unpack(guess, solver->rules.pegs), .cost = cost, .exact = exact};
    entry.possible = mm_could_be_secret(solver, &entry.guess);
    return entry;
}

/* The best `*count` guesses by a measure, in order. Lowers the count to those that there are. The
 * caller frees them. */
static mm_pick *scan_for_best(const mm_solver *solver, mm_player *player, const mm_measure *measure,
                              uint32_t *count)
{
    mm_worker *worker = player->team.workers;
    mm_query query = {.measure = measure, .bar = MM_NO_BAR, .lowest = true};
    if (*count <= FEW_GUESSES) {
        query.keep = *count;
        query.picks = mm_allocate(&worker->meter, *count * sizeof *query.picks);
    }
    const uint32_t found = mm_scan(worker, &player->plan.board, mm_candidate_set(solver), &query);
    mm_sort_picks(query.picks, found);
    *count = found < *count ? found : *count;
    return query.picks;
}

/* ---- One step ahead ---- */

static mm_ranked measured_entry(const mm_solver *solver, const mm_yardstick *yardstick,
                                mm_packed guess, bool exact)
{
    const mm_candidates *left = &solver->candidates;
    return entry_for(
        solver, guess,
        mm_cost_of_guess(yardstick, left->pool, left->count, guess, solver->rules.pegs), exact);
}

/* The scan's order stands, since its whole numbers tell ties better than the costs do. */
static void rank_by_scan(const mm_solver *solver, mm_player *player, best_guesses *best)
{
    best->count = best->room;
    mm_pick *picks = scan_for_best(solver, player, &player->measure, &best->count);
    const mm_yardstick *yardstick = player->plan.method.yardstick;
    mm_meter *meter = &player->team.workers->meter;
    /* These scorings are no part of the budget, but may be cancelled. */
    meter->job->budget = MM_NO_BUDGET;
    for (uint32_t i = 0; i < best->count && mm_spend(meter, solver->candidates.pool.count); i++)
        best->list[i] = measured_entry(solver, yardstick,
                                       mm_code_at(solver->candidates.space->codes, picks[i].id),
                                       !yardstick->in_guesses);
    mm_free(picks);
}

static mm_status rank_on_a_sample(const mm_solver *solver, const mm_yardstick *yardstick,
                                  best_guesses *best)
{
    mm_code climbed;
    mm_status status = mm_climb(&solver->rules, &solver->settings, solver->candidates.pool,
                                &mm_by_estimate, mm_climb_scores, &climbed);
    if (status)
        return status;
    const mm_packed first = mm_pack(&climbed);
    best->count = 0;
    admit_to_ranking(best, measured_entry(solver, yardstick, first, false));

    /* Each guess is scored against all that are stored, so a large set affords few. */
    const uint64_t stored = solver->candidates.pool.count, affordable = mm_climb_scores / stored;
    const uint64_t wanted = best->room > FEW_GUESSES ? best->room : FEW_GUESSES;
    uint64_t tries = affordable < wanted ? affordable : wanted;
    tries = tries < stored ? tries : stored;
    for (uint64_t i = 0; i < tries; i++) {
        mm_packed guess = mm_candidate(solver, (uint32_t)(i * stored / tries));
        if (guess.pegs != first.pegs)
            admit_to_ranking(best, measured_entry(solver, yardstick, guess, false));
    }
    return MM_SUCCESS;
}

/* ---- To the end ---- */

static void try_for_ranking(const mm_solver *solver, mm_player *player, uint32_t id,
                            best_guesses *best)
{
    const mm_set set = mm_candidate_set(solver);
    uint32_t budget = MM_NEVER;
    if (best->count == best->room)
        budget = (uint32_t)(best->list[best->count - 1].cost * set.count + 0.5) + 1;
    uint32_t total = mm_search_after(player->team.workers, &player->search, set,
                                     player->plan.guesses, 0, id, budget);
    if (total < budget)
        admit_to_ranking(best, entry_for(solver, mm_code_at(player->plan.board.space->codes, id),
                                         (double)total / set.count, player->plan.method.proves));
}

/* The most promising guesses go first, which makes the others quick to refute. */
static void rank_by_search(const mm_solver *solver, mm_player *player, best_guesses *best)
{
    mm_worker *worker = player->team.workers;
    const mm_set set = mm_candidate_set(solver);
    const bool proves = player->plan.method.proves;
    uint32_t promising = player->search.width > best->room ? player->search.width : best->room;
    promising = proves && promising > FEW_GUESSES ? FEW_GUESSES : promising;
    mm_pick *picks = scan_for_best(solver, player, &player->search.estimate, &promising);
    for (uint32_t i = 0; i < promising; i++)
        try_for_ranking(solver, player, picks[i].id, best);

    const uint32_t legal = player->plan.board.hard ? set.count : player->plan.board.space->size;
    for (uint32_t i = 0; proves && i < legal && !mm_stopped(&worker->meter); i++) {
        const uint32_t id = player->plan.board.hard ? set.ids[i] : i;
        uint32_t earlier = 0;
        while (earlier < promising && picks[earlier].id != id)
            earlier++;
        mm_advance(&worker->meter, (double)i / legal);
        if (earlier == promising)
            try_for_ranking(solver, player, id, best);
    }
    mm_free(picks);
}

/* ---- Any strategy ---- */

static mm_status rank_by_plan(const mm_solver *solver, const mm_plan *plan, void *result)
{
    best_guesses *best = result;
    mm_player player;
    best->count = 0;
    if (mm_player_begin(&player, plan, solver->candidates.pool.count) &&
        mm_player_settle_limit(&player, mm_candidate_set(solver), MM_NO_GUESS))
        (plan->method.searches ? rank_by_search : rank_by_scan)(solver, &player, best);
    mm_status status = mm_player_end(&player);
    return !status && best->count == 0 ? MM_ERR_NO_STRATEGY : status;
}

static mm_status rank_for_auto(const mm_solver *solver, best_guesses *best)
{
    mm_status status =
        mm_try_attempts(solver, mm_hint_searches, mm_guesses_left(solver), rank_by_plan, best);
    if (status == MM_ERR_TOO_LARGE || status == MM_ERR_NO_STRATEGY)
        status = mm_try_attempts(solver, mm_hint_one_step, MM_UNLIMITED, rank_by_plan, best);
    return status == MM_ERR_TOO_LARGE ? rank_on_a_sample(solver, &mm_by_estimate, best) : status;
}

static mm_status rank(const mm_solver *solver, mm_strategy strategy, best_guesses *best,
                      mm_error *error)
{
    const mm_plan plan = mm_plan_of(solver, strategy);
    if (strategy == MM_STRATEGY_AUTO)
        return mm_report(error, rank_for_auto(solver, best));
    if (strategy == MM_STRATEGY_FIRST) {
        for (; best->count < best->room && best->count < solver->candidates.pool.count;
             best->count++)
            best->list[best->count] = entry_for(solver, mm_candidate(solver, best->count), 0,
                                                mm_has_all_candidates(solver));
        return MM_SUCCESS;
    }
    if (!solver->candidates.space && !plan.method.searches)
        return mm_report(error, rank_on_a_sample(solver, plan.method.yardstick, best));
    mm_status status = mm_check_reach(solver, strategy, error);
    return status ? status
                  : mm_report_plan(solver, strategy, rank_by_plan(solver, &plan, best), error);
}

mm_status mm_solver_rank(mm_solver *solver, mm_strategy strategy, mm_ranked *guesses,
                         size_t capacity, size_t *stored, mm_error *error)
{
    if (!solver || !guesses || !capacity || !stored || !mm_strategy_name(strategy))
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_status status = mm_report(error, mm_update_candidates(solver));
    if (status)
        return status;
    /* On a board that is not listed, they are the candidates at hand and one more. */
    const mm_candidates *left = &solver->candidates;
    const uint32_t most = left->space ? left->space->size : left->pool.count + 1;
    best_guesses best = {.room = capacity < most ? (uint32_t)capacity : most};
    if (!(best.list = mm_malloc((best.room + 1) * sizeof *best.list)))
        return mm_report(error, MM_ERR_MEMORY);
    status = rank(solver, strategy, &best, error);
    if (!status) {
        memcpy(guesses, best.list, best.count * sizeof *guesses);
        *stored = best.count;
    }
    mm_free(best.list);
    return status;
}

/* Choosing the guess at one position: by a strategy's method, or for the most wins. */
#include "solver/search/search.h"

bool mm_player_begin(mm_player *player, const mm_plan *plan, uint32_t size)
{
    const mm_method *method = &plan->method;
    *player = (mm_player){.plan = *plan};
    if (!mm_team_begin(&player->team, &plan->settings, plan->budget))
        return false;
    mm_worker *worker = player->team.workers;
    if (method->searches)
        return mm_search_begin(&player->search, worker, &plan->board, size,
                               method->proves ? 0 : plan->settings.width,
                               plan->settings.memo_bytes);
    return !method->yardstick ||
           mm_measure_init(&player->measure, method->yardstick, size, &worker->meter);
}

mm_status mm_player_end(mm_player *player)
{
    mm_search_end(&player->search);
    mm_free(player->measure.part);
    return mm_team_end(&player->team);
}

bool mm_player_settle_limit(mm_player *player, mm_set set, uint32_t first)
{
    mm_worker *worker = player->team.workers;
    uint32_t *allowed = &player->plan.guesses, unused;
    for (uint32_t guesses = 1; player->plan.method.hurries && guesses < *allowed; guesses++) {
        uint32_t total =
            first == MM_NO_GUESS
                ? mm_search_best(worker, &player->search, set, guesses, 0, &unused)
                : mm_search_after(worker, &player->search, set, guesses, 0, first, MM_NEVER);
        if (total < MM_NEVER || mm_stopped(&worker->meter))
            *allowed = guesses;
    }
    return !mm_stopped(&worker->meter);
}

uint32_t mm_player_choose(const mm_player *player, mm_worker *worker, mm_set set, uint32_t guesses,
                          double span)
{
    mm_pick best = {.id = set.ids[0]};
    if (player->plan.method.searches) {
        if (mm_search_best(worker, &player->search, set, guesses, span, &best.id) == MM_NEVER)
            mm_stop(&worker->meter, MM_ERR_NO_STRATEGY);
    } else if (player->plan.method.yardstick && set.count > 2 &&
               mm_obvious_guess(player->plan.board.space, set, &best.id) > 0) {
        mm_query query = {.measure = &player->measure,
                          .bar = MM_NO_BAR,
                          .keep = 1,
                          .lowest = true,
                          .picks = &best};
        mm_scan(worker, &player->plan.board, set, &query);
    }
    return best.id;
}

/* ---- A huge set with few different guesses ---- */

/* A scan takes up to 100 bytes for each candidate, and so 2.6 times the memory of this way. */
#define HUGE_SET 100000
/* Candidates times guesses times pegs: about half a second. A huge set has five pegs or more. */
#define MOST_PLAIN_WORK 700000000
#define MOST_DIFFERENT_GUESSES (MOST_PLAIN_WORK / HUGE_SET / 5)
#define PLAIN_CHUNK 4096

/* Lists the guesses that no symmetry maps to a lower one. 0 if they are too many. */
static uint32_t list_different(mm_worker *worker, const mm_board *board, mm_set set, uint32_t *ids)
{
    const mm_space *space = board->space;
    mm_symmetries found;
    uint32_t count = 0;
    mm_find_symmetries(worker, space, set, &found);
    for (uint32_t i = 0; i < (board->hard ? set.count : space->size); i++) {
        const uint32_t id = board->hard ? set.ids[i] : i;
        unsigned kept = 0;
        while (kept < found.count && mm_image(space, &found.list[kept], id) >= id)
            kept++;
        if (!mm_goes_on(&worker->meter, i) || count >= MOST_PLAIN_WORK / set.count / space->pegs)
            return 0;
        ids[count] = id;
        count += kept == found.count && mm_low_image(space, &found, id) == id;
    }
    return count;
}

static uint64_t plain_cost(const mm_player *player, mm_worker *worker, mm_set set, uint32_t id)
{
    const mm_space *space = player->plan.board.space;
    const unsigned win = mm_winning_reply(space->pegs);
    uint32_t sizes[MM_REPLIES] = {0}, more[MM_REPLIES];
    for (uint32_t done = 0; done < set.count && mm_goes_on(&worker->meter, done + PLAIN_CHUNK - 1);
         done += PLAIN_CHUNK) {
        const uint32_t count = set.count - done < PLAIN_CHUNK ? set.count - done : PLAIN_CHUNK;
        mm_count_parts((mm_pool){space->codes, set.ids + done, count}, mm_code_at(space->codes, id),
                       space->pegs, more);
        for (unsigned reply = 0; reply <= win; reply++)
            sizes[reply] += more[reply];
    }
    uint64_t cost = 0;
    for (unsigned reply = 0; reply <= win; reply++)
        cost = mm_combine(&player->measure, cost, player->measure.part[sizes[reply]]);
    return cost + (sizes[win] ? 0 : player->measure.miss);
}

uint32_t mm_player_choose_once(const mm_player *player, mm_worker *worker, mm_set set)
{
    uint32_t ids[MOST_DIFFERENT_GUESSES + 1];
    const bool is_huge = player->plan.method.yardstick && set.count >= HUGE_SET;
    const uint32_t count = is_huge ? list_different(worker, &player->plan.board, set, ids) : 0;
    if (count == 0)
        return mm_player_choose(player, worker, set, player->plan.guesses, 1);
    mm_pick best = {.cost = MM_NO_BAR};
    for (uint32_t i = 0; i < count && !mm_stopped(&worker->meter); i++) {
        const uint64_t cost = plain_cost(player, worker, set, ids[i]);
        best = cost < best.cost ? (mm_pick){.cost = cost, .id = ids[i]} : best;
        mm_advance(&worker->meter, (double)i / count);
    }
    return best.id;
}

/* ---- The most wins ---- */

uint64_t mm_wins_at_most(unsigned pegs, uint64_t size, uint32_t guesses)
{
    const uint32_t fan = mm_winning_reply(pegs) - 1;
    uint64_t wins = 0;
    for (; guesses > 0 && wins < size; guesses--)
        wins = 1 + wins * fan;
    return wins < size ? wins : size;
}

static uint32_t wins_at_most(const mm_search *search, mm_set set, uint32_t guesses)
{
    return (uint32_t)mm_wins_at_most(search->board.space->pegs, set.count, guesses);
}

/* The wins after this guess, or anything up to `best` if they are no more than that. */
static uint32_t wins_after(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                           uint32_t guess, uint32_t best)
{
    mm_partition *split = mm_partition_of(&worker->meter, search->board.space, set, guess);
    if (!split)
        return 0;
    const mm_part *parts = split->parts;
    /* Start from the most conceivable, and take off what each part falls short of its share. */
    uint32_t wins = set.count, unused;
    for (unsigned i = 0; i < split->count; i++)
        wins -= parts[i].set.count - wins_at_most(search, parts[i].set, guesses - 1);
    mm_spend(&worker->meter, 3 * (uint64_t)set.count + 64);
    for (unsigned i = 0; i < split->count && wins > best && !mm_stopped(&worker->meter); i++)
        wins -= wins_at_most(search, parts[i].set, guesses - 1) -
                mm_most_wins(worker, search, parts[i].set, guesses - 1, &unused);
    mm_free(split);
    return wins;
}

uint32_t mm_most_wins(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                      uint32_t *guess)
{
    *guess = set.ids[0];
    if (set.count <= 2 || guesses == 1)
        return set.count < guesses ? set.count : guesses;
    /* The last guess finds one secret of each part, so the guess before it should make the most. */
    if (guesses == 2)
        return mm_most_parts(worker, search, set, guess);

    /* The guesses that split the set at all, the most even first. */
    mm_query query = {.measure = &search->estimate,
                      .bar = search->estimate.part[set.count],
                      .keep = search->width};
    if (search->width &&
        !(query.picks = mm_allocate(&worker->meter, search->width * sizeof *query.picks)))
        return 0;
    uint32_t count = mm_scan(worker, &search->board, set, &query), best = 0;
    mm_sort_picks(query.picks, count);
    for (uint32_t i = 0; i < count && best < set.count && !mm_stopped(&worker->meter); i++) {
        uint32_t wins = wins_after(worker, search, set, guesses, query.picks[i].id, best);
        if (wins > best) {
            best = wins;
            *guess = query.picks[i].id;
        }
    }
    mm_free(query.picks);
    return best;
}

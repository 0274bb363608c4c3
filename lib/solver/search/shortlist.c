#include "solver/search/shortlist.h"

#include "solver/scan/symmetry.h"

/* How many picks promote() puts in order. */
#define PROMOTED 16
/* The largest set that a search of limited width still solves in full. */
#define OUTRIGHT_MAX_SET 20

bool mm_tries_all(const mm_search *search, mm_set set)
{
    return search->width == 0 || (set.count <= mm_winning_reply(search->board.space->pegs) &&
                                  set.count <= OUTRIGHT_MAX_SET);
}

/* Sorts the most promising picks to the front. By the time those are tried the best total is
 * nearly always known, and the order of the rest no longer matters. */
static void promote(mm_pick *picks, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        mm_pick pick = picks[i];
        uint32_t at = i < PROMOTED ? i : PROMOTED;
        picks[i] = picks[at];
        for (; at > 0 && pick.rank < picks[at - 1].rank; at--)
            picks[at] = picks[at - 1];
        picks[at] = pick;
    }
}

/* Keeps the first guess of each orbit. */
static uint32_t drop_images(mm_worker *worker, const mm_space *space, mm_set set, mm_pick *picks,
                            uint32_t count)
{
    mm_symmetries symmetries;
    mm_find_symmetries(worker, space, set, &symmetries);
    if (symmetries.count == 0)
        return count;
    uint8_t *seen = mm_reserve(worker, MM_SCRATCH_MARKS, space->size);
    uint32_t *queue = mm_reserve(worker, MM_SCRATCH_QUEUE, space->size * sizeof *queue);
    uint32_t kept = 0, queued = 0;
    for (uint32_t i = 0, done = 0; seen && queue && i < count; i++) {
        if (seen[picks[i].id])
            continue;
        picks[kept++] = picks[i];
        seen[queue[queued++] = picks[i].id] = 1;
        for (; done < queued; done++) {
            for (unsigned each = 0; each < symmetries.count; each++) {
                uint32_t image = mm_image(space, &symmetries.list[each], queue[done]);
                if (!seen[image])
                    seen[queue[queued++] = image] = 1;
            }
        }
    }
    worker->meter.work += 8 * (uint64_t)queued * symmetries.count;
    while (queued > 0)
        seen[queue[--queued]] = 0;
    return kept;
}

static uint32_t list_all(mm_worker *worker, const mm_search *search, const mm_position *at,
                         uint32_t budget, mm_pick **picks)
{
    uint32_t base = at->set.count - 1;
    mm_measure bound;
    if (!mm_bound_measure(worker, at, &bound))
        return 0;
    mm_query query = {.measure = &bound, .ranking = &search->estimate, .bar = budget - base};
    uint32_t count = mm_scan(worker, &search->board, at->set, &query), kept = 0;
    *picks = query.picks;
    /* A guess that leaves the set whole gets nowhere. */
    uint64_t useless = search->estimate.part[at->set.count] + search->estimate.miss;
    for (uint32_t i = 0; i < count; i++) {
        query.picks[i].cost += base;
        if (query.picks[i].rank < useless)
            query.picks[kept++] = query.picks[i];
    }
    if (kept < 2)
        return kept;
    kept = drop_images(worker, search->board.space, at->set, query.picks, kept);
    promote(query.picks, kept);
    return kept;
}

/* Guesses with equal estimates nearly always split alike, so one of each makes the width go far. */
static uint32_t list_promising(mm_worker *worker, const mm_search *search, const mm_position *at,
                               mm_pick **picks)
{
    const mm_measure *estimate = &search->estimate;
    if (!(*picks = mm_allocate(&worker->meter, search->width * sizeof **picks)))
        return 0;
    mm_query query = {.measure = estimate,
                      .bar = estimate->part[at->set.count],
                      .keep = search->width,
                      .picks = *picks};
    uint32_t count = mm_scan(worker, &search->board, at->set, &query);
    for (uint32_t i = 0; i < count; i++)
        (*picks)[i].cost = 0;
    return count;
}

uint32_t mm_shortlist(mm_worker *worker, const mm_search *search, const mm_position *at,
                      uint32_t budget, mm_pick **picks)
{
    *picks = NULL;
    if (mm_tries_all(search, at->set))
        return list_all(worker, search, at, budget, picks);
    return list_promising(worker, search, at, picks);
}

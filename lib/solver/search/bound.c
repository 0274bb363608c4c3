/* What spares a search its work: lower bounds on a position, and the guesses that can beat them. */
#include "solver/search/search.h"

/* ---- Bounds ---- */

/* Larger sets seldom have an obvious guess, and a scan finds it faster. Without looking for one,
 * lookahead on 8x3 takes 1.2 times as long. */
#define OBVIOUS_MAX_SET 11

uint32_t mm_size_bound(uint32_t size, uint32_t guesses, uint32_t fan)
{
    uint64_t total = 0;
    for (uint64_t left = size, found = 1; left > 0; found *= fan) {
        if (guesses-- == 0)
            return MM_NEVER;
        total += left;
        left -= found < left ? found : left;
    }
    return total < MM_NEVER ? (uint32_t)total : MM_NEVER;
}

/* The measure by which a guess costs the size bounds of its parts. It is valid until the worker's
 * next call. A guess of cost c leads to a total of at least c + size - 1. */
static bool bound_measure(mm_worker *worker, const mm_position *at, mm_measure *measure)
{
    uint32_t count = at->set.count, allowed = mm_one_fewer(at->guesses);
    uint64_t *part = mm_reserve(worker, MM_SCRATCH_COSTS, (count + 1) * sizeof *part);
    if (!part)
        return false;
    /* Each further secret costs the depth at which there is still room for it. */
    uint64_t depth = 1, room = 1, width = 1;
    part[0] = 0;
    for (uint32_t size = 1; size <= count; size++) {
        if (size > room) {
            depth++;
            room += width *= at->fan;
        }
        part[size] = part[size - 1] + (depth <= allowed ? depth : MM_NEVER);
    }
    *measure = (mm_measure){.part = part, .miss = 1};
    return true;
}

void mm_bound_at_sight(mm_worker *worker, const mm_search *search, const mm_position *at,
                       mm_bound *bound)
{
    uint32_t count = at->set.count, guess;
    if (count <= 2 || bound->total >= MM_NEVER) {
        bound->exact = true;
        return;
    }
    if (count <= OBVIOUS_MAX_SET) {
        worker->meter.work += 2 * count + 16;
        unsigned pairs = mm_obvious_guess(search->board.space, at->set, &guess);
        if (pairs > 0 && bound->total < 2 * count)
            bound->total = 2 * count;
        bound->exact = pairs == 0 || (pairs == 1 && at->guesses >= 3);
    }
}

void mm_bound_from_memo(mm_worker *worker, const mm_search *search, const mm_position *at,
                        mm_bound *bound)
{
    worker->meter.work += at->set.count + 16;
    mm_memo_recall(search->memo, at->set, at->guesses, bound);
}

/* Whether the size bounds of all parts are reached for certain. */
static bool leaves_pairs(const mm_space *space, mm_set set, uint32_t guess)
{
    uint32_t sizes[MM_REPLIES];
    mm_count_parts((mm_pool){space->codes, set.ids, set.count}, mm_code_at(space->codes, guess),
                   space->pegs, sizes);
    for (unsigned reply = 0; reply < mm_winning_reply(space->pegs); reply++)
        if (sizes[reply] > 2)
            return false;
    return true;
}

void mm_bound_one_step(mm_worker *worker, const mm_search *search, const mm_position *at,
                       uint32_t budget, mm_bound *bound)
{
    uint32_t base = at->set.count - 1, total = budget;
    mm_measure measure;
    mm_pick best;
    if (!bound_measure(worker, at, &measure))
        return;
    mm_query query = {.measure = &measure, .bar = budget - base, .keep = 1, .picks = &best};
    if (mm_scan(worker, &search->board, at->set, &query)) {
        total = (uint32_t)best.cost + base;
        bound->guess = best.id;
        bound->exact = leaves_pairs(search->board.space, at->set, best.id);
    }
    if (total > bound->total)
        bound->total = total;
}

uint32_t mm_most_parts(mm_worker *worker, const mm_search *search, mm_set set, uint32_t *guess)
{
    mm_pick best;
    mm_query query = {.measure = &search->parts,
                      .bar = MM_NO_BAR,
                      .keep = 1,
                      .lowest = guess != NULL,
                      .picks = &best};
    if (!mm_scan(worker, &search->board, set, &query))
        return set.count;
    if (guess)
        *guess = best.id;
    return set.count - (uint32_t)(best.cost / 2);
}

/* ---- Shortlists ---- */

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
 * nearly always known, and the order of the rest no longer matters. Unsorted, proofs take up to 1.2
 * times as long. */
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

/* Keeps the first guess of each orbit. Without this, a proof on 3x11 takes 15 times as long. */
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
    mm_measure measure;
    if (!bound_measure(worker, at, &measure))
        return 0;
    mm_query query = {.measure = &measure, .ranking = &search->estimate, .bar = budget - base};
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

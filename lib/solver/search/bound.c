#include "solver/search/bound.h"

#include "solver/scan/split.h"

/* Larger sets seldom have an obvious guess, and a scan finds it faster. */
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

bool mm_bound_measure(mm_worker *worker, const mm_position *at, mm_measure *measure)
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
                       mm_fact *fact)
{
    uint32_t count = at->set.count, guess;
    if (count <= 2 || fact->total >= MM_NEVER) {
        fact->exact = true;
        return;
    }
    if (count <= OBVIOUS_MAX_SET) {
        worker->meter.work += 2 * count + 16;
        unsigned pairs = mm_obvious_guess(search->board.space, at->set, &guess);
        if (pairs > 0 && fact->total < 2 * count)
            fact->total = 2 * count;
        fact->exact = pairs == 0 || (pairs == 1 && at->guesses >= 3);
    }
}

void mm_bound_from_memo(mm_worker *worker, const mm_search *search, const mm_position *at,
                        mm_fact *fact)
{
    worker->meter.work += at->set.count + 16;
    mm_memo_recall(search->memo, at->set, at->guesses, fact);
}

/* Whether the size bounds of all parts are reached for certain. */
static bool leaves_pairs(const mm_space *space, mm_set set, uint32_t guess)
{
    uint8_t sizes[MM_REPLIES] = {0};
    for (uint32_t i = 0; i < set.count; i++)
        if (++sizes[mm_reply(space->codes[guess], space->codes[set.ids[i]], space->pegs)] > 2)
            return false;
    return true;
}

void mm_bound_one_step(mm_worker *worker, const mm_search *search, const mm_position *at,
                       uint32_t budget, mm_fact *fact)
{
    uint32_t base = at->set.count - 1, total = budget;
    mm_measure measure;
    mm_pick best;
    if (!mm_bound_measure(worker, at, &measure))
        return;
    mm_query query = {.measure = &measure, .bar = budget - base, .keep = 1, .picks = &best};
    if (mm_scan(worker, &search->board, at->set, &query)) {
        total = (uint32_t)best.cost + base;
        fact->guess = best.id;
        fact->exact = leaves_pairs(search->board.space, at->set, best.id);
    }
    if (total > fact->total)
        fact->total = total;
}

void mm_tighten_fan(mm_worker *worker, const mm_search *search, mm_position *at)
{
    mm_pick best;
    mm_query query = {.measure = &search->parts, .bar = MM_NO_BAR, .keep = 1, .picks = &best};
    if (!mm_scan(worker, &search->board, at->set, &query))
        return;
    /* A guess that fits and ties has one part fewer besides the win, so this covers it too. */
    uint32_t parts = at->set.count - (uint32_t)(best.cost / 2);
    if (parts < at->fan)
        at->fan = parts;
}

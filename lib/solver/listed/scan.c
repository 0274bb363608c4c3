/* Guesses are judged mix by mix. A mix sorts the candidates into groups by the pegs that they
 * share with it, and its guesses only split those groups further, by black pegs. Part costs are
 * convex, so an even split bounds any real one from below. That gives four safe ways to drop work:
 *
 *  1. A mix whose groups cannot make enough parts, or are too large even if split evenly.
 *  2. A mix that differs from an earlier one by a symmetry, or by colors that no candidate has;
 *     and in large sets, a guess that a symmetry maps to a lower one of its mix.
 *  3. A guess with too few parts, which is much cheaper to learn than their sizes.
 *  4. A guess whose counted groups, with even splits of the others, already cost too much.
 *
 * The candidates' own mixes go first: they hold the guesses that win ties. */
#include "scan.h"

#include "prepare.h"
#include "symmetry.h"

#include <stdlib.h>
#include <string.h>

#define SYMMETRY_MIN_SET 32
#define WEEDING_MIN_SET 1024
#define UNREACHED UINT64_MAX

typedef struct group {
    const uint32_t *members;
    uint32_t size;
    unsigned shared;
    uint64_t later; /* the least that the groups after this one can cost */
} group;

typedef struct scan {
    mm_worker *worker;
    const mm_space *space;
    const mm_kernel *kernel;
    mm_query *query;
    const mm_measure *measure;
    uint32_t found, capacity;
    uint32_t tie; /* a guess that costs exactly the bar is wanted below this id */

    mm_prepared set;
    mm_symmetries symmetries;
    uint64_t *reached;     /* by mix, under symmetry: its least cost, if that was ever wanted */
    unsigned most, needed; /* parts: that any guess can make, and that a wanted one must */
    uint64_t least[MM_REPLIES + 1]; /* the least cost, by parts */

    /* The current mix. */
    uint64_t miss; /* what its guesses pay for certain */
    uint64_t cheapest;
    uint64_t floor; /* the least cost that its groups allow */
    uint32_t apart; /* the candidates that share no peg with it */
    unsigned group_count;
    group groups[MM_MAX_PEGS];
    uint32_t sizes[MM_REPLIES][MM_BLOCK];
    mm_weeded weeded;
} scan;

/* ---- What is still wanted ---- */

/* The fewest parts with which a guess of the current mix can cost less than `bar`. */
static unsigned parts_needed(const scan *s, uint64_t bar)
{
    unsigned parts = s->needed;
    while (parts <= s->most && s->least[parts] + s->miss >= bar)
        parts++;
    return parts;
}

/* The bar for the guesses from `id` up. */
static uint64_t bar_from(const scan *s, uint32_t id)
{
    return s->query->bar + (id < s->tie);
}

static void keep_every(scan *s, mm_pick pick)
{
    if (s->found == s->capacity) {
        s->capacity = 2 * s->capacity + 32;
        mm_pick *grown = realloc(s->query->picks, s->capacity * sizeof *grown);
        if (!grown) {
            s->capacity = s->found;
            mm_team_stop(s->worker->team, MM_ERR_MEMORY);
            return;
        }
        s->query->picks = grown;
    }
    s->query->picks[s->found++] = pick;
}

static void keep_best(scan *s, mm_pick pick)
{
    mm_query *query = s->query;
    uint32_t at = s->found;
    while (at > 0 && query->picks[at - 1].cost >= pick.cost)
        at--;
    if (at == s->found || query->picks[at].cost != pick.cost) {
        s->found += s->found < query->keep;
        memmove(query->picks + at + 1, query->picks + at, (s->found - 1 - at) * sizeof pick);
    } else if (!query->lowest) {
        return;
    }
    query->picks[at] = pick;
    if (s->found == query->keep)
        query->bar = query->picks[s->found - 1].cost;
    if (query->lowest)
        s->tie = pick.id;
    while (s->needed <= s->most && s->least[s->needed] > query->bar)
        s->needed++;
}

/* ---- One mix ---- */

static mm_lanes all_lanes(uint32_t count)
{
    return count < MM_BLOCK ? MM_LANE(count) - 1 : ~(mm_lanes)0;
}

/* Sorts the candidates into groups, the largest first: it is the likeliest to rule a guess out. */
static void form_groups(scan *s)
{
    const unsigned pegs = s->space->pegs;
    const mm_layout layout = s->set.layout;
    const size_t count = layout.count + MM_RUN_MAX;
    uint32_t *ends[MM_MAX_PEGS + 1];
    for (size_t shared = 0; shared <= pegs; shared++)
        ends[shared] = s->set.members + shared * count;
    for (uint32_t i = 0; i < layout.run_count; i++) {
        uint32_t *end = ends[layout.shared[i]];
        ends[layout.shared[i]] = end + layout.runs[i].length;
        memcpy(end, s->set.offsets + layout.runs[i].first, MM_RUN_MAX * sizeof *end);
    }

    s->apart = (uint32_t)(ends[0] - s->set.members);
    s->group_count = 0;
    for (unsigned shared = 1; shared <= pegs; shared++) {
        const uint32_t *members = s->set.members + (size_t)shared * count;
        group next = {members, (uint32_t)(ends[shared] - members), shared, 0};
        if (next.size == 0)
            continue;
        unsigned at = s->group_count++;
        for (; at > 0 && s->groups[at - 1].size < next.size; at--)
            s->groups[at] = s->groups[at - 1];
        s->groups[at] = next;
    }
    s->floor = s->measure->part[s->apart];
    for (unsigned i = s->group_count; i-- > 0;) {
        group *each = &s->groups[i];
        each->later = s->floor;
        s->floor =
            mm_combine(s->measure, s->floor,
                       mm_least_cost(s->measure, each->size, mm_group_parts(each->shared, pegs)));
    }
}

static inline uint64_t add_group(scan *s, const mm_measure *measure, const group *each,
                                 unsigned lane, uint64_t cost)
{
    uint32_t(*sizes)[MM_BLOCK] = s->sizes + MM_REPLY(each->shared, 0);
    for (unsigned black = 0; black <= each->shared; black++)
        cost = mm_combine(measure, cost, measure->part[sizes[black][lane]]);
    return cost;
}

static void offer(scan *s, mm_pick pick)
{
    if (pick.cost < s->cheapest)
        s->cheapest = pick.cost;
    if (pick.cost < bar_from(s, pick.id))
        (s->query->keep ? keep_best : keep_every)(s, pick);
}

static void offer_counted(scan *s, uint32_t id, unsigned lane, uint64_t cost)
{
    const mm_measure *ranking = s->query->ranking;
    bool fits = s->miss == 0 && s->sizes[mm_winning_reply(s->space->pegs)][lane];
    if (!fits && s->worker->team->hard)
        return;
    mm_pick pick = {.id = id};
    pick.cost =
        mm_combine(s->measure, cost, s->measure->part[s->apart]) + (fits ? 0 : s->measure->miss);
    if (ranking) {
        pick.rank = ranking->part[s->apart] + (fits ? 0 : ranking->miss);
        for (unsigned i = 0; i < s->group_count; i++)
            pick.rank = add_group(s, ranking, &s->groups[i], lane, pick.rank);
    }
    offer(s, pick);
}

static void judge_block(scan *s, const mm_guesses *block, mm_lanes live, uint64_t bar)
{
    const mm_measure measure = *s->measure;
    uint64_t costs[MM_BLOCK] = {0};
    bar -= s->miss;
    for (const group *each = s->groups; live && each < s->groups + s->group_count; each++) {
        s->kernel->tally(&s->set.layout, block, each->members, each->size, each->shared,
                         s->sizes + MM_REPLY(each->shared, 0));
        s->worker->work += each->size + 24;
        for (mm_lanes lanes = live; lanes; lanes &= lanes - 1) {
            unsigned lane = mm_lowest_bit(lanes);
            costs[lane] = add_group(s, &measure, each, lane, costs[lane]);
            live ^= (mm_lanes)(mm_combine(&measure, costs[lane], each->later) >= bar) << lane;
        }
    }
    for (; live; live &= live - 1) {
        unsigned lane = mm_lowest_bit(live);
        offer_counted(s, block->ids[lane], lane, costs[lane]);
    }
}

/* Whether all splits into this many parts cost the same: part costs are a straight line up to the
 * largest size that is possible. */
static bool parts_decide(const scan *s, unsigned parts)
{
    const uint64_t *cost = s->measure->part;
    uint32_t largest = s->set.layout.count - parts + 1;
    return !s->measure->largest && !s->query->ranking &&
           (largest <= 2 || cost[largest] - cost[largest - 1] == cost[2] - cost[1]);
}

/* Counting parts first pays only if few guesses have enough of them, or if nothing else counts. */
static bool parts_tell(const scan *s, unsigned needed)
{
    return 3 * needed > 2 * s->most || parts_decide(s, needed);
}

/* Settles the guesses of a block that their number of parts rules out or decides. Returns the
 * others. */
static mm_lanes sift_block(scan *s, const mm_guesses *block, unsigned needed, bool probing)
{
    const uint64_t *cost = s->measure->part;
    uint8_t grades[MM_BLOCK];
    mm_lanes lanes = s->kernel->many_parts(&s->set.layout, block, needed, grades), open = 0;
    for (lanes &= all_lanes(block->count); lanes; lanes &= lanes - 1) {
        unsigned lane = mm_lowest_bit(lanes), parts = grades[lane] / 2U;
        bool fits = grades[lane] & 1;
        uint64_t miss = fits ? 0 : s->measure->miss;
        if (s->least[parts] + miss >=
                (probing ? s->query->bar + 1 : bar_from(s, block->ids[lane])) ||
            (!fits && s->worker->team->hard))
            continue;
        if (parts_decide(s, parts))
            offer(s, (mm_pick){cost[s->set.layout.count - parts + 1] + (parts - 1) * cost[1] + miss,
                               0, block->ids[lane]});
        else
            open |= MM_LANE(lane);
    }
    return open;
}

static mm_guesses next_block(scan *s, const mm_mix *mix, uint32_t *start)
{
    const mm_space *space = s->space;
    if (s->symmetries.count && s->set.layout.count >= WEEDING_MIN_SET)
        return mm_weed(s->worker, &s->symmetries, mix, start, &s->weeded);
    uint32_t first = *start, count = mix->end - first < MM_BLOCK ? mix->end - first : MM_BLOCK;
    *start += count;
    return (mm_guesses){space->guess_ids + first, space->guess_pegs + first, space->stride, count};
}

typedef enum purpose {
    FIND,
    PROBE,   /* also learn in s->cheapest whether the mix ties with the best guess so far */
    UNDERBID /* it is known to tie at best, so only lower codes matter */
} purpose;

static void scan_mix(scan *s, const mm_mix *mix, purpose why)
{
    bool grouped = false;
    s->cheapest = UNREACHED;
    for (uint32_t start = mix->start; start < mix->end;) {
        if (why == UNDERBID && s->space->guess_ids[start] >= s->tie)
            return;
        bool probing = why == PROBE && s->cheapest > s->query->bar;
        uint64_t bar = probing ? s->query->bar + 1 : bar_from(s, s->space->guess_ids[start]);
        unsigned needed = parts_needed(s, bar);
        if (needed > s->most || (grouped && s->floor + s->miss >= bar) ||
            !mm_spend(s->worker, s->set.layout.count + 8))
            return;
        if (start == mix->start)
            s->kernel->share(&s->set.layout, mix);
        mm_guesses block = next_block(s, mix, &start);
        mm_lanes live = all_lanes(block.count);
        if (s->space->pegs <= MM_PARTS_MAX_PEGS && parts_tell(s, needed))
            live = sift_block(s, &block, needed, probing);
        if (!live)
            continue;
        if (!grouped)
            form_groups(s);
        grouped = true;
        if (s->floor + s->miss < bar)
            judge_block(s, &block, live, bar);
    }
}

/* ---- All mixes ---- */

/* A mix with an earlier image has the same costs, so it can offer nothing but a lower code. */
static void visit_mix(scan *s, uint32_t index)
{
    const mm_space *space = s->space;
    const mm_mix *mix = &space->mixes[index];
    for (unsigned i = 0; i < s->symmetries.count; i++) {
        const mm_symmetry *symmetry = &s->symmetries.list[i];
        uint32_t image = space->mix_of[mm_image(space, symmetry, space->guess_ids[mix->start])];
        if (image >= index)
            continue;
        if (s->reached && (s->reached[index] = s->reached[image]) <= s->query->bar)
            scan_mix(s, mix, UNDERBID);
        return;
    }
    scan_mix(s, mix, s->reached ? PROBE : FIND);
    if (s->reached)
        s->reached[index] = s->cheapest;
}

/* Absent colors all act alike, so a mix needs only the lowest: without repeats, the lowest few. */
static mm_lanes needless_mixes(const scan *s, uint32_t block)
{
    const mm_lanes *users = s->space->users[block];
    mm_lanes needless = 0, allowed = all_lanes(MM_BLOCK);
    for (unsigned absent = s->set.absent; absent; absent &= absent - 1) {
        unsigned color = mm_lowest_bit(absent);
        needless |= users[color] & ~allowed;
        allowed = s->space->repeats ? 0 : users[color];
    }
    return needless;
}

static void scan_other_mixes(scan *s)
{
    const mm_space *space = s->space;
    s->miss = s->measure->miss;
    for (uint32_t block = 0; block < space->mix_blocks; block++) {
        uint32_t first = block * MM_BLOCK, count = space->mix_count - first;
        uint64_t bar = bar_from(s, space->guess_ids[space->mixes[first].start]);
        if (parts_needed(s, bar) > s->most)
            return;
        unsigned needed = parts_needed(s, s->reached ? s->query->bar + 1 : bar);
        mm_lanes open = ~s->set.own[block] & ~needless_mixes(s, block) & all_lanes(count);
        if (open && s->set.layout.count <= MM_OPEN_MAX_SET && parts_tell(s, needed)) {
            open &= s->kernel->open_mixes(&s->set.layout, block, needed);
            s->worker->work += s->set.layout.count;
        }
        for (; open; open &= open - 1)
            visit_mix(s, first + mm_lowest_bit(open));
    }
}

uint32_t mm_scan(mm_worker *worker, mm_set set, mm_query *query)
{
    scan s; /* large, and filled in as it is needed */
    s.worker = worker;
    s.space = worker->team->space;
    s.kernel = worker->team->settings.kernel;
    s.query = query;
    s.measure = query->measure;
    s.found = s.capacity = s.tie = s.symmetries.count = 0;
    s.miss = 0;
    if (!mm_spend(worker, 8 * (uint64_t)set.count + 64) || !mm_prepare(worker, set, &s.set))
        return 0;
    if (set.count >= SYMMETRY_MIN_SET)
        mm_find_symmetries(worker, set, &s.symmetries);
    s.reached = NULL;
    if (s.symmetries.count && query->lowest) {
        size_t size = s.space->mix_count * sizeof *s.reached;
        if (!(s.reached = mm_reserve(worker, MM_SCRATCH_REACHED, size)))
            return 0;
        memset(s.reached, 0xFF, size);
    }

    unsigned replies = mm_winning_reply(s.space->pegs);
    s.most = set.count < replies ? set.count : replies;
    for (s.needed = s.most + 1; s.needed > 1; s.needed--)
        if ((s.least[s.needed - 1] = mm_least_cost(s.measure, set.count, s.needed - 1)) >
            query->bar)
            break;

    for (uint32_t block = 0; block < s.space->mix_blocks; block++)
        for (mm_lanes own = s.set.own[block]; own; own &= own - 1)
            visit_mix(&s, block * MM_BLOCK + mm_lowest_bit(own));
    if (!worker->team->hard)
        scan_other_mixes(&s);
    return mm_stopped(worker->team) ? 0 : s.found;
}

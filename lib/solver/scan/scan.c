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
 * The candidates' own mixes go first: they hold the guesses that win ties.
 *
 * All four compare with a *bar*: the cost that a guess must stay below to be of any use. It starts
 * as the query's, and sinks as better guesses are found. */
#include "solver/scan/scan.h"

#include "solver/scan/prepare.h"
#include "solver/scan/symmetry.h"
#include "system/memory.h"

#include <string.h>

/* In smaller sets, looking for symmetries takes longer than the work that they save. */
#define SYMMETRY_MIN_SET 32
/* The same for testing single guesses against them. */
#define WEEDING_MIN_SET 1024
#define UNREACHED UINT64_MAX

/* The candidates that share the same number of pegs with the current mix. */
typedef struct peer_group {
    const uint32_t *members;
    uint32_t size;
    unsigned shared;
    uint64_t later; /* the least that the groups after this one can cost */
} peer_group;

typedef struct scan {
    mm_worker *worker;
    const mm_space *space;
    const mm_kernel *kernel;
    mm_query *query;
    const mm_measure *measure;
    bool hard;
    uint32_t found, capacity;

    /* The guess to beat: one that costs less does, and so does one of equal cost with a lower id.
     * The id stays 0, which nothing is below, unless the query wants the lowest code. */
    mm_pick rival;

    mm_prepared set;
    mm_symmetries symmetries;
    /* By mix, the least cost of a guess in it, wherever that is no more than the rival's. Kept only
     * if there are symmetries and the lowest code is wanted; see visit_mix(). */
    uint64_t *reached;
    unsigned most, needed;          /* parts: that any guess can make, and that a wanted one must */
    uint64_t least[MM_REPLIES + 1]; /* the least cost, by parts */

    /* The current mix. */
    uint64_t miss;     /* what its guesses pay for certain */
    uint64_t cheapest; /* of its guesses that were judged in full */
    bool wants_ties;   /* a guess that only equals the rival must be judged in full too */
    uint64_t floor;    /* the least cost that its groups allow */
    uint32_t apart;    /* the candidates that share no peg with it */
    unsigned group_count;
    peer_group groups[MM_MAX_PEGS];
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

static bool is_better(mm_pick pick, mm_pick other)
{
    return pick.cost < other.cost || (pick.cost == other.cost && pick.id < other.id);
}

/* Only the lowest of equal guesses can be the best, but any of them can be among the best few. */
static bool wants_images(const scan *s)
{
    return s->query->lowest && s->query->keep > 1;
}

/* The bar for the guesses from `id` up. Costs are whole numbers, so one more lets a tie pass. */
static uint64_t bar_from(const scan *s, uint32_t id)
{
    bool tie_counts = s->wants_ties || id < s->rival.id;
    return tie_counts ? s->rival.cost + 1 : s->rival.cost;
}

static void keep_every(scan *s, mm_pick pick)
{
    if (s->found == s->capacity) {
        s->capacity = 2 * s->capacity + 32;
        mm_pick *grown = mm_realloc(s->query->picks, s->capacity * sizeof *grown);
        if (!grown) {
            s->capacity = s->found;
            mm_stop(&s->worker->meter, MM_ERR_MEMORY);
            return;
        }
        s->query->picks = grown;
    }
    s->query->picks[s->found++] = pick;
}

/* Keeps the best picks, or one for each of the lowest costs. Once there are enough, the last is the
 * rival. */
static void keep_best(scan *s, mm_pick pick)
{
    mm_query *query = s->query;
    uint32_t at = s->found;
    while (at > 0 && is_better(pick, query->picks[at - 1]))
        at--;
    bool tied_before = at > 0 && query->picks[at - 1].cost == pick.cost;
    bool tied_after = at < s->found && query->picks[at].cost == pick.cost;
    if (!query->lowest && (tied_before || tied_after))
        return;
    s->found += s->found < query->keep;
    memmove(query->picks + at + 1, query->picks + at, (s->found - 1 - at) * sizeof pick);
    query->picks[at] = pick;
    if (s->found == query->keep) {
        s->rival.cost = query->picks[s->found - 1].cost;
        s->rival.id = query->lowest ? query->picks[s->found - 1].id : 0;
    }
    while (s->needed <= s->most && s->least[s->needed] > s->rival.cost)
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
        peer_group next = {members, (uint32_t)(ends[shared] - members), shared, 0};
        if (next.size == 0)
            continue;
        unsigned at = s->group_count++;
        for (; at > 0 && s->groups[at - 1].size < next.size; at--)
            s->groups[at] = s->groups[at - 1];
        s->groups[at] = next;
    }
    s->floor = s->measure->part[s->apart];
    for (unsigned i = s->group_count; i-- > 0;) {
        peer_group *each = &s->groups[i];
        each->later = s->floor;
        s->floor =
            mm_combine(s->measure, s->floor,
                       mm_least_cost(s->measure, each->size, mm_group_parts(each->shared, pegs)));
    }
}

static inline uint64_t add_group(scan *s, const mm_measure *measure, const peer_group *each,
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
    if (!is_better(pick, s->rival))
        return;
    if (s->query->keep)
        keep_best(s, pick);
    else
        keep_every(s, pick);
}

/* Offers a guess whose groups are all counted, and together cost `cost`. */
static void offer_counted(scan *s, uint32_t id, unsigned lane, uint64_t cost)
{
    const mm_measure *ranking = s->query->ranking;
    bool fits = s->miss == 0 && s->sizes[mm_winning_reply(s->space->pegs)][lane];
    if (!fits && s->hard)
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

/* Splits one group after another by the `live` guesses, and drops each guess as soon as it cannot
 * stay below the bar. */
static void judge_block(scan *s, const mm_guesses *block, mm_lanes live, uint64_t bar)
{
    const mm_measure measure = *s->measure;
    uint64_t costs[MM_BLOCK] = {0};
    bar -= s->miss;
    for (const peer_group *each = s->groups; live && each < s->groups + s->group_count; each++) {
        s->kernel->tally(&s->set.layout, block, each->members, each->size, each->shared,
                         s->sizes + MM_REPLY(each->shared, 0));
        s->worker->meter.work += each->size + 24;
        for (mm_lanes lanes = live; lanes; lanes &= lanes - 1) {
            unsigned lane = mm_lowest_bit(lanes);
            costs[lane] = add_group(s, &measure, each, lane, costs[lane]);
            bool hopeless = mm_combine(&measure, costs[lane], each->later) >= bar;
            live ^= (mm_lanes)hopeless << lane; /* a branch here would be mispredicted */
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
static mm_lanes sift_block(scan *s, const mm_guesses *block, unsigned needed)
{
    const uint64_t *cost = s->measure->part;
    uint8_t grades[MM_BLOCK];
    mm_lanes lanes = s->kernel->many_parts(&s->set.layout, block, needed, grades), open = 0;
    for (lanes &= all_lanes(block->count); lanes; lanes &= lanes - 1) {
        unsigned lane = mm_lowest_bit(lanes), parts = grades[lane] / 2U;
        bool fits = grades[lane] & 1;
        uint64_t miss = fits ? 0 : s->measure->miss;
        if (s->least[parts] + miss >= bar_from(s, block->ids[lane]) || (!fits && s->hard))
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
    if (s->symmetries.count && s->set.layout.count >= WEEDING_MIN_SET && !wants_images(s))
        return mm_weed(s->worker, space, &s->symmetries, mix, start, &s->weeded);
    uint32_t first = *start, count = mix->end - first < MM_BLOCK ? mix->end - first : MM_BLOCK;
    *start += count;
    return (mm_guesses){space->guess_ids + first, space->guess_pegs + first, space->stride, count};
}

/* Why a mix is scanned. */
typedef enum purpose {
    BEAT_RIVAL,
    BEAT_OR_TIE,   /* also to learn, in s->cheapest, whether it ties with the rival */
    LOWER_THE_CODE /* it is known to tie at best, so only codes below the rival's matter */
} purpose;

static void scan_mix(scan *s, const mm_mix *mix, purpose why)
{
    bool grouped = false;
    s->cheapest = UNREACHED;
    for (uint32_t start = mix->start; start < mix->end;) {
        uint32_t lowest = s->space->guess_ids[start]; /* a mix's guesses are in order */
        if (why == LOWER_THE_CODE && lowest >= s->rival.id)
            break;
        /* One tie is enough to know. */
        s->wants_ties = why == BEAT_OR_TIE && s->cheapest > s->rival.cost;
        uint64_t bar = bar_from(s, lowest);
        unsigned needed = parts_needed(s, bar);
        if (needed > s->most || (grouped && s->floor + s->miss >= bar) ||
            !mm_spend(&s->worker->meter, s->set.layout.count + 8))
            break;
        if (start == mix->start)
            s->kernel->share(&s->set.layout, mix);
        mm_guesses block = next_block(s, mix, &start);
        mm_lanes live = all_lanes(block.count);
        if (s->space->pegs <= MM_PARTS_MAX_PEGS && parts_tell(s, needed))
            live = sift_block(s, &block, needed);
        if (!live)
            continue;
        if (!grouped)
            form_groups(s);
        grouped = true;
        if (s->floor + s->miss < bar)
            judge_block(s, &block, live, bar);
    }
    s->wants_ties = false;
}

/* ---- All mixes ---- */

/* An earlier mix that a symmetry maps this one to, or else the mix itself. */
static uint32_t earlier_twin(const scan *s, uint32_t index)
{
    const mm_space *space = s->space;
    uint32_t code = space->guess_ids[space->mixes[index].start];
    for (unsigned i = 0; i < s->symmetries.count; i++) {
        uint32_t image = space->mix_of[mm_image(space, &s->symmetries.list[i], code)];
        if (image < index)
            return image;
    }
    return index;
}

/* Twins have the same costs, so the later one can be skipped, with one exception: if they tie with
 * the rival and the lowest code is wanted, the later one may hold it. So in that case each first
 * twin is asked whether it ties, and the answer is kept for the others. */
static void visit_mix(scan *s, uint32_t index)
{
    const mm_mix *mix = &s->space->mixes[index];
    uint32_t twin = earlier_twin(s, index);
    if (!s->reached) {
        if (twin == index)
            scan_mix(s, mix, BEAT_RIVAL);
    } else if (twin == index) {
        scan_mix(s, mix, BEAT_OR_TIE);
        s->reached[index] = s->cheapest;
    } else {
        s->reached[index] = s->reached[twin];
        if (s->reached[index] <= s->rival.cost)
            scan_mix(s, mix, s->reached[index] < s->rival.cost ? BEAT_RIVAL : LOWER_THE_CODE);
    }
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
        unsigned needed = parts_needed(s, s->reached ? s->rival.cost + 1 : bar);
        mm_lanes open = ~s->set.own[block] & ~needless_mixes(s, block) & all_lanes(count);
        if (open && s->set.layout.count <= MM_OPEN_MAX_SET && parts_tell(s, needed)) {
            open &= s->kernel->open_mixes(&s->set.layout, block, needed);
            s->worker->meter.work += s->set.layout.count;
        }
        for (; open; open &= open - 1)
            visit_mix(s, first + mm_lowest_bit(open));
    }
}

/* Works out the least cost of each number of parts, from the most down to the fewest that can still
 * reach the rival. */
static void bound_by_parts(scan *s, uint32_t count)
{
    unsigned replies = mm_winning_reply(s->space->pegs);
    s->most = count < replies ? count : replies;
    s->needed = s->most + 1;
    for (unsigned parts = s->most; parts > 0; parts--) {
        s->least[parts] = mm_least_cost(s->measure, count, parts);
        if (s->least[parts] > s->rival.cost)
            break;
        s->needed = parts;
    }
}

uint32_t mm_scan(mm_worker *worker, const mm_board *board, mm_set set, mm_query *query)
{
    scan s; /* large, and filled in as it is needed */
    s.worker = worker;
    s.space = board->space;
    s.kernel = board->kernel;
    s.hard = board->hard;
    s.query = query;
    s.measure = query->measure;
    s.rival = (mm_pick){.cost = query->bar};
    s.found = s.capacity = s.symmetries.count = 0;
    s.wants_ties = false;
    s.miss = 0;
    if (!mm_spend(&worker->meter, 8 * (uint64_t)set.count + 64) ||
        !mm_prepare(worker, s.space, set, &s.set))
        return 0;
    if (wants_images(&s))
        s.set.absent = 0;
    if (set.count >= SYMMETRY_MIN_SET)
        mm_find_symmetries(worker, s.space, set, &s.symmetries);
    s.reached = NULL;
    if (s.symmetries.count && query->lowest) {
        size_t size = s.space->mix_count * sizeof *s.reached;
        if (!(s.reached = mm_reserve(worker, MM_SCRATCH_REACHED, size)))
            return 0;
        memset(s.reached, 0xFF, size);
    }

    bound_by_parts(&s, set.count);

    for (uint32_t block = 0; block < s.space->mix_blocks; block++)
        for (mm_lanes own = s.set.own[block]; own; own &= own - 1)
            visit_mix(&s, block * MM_BLOCK + mm_lowest_bit(own));
    if (!s.hard)
        scan_other_mixes(&s);
    return mm_stopped(&worker->meter) ? 0 : s.found;
}

/* Judging the guesses of one mix, by tests that each cost more than the last. */
#include "solver/scan/scan.h"

/* Between these sizes a rough measure pays. In smaller sets, counting parts tells as much, and the
 * parts of larger ones outgrow its table. Without it, knuth on seven pegs takes 1.3 times as long.
 */
#define ROUGH_MIN_SET 8
#define ROUGH_MAX_SET 160

/* ---- The rough measure ---- */

/* What a part costs beyond its secrets taken singly, which is the same for every guess. */
static uint64_t excess_of(const mm_measure *measure, uint32_t size)
{
    return measure->part[size] - size * measure->part[1];
}

/* A pair is a whole number of steps, so that splits with nothing but pairs tie exactly. */
static void scale_a_sum(mm_scale *scale, const mm_measure *measure, uint32_t count, uint64_t room)
{
    scale->unit = excess_of(measure, 2);
    scale->usable = scale->unit > 0 && room / scale->unit < UINT8_MAX / 2;
    if (!scale->usable)
        return;
    const uint64_t steps = UINT8_MAX * scale->unit / (room + scale->unit);
    scale->steps = (unsigned)steps;
    for (uint32_t size = 0; size < MM_ROUGH_SIZES; size++) {
        const uint64_t cost = excess_of(measure, size < count ? size : count) * steps / scale->unit;
        scale->rough.part[size] = (uint8_t)(cost < UINT8_MAX ? cost : UINT8_MAX);
    }
}

static void scale_a_largest_part(mm_scale *scale, const mm_measure *measure, uint32_t count)
{
    for (uint32_t size = 0; size < MM_ROUGH_SIZES; size++)
        scale->rough.part[size] = size > 1 && size <= count && measure->part[size] >= scale->bar;
    scale->rough.bar = 1;
    scale->usable =
        measure->part[count < MM_ROUGH_SIZES ? count : MM_ROUGH_SIZES - 1] >= scale->bar;
}

/* Sets scale->rough.bar so that a guess which reaches it with its groups costs at least `bar`.
 * `apart` of the `count` candidates are in no group. False if there is no such bar. */
static bool fit_scale(mm_scale *scale, const mm_measure *measure, uint32_t count, uint32_t apart,
                      uint64_t bar)
{
    const uint64_t singly = measure->largest ? 0 : count * measure->part[1];
    if (bar <= singly)
        return false;
    if (bar != scale->bar) {
        scale->bar = bar;
        if (measure->largest)
            scale_a_largest_part(scale, measure, count);
        else
            scale_a_sum(scale, measure, count, bar - singly);
    }
    if (!scale->usable || measure->largest)
        return scale->usable;
    const uint64_t room = bar - singly, spent = excess_of(measure, apart);
    scale->rough.bar =
        spent < room ? (unsigned)(((room - spent) * scale->steps + scale->unit - 1) / scale->unit)
                     : 0;
    return true;
}

/* ---- What is kept ---- */

static bool is_better(mm_pick pick, mm_pick other)
{
    return pick.cost < other.cost || (pick.cost == other.cost && pick.id < other.id);
}

static void keep_every(mm_scanner *s, mm_pick pick)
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
static void keep_best(mm_scanner *s, mm_pick pick)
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

/* ---- A block of guesses ---- */

static void share_mix(mm_scanner *s, const mm_mix *mix)
{
    if (!s->mix.shared)
        s->kernel->share(&s->set.layout, mix);
    s->mix.shared = true;
}

/* Sorts the candidates into groups, the largest first: it is the likeliest to rule a guess out. */
static void form_groups(mm_scanner *s)
{
    if (s->mix.grouped)
        return;
    s->mix.grouped = true;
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

    s->mix.apart = (uint32_t)(ends[0] - s->set.members);
    s->mix.group_count = 0;
    for (unsigned shared = 1; shared <= pegs; shared++) {
        const uint32_t *members = s->set.members + (size_t)shared * count;
        mm_group next = {members, (uint32_t)(ends[shared] - members), shared, 0};
        if (next.size == 0)
            continue;
        unsigned at = s->mix.group_count++;
        for (; at > 0 && s->mix.groups[at - 1].size < next.size; at--)
            s->mix.groups[at] = s->mix.groups[at - 1];
        s->mix.groups[at] = next;
    }
    s->mix.floor = s->measure->part[s->mix.apart];
    for (unsigned i = s->mix.group_count; i-- > 0;) {
        mm_group *each = &s->mix.groups[i];
        each->later = s->mix.floor;
        s->mix.floor =
            mm_combine(s->measure, s->mix.floor,
                       mm_least_cost(s->measure, each->size, mm_group_parts(each->shared, pegs)));
    }
}

static inline uint64_t add_group(mm_scanner *s, const mm_measure *measure, const mm_group *each,
                                 unsigned lane, uint64_t cost)
{
    uint32_t(*sizes)[MM_BLOCK] = s->at_hand.sizes + MM_REPLY(each->shared, 0);
    for (unsigned black = 0; black <= each->shared; black++)
        cost = mm_combine(measure, cost, measure->part[sizes[black][lane]]);
    return cost;
}

static void offer(mm_scanner *s, mm_pick pick)
{
    if (pick.cost < s->mix.cheapest)
        s->mix.cheapest = pick.cost;
    if (!is_better(pick, s->rival))
        return;
    if (s->query->keep)
        keep_best(s, pick);
    else
        keep_every(s, pick);
}

/* Offers a guess whose groups are all counted, and together cost `cost`. */
static void offer_counted(mm_scanner *s, uint32_t id, unsigned lane, uint64_t cost)
{
    const mm_measure *ranking = s->query->ranking;
    bool fits = s->mix.miss == 0 && s->at_hand.sizes[mm_winning_reply(s->space->pegs)][lane];
    if (!fits && s->hard)
        return;
    mm_pick pick = {.id = id};
    pick.cost = mm_combine(s->measure, cost, s->measure->part[s->mix.apart]) +
                (fits ? 0 : s->measure->miss);
    if (ranking) {
        pick.rank = ranking->part[s->mix.apart] + (fits ? 0 : ranking->miss);
        for (unsigned i = 0; i < s->mix.group_count; i++)
            pick.rank = add_group(s, ranking, &s->mix.groups[i], lane, pick.rank);
    }
    offer(s, pick);
}

/* Splits one group after another by the `live` guesses, and drops each guess as soon as it cannot
 * stay below the bar. */
static void judge_block(mm_scanner *s, const mm_guesses *block, mm_lanes live, uint64_t bar)
{
    const mm_measure measure = *s->measure;
    uint64_t costs[MM_BLOCK] = {0};
    bar -= s->mix.miss;
    for (const mm_group *each = s->mix.groups; live && each < s->mix.groups + s->mix.group_count;
         each++) {
        s->kernel->tally(&s->set.layout, block, each->members, each->size, each->shared,
                         s->at_hand.sizes + MM_REPLY(each->shared, 0));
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

/* Settles the guesses of a block that their number of parts rules out or decides. Returns the
 * others. Without this, proofs take up to 1.5 times as long, and most-parts 1.9. */
static mm_lanes sift_block(mm_scanner *s, const mm_guesses *block, mm_lanes live, unsigned needed)
{
    const uint64_t *cost = s->measure->part;
    uint8_t grades[MM_BLOCK];
    mm_lanes lanes = s->kernel->many_parts(&s->set.layout, block, needed, grades), open = 0;
    for (lanes &= live; lanes; lanes &= lanes - 1) {
        unsigned lane = mm_lowest_bit(lanes), parts = grades[lane] / 2U;
        bool fits = grades[lane] & 1;
        uint64_t miss = fits ? 0 : s->measure->miss;
        if (s->least[parts] + miss >= mm_bar_from(s, block->ids[lane]) || (!fits && s->hard))
            continue;
        if (mm_parts_decide(s, parts))
            offer(s, (mm_pick){cost[s->set.layout.count - parts + 1] + (parts - 1) * cost[1] + miss,
                               0, block->ids[lane]});
        else
            open |= MM_LANE(lane);
    }
    return open;
}

/* Drops the guesses that cost too much even by the rough measure. */
static mm_lanes screen_block(mm_scanner *s, const mm_guesses *block, mm_lanes live, uint64_t bar)
{
    const uint32_t count = s->set.layout.count;
    if (count > ROUGH_MAX_SET)
        return live;
    form_groups(s);
    if (s->mix.scaled_for != bar)
        s->mix.scaled = fit_scale(&s->scale, s->measure, count, s->mix.apart, bar - s->mix.miss);
    s->mix.scaled_for = bar;
    return s->mix.scaled ? s->kernel->cheap_guesses(&s->set.layout, block, live, s->mix.groups,
                                                    s->mix.group_count, &s->scale.rough)
                         : live;
}

/* Each test is dearer than the last, and sees only the guesses that passed it. */
static void test_block(mm_scanner *s, const mm_guesses *block, mm_lanes live, uint64_t bar,
                       unsigned needed)
{
    if (s->looks_ahead && s->set.layout.count >= ROUGH_MIN_SET)
        live = screen_block(s, block, live, bar);
    if (live && s->space->pegs <= MM_PARTS_MAX_PEGS && mm_parts_tell(s, needed))
        live = sift_block(s, block, live, needed);
    if (!live)
        return;
    form_groups(s);
    if (s->mix.floor + s->mix.miss < bar)
        judge_block(s, block, live, bar);
}

/* An id that compares with the rival's as the one at `start` does. A mix's guesses are in order, so
 * that of its first often serves, which saves a read from far memory. */
static uint32_t lowest_from(const mm_scanner *s, const mm_mix *mix, uint32_t start)
{
    const bool first_serves = start == mix->start || mix->lowest >= s->rival.id;
    return first_serves ? mix->lowest : s->space->guess_ids[start];
}

void mm_judge_mix(mm_scanner *s, const mm_mix *mix, mm_purpose why)
{
    s->mix.shared = s->mix.grouped = false;
    s->mix.scaled_for = 0;
    s->at_hand.sifted.needed = 0;
    s->mix.cheapest = MM_UNREACHED;
    for (uint32_t start = mix->start; start < mix->end;) {
        const uint32_t lowest = lowest_from(s, mix, start);
        if (why == MM_LOWER_THE_CODE && lowest >= s->rival.id)
            break;
        /* One tie is enough to know. */
        s->mix.wants_ties = why == MM_BEAT_OR_TIE && s->mix.cheapest > s->rival.cost;
        uint64_t bar = mm_bar_from(s, lowest);
        unsigned needed = mm_parts_needed(s, bar);
        if (needed > s->most)
            break;
        const bool by_slabs = mm_slabs_pay(s, mix, needed);
        if (by_slabs) {
            share_mix(s, mix);
            form_groups(s);
        }
        if (s->mix.grouped && s->mix.floor + s->mix.miss >= bar)
            break;
        mm_guesses block;
        const mm_lanes live = by_slabs ? mm_next_from_slabs(s, mix, &start, needed, &block)
                                       : mm_next_block(s, mix, &start, &block);
        if (!live)
            continue;
        if (!mm_spend(&s->worker->meter, s->set.layout.count + 8))
            break;
        share_mix(s, mix);
        test_block(s, &block, live, bar, needed);
    }
    s->mix.wants_ties = false;
}

/* A kind shares at least as many pegs with each candidate as its guesses do, so its groups have
 * room for all their black pegs. */
void mm_judge_kind(mm_scanner *s, const mm_kind *kind, const mm_guesses *block)
{
    const mm_layout *layout = &s->set.layout;
    const uint64_t bar = mm_bar_from(s, block->ids[0]);
    if (kind != s->mix.kind) {
        for (uint32_t i = 0; i < layout->run_count; i++)
            layout->shared[i] = (uint8_t)mm_shared(kind->counts, layout->runs[i].mix->counts);
        s->mix.kind = kind;
        s->mix.grouped = false;
    }
    s->mix.scaled_for = 0;
    form_groups(s);
    if (mm_spend(&s->worker->meter, layout->count + 32) && s->mix.floor + s->mix.miss < bar)
        judge_block(s, block, screen_block(s, block, mm_all_lanes(block->count), bar), bar);
}

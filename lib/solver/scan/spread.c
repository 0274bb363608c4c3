/* The spread of a guess, and how much of it a bar demands.
 *
 * Number the parts of a group from 0, by how near their black pegs are to the group's mean, and let
 * each candidate in part k weigh k(k + 1)/2. Part k is at least (2k + 1)/4 from a point that is
 * within 1/4 of that mean, so the weight of all groups is at most twice the variance for each
 * candidate. Now put a price on weight, as outlook.c does on black pegs: cost + price * weight is
 * at least that of the cheapest split of each group, which depends on its size alone.
 *
 * Without spreads, trees on 8x4 and 10x3 take 2.4 to 5.2 times as long, and without kinds up
 * to 1.6. */
#include "solver/scan/scan.h"

/* The spread of a guess that gives half of the candidates all black pegs, and the others none. */
#define WIDEST 32000
/* Costs are multiplied by this power of two, so that the lowest price is a whole number. */
#define FINER MM_SPREAD_PRICES
#define KIND_SLOTS_PER_MIX 2

static int spread_per_variance(const mm_space *space)
{
    return 4 * WIDEST / (int)(space->pegs * space->pegs);
}

/* Counts, for each pair of options, the candidates that have both. */
static void count_pairs(mm_spreads *spreads, mm_set set)
{
    const mm_space *space = spreads->space;
    const unsigned options = space->pegs * space->colors;
    memset(spreads->pairs, 0, options * sizeof *spreads->pairs);
    for (uint32_t i = 0; i < set.count; i++) {
        const mm_code code = mm_space_code(space, set.ids[i]);
        int16_t has[MM_MOST_OPTIONS] = {0};
        for (size_t place = 0; place < space->pegs; place++)
            has[place * space->colors + code.pegs[place]] = 1;
        for (size_t place = 0; place < space->pegs; place++) {
            int16_t *both = spreads->pairs[place * space->colors + code.pegs[place]];
            for (unsigned other = 0; other < MM_MOST_OPTIONS; other++)
                both[other] = (int16_t)(both[other] + has[other]);
        }
    }
}

/* Turns those counts into what each pair adds to the spread. The variance of a sum is that of its
 * terms, and twice the covariance of each pair. */
static void weigh_pairs(mm_spreads *spreads)
{
    const mm_space *space = spreads->space;
    const unsigned options = space->pegs * space->colors;
    float shares[MM_MOST_OPTIONS] = {0};
    const float each = 1.0F / (float)spreads->count, scale = (float)spread_per_variance(space);
    for (unsigned a = 0; a < options; a++) {
        spreads->uses[a] = (uint32_t)spreads->pairs[a][a];
        shares[a] = each * (float)spreads->uses[a];
    }
    /* A cast rounds down what is positive. The tenth is far more than the error of a float. */
    for (unsigned a = 0; a < options; a++) {
        int16_t *pairs = spreads->pairs[a];
        for (unsigned b = a / 8 * 8; b < (options + 7) / 8 * 8; b++) {
            const float covariance = each * (float)pairs[b] - shares[a] * shares[b];
            pairs[b] = (int16_t)((int)(2 * scale * covariance + WIDEST + 1.1F) - WIDEST);
        }
        pairs[a] = (int16_t)(pairs[a] / 2 + 1);
    }
}

/* ---- Kinds ---- */

static uint64_t greater_counts(uint64_t a, uint64_t b)
{
    return a ^ b ^ mm_lesser_counts(a, b);
}

/* The candidates of one mix. */
typedef struct own_mix {
    uint64_t counts;
    uint16_t size;
} own_mix;

static uint32_t list_own_mixes(mm_spreads *spreads, const mm_layout *layout, own_mix *own)
{
    uint32_t count = 0;
    spreads->fewest = spreads->most = layout->runs->mix->counts;
    for (const mm_run *run = layout->runs; run < layout->runs + layout->run_count; run++) {
        if (count == 0 || own[count - 1].counts != run->mix->counts)
            own[count++] = (own_mix){run->mix->counts, 0};
        own[count - 1].size = (uint16_t)(own[count - 1].size + run->length);
        spreads->fewest = mm_lesser_counts(spreads->fewest, run->mix->counts);
        spreads->most = greater_counts(spreads->most, run->mix->counts);
    }
    return count;
}

static void add_kind(mm_spreads *spreads, uint64_t counts, const own_mix *own, uint32_t own_count)
{
    mm_kind *kind = &spreads->kinds[spreads->kind_count++];
    uint16_t sizes[MM_MAX_PEGS + 1] = {0};
    for (const own_mix *mix = own; mix < own + own_count; mix++) {
        uint16_t *size = &sizes[mm_shared(counts, mix->counts)];
        *size = (uint16_t)(*size + mix->size);
    }
    *kind = (mm_kind){.counts = counts};
    for (unsigned shared = 0; shared <= spreads->space->pegs; shared++) {
        if (sizes[shared])
            kind->floor = mm_combine(spreads->measure, kind->floor,
                                     mm_least_cost(spreads->measure, sizes[shared],
                                                   mm_group_parts(shared, spreads->space->pegs)));
        kind->sizes[kind->group_count] = sizes[shared];
        kind->group_count = (uint16_t)(kind->group_count + (sizes[shared] > 0));
    }
}

/* Fewer uses of a color than any candidate has, or more, make no difference to the groups. */
static void find_kinds(mm_spreads *spreads, const own_mix *own, uint32_t own_count, uint16_t *slots)
{
    const mm_space *space = spreads->space;
    const uint32_t slot_count = KIND_SLOTS_PER_MIX * space->mix_count;
    spreads->kind_count = 0;
    if (own_count == 1) {
        memset(spreads->kind_of, 0, space->mix_count * sizeof *spreads->kind_of);
        add_kind(spreads, own->counts, own, 1);
        return;
    }
    memset(slots, 0, slot_count * sizeof *slots);
    for (uint32_t mix = 0; mix < space->mix_count; mix++) {
        const uint64_t counts = mm_lesser_counts(
            greater_counts(space->mixes[mix].counts, spreads->fewest), spreads->most);
        uint64_t slot = (counts * 0x9E3779B97F4A7C15U >> 32) * slot_count >> 32;
        while (slots[slot] && spreads->kinds[slots[slot] - 1].counts != counts)
            slot = (slot + 1) % slot_count;
        if (!slots[slot]) {
            add_kind(spreads, counts, own, own_count);
            slots[slot] = (uint16_t)spreads->kind_count;
        }
        spreads->kind_of[mix] = (uint16_t)(slots[slot] - 1);
    }
}

/* ---- What a bar demands ---- */

/* A part that stays empty ends the list, since each is dearer than the last. */
static void fill_least(mm_spreads *spreads, unsigned power)
{
    uint64_t adds[2 * MM_EXACT_GROUP];
    for (unsigned part = 0; part <= spreads->space->pegs; part++) {
        const uint64_t weight = part * (part + 1) / 2;
        if (mm_open_part(spreads->measure, FINER, part == 0, weight << power, adds,
                         spreads->count) == 0)
            break;
    }
    for (uint32_t placed = 0; placed < spreads->count; placed++)
        spreads->least[placed + 1][power] = spreads->least[placed][power] + adds[placed];
    spreads->filled[power] = spreads->count;
}

/* The highest price is about half of what a candidate adds to a usual part, beyond what it adds to
 * one of half the size. The table of an earlier set often serves. */
static void fill_all_least(mm_spreads *spreads)
{
    const uint64_t *cost = spreads->measure->part;
    const uint32_t small = spreads->count / 8 + 1, large = 2 * small;
    const uint64_t more = (cost[large + 1] - cost[large]) - (cost[small] - cost[small - 1]);
    unsigned shift = 0;
    while (more >> shift > 1)
        shift++;
    if (cost != spreads->costs)
        memset(spreads->filled, 0, sizeof spreads->filled);
    spreads->costs = cost;
    spreads->shift = shift;
    for (unsigned power = shift; power < shift + MM_SPREAD_PRICES; power++)
        if (spreads->filled[power] < spreads->count)
            fill_least(spreads, power);
}

/* These give the least weight of a kind's guess that stays below the bar. */

static uint64_t weight_for_a_sum(const mm_spreads *spreads, const mm_kind *kind, uint64_t bar)
{
    uint64_t least[MM_SPREAD_PRICES] = {0}, weight = 0;
    for (unsigned group = 0; group < kind->group_count; group++)
        for (unsigned price = 0; price < MM_SPREAD_PRICES; price++)
            least[price] += spreads->least[kind->sizes[group]][spreads->shift + price];
    const uint64_t most = (bar - 1) << FINER;
    for (unsigned price = 0; price < MM_SPREAD_PRICES; price++) {
        if (least[price] <= most)
            continue;
        const uint64_t needed = ((least[price] - most - 1) >> (spreads->shift + price)) + 1;
        weight = needed > weight ? needed : weight;
    }
    return weight;
}

/* The cost is in proportion to the size. */
static uint64_t weight_for_a_largest_part(const mm_spreads *spreads, const mm_kind *kind,
                                          uint64_t bar)
{
    const uint64_t room = (bar - 1) / spreads->measure->part[1];
    uint64_t weight = 0;
    for (unsigned group = 0; group < kind->group_count; group++)
        weight += mm_least_weight(kind->sizes[group], room, 1);
    return weight;
}

int16_t mm_demand_spread(mm_spreads *spreads, uint64_t bar)
{
    int16_t least = MM_NO_SPREAD;
    for (mm_kind *kind = spreads->kinds; kind < spreads->kinds + spreads->kind_count; kind++) {
        if (kind->floor >= bar)
            kind->needed = MM_NO_SPREAD;
        if (kind->needed == MM_NO_SPREAD)
            continue;
        const uint64_t weight = spreads->measure->largest
                                    ? weight_for_a_largest_part(spreads, kind, bar)
                                    : weight_for_a_sum(spreads, kind, bar);
        const double spread = spreads->per_weight * (double)weight;
        kind->needed = (int16_t)(spread < MM_NO_SPREAD ? spread : MM_NO_SPREAD);
        if (kind->needed < least)
            least = kind->needed;
    }
    return least;
}

mm_spreads *mm_spreads_of(mm_worker *worker, const mm_layout *layout, const mm_measure *measure,
                          mm_set set)
{
    const mm_space *space = layout->space;
    const size_t mixes = space->mix_count;
    const size_t each_mix =
        sizeof(mm_kind) + sizeof(own_mix) + (1 + KIND_SLOTS_PER_MIX) * sizeof(uint16_t);
    mm_spreads *spreads =
        mm_reserve(worker, MM_SCRATCH_SPREADS, sizeof *spreads + mixes * each_mix);
    if (!spreads)
        return NULL;
    spreads->space = space;
    spreads->measure = measure;
    spreads->count = set.count;
    spreads->kinds = (mm_kind *)(spreads + 1);
    own_mix *own = (own_mix *)(spreads->kinds + mixes);
    spreads->kind_of = (uint16_t *)(own + mixes);

    count_pairs(spreads, set);
    weigh_pairs(spreads);
    const uint32_t own_count = list_own_mixes(spreads, layout, own);
    find_kinds(spreads, own, own_count, spreads->kind_of + mixes);
    if (!measure->largest)
        fill_all_least(spreads);
    /* Within one mix of two colors, the black pegs go in steps of two. */
    const int step = space->colors == 2 && own_count == 1 ? 2 : 1;
    spreads->per_weight = step * step * spread_per_variance(space) / (2.0 * set.count);
    mm_spend(&worker->meter,
             32 * (uint64_t)set.count + mixes + (uint64_t)spreads->kind_count * own_count);
    return spreads;
}

/* Bounds on what the guesses of a mix can cost, from the sizes of its groups.
 *
 * Put a price on each black peg. However a group is split, its cost plus the price of its blacks is
 * at least that of the cheapest such split, which depends on the group's size alone. Summed over
 * the groups: cost + price * blacks >= least. So a guess with few blacks has a high cost. Any price
 * gives a true bound, and a few prices give nearly the best one. */
#include "solver/scan/scan.h"

#define MAX_TANGENTS 1024

/* The cheapest split of a number of candidates, and the least that each further one adds. */
typedef struct mm_tangent {
    uint64_t cost, slope;
} tangent;

static tangent *tangents_of(const mm_outlook *outlook, unsigned price, unsigned shared)
{
    return outlook->tangents +
           ((size_t)price * (outlook->space->pegs + 1) + shared) * outlook->points;
}

static unsigned parts_of_group(const mm_outlook *outlook, unsigned shared)
{
    const unsigned parts = mm_group_parts(shared, outlook->space->pegs);
    return parts <= outlook->varying ? parts : outlook->varying + 1;
}

static void take_tangents(const mm_outlook *outlook, const uint64_t *adds, uint32_t count,
                          tangent *row)
{
    const uint32_t between = (1U << outlook->shift) - 1;
    uint64_t cost = 0;
    for (uint32_t placed = 0; placed <= count; cost += adds[placed++])
        if ((placed & between) == 0)
            *row++ = (tangent){cost, placed < count ? adds[placed] : 0};
}

static void fill_tangents(const mm_outlook *outlook, unsigned price, uint32_t count, uint64_t *adds)
{
    for (unsigned shared = 0, parts = 0; shared <= outlook->space->pegs; shared++) {
        if (parts < parts_of_group(outlook, shared))
            mm_open_part(outlook->measure, 0, shared == 0, parts++ * outlook->prices[price], adds,
                         count);
        take_tangents(outlook, adds, count, tangents_of(outlook, price, shared));
    }
}

/* A good split has about half as many candidates for each black peg more. So the prices lie around
 * what a candidate adds to a usual part, beyond what it adds to one of half the size. */
static void set_prices(mm_outlook *outlook, uint32_t count)
{
    static const unsigned eighths[MM_PRICES] = {0, 2, 4, 8};
    const uint64_t *part = outlook->measure->part;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a board has a peg */
    const uint32_t small = count / mm_winning_reply(outlook->space->pegs), large = 2 * small + 1;
    const uint64_t low = part[small + 1] - part[small];
    const uint64_t high = large < count ? part[large + 1] - part[large] : 0;
    for (unsigned price = 0; price < MM_PRICES; price++)
        outlook->prices[price] = high > low ? (high - low) * eighths[price] / 8 : 0;
}

/* A mix's first peg of a color adds no more than that color's best place, its second no more than
 * the next best, and so on. */
static void rank_places(mm_outlook *outlook)
{
    const mm_space *space = outlook->space;
    const unsigned most = space->repeats ? space->pegs : 1;
    for (unsigned color = 0; color < space->colors; color++) {
        uint8_t sorted[MM_MAX_PEGS];
        for (unsigned place = 0; place < space->pegs; place++) {
            unsigned at = place;
            for (; at > 0 && sorted[at - 1] < outlook->blacks[place][color]; at--)
                sorted[at] = sorted[at - 1];
            sorted[at] = outlook->blacks[place][color];
        }
        memcpy(outlook->best + (size_t)color * most, sorted, most);
    }
}

static void weigh_pegs(mm_outlook *outlook, mm_set set)
{
    const mm_space *space = outlook->space;
    uint32_t uses[MM_MAX_PEGS][MM_MAX_COLORS] = {0}, most = 0;
    mm_count_uses(space, set, uses);
    for (unsigned place = 0; place < space->pegs; place++) {
        uint32_t commonest = 0;
        for (unsigned color = 0; color < space->colors; color++)
            commonest = uses[place][color] > commonest ? uses[place][color] : commonest;
        /* A place in which all candidates agree gives each the same, and so splits nothing. */
        if (commonest == set.count) {
            memset(uses[place], 0, sizeof uses[place]);
        } else {
            most += commonest;
            outlook->varying++;
        }
    }
    outlook->unit = 1 + most / (UINT8_MAX - MM_MAX_PEGS);
    for (unsigned place = 0; place < space->pegs; place++)
        for (unsigned color = 0; color < MM_MAX_COLORS; color++)
            outlook->blacks[place][color] =
                (uint8_t)((uses[place][color] + outlook->unit - 1) / outlook->unit);
    rank_places(outlook);
}

bool mm_outlook_begin(mm_outlook *outlook, mm_worker *worker, const mm_space *space,
                      const mm_measure *measure, mm_set set, void *room)
{
    *outlook = (mm_outlook){.space = space, .measure = measure};
    weigh_pegs(outlook, set);
    if (measure->largest)
        return true;
    while (set.count >> outlook->shift >= MAX_TANGENTS)
        outlook->shift++;
    outlook->points = (set.count >> outlook->shift) + 1;
    const size_t rows = (size_t)MM_PRICES * (space->pegs + 1);
    outlook->tangents =
        mm_reserve(worker, MM_SCRATCH_TANGENTS, rows * outlook->points * sizeof(tangent));
    if (!outlook->tangents)
        return false;
    set_prices(outlook, set.count);
    for (unsigned price = 0; price < MM_PRICES; price++) {
        fill_tangents(outlook, price, set.count, room);
        if (!mm_spend(&worker->meter, rows / MM_PRICES * set.count))
            return false;
    }
    return true;
}

static inline uint64_t least_at_price(const mm_outlook *outlook, unsigned price,
                                      uint32_t (*sizes)[MM_BLOCK], unsigned lane)
{
    const uint32_t between = (1U << outlook->shift) - 1;
    const tangent *row = tangents_of(outlook, price, 0);
    uint64_t least = 0;
    if (outlook->shift == 0) {
        for (unsigned shared = 0; shared <= outlook->space->pegs; shared++, row += outlook->points)
            least += row[sizes[shared][lane]].cost;
        return least;
    }
    for (unsigned shared = 0; shared <= outlook->space->pegs; shared++, row += outlook->points) {
        uint32_t size = sizes[shared][lane];
        /* A few candidates fewer outweigh the rounding. */
        if (size > MM_EXACT_GROUP)
            size -= 1 + size / MM_EXACT_GROUP;
        const tangent *below = &row[size >> outlook->shift];
        least += below->cost + (size & between) * below->slope;
    }
    return least;
}

static uint64_t least_largest_part(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK],
                                   unsigned lane)
{
    uint32_t largest = 0;
    for (unsigned shared = 0; shared <= outlook->space->pegs; shared++) {
        const unsigned parts = parts_of_group(outlook, shared);
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a board has a peg at least */
        const uint32_t even = (sizes[shared][lane] + parts - 1) / parts;
        largest = even > largest ? even : largest;
    }
    return outlook->measure->part[largest];
}

uint64_t mm_outlook_floor(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK], unsigned lane)
{
    return outlook->measure->largest ? least_largest_part(outlook, sizes, lane)
                                     : least_at_price(outlook, 0, sizes, lane);
}

mm_lanes mm_outlook_within(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK], mm_lanes mixes,
                           uint64_t most)
{
    mm_lanes within = 0;
    for (; mixes; mixes &= mixes - 1) {
        const unsigned lane = mm_lowest_bit(mixes);
        within |= (mm_lanes)(mm_outlook_floor(outlook, sizes, lane) <= most) << lane;
    }
    return within;
}

static uint64_t blacks_for_a_sum(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK],
                                 unsigned lane, uint64_t bar)
{
    uint64_t needed = 0;
    for (unsigned price = 1; price < MM_PRICES; price++) {
        const uint64_t each = outlook->prices[price];
        const uint64_t least = least_at_price(outlook, price, sizes, lane);
        if (each && least >= bar && least - bar >= needed * each)
            needed = (least - bar) / each + 1;
    }
    return needed;
}

/* Where only the largest part counts, its cost is in proportion to its size. */
static uint64_t blacks_for_a_largest_part(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK],
                                          unsigned lane, uint64_t bar)
{
    const uint64_t room = (bar - 1) / outlook->measure->part[1];
    uint64_t needed = 0;
    for (unsigned shared = 1; shared <= outlook->space->pegs; shared++)
        needed += mm_least_weight(sizes[shared][lane], room, 0);
    return needed;
}

uint32_t mm_blacks_needed(const mm_outlook *outlook, const mm_mix *mix, uint32_t (*sizes)[MM_BLOCK],
                          unsigned lane, uint64_t bar)
{
    if (mm_outlook_floor(outlook, sizes, lane) >= bar)
        return MM_HOPELESS;
    const uint64_t blacks = outlook->measure->largest
                                ? blacks_for_a_largest_part(outlook, sizes, lane, bar)
                                : blacks_for_a_sum(outlook, sizes, lane, bar);
    const uint64_t units = (blacks + outlook->unit - 1) / outlook->unit;
    unsigned most = 0;
    for (unsigned i = 0; i < outlook->space->pegs; i++)
        most += outlook->best[mix->traits[i] / MM_BLOCK];
    return units > most || units > UINT8_MAX ? MM_HOPELESS : (uint32_t)units;
}

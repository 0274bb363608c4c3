/* The tree is followed level by level. When a level is too wide it is thinned at random, and a node
 * that had chance p of staying stands for 1 / p nodes from then on, so the weights of the leaves
 * add up to an unbiased count. A node's chance follows the leaves that it is likely to have, which
 * keeps the promising ones and leaves the last level about evenly weighted. */
#include "solver/unlisted/sample.h"

#include "game/rng.h"

#include <stdlib.h>

typedef struct particle {
    mm_packed code;
    double weight; /* the nodes that it stands for */
    double merit;  /* the leaves that those are likely to have */
} particle;

typedef struct beam {
    mm_sieve *sieve;
    particle *kept, *children;
    uint32_t count;
    uint64_t random;
    bool thinned;
    mm_odds odds;
} beam;

static const double factorials[MM_MAX_PEGS + 1] = {
    1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600};

/* Takes each of a row's pegs to score independently of the others. */
static void fill_odds(beam *b, unsigned level)
{
    const mm_sieve *sieve = b->sieve;
    for (unsigned left = 0; left <= sieve->pegs; left++) {
        double chance = level < sieve->colors ? (left + 0.1) / (left + sieve->colors - level + 0.1)
                                              : 1.4 / (left + 0.9);
        chance = chance < 0.9 ? chance : 0.9;
        for (unsigned possible = 0; possible <= sieve->pegs; possible++) {
            double *odds = b->odds[left][possible];
            const double *fewer = b->odds[left][possible ? possible - 1 : 0];
            for (unsigned wanted = 0; possible && wanted <= possible; wanted++)
                odds[wanted] = (wanted < possible ? fewer[wanted] * (1 - chance) : 0) +
                               (wanted > 0 ? fewer[wanted - 1] * chance : 0);
            if (possible == 0)
                odds[0] = 1;
        }
    }
}

/* The leaves below a node if there were no rows, up to a factor that its level shares. */
static double room_below(const mm_sieve *sieve, unsigned level, uint64_t counts)
{
    double room = 1;
    if (level < sieve->colors) {
        unsigned left = sieve->pegs - mm_nibble_sum(counts), open = sieve->colors - level;
        bool repeats = !(sieve->demands->rules->flags & MM_RULE_NO_REPEATS);
        for (unsigned i = 0; i < left; i++)
            room *= (repeats ? open : open > i ? open - i : 0) / (i + 1.0);
    }
    for (; counts; counts >>= 4)
        if (counts & 14)
            room /= factorials[counts & 15];
    return room;
}

static uint32_t grow(beam *b, unsigned level)
{
    uint32_t count = 0;
    fill_odds(b, level + 1);
    for (const particle *parent = b->kept; parent < b->kept + b->count; parent++) {
        mm_branch branches[MM_MAX_COLORS];
        unsigned more = mm_sieve_expand(b->sieve, level, parent->code, &b->odds, branches);
        for (const mm_branch *each = branches; each < branches + more; each++) {
            double merit = parent->weight * room_below(b->sieve, level + 1, each->code.counts);
            if (merit > 0) /* the small addend keeps a product that ran down to zero in play */
                b->children[count++] =
                    (particle){each->code, parent->weight, merit * (each->promise + 1e-200)};
        }
    }
    return count;
}

/* The merit from which a child is sure to stay, such that at most `width` stay. */
static double sure_merit(const particle *children, uint32_t count, uint32_t width)
{
    double bar = 0;
    for (int round = 0; round < 4; round++) {
        double unsure = 0;
        uint32_t sure = 0;
        for (const particle *child = children; child < children + count; child++) {
            bool stays = round > 0 && child->merit >= bar;
            sure += stays;
            unsure += stays ? 0 : child->merit;
        }
        if (sure < width)
            bar = unsure / (width - sure);
    }
    return bar;
}

static double uniform(beam *b)
{
    return (double)(mm_rng_next(&b->random) >> 11) * 0x1p-53;
}

/* Pivotal sampling: neighbors duel for their chances, so each stays with exactly its own chance,
 * and those that stay are spread evenly. */
static void thin(beam *b, uint32_t count, uint32_t width)
{
    double bar = count > width ? sure_merit(b->children, count, width) : 0, held = 0;
    const particle *holder = b->children;
    b->thinned |= count > width;
    b->count = 0;
    for (particle *child = b->children; child < b->children + count && b->count < width; child++) {
        if (child->merit >= bar) {
            b->kept[b->count++] = *child;
            continue;
        }
        double chance = child->merit / bar, both = held + chance;
        child->weight /= chance;
        if (both < 1) {
            holder = uniform(b) * both < chance ? child : holder;
        } else if (uniform(b) * (2 - both) < 1 - chance) {
            b->kept[b->count++] = *holder;
            holder = child;
        } else {
            b->kept[b->count++] = *child;
        }
        held = both < 1 ? both : both - 1;
    }
    if (b->count < width && uniform(b) < held)
        b->kept[b->count++] = *holder;
}

static double total_weight(const particle *particles, uint32_t count)
{
    double total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += particles[i].weight;
    return total;
}

static double descend(beam *b, uint32_t width, mm_finds *finds)
{
    mm_sieve *sieve = b->sieve;
    double work = 0, leaves = 0;
    b->kept[0] = (particle){.weight = 1};
    for (unsigned level = 0; level < sieve->depth && b->count > 0; level++) {
        uint64_t before = sieve->meter.work;
        uint32_t count = grow(b, level);
        work += (double)(sieve->meter.work - before) * total_weight(b->kept, b->count) / b->count;
        bool last = level + 1 == sieve->depth;
        leaves = total_weight(b->children, count);
        finds->exact = !b->thinned && !mm_stopped(&sieve->meter);
        thin(b, count, last && finds->capacity < width ? finds->capacity : width);
    }
    finds->count = b->count ? (uint64_t)(leaves + 0.5) : 0;
    for (; finds->stored < b->count; finds->stored++)
        finds->codes[finds->stored] = mm_leaf(sieve, b->kept[finds->stored].code);
    finds->exact &= b->count > 0 || !b->thinned;
    return work;
}

double mm_sieve_sample(mm_sieve *sieve, uint32_t width, mm_finds *finds)
{
    finds->count = finds->stored = 0;
    finds->exact = false;
    beam *b = mm_allocate(&sieve->meter,
                          sizeof *b + (size_t)width * (MM_MAX_COLORS + 1) * sizeof(particle));
    if (!b)
        return 0;
    particle *room = (particle *)(b + 1);
    *b = (beam){.sieve = sieve, .kept = room, .children = room + width, .count = 1};
    double work = descend(b, width, finds);
    free(b);
    return work;
}

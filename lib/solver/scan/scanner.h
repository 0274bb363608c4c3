/* A scan in progress, as its files see it. scan.c tells the idea. */
#ifndef MM_SOLVER_SCAN_SCANNER_H
#define MM_SOLVER_SCAN_SCANNER_H

#include "solver/scan/outlook.h"
#include "solver/scan/prepare.h"
#include "solver/scan/rough.h"
#include "solver/scan/scan.h"
#include "solver/scan/symmetry.h"

#define MM_UNREACHED UINT64_MAX

typedef struct mm_scanner {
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
    bool looks_ahead; /* the outlook is in use */
    mm_outlook outlook;
    mm_scale scale;
    uint32_t group_sizes[MM_MAX_PEGS + 1][MM_BLOCK]; /* of the current block of mixes */
    /* By mix, the least cost of a guess in it, wherever that is no more than the rival's. Kept only
     * if there are symmetries and the lowest code is wanted; see visit_mix(). */
    uint64_t *reached;
    unsigned most, needed;          /* parts: that any guess can make, and that a wanted one must */
    uint64_t least[MM_REPLIES + 1]; /* the least cost, by parts */

    /* The current mix. */
    uint64_t miss;        /* what its guesses pay for certain */
    uint64_t cheapest;    /* of its guesses that were judged in full */
    bool wants_ties;      /* a guess that only equals the rival must be judged in full too */
    uint64_t floor;       /* the least cost that its groups allow */
    uint32_t apart;       /* the candidates that share no peg with it */
    bool shared, grouped; /* the kernel knows the mix; its groups are formed */
    uint64_t scaled_for;  /* the bar that `scale` was fitted to, or 0 */
    bool scaled;
    unsigned group_count;
    mm_group groups[MM_MAX_PEGS];
    uint32_t sizes[MM_REPLIES][MM_BLOCK];
    uint32_t blacks; /* that a guess needs, in the outlook's units */
    struct {
        uint32_t slab;
        unsigned needed;  /* 0 before the first */
        mm_bitslice many; /* the guesses that make so many parts */
    } sifted;
    uint8_t heavy_pegs[MM_MAX_PEGS * MM_BLOCK];
    struct {
        uint32_t ids[MM_BLOCK];
        uint8_t pegs[MM_MAX_PEGS * MM_BLOCK];
    } gathered;
} mm_scanner;

/* The fewest parts with which a guess of the current mix can cost less than `bar`. */
static inline unsigned mm_parts_needed(const mm_scanner *s, uint64_t bar)
{
    unsigned parts = s->needed;
    while (parts <= s->most && s->least[parts] + s->miss >= bar)
        parts++;
    return parts;
}

/* Only the lowest of equal guesses can be the best, but any of them can be among the best few. */
static inline bool mm_wants_images(const mm_scanner *s)
{
    return s->query->lowest && s->query->keep > 1;
}

/* The bar for the guesses from `id` up. Costs are whole numbers, so one more lets a tie pass. */
static inline uint64_t mm_bar_from(const mm_scanner *s, uint32_t id)
{
    bool tie_counts = s->wants_ties || id < s->rival.id;
    return tie_counts ? s->rival.cost + 1 : s->rival.cost;
}

/* Whether all splits into this many parts cost the same: part costs are a straight line up to the
 * largest size that is possible. */
static inline bool mm_parts_decide(const mm_scanner *s, unsigned parts)
{
    const uint64_t *cost = s->measure->part;
    uint32_t largest = s->set.layout.count - parts + 1;
    return !s->measure->largest && !s->query->ranking &&
           (largest <= 2 || cost[largest] - cost[largest - 1] == cost[2] - cost[1]);
}

/* Counting parts first pays only if few guesses have enough of them, or if nothing else counts. */
static inline bool mm_parts_tell(const mm_scanner *s, unsigned needed)
{
    return 3 * needed > 2 * s->most || mm_parts_decide(s, needed);
}

#endif

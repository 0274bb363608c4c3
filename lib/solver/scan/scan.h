/* Guesses against a set of candidates on a listed board: splitting it by one, and judging them all.
 * Other folders use split.c, symmetry.c and scan.c; the rest is the inside of a scan. */
#ifndef MM_LIB_SCAN_H
#define MM_LIB_SCAN_H

#include "solver/kernels/kernels.h"

/* ---- split.c ---- */

/* Splitting a set by one guess, and the answers that small sets have at sight. */

typedef struct mm_part {
    mm_set set;
    unsigned reply;
} mm_part;

/* Writes the set into `ids` part by part, and describes the parts other than the win, the largest
 * first. `replies` is scratch for a byte per candidate. Returns the number of parts. */
unsigned mm_split(const mm_space *space, mm_set set, uint32_t guess, uint32_t *ids,
                  uint8_t *replies, mm_part *parts);

/* A split that has memory of its own. */
typedef struct mm_partition {
    unsigned count;
    mm_part parts[MM_REPLIES];
    uint32_t ids[];
} mm_partition;

/* As mm_split(). The caller frees it. NULL if memory ran out, which stops the job. */
mm_partition *mm_partition_of(const mm_meter *meter, const mm_space *space, mm_set set,
                              uint32_t guess);

/* The lowest candidate that tells all others apart, which no guess can beat; failing that, the
 * lowest that leaves just one pair. Returns the pairs left: 0, 1, or 2 if there is no such guess.
 */
unsigned mm_obvious_guess(const mm_space *space, mm_set set, uint32_t *guess);

/* ---- symmetry.c ---- */

/* Ways to rearrange places and rename colors that map a set of candidates onto itself. A guess and
 * its image under one of them are equally good, by any measure. */

typedef struct mm_symmetry {
    uint8_t place[MM_MAX_PEGS], color[MM_MAX_COLORS];
} mm_symmetry;

typedef struct mm_symmetries {
    unsigned count;
    mm_symmetry list[MM_MAX_PEGS + MM_MAX_COLORS];
} mm_symmetries;

/* Finds a few that generate most or all of the others. None moves a color that no candidate has. */
void mm_find_symmetries(mm_worker *worker, const mm_space *space, mm_set set, mm_symmetries *found);
/* A bit for each place that can change with the one before it. */
unsigned mm_find_twin_places(mm_worker *worker, const mm_space *space, mm_set set);
/* The id of the code that the symmetry makes of this one. */
uint32_t mm_image(const mm_space *space, const mm_symmetry *symmetry, uint32_t id);

/* A code that the symmetries make of this one: often the lowest, and never a higher one. */
uint32_t mm_low_image(const mm_space *space, const mm_symmetries *symmetries, uint32_t id);

/* Of some guesses of one mix, those that have no lower image in that mix. */
mm_lanes mm_without_lower_images(mm_worker *worker, const mm_space *space,
                                 const mm_symmetries *symmetries, const mm_guesses *block,
                                 mm_lanes lanes);

/* Positions that differ only in the names of their colors and places have the same total. Giving
 * them standard names lets them share one entry in the memo. */

/* Replaces a set by its image under one rearrangement of places and colors. Sets that are images of
 * each other nearly always come out the same. */
void mm_rename(mm_worker *worker, const mm_space *space, uint32_t *ids, uint32_t count);

/* ---- scan.c ---- */

/* Judging every legal guess against a set of candidates. Guesses that a symmetry makes equal to
 * one that is reported may be left out. Nothing is found once the job is stopped. */

/* The guesses that a scan goes through, and the routines that it does that with. */
typedef struct mm_board {
    const mm_space *space;
    const mm_kernel *kernel;
    bool hard; /* only candidates may be guessed */
} mm_board;

typedef struct mm_pick {
    uint64_t cost;
    uint64_t rank; /* the cost by a second measure, if one was given */
    uint32_t id;
} mm_pick;

typedef struct mm_query {
    const mm_measure *measure;
    const mm_measure *ranking; /* may be NULL */
    uint64_t bar;              /* only guesses that cost less are wanted */
    /* Wants one guess for each of the `keep` lowest costs, in order, in `picks`. 0 wants all, in an
     * array that the scan allocates there and the caller frees. */
    uint32_t keep;
    bool lowest; /* wants the `keep` best instead, with ties in the order of their codes */
    mm_pick *picks;
} mm_query;

#define MM_NO_BAR (UINT64_MAX - 1)

/* Returns the number of picks. */
uint32_t mm_scan(mm_worker *worker, const mm_board *board, mm_set set, mm_query *query);
/* No more scratch memory is taken by threads that scan sets with so many candidates in all. */
uint64_t mm_scan_bytes(const mm_rules *rules, uint64_t candidates, uint32_t threads);
/* By cost, and then by code. */
void mm_sort_picks(mm_pick *picks, uint32_t count);

/* ---- spread.c ---- */

/* A guess splits a set evenly only if the black pegs that it gets vary widely. Its *spread*, their
 * variance, is a sum over its pairs of pegs, whatever the number of candidates. So a bar demands a
 * least spread, which about 99 guesses in 100 lack.
 *
 * An *option* is a color in a place, numbered place by place. The mixes that sort the candidates
 * into the same groups are one *kind*. */

#define MM_MOST_OPTIONS 72
/* Part costs are convex only up to their rounding, which matters in groups larger than this. */
#define MM_EXACT_GROUP 2048
#define MM_SPREAD_PRICES 7
/* A candidate adds less than 2^38 to any cost, so no price is higher. */
#define MM_SPREAD_POWERS (38 + MM_SPREAD_PRICES)
/* More than any guess has. */
#define MM_NO_SPREAD 32500

typedef struct mm_kind {
    uint64_t counts; /* of its mixes, as far as they matter */
    uint64_t floor;  /* the least cost that its groups allow */
    int16_t needed;  /* the spread, for the last bar */
    uint16_t group_count, sizes[MM_MAX_PEGS + 1];
} mm_kind;

typedef struct mm_spreads {
    const mm_space *space;
    const mm_measure *measure;
    uint32_t count;
    uint32_t uses[MM_MOST_OPTIONS];
    uint64_t fewest, most; /* as counts: the uses of each color by any candidate */
    /* What an option adds by itself, and together with each later one; rounded up. */
    int16_t pairs[MM_MOST_OPTIONS][MM_MOST_OPTIONS];

    mm_kind *kinds;
    uint16_t *kind_of; /* by mix */
    uint32_t kind_count;
    double per_weight; /* the spread that a unit of weight demands */
    unsigned shift;    /* the prices are powers of two from this one up */
    /* The cheapest split for these costs, by size and by the power of its price, up to a size. */
    uint64_t least[MM_EXACT_GROUP + 1][MM_SPREAD_POWERS];
    const uint64_t *costs;
    uint32_t filled[MM_SPREAD_POWERS];
} mm_spreads;

/* In the worker's scratch memory, or NULL if that ran out. */
mm_spreads *mm_spreads_of(mm_worker *worker, const mm_layout *layout, const mm_measure *measure,
                          mm_set set);
/* Raises what each kind needs to stay below `bar`, which may only sink. Returns the least. */
int16_t mm_demand_spread(mm_spreads *spreads, uint64_t bar);

/* ---- outlook.c ---- */

/* What can be told of a mix's guesses before any is tried.
 *
 * A guess splits a group evenly only if it gives many candidates many black pegs. Its *blacks*, the
 * black pegs of all candidates together, are a sum over its places, whatever the number of
 * candidates. So a mix and a bar demand a least number of blacks, which most guesses lack. */

#define MM_PRICES 4
#define MM_HOPELESS UINT32_MAX

typedef struct mm_outlook {
    const mm_space *space;
    const mm_measure *measure;

    unsigned varying; /* the places in which candidates differ */

    /* Blacks are counted in units that keep a guess's within a byte, and are rounded up. */
    uint32_t unit;
    uint8_t blacks[MM_MAX_PEGS][MM_MAX_COLORS]; /* what a color in a place adds */
    uint8_t best[MM_MAX_COLORS * MM_MAX_PEGS];  /* by trait: the most that such a peg can add */

    uint64_t prices[MM_PRICES]; /* of a black peg; the first is 0 */
    struct mm_tangent *tangents;
    unsigned shift, points; /* they are taken at every 2^shift candidates */
} mm_outlook;

/* False if the job stops. It is valid until the worker's next call. It borrows `room` for two
 * 64-bit words for each candidate. */
bool mm_outlook_begin(mm_outlook *outlook, mm_worker *worker, const mm_space *space,
                      const mm_measure *measure, mm_set set, void *room);

/* These take the sizes of a mix's groups, as sizes[shared][lane]. */

/* No guess of the mix costs less. */
uint64_t mm_outlook_floor(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK], unsigned lane);
/* Those of the mixes whose floor is at most `most`. */
mm_lanes mm_outlook_within(const mm_outlook *outlook, uint32_t (*sizes)[MM_BLOCK], mm_lanes mixes,
                           uint64_t most);
/* The units of blacks that a guess of the mix needs to cost less than `bar`, or MM_HOPELESS. */
uint32_t mm_blacks_needed(const mm_outlook *outlook, const mm_mix *mix, uint32_t (*sizes)[MM_BLOCK],
                          unsigned lane, uint64_t bar);

/* ---- What scan.c, judge.c and gather.c share ---- */

/* A set of candidates made ready for a scan, in the worker's scratch memory. */
typedef struct mm_prepared {
    mm_layout layout;
    mm_lanes *own;     /* a bit for each mix that a candidate has */
    unsigned absent;   /* a bit for each color that no candidate has */
    unsigned idle;     /* the same, with those that stand only where all candidates agree */
    uint32_t *offsets; /* of each candidate in layout.pegs, with MM_RUN_MAX to spare */
    uint32_t *members; /* room for as many offsets again, for each number of shared pegs */
} mm_prepared;

/* A measure rounded down to bytes, by which a kernel drops a whole vector of guesses at once. */
typedef struct mm_scale {
    uint64_t bar;   /* that it was made for; 0 before the first */
    bool usable;    /* false: the bar is too high for bytes to tell anything */
    uint64_t unit;  /* the cost of a pair, beyond that of two single secrets */
    unsigned steps; /* of the rough measure in one unit */
    mm_rough rough;
} mm_scale;

#define MM_UNREACHED UINT64_MAX

/* What is known of the mix whose guesses are being judged. */
typedef struct mm_current_mix {
    const mm_kind *kind;  /* that stands for it in a sweep */
    uint64_t miss;        /* what its guesses pay for certain */
    uint64_t cheapest;    /* of its guesses that were judged in full */
    uint64_t floor;       /* the least cost that its groups allow */
    uint32_t apart;       /* the candidates that share no peg with it */
    uint32_t blacks;      /* that a guess needs, in the outlook's units */
    bool shared, grouped; /* the kernel knows the mix; its groups are formed */
    bool wants_ties;      /* a guess that only equals the rival must be judged in full too */
    bool scaled;          /* the rough measure can tell something */
    uint64_t scaled_for;  /* the bar that it was fitted to, or 0 */
    unsigned group_count;
    mm_group groups[MM_MAX_PEGS];
} mm_current_mix;

/* Room for the guesses at hand. */
typedef struct mm_blocks_at_hand {
    uint32_t sizes[MM_REPLIES][MM_BLOCK]; /* of the parts that they make */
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
} mm_blocks_at_hand;

/* A scan in progress. The top of scan.c tells the idea. */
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

    mm_current_mix mix;
    mm_blocks_at_hand at_hand;
} mm_scanner;

/* The fewest parts with which a guess of the current mix can cost less than `bar`. */
static inline unsigned mm_parts_needed(const mm_scanner *s, uint64_t bar)
{
    unsigned parts = s->needed;
    while (parts <= s->most && s->least[parts] + s->mix.miss >= bar)
        parts++;
    return parts;
}

/* Only the lowest of equal guesses can be the best, but any of them can be among the best few. */
static inline bool mm_wants_images(const mm_scanner *s)
{
    return s->query->lowest && s->query->keep != 1;
}

/* The bar for the guesses from `id` up. Costs are whole numbers, so one more lets a tie pass. */
static inline uint64_t mm_bar_from(const mm_scanner *s, uint32_t id)
{
    bool tie_counts = s->mix.wants_ties || id < s->rival.id;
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

/* ---- gather.c ---- */

/* The guesses of a mix that are worth a look, a block at a time. */

/* Fills `block` with guesses from `*start` on, in order, and moves `*start` past them. Returns the
 * lanes that have enough blacks and no lower image, which may be none. */
mm_lanes mm_next_block(mm_scanner *s, const mm_mix *mix, uint32_t *start, mm_guesses *block);

/* The guesses of a large mix that make enough parts, found a slab at a time. */

/* Whether this is the quickest way to the guesses that make `needed` parts. */
bool mm_slabs_pay(const mm_scanner *s, const mm_mix *mix, unsigned needed);

/* Fills `block` with such guesses from `*start` on, in order, and moves `*start` past them. Returns
 * their lanes, which may be none. The mix's groups must be formed. */
mm_lanes mm_next_from_slabs(mm_scanner *s, const mm_mix *mix, uint32_t *start, unsigned needed,
                            mm_guesses *block);

/* ---- judge.c ---- */

/* Judging the guesses of one mix, and keeping those that are wanted. */

/* Why a mix is scanned. */
typedef enum mm_purpose {
    MM_BEAT_RIVAL,
    MM_BEAT_OR_TIE,   /* also to learn, in s->mix.cheapest, whether it ties with the rival */
    MM_LOWER_THE_CODE /* it is known to tie at best, so only codes below the rival's matter */
} mm_purpose;

void mm_judge_mix(mm_scanner *s, const mm_mix *mix, mm_purpose why);
/* Judges guesses of one kind, which come in order. Either all are candidates, or all pay
 * s->mix.miss.
 */
void mm_judge_kind(mm_scanner *s, const mm_kind *kind, const mm_guesses *block);

/* ---- sweep.c ---- */

/* The one best guess on a board of many pegs, found place by place and not mix by mix. */

/* Whether a sweep can answer the query, and is quicker than going through the mixes. */
bool mm_sweep_pays(const mm_scanner *s);
void mm_sweep(mm_scanner *s, mm_set set);

#endif

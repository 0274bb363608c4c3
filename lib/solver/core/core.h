/* What the whole engine builds on: packed codes, the listed board, measures, jobs and threads. */
#ifndef MM_LIB_CORE_H
#define MM_LIB_CORE_H

#include "game/game.h"
#include "system/system.h"

/* Codes packed into words, and scoring them without a loop. */

typedef struct mm_packed {
    uint64_t pegs;   /* 4 bits a peg, the last one lowest, so codes compare as numbers */
    uint64_t counts; /* 4 bits a color, the first one lowest: how often it is used */
} mm_packed;

/* A reply numbers a feedback by its shared pegs (black and white) and then its black ones. */
#define MM_REPLY(shared, black) ((shared) * ((shared) + 1) / 2 + (black))
#define MM_REPLIES (MM_REPLY(MM_MAX_PEGS, MM_MAX_PEGS) + 1)

#define MM_EACH_NIBBLE UINT64_C(0x1111111111111111)
#define MM_EACH_BYTE UINT64_C(0x0101010101010101)

static inline unsigned mm_nibble(uint64_t word, unsigned index)
{
    return (unsigned)(word >> 4 * index) & 15;
}

/* The sum must be below 16. */
static inline unsigned mm_nibble_sum(uint64_t word)
{
    return (unsigned)(word * MM_EACH_NIBBLE >> 60);
}

static inline uint64_t mm_one_of(unsigned color)
{
    return UINT64_C(1) << 4 * color;
}

static inline mm_packed mm_pack(const mm_code *code)
{
    mm_packed packed = {0, 0};
    for (unsigned i = 0; i < code->length; i++) {
        packed.pegs = packed.pegs << 4 | code->pegs[i];
        packed.counts += mm_one_of(code->pegs[i]);
    }
    return packed;
}

static inline mm_code mm_unpack(mm_packed packed, unsigned pegs)
{
    mm_code code = {.length = (uint8_t)pegs};
    for (unsigned i = 0; i < pegs; i++)
        code.pegs[i] = (uint8_t)mm_nibble(packed.pegs, pegs - 1 - i);
    return code;
}

/* The places in which two words of pegs differ. */
static inline unsigned mm_differing(uint64_t a, uint64_t b)
{
    uint64_t bits = a ^ b;
    bits |= bits >> 1;
    bits |= bits >> 2;
    return mm_nibble_sum(bits & MM_EACH_NIBBLE);
}

/* The smaller of each pair of lanes. `tops` has a bit above each lane's value, `width` higher than
 * its lowest. */
static inline uint64_t mm_minimum(uint64_t a, uint64_t b, uint64_t tops, unsigned width)
{
    uint64_t not_less = ((a | tops) - b) & tops;
    return a ^ ((a ^ b) & (not_less - (not_less >> width)));
}

/* Of two words of counts, the lesser count of each color. */
static inline uint64_t mm_lesser_counts(uint64_t a, uint64_t b)
{
    const uint64_t low = MM_EACH_BYTE * 15, tops = MM_EACH_BYTE * 16;
    const uint64_t odd_colors = mm_minimum(a >> 4 & low, b >> 4 & low, tops, 4);
    return odd_colors << 4 | mm_minimum(a & low, b & low, tops, 4);
}

/* The pegs that two words of counts have in common. */
static inline unsigned mm_shared(uint64_t a, uint64_t b)
{
    return mm_nibble_sum(mm_lesser_counts(a, b));
}

/* Counts below 8 leave a nibble's top bit free, which halves the work. */
static inline unsigned mm_reply(mm_packed a, mm_packed b, unsigned pegs)
{
    unsigned shared = pegs < 8
                          ? mm_nibble_sum(mm_minimum(a.counts, b.counts, MM_EACH_NIBBLE * 8, 3))
                          : mm_shared(a.counts, b.counts);
    return MM_REPLY(shared, pegs - mm_differing(a.pegs, b.pegs));
}

static inline unsigned mm_reply_of(mm_feedback feedback)
{
    return MM_REPLY((unsigned)feedback.black + feedback.white, feedback.black);
}

static inline unsigned mm_winning_reply(unsigned pegs)
{
    return MM_REPLY(pegs, pegs);
}

/* The index of the lowest bit that is set. */
static inline unsigned mm_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

static inline unsigned mm_count_bits(uint64_t bits)
{
    unsigned count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* Codes by id. Many are kept as two short lists: a code is the sum of a head and a tail. */
typedef struct mm_codes {
    const mm_packed *tails, *heads; /* without heads, the tails are the whole codes */
    uint32_t tail_count;
    uint64_t divider; /* 2^40 over that, rounded up */
} mm_codes;

static inline mm_packed mm_code_at(mm_codes codes, uint32_t id)
{
    if (!codes.heads)
        return codes.tails[id];
    const uint32_t index = (uint32_t)(id * codes.divider >> 40);
    const mm_packed head = codes.heads[index], tail = codes.tails[id - index * codes.tail_count];
    return (mm_packed){head.pegs + tail.pegs, head.counts + tail.counts};
}

/* Some codes, in order: those with these ids, or without ids the first ones. */
typedef struct mm_pool {
    mm_codes codes;
    const uint32_t *ids;
    uint32_t count;
} mm_pool;

static inline mm_packed mm_pool_code(mm_pool pool, uint32_t index)
{
    return mm_code_at(pool.codes, pool.ids ? pool.ids[index] : index);
}

typedef struct mm_meter mm_meter;

/* ---- space.c ---- */

/* Every code of a listed board, laid out for the kernels.
 *
 * A code's id is its place in the order of all codes. A mix is a choice of colors without their
 * places, such as "two black, a red and a green". How many pegs a guess shares with a secret
 * depends on their mixes alone, so guesses are stored mix by mix. */

/* Guesses and mixes are handled this many at a time, whatever the kernel's vectors hold. */
#define MM_BLOCK 64

/* A bit for each guess or mix of a block. */
typedef uint64_t mm_lanes;
#define MM_LANE(index) ((mm_lanes)1 << (index))

/* A large mix is also stored in slabs of this many guesses. A slice has a bit for each guess of a
 * slab: whether it has a certain color in a certain place. They lie by color, and then by place. */
#define MM_SLAB (8 * MM_BLOCK)
/* A smaller mix would leave too much of a slab empty. */
#define MM_SLICED_MIN 128
typedef struct mm_bitslice {
    mm_lanes blocks[MM_SLAB / MM_BLOCK];
} mm_bitslice;

/* A trait is "has more than k pegs of color c". A mix has one per peg, and two mixes share as many
 * pegs as traits. A sheet holds a row of MM_BLOCK bytes, 0 or 1, for each trait of the board.
 *
 * A mix's model is the mix with its colors renamed to 0, 1, 2 and so on, so its guesses come in the
 * same order. There are few models, and their guesses stay in the processor's cache. */
typedef struct mm_mix {
    uint64_t counts;     /* as in mm_packed */
    uint32_t start, end; /* its guesses, lowest first */
    uint32_t lowest;     /* the id of the first */
    uint32_t model;      /* where the guesses of its model start */
    uint32_t slices;     /* where the slabs of its model start */
    uint8_t color_count;
    uint8_t colors[MM_MAX_COLORS]; /* what it has for each color of its model */
    uint16_t traits[MM_MAX_PEGS];  /* as offsets into a sheet */
} mm_mix;

typedef struct mm_space {
    unsigned pegs, colors;
    bool repeats;
    uint32_t size;
    uint32_t worth[MM_MAX_PEGS]; /* with repeats: what one color more in a place adds to an id */
    mm_codes codes;
    mm_packed *listed; /* the memory of those */
    uint16_t *mix_of;  /* by id */

    uint32_t *guess_ids;
    uint8_t *guess_pegs; /* a row of `stride` guesses for each place */
    size_t stride;
    mm_bitslice *slices; /* of the large models */

    mm_mix *mixes; /* in the order of their lowest codes */
    uint32_t mix_count, mix_blocks;
    uint8_t *sheets; /* one for each block of mixes */
    size_t sheet_size;
    mm_lanes (*users)[MM_MAX_COLORS]; /* for each block and color, a bit per mix that has it */
} mm_space;

/* Secrets that fit, by ascending id. */
typedef struct mm_set {
    const uint32_t *ids;
    uint32_t count;
} mm_set;

/* Whether the solver keeps a list of all codes. */
static inline bool mm_is_listed(const mm_rules *rules)
{
    return mm_code_count(rules) <= MM_MAX_LISTED;
}

static inline bool mm_is_sliced(const mm_mix *mix)
{
    return mix->end - mix->start >= MM_SLICED_MIN;
}

/* For a board of up to MM_MAX_TREE codes. NULL if the job stops. Progress runs up to `span`. */
mm_space *mm_space_create(const mm_rules *rules, mm_meter *meter, double span);
/* No such space takes more. */
uint64_t mm_space_bytes(const mm_rules *rules);
void mm_space_destroy(mm_space *space);
/* The id of a legal guess. */
uint32_t mm_space_id(const mm_space *space, const uint8_t *pegs);
/* Adds to uses[place][color] the codes of the set that have that color in that place. */
void mm_count_uses(const mm_space *space, mm_set set, uint32_t (*uses)[MM_MAX_COLORS]);

static inline mm_code mm_space_code(const mm_space *space, uint32_t id)
{
    return mm_unpack(mm_code_at(space->codes, id), space->pegs);
}

static inline mm_lanes mm_all_lanes(uint32_t count)
{
    return count < MM_BLOCK ? MM_LANE(count) - 1 : ~(mm_lanes)0;
}

static inline uint32_t mm_blocks(uint32_t count)
{
    return (count + MM_BLOCK - 1) / MM_BLOCK;
}

/* ---- measure.c ---- */

/* How good a split is, as a cost: lower is better. Costs are integers, so ties are exact. */

/* The costs of all parts, the winning one included, are combined, and `miss` is added if the guess
 * cannot be the secret. Part costs start at 0 and are convex, so even splits cost the least. */
typedef struct mm_measure {
    uint64_t *part; /* by size */
    uint64_t miss;
    bool largest; /* combine by taking the largest, not the sum */
} mm_measure;

/* What a strategy that looks one step ahead wants little of. The whole numbers of a scan and the
 * cost that a caller sees both come from this. */
typedef struct mm_yardstick {
    double (*part)(double size); /* convex */
    enum { MM_LARGEST, MM_SUM, MM_PER_SECRET } combined;
    bool in_guesses; /* a part's cost is an estimate of the guesses that it needs after this one */
} mm_yardstick;

extern const mm_yardstick mm_by_largest_part, mm_by_part_count, mm_by_squares, mm_by_entropy,
    mm_by_estimate;

/* For parts of up to `size`. False if the job stops. The caller frees `part`. */
bool mm_measure_init(mm_measure *measure, const mm_yardstick *yardstick, uint32_t size,
                     mm_meter *meter);

/* Fills sizes[reply] with how many codes of the pool give the guess that reply. */
void mm_count_parts(mm_pool pool, mm_packed guess, unsigned pegs, uint32_t sizes[MM_REPLIES]);
/* The cost of a guess as a caller sees it, where the pool stands for `secrets` codes. */
double mm_cost_of_guess(const mm_yardstick *yardstick, mm_pool pool, uint64_t secrets,
                        mm_packed guess, unsigned pegs);

static inline uint64_t mm_combine(const mm_measure *measure, uint64_t a, uint64_t b)
{
    if (!measure->largest)
        return a + b;
    return a > b ? a : b;
}

/* No split of `size` secrets into at most `parts` parts costs less. */
static inline uint64_t mm_least_cost(const mm_measure *measure, uint32_t size, uint32_t parts)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a split has a part */
    uint32_t each = size / parts, larger = size % parts;
    if (measure->largest)
        return measure->part[each + (larger > 0)];
    /* Among huge parts, rounding could outweigh convexity; one secret less outweighs rounding. */
    if (each > 2048)
        return parts * measure->part[each - 1];
    return (parts - larger) * measure->part[each] + larger * measure->part[each + (larger > 0)];
}

/* The outlook and the spread both bound a split by a *weight* that its secrets have, by their part.
 * These two find the splits that cost the least, and that weigh the least. */

/* `adds` lists what each of `count` secrets in turn adds to the cheapest split, in costs that are
 * `finer` bits longer. This opens a further part, whose secrets also pay `price`, and says how many
 * go there. The list needs room for as many again. */
uint32_t mm_open_part(const mm_measure *measure, unsigned finer, bool is_first, uint64_t price,
                      uint64_t *adds, uint32_t count);

/* Fills parts of `room` secrets, from the lightest on. A secret weighs nothing in the first and 1
 * in the second, and each further step is longer by `growth`. */
static inline uint64_t mm_least_weight(uint64_t size, uint64_t room, unsigned growth)
{
    uint64_t weight = 0;
    for (uint64_t step = 1; size > room; step += growth) {
        size -= room;
        weight += size * step;
    }
    return weight;
}

/* ---- job.c ---- */

/* How a solver's caller wants its work done. */
typedef struct mm_settings {
    const struct mm_kernel *kernel; /* NULL until one is named, or the board is listed */
    mm_progress progress;
    void *user;
    uint32_t threads; /* 0: one per core */
    uint32_t width;   /* of lookahead */
    size_t memo_bytes;
} mm_settings;

/* One long call: how far it has come, how much work it may do, and why it stopped.
 *
 * Work is counted and not timed, so that a budget runs out at the same point on every machine. A
 * failure is noted here and not passed up: once a job is stopped, its results mean nothing, and
 * every loop ends at its next mm_spend(). */

#define MM_NO_BUDGET UINT64_MAX

typedef struct mm_job {
    mm_progress progress;
    void *user;
    uint64_t budget; /* the work at which it stops with MM_ERR_TOO_LARGE */
    /* Where one step takes long, the work tells the progress: it nears `first_share`, and is half
     * way at `first_work`. Both may be 0. */
    double first_share, first_work;
    mm_atomic status;        /* the first failure */
    char own_cache_line[64]; /* every thread reads the status, while one writes `done` */
    double done;
} mm_job;

/* One thread's part in a job. */
struct mm_meter {
    mm_job *job;
    bool reports; /* it runs on the caller's thread, the only one that may call back */
    uint64_t work, next_check;
};

/* Gives the meter of the calling thread. The job is stopped already if the caller cancels. */
mm_meter mm_job_begin(mm_job *job, const mm_settings *settings, uint64_t budget);

/* The same without a budget, for work that mostly ends before it would call back. */
mm_meter mm_job_begin_quietly(mm_job *job, const mm_settings *settings);

static inline mm_status mm_job_status(mm_job *job)
{
    return (mm_status)mm_peek(&job->status);
}

/* Only the first failure counts. */
void mm_stop(const mm_meter *meter, mm_status status);

static inline bool mm_stopped(const mm_meter *meter)
{
    return mm_job_status(meter->job) != MM_SUCCESS;
}

/* Notes the share that is done, which never goes back. */
static inline void mm_advance(const mm_meter *meter, double done)
{
    if (meter->reports && done > meter->job->done)
        meter->job->done = done;
}

/* Checks the budget, and reports progress. */
void mm_check_in(mm_meter *meter);

/* Counts work, in units of about one candidate against a block of guesses. False once stopped. */
static inline bool mm_spend(mm_meter *meter, uint64_t work)
{
    meter->work += work;
    if (meter->work >= meter->next_check)
        mm_check_in(meter);
    return !mm_stopped(meter);
}

/* For step `index` of a long loop whose work is not counted. False once stopped. */
static inline bool mm_goes_on(mm_meter *meter, uint64_t index)
{
    if (index % 32768 != 32767)
        return true;
    mm_check_in(meter);
    return !mm_stopped(meter);
}

/* Stops the job and gives NULL if memory runs out. */
void *mm_allocate(const mm_meter *meter, size_t size);

/* One run of progress from 0 to 1 for a call that is made of several jobs. Each job reports from 0
 * to 1 by itself, and that is fitted into the stretch that it was given. */

typedef struct mm_stretch {
    mm_progress progress; /* the caller's */
    void *user;
    double from, to;
    double reported; /* it never goes back */
} mm_stretch;

/* An empty stretch at 0. */
mm_stretch mm_stretch_of(const mm_settings *settings);
/* Moves on to a stretch that takes this share of what is left. */
void mm_next_stretch(mm_stretch *stretch, double share);
/* Makes jobs with these settings report to the stretch, which must outlast them. */
void mm_report_within(mm_stretch *stretch, mm_settings *settings);
/* Reports the share of the stretch that is done. False if the caller cancels. */
bool mm_report_stretch(void *stretch, double done);

/* The threads that share a job, each with scratch memory of its own. */

/* What each piece of a worker's scratch memory is for. */
typedef enum mm_scratch {
    MM_SCRATCH_LAYOUT,
    MM_SCRATCH_MARKS, /* a byte per code, which every user leaves zero */
    MM_SCRATCH_COSTS,
    MM_SCRATCH_QUEUE,
    MM_SCRATCH_REACHED,
    MM_SCRATCH_TANGENTS,
    MM_SCRATCH_SPREADS,
    MM_SCRATCH_SWEEP,
    MM_SCRATCH_COUNT
} mm_scratch;

typedef struct mm_worker {
    mm_meter meter;
    struct mm_team *team;
    struct {
        void *data;
        size_t size;
    } scratch[MM_SCRATCH_COUNT];
    char own_cache_line[64];
} mm_worker;

typedef struct mm_team {
    mm_job job;
    uint32_t threads;
    bool busy;          /* the other threads are at work */
    mm_worker *workers; /* the first runs on the calling thread */
} mm_team;

/* Work under a budget is done on one thread, so that it runs out at the same point everywhere.
 * False on failure. mm_team_end() is due either way, and gives the status of the job. */
bool mm_team_begin(mm_team *team, const mm_settings *settings, uint64_t budget);
mm_status mm_team_end(mm_team *team);

/* Only between runs. */
void mm_free_scratch(mm_team *team);

/* The work of all threads so far. Only between runs. */
uint64_t mm_team_work(const mm_team *team);

uint32_t mm_threads_for(const mm_settings *settings, uint64_t budget);

/* Runs tasks 0 to count - 1, in order, on all threads that are free. */
typedef void mm_task(mm_worker *worker, void *context, uint32_t index);
void mm_team_run(mm_worker *worker, uint32_t count, mm_task *task, void *context);

/* Stops the job and gives NULL if memory runs out. Scratch is zero when it is new or grown. */
void *mm_reserve(mm_worker *worker, mm_scratch which, size_t size);

#endif

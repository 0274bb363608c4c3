/* On many pegs a mix has thousands of guesses, and rules little out. A sweep goes through the codes
 * in their order instead, and judges only those with enough spread.
 *
 * A code is a *head* and a *tail*. Its spread is that of its head, that of its tail, and what each
 * peg of the head adds with the tail. Those are tables by tail, so a head takes one addition for
 * each vector of tails.
 *
 * The candidates are judged first. Any other guess is left out if a lower one makes the same parts:
 * twin places have their colors in order, and a place needs only the lowest of the colors that
 * change nothing there. */
#include "solver/scan/scan.h"

/* On fewer pegs, going through the mixes is as quick or quicker. On 8x4, 10x3 and 12x2 it takes 1.5
 * to 6 times as long as a sweep. */
#define SWEEP_MIN_PEGS 8
/* Where only the number of parts counts, spread tells little about a larger set. */
#define MOST_FOR_PARTS 15U
#define MOST_TAILS 1024
/* Listing a tail takes about as long as going through this many for one head. */
#define TAIL_COST 4

/* Guesses of one kind, which wait until they fill a block. */
typedef struct waiting {
    uint32_t count, ids[MM_BLOCK];
    uint16_t pegs[MM_MAX_PEGS / 4][MM_BLOCK]; /* packed, four at a time from the last */
} waiting;

typedef struct sweep {
    mm_scanner *s;
    const mm_space *space;
    mm_spreads *spreads;
    mm_set set;
    unsigned pegs, colors;
    uint64_t bar;   /* for the guesses to come, without their miss */
    int16_t needed; /* the spread, by any of them */

    uint16_t choices[MM_MAX_PEGS]; /* by place, a bit for each color */
    unsigned twins;                /* a bit for each place that has no lower color than the last */
    unsigned head_length;
    uint8_t head[MM_MAX_PEGS];

    uint32_t tail_count, first_tail[MM_MAX_COLORS]; /* from each first color up */
    uint32_t tail_ids[MOST_TAILS];
    uint64_t tail_pegs[MOST_TAILS];
    /* By tail: what an option adds, and its spread with the first pegs of the head. */
    int16_t adds[MM_MOST_OPTIONS][MOST_TAILS + MM_BLOCK], sums[MM_MAX_PEGS][MOST_TAILS + MM_BLOCK];
    uint16_t wide_tails[MOST_TAILS + 1], kept_tails[MOST_TAILS]; /* of one head */

    waiting queues[]; /* by kind */
} sweep;

bool mm_sweep_pays(const mm_scanner *s)
{
    const mm_space *space = s->space;
    const mm_query *query = s->query;
    if (query->keep != 1 || !query->lowest || query->ranking || query->bar != MM_NO_BAR)
        return false;
    if (space->pegs < SWEEP_MIN_PEGS || space->pegs * space->colors > MM_MOST_OPTIONS ||
        !space->repeats || s->hard)
        return false;
    const uint32_t count = s->set.layout.count;
    return count > 2 && count <= (mm_parts_decide(s, 1) ? MOST_FOR_PARTS : MM_EXACT_GROUP);
}

/* ---- Judging ---- */

/* For the guesses from this id up. */
static void follow_rival(sweep *w, uint32_t id)
{
    const uint64_t bar = mm_bar_from(w->s, id) - w->s->mix.miss;
    if (bar < w->bar)
        w->needed = mm_demand_spread(w->spreads, bar);
    w->bar = bar;
}

static void judge_queue(sweep *w, uint32_t kind)
{
    waiting *queue = &w->queues[kind];
    uint8_t rows[MM_MAX_PEGS][MM_BLOCK];
    for (unsigned nibble = 0; nibble < w->pegs; nibble++)
        for (unsigned i = 0; i < MM_BLOCK; i++)
            rows[w->pegs - 1 - nibble][i] =
                (uint8_t)(queue->pegs[nibble / 4][i] >> nibble % 4 * 4 & 15);
    mm_judge_kind(w->s, &w->spreads->kinds[kind],
                  &(mm_guesses){queue->ids, rows[0], MM_BLOCK, queue->count});
    queue->count = 0;
}

static void judge_all_queues(sweep *w)
{
    for (uint32_t kind = 0; kind < w->spreads->kind_count; kind++)
        if (w->queues[kind].count)
            judge_queue(w, kind);
}

/* True if that filled a block, which was then judged. */
static inline bool enqueue(sweep *w, uint32_t id, uint64_t pegs)
{
    const uint32_t kind = w->spreads->kind_of[w->space->mix_of[id]];
    waiting *queue = &w->queues[kind];
    for (unsigned i = 0; i < MM_MAX_PEGS / 4; i++)
        queue->pegs[i][queue->count] = (uint16_t)(pegs >> 16 * i);
    queue->ids[queue->count++] = id;
    if (queue->count < MM_BLOCK)
        return false;
    judge_queue(w, kind);
    return true;
}

/* ---- The guesses that are needed ---- */

/* A color changes nothing in a place if all candidates use it equally often, and all or none of
 * them have it there. Two places in which all agree are twins, too. */
static void find_choices(sweep *w)
{
    const uint64_t unsteady = w->spreads->fewest ^ w->spreads->most;
    unsigned settled = 0;
    for (unsigned place = 0; place < w->pegs; place++) {
        unsigned idle = 0;
        for (unsigned color = 0; color < w->colors; color++) {
            const uint32_t uses = w->spreads->uses[place * w->colors + color];
            settled |= (unsigned)(uses == w->set.count) << place;
            idle |= (unsigned)((uses == 0 || uses == w->set.count) && !mm_nibble(unsteady, color))
                    << color;
        }
        w->choices[place] = (uint16_t)(((1U << w->colors) - 1) & ~(idle & (idle - 1)));
    }
    w->twins = mm_find_twin_places(w->s->worker, w->space, w->set) | (settled & settled << 1);
}

/* The first tail that may follow a color in the place before the tails. */
static uint32_t first_tail_after(const sweep *w, unsigned color)
{
    return w->twins >> w->head_length & 1 ? w->first_tail[color] : 0;
}

/* Puts each color of the head's last place before the tails, unless they would be too many. The
 * lowest color goes last, since its tails take the place of the old ones. */
static bool lengthen_tails(sweep *w, uint64_t heads)
{
    const unsigned place = w->head_length - 1;
    uint32_t starts[MM_MAX_COLORS + 1] = {0};
    for (unsigned color = 0; color < w->colors; color++)
        starts[color + 1] =
            starts[color] +
            (w->choices[place] >> color & 1 ? w->tail_count - first_tail_after(w, color) : 0);
    const uint32_t count = starts[w->colors];
    if (place == 0 || count > MOST_TAILS || (count > MM_BLOCK && count > TAIL_COST * heads))
        return false;
    for (unsigned color = w->colors; color-- > 0;) {
        const unsigned option = place * w->colors + color;
        const uint32_t to = starts[color], length = starts[color + 1] - to,
                       from = w->tail_count - length;
        const int16_t own = w->spreads->pairs[option][option];
        const uint32_t id = color * w->space->worth[place];
        const uint64_t peg = (uint64_t)color << 4 * (w->pegs - 1 - place);
        for (size_t i = 0; i < length; i++) {
            w->sums[0][to + i] = (int16_t)(w->sums[0][from + i] + w->adds[option][from + i] + own);
            w->tail_ids[to + i] = w->tail_ids[from + i] + id;
            w->tail_pegs[to + i] = w->tail_pegs[from + i] | peg;
        }
        for (unsigned earlier = 0; length && earlier < place * w->colors; earlier++) {
            int16_t *adds = w->adds[earlier];
            const int16_t pair = w->spreads->pairs[earlier][option];
            for (size_t i = 0; i < length; i++)
                adds[to + i] = (int16_t)(adds[from + i] + pair);
        }
    }
    memcpy(w->first_tail, starts, sizeof w->first_tail);
    w->tail_count = count;
    w->head_length--;
    return true;
}

static void list_tails(sweep *w)
{
    uint64_t heads[MM_MAX_PEGS + 1] = {1}; /* by length, about */
    for (unsigned place = 0, run = 0; place < w->pegs; place++) {
        run = w->twins >> place & 1 ? run + 1 : 0;
        heads[place + 1] = heads[place] * (mm_count_bits(w->choices[place]) + run) / (run + 1);
    }
    w->head_length = w->pegs;
    w->tail_count = 1;
    w->tail_ids[0] = 0;
    w->tail_pegs[0] = 0;
    w->sums[0][0] = 0;
    for (unsigned option = 0; option < w->pegs * w->colors; option++)
        w->adds[option][0] = 0;
    while (lengthen_tails(w, heads[w->head_length - 1]))
        continue;
}

/* ---- Going through them ---- */

/* The head has this id and this spread. Few tails are wide enough for any kind, and fewer for their
 * own. */
static void try_tails(sweep *w, uint32_t id, int spread)
{
    const unsigned last = w->head_length - 1;
    const uint32_t start = first_tail_after(w, w->head[last]), count = w->tail_count - start;
    const int16_t *sums = w->sums[last] + start,
                  *adds = w->adds[last * w->colors + w->head[last]] + start;
    uint16_t *listed = w->wide_tails, *tails = w->kept_tails;
    const uint32_t wide =
        w->s->kernel->wide_guesses(sums, adds, count, (int16_t)(w->needed - spread), listed);
    if (!mm_spend(&w->s->worker->meter, 4 + mm_blocks(count) + wide))
        w->needed = MM_NO_SPREAD;
    uint32_t kept = 0;
    const uint16_t *mix_of = w->space->mix_of + id, *kind_of = w->spreads->kind_of;
    const mm_kind *kinds = w->spreads->kinds;
    for (uint32_t i = 0; i < wide; i++) {
        const uint16_t tail = tails[kept] = listed[i];
        kept += spread + sums[tail] + adds[tail] >=
                kinds[kind_of[mix_of[w->tail_ids[start + tail]]]].needed;
    }
    uint64_t head = 0;
    for (unsigned place = 0; place <= last; place++)
        head |= (uint64_t)w->head[place] << 4 * (w->pegs - 1 - place);
    for (uint32_t i = 0; i < kept; i++) {
        const uint32_t code = id + w->tail_ids[start + tails[i]];
        if (enqueue(w, code, head | w->tail_pegs[start + tails[i]]))
            follow_rival(w, code);
    }
}

/* The places before this one are filled, and make that id and that spread. */
static void try_heads(sweep *w, unsigned place, uint32_t id, int spread)
{
    const unsigned lowest = place && (w->twins >> place & 1) ? w->head[place - 1] : 0;
    for (unsigned color = lowest; color < w->colors && w->needed < MM_NO_SPREAD; color++) {
        if (!(w->choices[place] >> color & 1))
            continue;
        const unsigned option = place * w->colors + color;
        const uint32_t longer = id + color * w->space->worth[place];
        int wider = spread;
        w->head[place] = (uint8_t)color;
        for (unsigned earlier = 0; earlier <= place; earlier++)
            wider += w->spreads->pairs[earlier * w->colors + w->head[earlier]][option];
        if (place + 1 == w->head_length) {
            try_tails(w, longer, wider);
            continue;
        }
        for (size_t i = 0, count = w->tail_count; i < count; i++)
            w->sums[place + 1][i] = (int16_t)(w->sums[place][i] + w->adds[option][i]);
        try_heads(w, place + 1, longer, wider);
    }
}

void mm_sweep(mm_scanner *s, mm_set set)
{
    mm_spreads *spreads = mm_spreads_of(s->worker, &s->set.layout, s->measure, set);
    sweep *w = spreads ? mm_reserve(s->worker, MM_SCRATCH_SWEEP,
                                    sizeof *w + spreads->kind_count * sizeof *w->queues)
                       : NULL;
    if (!w)
        return;
    w->s = s;
    w->space = s->space;
    w->spreads = spreads;
    w->set = set;
    w->pegs = s->space->pegs;
    w->colors = s->space->colors;
    w->bar = UINT64_MAX;
    s->mix.kind = NULL;
    s->mix.cheapest = MM_UNREACHED;
    for (uint32_t kind = 0; kind < spreads->kind_count; kind++)
        w->queues[kind].count = 0;
    for (uint32_t i = 0; i < set.count; i++)
        enqueue(w, set.ids[i], mm_code_at(s->space->codes, set.ids[i]).pegs);
    judge_all_queues(w);

    s->mix.miss = s->measure->miss;
    follow_rival(w, 0);
    find_choices(w);
    list_tails(w);
    try_heads(w, 0, 0, 0);
    judge_all_queues(w);
}

/* Guesses are judged mix by mix. A mix sorts the candidates into groups by the pegs that they
 * share with it, and its guesses only split those groups further, by black pegs. Part costs are
 * convex, so an even split bounds any real one from below. That gives six safe ways to drop work:
 *
 *  1. A mix whose groups cannot make enough parts, or are too large even if split evenly.
 *  2. A mix that differs from an earlier one by a symmetry, or by colors that tell nothing;
 *     and in large sets, a guess that a symmetry maps to a lower one of its mix.
 *  3. A guess that gives too few black pegs to split the groups evenly enough (outlook.c).
 *  4. A guess that costs too much by a measure that is rounded down to bytes (judge.c).
 *  5. A guess with too few parts, which is much cheaper to learn than their sizes. In a large
 *     mix this can take the place of 3 (gather.c).
 *  6. A guess whose counted groups, with even splits of the others, already cost too much.
 *
 * This file goes through the mixes, and judge.c through the guesses of one. The
 * candidates' own mixes go first: they hold the guesses that win ties.
 *
 * All six compare with a *bar*: the cost that a guess must stay below to be of any use. It starts
 * as the query's, and sinks as better guesses are found.
 *
 * On many pegs, sweep.c takes the place of 1 to 3. */
#include "solver/scan/scan.h"

/* In smaller sets, looking for symmetries takes longer than the work that they save. Without
 * them, trees by one step take up to 4.9 times as long (6x8). */
#define SYMMETRY_MIN_SET 32
/* The same for giving one mix a turn ahead of the others. Without that, entropy on 6x8 takes 1.1
 * times as long. */
#define FIRST_RIVAL_MIN_SET 32
/* An outlook pays only where there are many guesses to drop. Such a board has four pegs or more.
 * Sets above its limit have so many symmetries that they do not need it. Without it, trees
 * on 5x12 and 7x6 take 2.2 times as long. */
#define OUTLOOK_MIN_CODES 16384
#define OUTLOOK_MIN_SET 4
#define OUTLOOK_MAX_SET 400000

/* Sizing the groups of more runs takes far longer than its work says. */
#define SLOW_RUNS 2048
/* For what a thread keeps by mix or by kind, and the tables of outlooks and sweeps. */
#define OTHER_SCRATCH_BYTES ((uint64_t)6 << 20)

/* ---- Laying out the candidates ---- */

static void *carve(char **memory, size_t size)
{
    *memory += size;
    return *memory - size;
}

/* Also gives a word for each mix. */
static uint32_t *reserve(mm_worker *worker, const mm_space *space, uint32_t count,
                         mm_prepared *prepared)
{
    uint32_t most_runs = count / MM_RUN_MAX + space->mix_count;
    size_t blocks = mm_blocks(count < most_runs ? count : most_runs);
    size_t sheets = blocks * space->sheet_size, lanes = blocks * MM_BLOCK;
    size_t own = space->mix_blocks * sizeof(mm_lanes), mixes = space->mix_count * sizeof(uint32_t);
    size_t offsets = ((size_t)count + count % 2 + MM_RUN_MAX) * sizeof(uint32_t);
    char *memory = mm_reserve(worker, MM_SCRATCH_LAYOUT,
                              sheets + lanes * (1 + sizeof(mm_run)) + own + mixes +
                                  offsets * (2 * space->pegs + 2));
    if (!memory)
        return NULL;
    prepared->layout = (mm_layout){.space = space, .count = count};
    prepared->layout.sheets = memset(carve(&memory, sheets), 0, sheets);
    prepared->layout.shared = carve(&memory, lanes);
    prepared->own = memset(carve(&memory, own), 0, own);
    prepared->layout.runs = carve(&memory, lanes * sizeof(mm_run));
    prepared->layout.pegs = carve(&memory, offsets * space->pegs);
    prepared->offsets = carve(&memory, offsets);
    prepared->members = carve(&memory, offsets * (space->pegs + 1));
    return carve(&memory, mixes);
}

uint64_t mm_scan_bytes(const mm_rules *rules, uint64_t candidates, uint32_t threads)
{
    const uint64_t codes = mm_code_count(rules), pegs = rules->pegs;
    const uint64_t layout = sizeof(uint32_t) * (2 * pegs + 2) +
                            (pegs * rules->colors + 1 + sizeof(mm_run)) / MM_RUN_MAX + 1;
    return candidates * layout + threads * (codes + OTHER_SCRATCH_BYTES);
}

static void add_runs(mm_layout *layout, const mm_mix *mix, uint32_t first, uint32_t end)
{
    const mm_space *space = layout->space;
    for (; first < end; first += MM_RUN_MAX) {
        uint32_t index = layout->run_count++;
        uint8_t *lane = layout->sheets + index / MM_BLOCK * space->sheet_size + index % MM_BLOCK;
        layout->runs[index] =
            (mm_run){mix, first, end - first < MM_RUN_MAX ? end - first : MM_RUN_MAX};
        for (unsigned i = 0, pegs = space->pegs; i < pegs; i++)
            lane[mix->traits[i]] = 1;
    }
}

/* `found` has a bit for each color that a candidate has in a place. */
static void find_spare_colors(const mm_space *space, const unsigned *found, mm_prepared *prepared)
{
    prepared->absent = prepared->idle = (1U << space->colors) - 1;
    for (unsigned place = 0; place < space->pegs; place++) {
        const bool varies = found[place] & (found[place] - 1);
        prepared->absent &= ~found[place];
        if (varies)
            prepared->idle &= ~found[place];
    }
}

/* A counting sort by mix, which touches only the mixes that occur. False if the job stops. */
static bool prepare_set(mm_worker *worker, const mm_space *space, mm_set set, mm_prepared *prepared)
{
    const unsigned pegs = space->pegs;
    uint32_t *next = reserve(worker, space, set.count, prepared), first = 0;
    if (!next)
        return false;
    for (uint32_t i = 0; i < set.count; i++)
        next[space->mix_of[set.ids[i]]] = 0;
    for (uint32_t i = 0; i < set.count; i++) {
        uint32_t mix = space->mix_of[set.ids[i]];
        prepared->own[mix / MM_BLOCK] |= MM_LANE(mix % MM_BLOCK);
        next[mix]++;
    }
    for (uint32_t block = 0; block < space->mix_blocks; block++) {
        for (mm_lanes own = prepared->own[block]; own; own &= own - 1) {
            uint32_t mix = block * MM_BLOCK + mm_lowest_bit(own), end = first + next[mix];
            add_runs(&prepared->layout, &space->mixes[mix], first, end);
            next[mix] = first;
            first = end;
        }
    }
    unsigned found[MM_MAX_PEGS] = {0};
    for (uint32_t i = 0; i < set.count; i++) {
        if (!mm_goes_on(&worker->meter, i))
            return false;
        uint64_t code = mm_code_at(space->codes, set.ids[i]).pegs;
        uint32_t *spread = prepared->layout.pegs + (size_t)next[space->mix_of[set.ids[i]]]++ * pegs;
        for (unsigned place = pegs; place-- > 0; code >>= 4) {
            spread[place] = (uint32_t)(code & 15) * 0x01010101;
            found[place] |= 1U << (code & 15);
        }
        prepared->offsets[i] = i * pegs;
    }
    find_spare_colors(space, found, prepared);
    return true;
}

/* ---- Going through the mixes ---- */

/* An earlier mix that a symmetry maps this one to, or else the mix itself. */
static uint32_t earlier_twin(const mm_scanner *s, uint32_t index)
{
    const mm_space *space = s->space;
    uint32_t code = space->mixes[index].lowest;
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
static void visit_mix(mm_scanner *s, uint32_t index)
{
    const mm_mix *mix = &s->space->mixes[index];
    uint32_t twin = earlier_twin(s, index);
    if (!s->reached) {
        if (twin == index)
            mm_judge_mix(s, mix, MM_BEAT_RIVAL);
    } else if (twin == index) {
        mm_judge_mix(s, mix, MM_BEAT_OR_TIE);
        s->reached[index] = s->mix.cheapest;
    } else {
        s->reached[index] = s->reached[twin];
        if (s->reached[index] <= s->rival.cost)
            mm_judge_mix(s, mix,
                         s->reached[index] < s->rival.cost ? MM_BEAT_RIVAL : MM_LOWER_THE_CODE);
    }
}

/* The bar for this mix and all later ones. Where twins are told of ties, those count too. */
static uint64_t bar_for_mixes(const mm_scanner *s, const mm_mix *mix)
{
    return s->reached ? s->rival.cost + 1 : mm_bar_from(s, mix->lowest);
}

static void size_groups_of(mm_scanner *s, uint32_t block)
{
    s->kernel->group_sizes(&s->set.layout, block, s->group_sizes);
    mm_spend(&s->worker->meter, s->set.layout.run_count + 2 * MM_BLOCK);
    if (s->set.layout.run_count > SLOW_RUNS)
        mm_check_in(&s->worker->meter);
}

static void visit_mixes(mm_scanner *s, uint32_t block, mm_lanes lanes)
{
    if (lanes && s->looks_ahead && !mm_stopped(&s->worker->meter)) {
        size_groups_of(s, block);
        lanes = mm_outlook_within(&s->outlook, s->group_sizes, lanes, s->rival.cost);
    }
    for (; lanes && !mm_stopped(&s->worker->meter); lanes &= lanes - 1) {
        const unsigned lane = mm_lowest_bit(lanes);
        const uint32_t index = block * MM_BLOCK + lane;
        if (s->looks_ahead) {
            const mm_mix *mix = &s->space->mixes[index];
            const uint64_t bar = bar_for_mixes(s, mix);
            s->mix.blacks = bar > s->mix.miss ? mm_blacks_needed(&s->outlook, mix, s->group_sizes,
                                                                 lane, bar - s->mix.miss)
                                              : MM_HOPELESS;
        }
        if (s->mix.blacks != MM_HOPELESS)
            visit_mix(s, index);
    }
}

/* A low bar from the start drops the most work. So the candidates' mix with the lowest floor gets a
 * turn ahead of the others, where the order of visits cannot change the answer. */
static void find_first_rival(mm_scanner *s)
{
    uint64_t lowest = MM_UNREACHED;
    uint32_t best = 0;
    for (uint32_t block = 0; block < s->space->mix_blocks && !mm_stopped(&s->worker->meter);
         block++) {
        if (s->set.own[block])
            size_groups_of(s, block);
        for (mm_lanes own = s->set.own[block]; own; own &= own - 1) {
            uint64_t floor = mm_outlook_floor(&s->outlook, s->group_sizes, mm_lowest_bit(own));
            if (floor < lowest) {
                lowest = floor;
                best = block * MM_BLOCK + mm_lowest_bit(own);
            }
        }
    }
    mm_judge_mix(s, &s->space->mixes[best], MM_BEAT_RIVAL);
}

/* The colors that every candidate answers alike, wherever they stand. A symmetry could map a mix to
 * one that is left out for an idle color, and so is never asked for its cost. */
static unsigned spare_colors(const mm_scanner *s)
{
    if (mm_wants_images(s))
        return 0;
    return s->symmetries.count ? s->set.absent : s->set.idle;
}

/* Spare colors all act alike, so a mix needs only the lowest: without repeats, the lowest few. With
 * all mixes, a proof on 3x11 takes 1.2 times as long. */
static mm_lanes needless_mixes(const mm_scanner *s, uint32_t block)
{
    const mm_lanes *users = s->space->users[block];
    mm_lanes needless = 0, allowed = mm_all_lanes(MM_BLOCK);
    for (unsigned spare = spare_colors(s); spare; spare &= spare - 1) {
        unsigned color = mm_lowest_bit(spare);
        needless |= users[color] & ~allowed;
        allowed = s->space->repeats ? 0 : users[color];
    }
    return needless;
}

/* Without `open_mixes`, proofs take 3 to 3.8 times as long. */
static void scan_other_mixes(mm_scanner *s)
{
    const mm_space *space = s->space;
    s->mix.miss = s->measure->miss;
    for (uint32_t block = 0; block < space->mix_blocks; block++) {
        uint32_t first = block * MM_BLOCK, count = space->mix_count - first;
        uint64_t bar = mm_bar_from(s, space->mixes[first].lowest);
        if (mm_parts_needed(s, bar) > s->most)
            return;
        unsigned needed = mm_parts_needed(s, bar_for_mixes(s, &space->mixes[first]));
        mm_lanes open = ~s->set.own[block] & ~needless_mixes(s, block) & mm_all_lanes(count);
        if (open && s->set.layout.count <= MM_OPEN_MAX_SET && mm_parts_tell(s, needed)) {
            open &= s->kernel->open_mixes(&s->set.layout, block, needed);
            s->worker->meter.work += s->set.layout.count;
        }
        visit_mixes(s, block, open);
    }
}

/* Works out the least cost of each number of parts, from the most down to the fewest that can still
 * reach the rival. */
static void bound_by_parts(mm_scanner *s, uint32_t count)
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

/* If only the number of parts matters, `open_mixes` tells as much, and faster. */
static bool outlook_pays(const mm_scanner *s, uint32_t count)
{
    if (s->space->size < OUTLOOK_MIN_CODES || count < OUTLOOK_MIN_SET || count > OUTLOOK_MAX_SET)
        return false;
    return count > MM_OPEN_MAX_SET || !mm_parts_decide(s, 1);
}

uint32_t mm_scan(mm_worker *worker, const mm_board *board, mm_set set, mm_query *query)
{
    mm_scanner s; /* large, and filled in as it is needed */
    s.worker = worker;
    s.space = board->space;
    s.kernel = board->kernel;
    s.hard = board->hard;
    s.query = query;
    s.measure = query->measure;
    s.rival = (mm_pick){.cost = query->bar};
    s.found = s.capacity = s.symmetries.count = 0;
    s.mix.wants_ties = false;
    s.mix.miss = 0;
    if (!mm_spend(&worker->meter, 8 * (uint64_t)set.count + 64) ||
        !prepare_set(worker, s.space, set, &s.set))
        return 0;
    bound_by_parts(&s, set.count);
    s.scale.bar = 0;
    if (mm_sweep_pays(&s)) {
        mm_sweep(&s, set);
        return mm_stopped(&worker->meter) ? 0 : s.found;
    }
    if (set.count >= SYMMETRY_MIN_SET)
        mm_find_symmetries(worker, s.space, set, &s.symmetries);
    s.reached = NULL;
    if (s.symmetries.count && query->lowest) {
        size_t size = s.space->mix_count * sizeof *s.reached;
        if (!(s.reached = mm_reserve(worker, MM_SCRATCH_REACHED, size)))
            return 0;
        memset(s.reached, 0xFF, size);
    }

    s.mix.blacks = 0;
    s.looks_ahead = outlook_pays(&s, set.count);
    if (s.looks_ahead &&
        !mm_outlook_begin(&s.outlook, worker, s.space, s.measure, set, s.set.members))
        return 0;
    if (s.looks_ahead && query->lowest && query->keep == 1 && set.count >= FIRST_RIVAL_MIN_SET)
        find_first_rival(&s);

    for (uint32_t block = 0; block < s.space->mix_blocks; block++)
        visit_mixes(&s, block, s.set.own[block]);
    if (!s.hard)
        scan_other_mixes(&s);
    return mm_stopped(&worker->meter) ? 0 : s.found;
}

static int compare_picks(const void *a, const void *b)
{
    const mm_pick *left = a, *right = b;
    if (left->cost != right->cost)
        return left->cost < right->cost ? -1 : 1;
    return (left->id > right->id) - (left->id < right->id);
}

void mm_sort_picks(mm_pick *picks, uint32_t count)
{
    if (count > 1)
        qsort(picks, count, sizeof *picks, compare_picks);
}

/* The symmetries of a set of candidates, and its standard names.
 *
 * A symmetry must preserve how often each color stands in each place. That table proposes
 * symmetries, and each is then checked on every candidate: one may be missed, but none is wrong. */
#include "solver/scan/scan.h"

#define MAX_STEPS 400

typedef struct finder {
    mm_worker *worker;
    const mm_space *space;
    mm_set set;
    uint8_t *members; /* marked at the first check */
    uint32_t uses[MM_MAX_PEGS][MM_MAX_COLORS];
    uint64_t place_hash[MM_MAX_PEGS];
    unsigned steps;
    mm_symmetry trial;
} finder;

/* For each color, a hash of its uses in the places matched so far: on each side of the match. */
typedef struct columns {
    uint64_t from[MM_MAX_COLORS], to[MM_MAX_COLORS];
} columns;

static const mm_symmetry identity = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
                                     {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};

/* Keeps zero as zero. */
static uint64_t stir(uint64_t hash)
{
    hash *= 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

uint32_t mm_image(const mm_space *space, const mm_symmetry *symmetry, uint32_t id)
{
    uint8_t image[MM_MAX_PEGS];
    uint64_t pegs = mm_code_at(space->codes, id).pegs;
    if (space->repeats) {
        uint32_t sum = 0;
        for (unsigned i = space->pegs; i-- > 0; pegs >>= 4)
            sum += symmetry->color[pegs & 15] * space->worth[symmetry->place[i]];
        return sum;
    }
    for (unsigned i = space->pegs; i-- > 0; pegs >>= 4)
        image[symmetry->place[i]] = symmetry->color[pegs & 15];
    return mm_space_id(space, image);
}

uint32_t mm_low_image(const mm_space *space, const mm_symmetries *symmetries, uint32_t id)
{
    uint32_t lowest = id;
    /* One symmetry may lead up before the others lead further down. The last try starts without. */
    for (unsigned first = 0; first <= symmetries->count; first++) {
        uint32_t at =
            first < symmetries->count ? mm_image(space, &symmetries->list[first], id) : lowest;
        for (unsigned next = 0; next < symmetries->count;) {
            const uint32_t image =
                next == first ? at : mm_image(space, &symmetries->list[next], at);
            next = image < at ? 0 : next + 1;
            at = image < at ? image : at;
        }
        lowest = at < lowest ? at : lowest;
    }
    return lowest;
}

static uint64_t image_pegs(const mm_symmetry *symmetry, uint64_t pegs, unsigned count)
{
    uint64_t image = 0;
    for (unsigned i = count; i-- > 0; pegs >>= 4)
        image |= (uint64_t)symmetry->color[pegs & 15] << 4 * (count - 1 - symmetry->place[i]);
    return image;
}

mm_lanes mm_without_lower_images(mm_worker *worker, const mm_space *space,
                                 const mm_symmetries *symmetries, const mm_guesses *block,
                                 mm_lanes lanes)
{
    const unsigned pegs = space->pegs;
    const uint32_t any = block->ids[0];
    uint32_t keeping = 0;
    for (unsigned i = 0; i < symmetries->count; i++)
        keeping |= (uint32_t)(space->mix_of[mm_image(space, &symmetries->list[i], any)] ==
                              space->mix_of[any])
                   << i;
    for (mm_lanes rest = keeping ? lanes : 0; rest; rest &= rest - 1) {
        const unsigned lane = mm_lowest_bit(rest);
        uint64_t code = 0;
        for (unsigned place = 0; place < pegs; place++)
            code = code << 4 | block->pegs[place * block->stride + lane];
        uint32_t left = keeping;
        while (left && image_pegs(&symmetries->list[mm_lowest_bit(left)], code, pegs) >= code)
            left &= left - 1;
        lanes ^= (mm_lanes)(left != 0) << lane;
        worker->meter.work += 2 * (uint64_t)pegs;
    }
    return lanes;
}

static void mark_members(const finder *find, uint8_t mark)
{
    for (uint32_t i = 0; i < find->set.count; i++)
        find->members[find->set.ids[i]] = mark;
}

static bool trial_holds(finder *find)
{
    if (find->set.count == find->space->size)
        return true;
    if (!find->members) {
        if (!(find->members = mm_reserve(find->worker, MM_SCRATCH_MARKS, find->space->size)))
            return false;
        mark_members(find, 1);
    }
    for (uint32_t i = 0; i < find->set.count; i++)
        if (!find->members[mm_image(find->space, &find->trial, find->set.ids[i])] ||
            !mm_goes_on(&find->worker->meter, i))
            return false;
    return true;
}

static void find_color_swaps(finder *find, mm_symmetries *found)
{
    uint64_t hashes[MM_MAX_COLORS] = {0};
    for (uint8_t color = 0; color < find->space->colors && color < MM_MAX_COLORS; color++) {
        for (unsigned place = 0; place < find->space->pegs; place++)
            hashes[color] = stir(hashes[color] + find->uses[place][color]);
        for (uint8_t other = color; hashes[color] && other-- > 0;) {
            if (hashes[other] != hashes[color])
                continue;
            find->trial = identity;
            find->trial.color[color] = other;
            find->trial.color[other] = color;
            if (trial_holds(find)) {
                found->list[found->count++] = find->trial;
                break;
            }
        }
    }
}

/* Gives each color one that is used alike: itself if it can. */
static bool match_colors(finder *find, const columns *seen)
{
    unsigned colors = find->space->colors, taken = 0;
    for (unsigned color = 0; color < colors; color++)
        taken |= (unsigned)(seen->from[color] == seen->to[color]) << color;
    for (unsigned color = 0; color < colors; color++) {
        unsigned image = seen->from[color] == seen->to[color] ? color : colors;
        for (unsigned other = 0; image == colors && other < colors; other++)
            if (!(taken >> other & 1) && seen->from[color] == seen->to[other])
                image = other;
        if (image == colors)
            return false;
        taken |= 1U << image;
        find->trial.color[color] = (uint8_t)image;
    }
    return true;
}

/* Matches `place` and all later ones to places not `taken`. Those up to `given` are set already. */
static bool match_places(finder *find, unsigned place, unsigned given, unsigned taken,
                         const columns *seen)
{
    if (place == find->space->pegs)
        return match_colors(find, seen) && trial_holds(find);
    for (uint8_t to = 0; to < find->space->pegs; to++) {
        if ((taken >> to & 1) || find->place_hash[to] != find->place_hash[place] ||
            (place <= given && to != find->trial.place[place]) || ++find->steps > MAX_STEPS)
            continue;
        columns next = *seen;
        uint64_t difference = 0;
        for (unsigned color = 0; color < find->space->colors; color++) {
            next.from[color] = stir(seen->from[color] + find->uses[place][color]);
            next.to[color] = stir(seen->to[color] + find->uses[to][color]);
            difference += next.from[color] - next.to[color];
        }
        find->trial.place[place] = to;
        if (!difference && match_places(find, place + 1, given, taken | 1U << to, &next))
            return true;
    }
    return false;
}

static void join_orbits(uint8_t *orbit, const mm_symmetry *symmetry, unsigned pegs)
{
    for (unsigned place = 0; place < pegs; place++) {
        uint8_t kept = orbit[place], merged = orbit[symmetry->place[place]];
        for (unsigned i = 0; i < pegs; i++)
            if (orbit[i] == merged)
                orbit[i] = kept;
    }
}

/* From the right, looks for one symmetry that keeps the places before `place` and moves it to each
 * place that it cannot reach yet. Each success joins two orbits, so there are fewer than pegs. */
static void find_place_moves(finder *find, mm_symmetries *found)
{
    unsigned pegs = find->space->pegs;
    uint8_t orbit[MM_MAX_PEGS];
    memcpy(orbit, identity.place, sizeof orbit);
    for (unsigned place = pegs; place-- > 0;) {
        for (unsigned color = 0; color < find->space->colors; color++)
            find->place_hash[place] += stir(stir(find->uses[place][color]));
    }
    for (unsigned place = pegs; place-- > 0;) {
        for (unsigned to = place + 1; to < pegs; to++) {
            if (orbit[to] == orbit[place] || find->place_hash[to] != find->place_hash[place])
                continue;
            find->trial = identity;
            find->trial.place[place] = (uint8_t)to;
            if (match_places(find, 0, place, 0, &(columns){0})) {
                found->list[found->count++] = find->trial;
                join_orbits(orbit, &find->trial, pegs);
            }
        }
    }
}

void mm_find_symmetries(mm_worker *worker, const mm_space *space, mm_set set, mm_symmetries *found)
{
    finder find = {.worker = worker, .space = space, .set = set};
    mm_count_uses(space, set, find.uses);
    found->count = 0;
    find_color_swaps(&find, found);
    find_place_moves(&find, found);
    if (find.members)
        mark_members(&find, 0);
}

unsigned mm_find_twin_places(mm_worker *worker, const mm_space *space, mm_set set)
{
    finder find = {.worker = worker, .space = space, .set = set};
    unsigned twins = 0;
    for (uint8_t place = 1; place < space->pegs; place++) {
        find.trial = identity;
        find.trial.place[place] = (uint8_t)(place - 1);
        find.trial.place[place - 1] = place;
        twins |= (unsigned)trial_holds(&find) << place;
    }
    if (find.members)
        mark_members(&find, 0);
    return twins;
}

/* ---- Standard names ---- */

/* Places and colors are put in order by signatures: hashes of how they are used, which do not
 * depend on their names. Any order is sound, so a tie costs no more than a miss in the memo. */

/* How many candidates have each color in each place, scrambled. */
typedef struct peg_signs {
    uint32_t of[MM_MAX_PEGS][MM_MAX_COLORS];
} peg_signs;

static uint32_t scramble(uint32_t hash)
{
    hash *= 0x9E3779B1U;
    return hash ^ hash >> 15;
}

/* The place among those `left` with the lowest signature. */
static unsigned next_place(const peg_signs *pegs, const uint32_t *color_signs, unsigned left)
{
    uint64_t lowest = UINT64_MAX;
    for (; left; left &= left - 1) {
        unsigned place = mm_lowest_bit(left);
        uint32_t sign = 0;
        for (unsigned color = 0; color < MM_MAX_COLORS; color++)
            sign += pegs->of[place][color] * color_signs[color];
        uint64_t key = (uint64_t)sign << 4 | place;
        lowest = key < lowest ? key : lowest;
    }
    return lowest & 15;
}

static mm_symmetry standard_names(const mm_space *space, mm_set set)
{
    peg_signs pegs = {0};
    mm_count_uses(space, set, pegs.of);
    uint32_t color_signs[MM_MAX_COLORS] = {0};
    for (unsigned place = 0; place < space->pegs; place++) {
        for (unsigned color = 0; color < MM_MAX_COLORS; color++) {
            pegs.of[place][color] = scramble(pegs.of[place][color]);
            color_signs[color] += pegs.of[place][color];
        }
    }
    /* Each place that is named tells the colors further apart, and they in turn the other places.
     */
    mm_symmetry names = {0};
    for (unsigned name = 0, left = (1U << space->pegs) - 1; left; name++) {
        unsigned place = next_place(&pegs, color_signs, left);
        names.place[place] = (uint8_t)name;
        left ^= 1U << place;
        for (unsigned color = 0; color < MM_MAX_COLORS; color++)
            color_signs[color] = scramble(color_signs[color] + pegs.of[place][color]);
    }
    for (unsigned color = 0; color < space->colors; color++)
        for (unsigned other = 0; other < color; other++)
            names.color[color_signs[other] <= color_signs[color] ? color : other]++;
    return names;
}

/* One pass of a radix sort. */
static void sort_by_byte(const uint32_t *from, uint32_t count, unsigned shift, uint32_t *to)
{
    uint32_t next[UINT8_MAX + 2] = {0};
    for (uint32_t i = 0; i < count; i++)
        next[(from[i] >> shift & UINT8_MAX) + 1]++;
    for (unsigned byte = 1; byte <= UINT8_MAX; byte++)
        next[byte] += next[byte - 1];
    for (uint32_t i = 0; i < count; i++)
        to[next[from[i] >> shift & UINT8_MAX]++] = from[i];
}

void mm_rename(mm_worker *worker, const mm_space *space, uint32_t *ids, uint32_t count)
{
    uint32_t *spare = mm_reserve(worker, MM_SCRATCH_QUEUE, count * sizeof *spare);
    if (!spare)
        return;
    const mm_symmetry names = standard_names(space, (mm_set){ids, count});
    for (uint32_t i = 0; i < count; i++)
        ids[i] = mm_image(space, &names, ids[i]);
    for (unsigned shift = 0; (uint64_t)(space->size - 1) >> shift; shift += 16) {
        sort_by_byte(ids, count, shift, spare);
        sort_by_byte(spare, count, shift + 8, ids);
    }
    worker->meter.work += 4 * (uint64_t)count + 128;
}

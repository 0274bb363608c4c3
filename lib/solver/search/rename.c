/* Places and colors are put in order by signatures: hashes of how they are used, which do not
 * depend on their names. Any order is sound, so a tie costs no more than a miss in the memo. */
#include "solver/search/rename.h"

#include "solver/scan/symmetry.h"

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
    for (uint32_t i = 0; i < set.count; i++) {
        uint64_t code = space->codes[set.ids[i]].pegs;
        for (unsigned place = space->pegs; place-- > 0; code >>= 4)
            pegs.of[place][code & 15]++;
    }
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

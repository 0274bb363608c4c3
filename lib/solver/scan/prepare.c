#include "solver/scan/prepare.h"

#include <string.h>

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
    size_t offsets = ((size_t)count + MM_RUN_MAX) * sizeof(uint32_t);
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

/* A counting sort by mix, which touches only the mixes that occur. */
bool mm_prepare(mm_worker *worker, const mm_space *space, mm_set set, mm_prepared *prepared)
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
        uint64_t code = space->codes[set.ids[i]].pegs;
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

#include "solver/scan/gather.h"

#include <string.h>

/* In smaller sets, testing single guesses against symmetries takes longer than judging them. */
#define WEEDING_MIN_SET 1024
/* The same for moving a guess into another block. */
#define GATHERING_MIN_SET 32

static mm_guesses take_block(const mm_space *space, const mm_mix *mix, uint32_t *start)
{
    const uint32_t first = *start, left = mix->end - first;
    const uint32_t count = left < MM_BLOCK ? left : MM_BLOCK;
    *start += count;
    return (mm_guesses){space->guess_ids + first, space->guess_pegs + first, space->stride, count};
}

/* Skips the blocks in which no guess has enough blacks. */
static mm_lanes take_heavy_block(mm_scanner *s, const mm_mix *mix, uint32_t *start,
                                 mm_guesses *block)
{
    const mm_outlook *outlook = &s->outlook;
    const mm_weights weights = {outlook->blacks, s->blacks};
    const uint32_t from = *start;
    const mm_lanes heavy = s->kernel->heavy_guesses(s->space, mix, start, &weights, s->heavy_pegs);
    *block = take_block(s->space, mix, start);
    block->pegs = s->heavy_pegs; /* the same pegs, but already in the cache */
    block->stride = MM_BLOCK;
    s->worker->meter.work += 2 * (uint64_t)mm_blocks(*start - from);
    return heavy;
}

/* The next block of a mix as it is stored, and those of its guesses that are worth a look. */
static mm_lanes next_stored(mm_scanner *s, const mm_mix *mix, uint32_t *start, mm_guesses *block)
{
    mm_lanes lanes;
    if (s->blacks) {
        lanes = take_heavy_block(s, mix, start, block);
    } else {
        *block = take_block(s->space, mix, start);
        lanes = mm_all_lanes(block->count);
    }
    if (lanes && s->symmetries.count && s->set.layout.count >= WEEDING_MIN_SET &&
        !mm_wants_images(s))
        lanes = mm_weed(s->worker, s->space, &s->symmetries, block, lanes);
    return lanes;
}

/* A block takes as long for one guess as for all. So where it takes long, the guesses that are
 * worth a look are gathered until they fill one. */
mm_lanes mm_next_block(mm_scanner *s, const mm_mix *mix, uint32_t *start, mm_guesses *block)
{
    if (s->set.layout.count < (s->blacks ? GATHERING_MIN_SET : WEEDING_MIN_SET))
        return next_stored(s, mix, start, block);
    const size_t pegs = s->space->pegs;
    uint8_t *rows = memset(s->gathered.pegs, 0, pegs * MM_BLOCK);
    uint32_t count = 0;
    while (*start < mix->end && count < MM_BLOCK) {
        mm_guesses stored;
        mm_lanes lanes = next_stored(s, mix, start, &stored);
        for (; lanes && count < MM_BLOCK; lanes &= lanes - 1, count++) {
            const unsigned lane = mm_lowest_bit(lanes);
            s->gathered.ids[count] = stored.ids[lane];
            for (size_t place = 0; place < pegs; place++)
                rows[place * MM_BLOCK + count] = stored.pegs[place * stored.stride + lane];
        }
        if (lanes)
            *start -= stored.count - mm_lowest_bit(lanes);
    }
    s->worker->meter.work += count;
    *block = (mm_guesses){s->gathered.ids, rows, MM_BLOCK, count};
    return mm_all_lanes(count);
}

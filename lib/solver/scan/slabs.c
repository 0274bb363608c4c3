#include "solver/scan/slabs.h"

#include <string.h>

/* In a set of up to this size, sifting is so cheap that it pays even if many guesses pass. */
#define ALWAYS_SIFTED 48

bool mm_slabs_pay(const mm_scanner *s, const mm_mix *mix, unsigned needed)
{
    if (!mm_is_sliced(mix))
        return false;
    const bool small = s->set.layout.count <= ALWAYS_SIFTED && !s->measure->largest;
    return mm_parts_tell(s, needed) || (small && needed > 1);
}

/* A candidate that is alone in its group is a part whatever the guess, and so are those that share
 * no peg. Only the other groups are split. */
static void sift_slab_of(mm_scanner *s, const mm_mix *mix, uint32_t slab, unsigned needed)
{
    unsigned count = s->group_count, sure = s->apart > 0;
    for (; count > 0 && s->groups[count - 1].size == 1; count--)
        sure++;
    s->sifted.slab = slab;
    s->sifted.needed = needed;
    if (needed <= sure) {
        memset(&s->sifted.many, 0xFF, sizeof s->sifted.many);
        return;
    }
    const unsigned parts = needed - sure < MM_SLAB_MAX_PARTS ? needed - sure : MM_SLAB_MAX_PARTS;
    s->kernel->sift_slab(&s->set.layout, mix, slab, s->groups, count, parts, &s->sifted.many);
    mm_spend(&s->worker->meter, 2 * (uint64_t)s->set.layout.count + 16);
}

/* The pegs are read from the mix's model, which is in the cache. */
static void copy_guess(mm_scanner *s, const mm_mix *mix, uint32_t index, unsigned lane)
{
    const mm_space *space = s->space;
    const uint8_t *model = space->guess_pegs + mix->model + index;
    uint8_t pegs[MM_MAX_PEGS];
    for (size_t place = 0; place < space->pegs; place++) {
        pegs[place] = mix->colors[model[place * space->stride]];
        s->gathered.pegs[place * MM_BLOCK + lane] = pegs[place];
    }
    s->gathered.ids[lane] = mm_space_id(space, pegs);
}

mm_lanes mm_next_from_slabs(mm_scanner *s, const mm_mix *mix, uint32_t *start, unsigned needed,
                            mm_guesses *block)
{
    const uint32_t size = mix->end - mix->start;
    uint32_t at = *start - mix->start, count = 0;
    while (at < size && count < MM_BLOCK) {
        if (s->sifted.needed != needed || s->sifted.slab != at / MM_SLAB)
            sift_slab_of(s, mix, at / MM_SLAB, needed);
        const uint32_t offset = at % MM_BLOCK;
        mm_lanes lanes = s->sifted.many.blocks[at % MM_SLAB / MM_BLOCK] >> offset;
        lanes &= mm_all_lanes(size - at);
        if (lanes && count == 0)
            memset(s->gathered.pegs, 0, (size_t)s->space->pegs * MM_BLOCK);
        for (; lanes && count < MM_BLOCK; lanes &= lanes - 1)
            copy_guess(s, mix, at + mm_lowest_bit(lanes), count++);
        at += lanes ? mm_lowest_bit(lanes) : MM_BLOCK - offset;
    }
    *start = at < size ? mix->start + at : mix->end;
    s->worker->meter.work += count;
    *block = (mm_guesses){s->gathered.ids, s->gathered.pegs, MM_BLOCK, count};
    return mm_all_lanes(count);
}

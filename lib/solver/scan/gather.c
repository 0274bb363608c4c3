/* Filling blocks with those guesses of a mix that are worth judging. */
#include "solver/scan/scan.h"

/* ---- By their blacks and their symmetries ---- */

/* In smaller sets, testing single guesses against symmetries takes longer than judging them.
 * Without the test, trees on 8x4 and 10x3 take 1.5 times as long. */
#define IMAGES_MIN_SET 1024
/* The same for moving a guess into another block. Without that, knuth on 7x6 takes 1.2 times as
 * long. */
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
    const mm_weights weights = {outlook->blacks, s->mix.blacks};
    const uint32_t from = *start;
    const mm_lanes heavy =
        s->kernel->heavy_guesses(s->space, mix, start, &weights, s->at_hand.heavy_pegs);
    *block = take_block(s->space, mix, start);
    block->pegs = s->at_hand.heavy_pegs; /* the same pegs, but already in the cache */
    block->stride = MM_BLOCK;
    s->worker->meter.work += 2 * (uint64_t)mm_blocks(*start - from);
    return heavy;
}

/* The next block of a mix as it is stored, and those of its guesses that are worth a look. */
static mm_lanes next_stored(mm_scanner *s, const mm_mix *mix, uint32_t *start, mm_guesses *block)
{
    mm_lanes lanes;
    if (s->mix.blacks) {
        lanes = take_heavy_block(s, mix, start, block);
    } else {
        *block = take_block(s->space, mix, start);
        lanes = mm_all_lanes(block->count);
    }
    if (lanes && s->symmetries.count && s->set.layout.count >= IMAGES_MIN_SET &&
        !mm_wants_images(s))
        lanes = mm_without_lower_images(s->worker, s->space, &s->symmetries, block, lanes);
    return lanes;
}

/* A block takes as long for one guess as for all. So where it takes long, the guesses that are
 * worth a look are gathered until they fill one. */
mm_lanes mm_next_block(mm_scanner *s, const mm_mix *mix, uint32_t *start, mm_guesses *block)
{
    if (s->set.layout.count < (s->mix.blacks ? GATHERING_MIN_SET : IMAGES_MIN_SET))
        return next_stored(s, mix, start, block);
    const size_t pegs = s->space->pegs;
    uint8_t *rows = memset(s->at_hand.gathered.pegs, 0, pegs * MM_BLOCK);
    uint32_t count = 0;
    while (*start < mix->end && count < MM_BLOCK) {
        mm_guesses stored;
        mm_lanes lanes = next_stored(s, mix, start, &stored);
        for (; lanes && count < MM_BLOCK; lanes &= lanes - 1, count++) {
            const unsigned lane = mm_lowest_bit(lanes);
            s->at_hand.gathered.ids[count] = stored.ids[lane];
            for (size_t place = 0; place < pegs; place++)
                rows[place * MM_BLOCK + count] = stored.pegs[place * stored.stride + lane];
        }
        if (lanes)
            *start -= stored.count - mm_lowest_bit(lanes);
    }
    s->worker->meter.work += count;
    *block = (mm_guesses){s->at_hand.gathered.ids, rows, MM_BLOCK, count};
    return mm_all_lanes(count);
}

/* ---- By their parts, from slabs ---- */

/* In a set of up to this size, sifting is so cheap that it pays even if many guesses pass. */
#define ALWAYS_SIFTED 48

/* Without slabs, most-parts on 10x3 takes 1.6 times as long. */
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
    unsigned count = s->mix.group_count, sure = s->mix.apart > 0;
    for (; count > 0 && s->mix.groups[count - 1].size == 1; count--)
        sure++;
    s->at_hand.sifted.slab = slab;
    s->at_hand.sifted.needed = needed;
    if (needed <= sure) {
        memset(&s->at_hand.sifted.many, 0xFF, sizeof s->at_hand.sifted.many);
        return;
    }
    const unsigned parts = needed - sure < MM_SLAB_MAX_PARTS ? needed - sure : MM_SLAB_MAX_PARTS;
    s->kernel->sift_slab(&s->set.layout, mix, slab, s->mix.groups, count, parts,
                         &s->at_hand.sifted.many);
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
        s->at_hand.gathered.pegs[place * MM_BLOCK + lane] = pegs[place];
    }
    s->at_hand.gathered.ids[lane] = mm_space_id(space, pegs);
}

mm_lanes mm_next_from_slabs(mm_scanner *s, const mm_mix *mix, uint32_t *start, unsigned needed,
                            mm_guesses *block)
{
    const uint32_t size = mix->end - mix->start;
    uint32_t at = *start - mix->start, count = 0;
    while (at < size && count < MM_BLOCK) {
        if (s->at_hand.sifted.needed != needed || s->at_hand.sifted.slab != at / MM_SLAB)
            sift_slab_of(s, mix, at / MM_SLAB, needed);
        const uint32_t offset = at % MM_BLOCK;
        mm_lanes lanes = s->at_hand.sifted.many.blocks[at % MM_SLAB / MM_BLOCK] >> offset;
        lanes &= mm_all_lanes(size - at);
        if (lanes && count == 0)
            memset(s->at_hand.gathered.pegs, 0, (size_t)s->space->pegs * MM_BLOCK);
        for (; lanes && count < MM_BLOCK; lanes &= lanes - 1)
            copy_guess(s, mix, at + mm_lowest_bit(lanes), count++);
        at += lanes ? mm_lowest_bit(lanes) : MM_BLOCK - offset;
    }
    *start = at < size ? mix->start + at : mix->end;
    s->worker->meter.work += count;
    *block = (mm_guesses){s->at_hand.gathered.ids, s->at_hand.gathered.pegs, MM_BLOCK, count};
    return mm_all_lanes(count);
}

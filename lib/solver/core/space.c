/* Listing every code of a board, mix by mix. */
#include "solver/core/core.h"

/* More codes than this, with repeats, are kept as heads and tails. Whole, they make a hint on
 * 6x10 take 1.6 times the memory. */
#define MOST_WHOLE_CODES 131072

static uint32_t count_mixes(const mm_space *space)
{
    uint32_t pool = space->colors + (space->repeats ? space->pegs - 1 : 0), count = 1;
    for (uint32_t i = 0; i < space->pegs; i++)
        count = count * (pool - i) / (i + 1);
    return count;
}

uint32_t mm_space_id(const mm_space *space, const uint8_t *pegs)
{
    uint32_t id = 0;
    if (space->repeats) {
        for (unsigned i = 0; i < space->pegs; i++)
            id += pegs[i] * space->worth[i];
        return id;
    }
    uint64_t lower_used = 0;
    for (unsigned i = 0; i < space->pegs; i++) {
        id = id * (space->colors - i) + pegs[i] - mm_nibble(lower_used, pegs[i]);
        lower_used += MM_EACH_NIBBLE << 4 << 4 * pegs[i];
    }
    return id;
}

void mm_count_uses(const mm_space *space, mm_set set, uint32_t (*uses)[MM_MAX_COLORS])
{
    const unsigned pegs = space->pegs;
    for (uint32_t i = 0; i < set.count; i++) {
        uint64_t code = mm_code_at(space->codes, set.ids[i]).pegs;
        for (unsigned place = pegs; place-- > 0; code >>= 4)
            uses[place][code & 15]++;
    }
}

static void swap(uint8_t *a, uint8_t *b)
{
    uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

/* Steps to the next higher order of the same pegs; false at the highest. */
static bool next_order(mm_code *code)
{
    uint8_t *pegs = code->pegs, *last = pegs + code->length - 1, *tail = last, *higher = last;
    while (tail > pegs && tail[-1] >= tail[0])
        tail--;
    if (tail == pegs)
        return false;
    while (*higher <= tail[-1])
        higher--;
    swap(higher, tail - 1);
    while (tail < last)
        swap(tail++, last--);
    return true;
}

/* The model comes no later than the mix, so it is listed already. */
static void find_model(const mm_space *space, mm_mix *mix, const mm_code *lowest)
{
    uint8_t model[MM_MAX_PEGS] = {0};
    for (unsigned i = 0; i < space->pegs; i++) {
        if (i > 0)
            model[i] = (uint8_t)(model[i - 1] + (lowest->pegs[i] != lowest->pegs[i - 1]));
        mix->colors[model[i]] = lowest->pegs[i];
    }
    mix->color_count = (uint8_t)(model[space->pegs - 1] + 1);
    mix->model = space->mixes[space->mix_of[mm_space_id(space, model)]].start;
}

static void add_mix(mm_space *space, mm_code code, mm_meter *meter)
{
    uint32_t index = space->mix_count++, block = index / MM_BLOCK, lane = index % MM_BLOCK;
    mm_mix *mix = &space->mixes[index];
    unsigned most = space->repeats ? space->pegs : 1, seen[MM_MAX_COLORS] = {0};
    for (unsigned i = 0; i < space->pegs; i++) {
        uint8_t color = code.pegs[i];
        mix->traits[i] = (uint16_t)((color * most + seen[color]++) * MM_BLOCK);
        space->sheets[block * space->sheet_size + mix->traits[i] + lane] = 1;
        space->users[block][color] |= MM_LANE(lane);
    }
    mix->start = mix->end = index ? mix[-1].end : 0;
    mix->counts = mm_pack(&code).counts;
    mix->lowest = mm_space_id(space, code.pegs);
    space->mix_of[mix->lowest] = (uint16_t)index;
    find_model(space, mix, &code);
    do {
        uint32_t id = mm_space_id(space, code.pegs);
        if (!space->codes.heads)
            space->listed[id] = mm_pack(&code);
        space->mix_of[id] = (uint16_t)index;
        for (unsigned i = 0; i < space->pegs; i++)
            space->guess_pegs[i * space->stride + mix->end] = code.pegs[i];
        space->guess_ids[mix->end++] = id;
    } while (mm_goes_on(meter, mix->end) && next_order(&code));
}

/* Adds every mix whose lowest code starts with `code`. */
static void add_mixes(mm_space *space, mm_code code, unsigned lowest, mm_meter *meter, double span)
{
    if (code.length == space->pegs) {
        add_mix(space, code, meter);
        mm_advance(meter, span * space->mixes[space->mix_count - 1].end / space->size);
        return;
    }
    code.length++;
    for (unsigned color = lowest; color < space->colors && !mm_stopped(meter); color++) {
        code.pegs[code.length - 1] = (uint8_t)color;
        add_mixes(space, code, color + !space->repeats, meter, span);
    }
}

static void slice_model(const mm_space *space, const mm_mix *model, mm_meter *meter)
{
    const size_t pegs = space->pegs;
    for (uint32_t i = 0; i < model->end - model->start && mm_goes_on(meter, model->start + i);
         i++) {
        mm_bitslice *slab = space->slices + model->slices + i / MM_SLAB * pegs * model->color_count;
        for (size_t place = 0; place < pegs; place++) {
            const uint8_t color = space->guess_pegs[place * space->stride + model->start + i];
            slab[color * pegs + place].blocks[i % MM_SLAB / MM_BLOCK] |= MM_LANE(i % MM_BLOCK);
        }
    }
}

static void slice_models(mm_space *space, mm_meter *meter)
{
    const mm_mix *end = space->mixes + space->mix_count;
    uint32_t count = 0;
    for (mm_mix *mix = space->mixes; mix < end; mix++) {
        if (mix->model != mix->start) {
            mix->slices = space->mixes[space->mix_of[space->guess_ids[mix->model]]].slices;
        } else if (mm_is_sliced(mix)) {
            const uint32_t slabs = (mix->end - mix->start + MM_SLAB - 1) / MM_SLAB;
            mix->slices = count;
            count += slabs * space->pegs * mix->color_count;
        }
    }
    if (count == 0)
        return;
    if (!(space->slices = mm_calloc(count, sizeof *space->slices))) {
        mm_stop(meter, MM_ERR_MEMORY);
        return;
    }
    for (const mm_mix *mix = space->mixes; mix < end && !mm_stopped(meter); mix++)
        if (mix->model == mix->start && mm_is_sliced(mix))
            slice_model(space, mix, meter);
}

/* Lists all ways to fill the places from `first` up to `end`, as parts of whole codes. */
static void list_halves(const mm_space *space, unsigned first, unsigned end, mm_packed *halves)
{
    const uint32_t count = space->worth[first] / space->worth[end - 1] * space->colors;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t place = end, rest = i; place-- > first; rest /= space->colors) {
            halves[i].pegs |= (uint64_t)(rest % space->colors) << 4 * (space->pegs - 1 - place);
            halves[i].counts += mm_one_of(rest % space->colors);
        }
    }
}

/* Whole codes are filled in with their mixes. */
static void allocate_codes(mm_space *space)
{
    if (!space->repeats || space->size <= MOST_WHOLE_CODES) {
        space->codes.tails = space->listed = mm_calloc(space->size, sizeof *space->listed);
        return;
    }
    const unsigned head_length = (space->pegs + 1) / 2;
    const uint32_t tails = space->worth[head_length - 1];
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a place is worth one at least */
    if (!(space->listed = mm_calloc(tails + space->size / tails, sizeof *space->listed)))
        return;
    list_halves(space, head_length, space->pegs, space->listed);
    list_halves(space, 0, head_length, space->listed + tails);
    space->codes = (mm_codes){space->listed, space->listed + tails, tails,
                              ((UINT64_C(1) << 40) + tails - 1) / tails};
}

uint64_t mm_space_bytes(const mm_rules *rules)
{
    const mm_space shape = {rules->pegs, rules->colors,
                            .repeats = !(rules->flags & MM_RULE_NO_REPEATS)};
    const uint64_t codes = mm_code_count(rules), traits = (uint64_t)rules->pegs * rules->colors;
    const uint64_t whole = shape.repeats && codes > MOST_WHOLE_CODES ? MOST_WHOLE_CODES : codes;
    /* A model has a bit for each place and color of a guess, and up to a slab to spare. */
    const uint64_t slices = (codes + ((uint64_t)MM_SLAB << rules->pegs) / 2) * traits / 8;
    return sizeof shape + whole * sizeof(mm_packed) + slices +
           (codes + MM_BLOCK) * (sizeof *shape.mix_of + sizeof *shape.guess_ids + rules->pegs) +
           ((uint64_t)count_mixes(&shape) + MM_BLOCK) * (sizeof(mm_mix) + traits + 2);
}

mm_space *mm_space_create(const mm_rules *rules, mm_meter *meter, double span)
{
    mm_space *space = mm_allocate(meter, sizeof *space);
    if (!space)
        return NULL;
    *space = (mm_space){0};
    space->pegs = rules->pegs;
    space->colors = rules->colors;
    space->repeats = !(rules->flags & MM_RULE_NO_REPEATS);
    space->size = (uint32_t)mm_code_count(rules);
    for (uint32_t place = space->pegs, worth = 1; place-- > 0; worth *= space->colors)
        space->worth[place] = worth;
    space->stride = (size_t)space->size + MM_BLOCK; /* the last block reads past the end */
    space->mix_blocks = mm_blocks(count_mixes(space));
    space->sheet_size = (size_t)space->colors * (space->repeats ? space->pegs : 1) * MM_BLOCK;

    allocate_codes(space);
    space->mix_of = mm_calloc(space->size, sizeof *space->mix_of);
    space->guess_ids = mm_calloc(space->size, sizeof *space->guess_ids);
    space->guess_pegs = mm_calloc(space->pegs, space->stride);
    space->mixes = mm_calloc(count_mixes(space), sizeof *space->mixes);
    space->sheets = mm_calloc(space->mix_blocks, space->sheet_size);
    space->users = mm_calloc(space->mix_blocks, sizeof *space->users);
    if (space->listed && space->mix_of && space->guess_ids && space->guess_pegs && space->mixes &&
        space->sheets && space->users)
        add_mixes(space, (mm_code){0}, 0, meter, span);
    else
        mm_stop(meter, MM_ERR_MEMORY);
    if (!mm_stopped(meter))
        slice_models(space, meter);
    if (!mm_stopped(meter))
        return space;
    mm_space_destroy(space);
    return NULL;
}

void mm_space_destroy(mm_space *space)
{
    if (!space)
        return;
    mm_free(space->listed);
    mm_free(space->mix_of);
    mm_free(space->guess_ids);
    mm_free(space->guess_pegs);
    mm_free(space->slices);
    mm_free(space->mixes);
    mm_free(space->sheets);
    mm_free(space->users);
    mm_free(space);
}

/* The kernel, written once. Each lane of a vector is one guess or one mix, and candidates pass by
 * one at a time. The including file defines KERNEL, KERNEL_NAME, LANES, the byte vector `vec`, and:
 *
 *   vec_load, vec_store   unaligned
 *   vec_splat             a byte in every lane
 *   vec_spread            the same, from a word that holds the byte four times
 *   vec_add, vec_sub, vec_and, vec_or, vec_xor, vec_min
 *   vec_tick              (sum, a, b): sum plus 1 where a equals b
 *   vec_bit               1 << lane, for lanes below 8
 *   vec_lookup            (table, a): table[lane], for lanes below 16; or it defines LACKS_LOOKUP
 *   vec_ones              the number of bits set in each lane
 *   vec_reach             a bit for each lane that is at least a given byte
 */
#include "solver/kernels/kernel.h"

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

/* Runs `statement` with `name` as a constant for usual values, so that loops over it unroll and
 * their vectors stay in registers. A build for size does without the copies, and so does one under
 * AddressSanitizer, which would take minutes to compile them. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared */
#define WHEN(name, value, statement) \
    case value: {                    \
        const unsigned name = value; \
        statement;                   \
    } break;
#if defined(__OPTIMIZE_SIZE__) || defined(SANITIZED)
#define WITH_CONSTANT(name, value, statement) \
    {                                         \
        const unsigned name = value;          \
        statement;                            \
    }
#else
#define WITH_CONSTANT(name, value, statement) \
    switch (value) {                          \
        WHEN(name, 1, statement)              \
        WHEN(name, 2, statement)              \
        WHEN(name, 3, statement)              \
        WHEN(name, 4, statement)              \
        WHEN(name, 5, statement)              \
        WHEN(name, 6, statement)              \
        WHEN(name, 7, statement)              \
        WHEN(name, 8, statement)              \
    default: {                                \
        const unsigned name = value;          \
        statement;                            \
    }                                         \
    }
#endif

/* NOLINTEND(bugprone-macro-parentheses) */

#ifdef LACKS_LOOKUP
INLINE vec vec_lookup(const uint8_t *table, vec a)
{
    uint8_t lanes[LANES];
    vec_store(lanes, a);
    for (unsigned i = 0; i < LANES; i++)
        lanes[i] = table[lanes[i]];
    return vec_load(lanes);
}
#endif

INLINE vec shared_pegs(const uint8_t *sheet, const mm_mix *mix, unsigned pegs)
{
    vec shared = vec_load(sheet + mix->traits[0]);
    for (unsigned i = 1; i < pegs; i++)
        shared = vec_add(shared, vec_load(sheet + mix->traits[i]));
    return shared;
}

INLINE void load_guesses(const mm_guesses *block, unsigned lane, vec *guess, unsigned pegs)
{
    for (unsigned i = 0; i < pegs; i++)
        guess[i] = vec_load(block->pegs + i * block->stride + lane);
}

INLINE vec black_pegs(const vec *guess, const uint32_t *candidate, unsigned pegs)
{
    vec black = vec_splat(0);
    for (unsigned i = 0; i < pegs; i++)
        black = vec_tick(black, guess[i], vec_spread(candidate + i));
    return black;
}

/* Adds bytes to sums that are wider, or starts them. */
INLINE void add_lanes(uint32_t *sums, vec more, bool first)
{
    uint8_t bytes[LANES];
    vec_store(bytes, more);
    if (first)
        for (unsigned i = 0; i < LANES; i++)
            sums[i] = bytes[i];
    else
        for (unsigned i = 0; i < LANES; i++)
            sums[i] += bytes[i];
}

/* Counts in bytes the candidates of some runs that share each number of pegs. */
INLINE void count_groups(const mm_run *run, const mm_run *end, const uint8_t *sheet, vec *sizes,
                         unsigned pegs)
{
    const uint32_t count = end[-1].first + end[-1].length - run->first;
    for (unsigned shared = 1; shared <= pegs; shared++)
        sizes[shared] = vec_splat(0);
    for (; run < end; run++) {
        vec common = shared_pegs(sheet, run->mix, pegs), length = vec_splat(run->length);
        for (unsigned shared = 1; shared <= pegs; shared++) {
            vec chosen = vec_sub(vec_splat(0), vec_tick(vec_splat(0), common, vec_splat(shared)));
            sizes[shared] = vec_add(sizes[shared], vec_and(chosen, length));
        }
    }
    sizes[0] = vec_splat(count);
    for (unsigned shared = 1; shared <= pegs; shared++)
        sizes[0] = vec_sub(sizes[0], sizes[shared]);
}

INLINE void size_groups(const mm_layout *layout, const uint8_t *sheet, unsigned lane,
                        uint32_t (*sizes)[MM_BLOCK], unsigned pegs)
{
    const mm_run *end = layout->runs + layout->run_count;
    for (const mm_run *run = layout->runs, *stop = run; run < end; run = stop) {
        vec counted[MM_MAX_PEGS + 1];
        if (layout->count - run->first <= UINT8_MAX)
            stop = end;
        while (stop < end && stop->first + stop->length - run->first <= UINT8_MAX)
            stop++;
        count_groups(run, stop, sheet + lane, counted, pegs);
        for (unsigned shared = 0; shared <= pegs; shared++)
            add_lanes(sizes[shared] + lane, counted[shared], run == layout->runs);
    }
}

static void group_sizes(const mm_layout *layout, uint32_t block, uint32_t (*sizes)[MM_BLOCK])
{
    const uint8_t *sheet = layout->space->sheets + block * layout->space->sheet_size;
    for (unsigned lane = 0; lane < MM_BLOCK; lane += LANES)
        WITH_CONSTANT(pegs, layout->space->pegs, size_groups(layout, sheet, lane, sizes, pegs))
}

INLINE mm_lanes heavy_block(const mm_space *space, const mm_mix *mix, uint32_t *start,
                            const mm_weights *weights, uint8_t *rows, unsigned pegs)
{
    for (uint32_t first = *start; first < mix->end; first += MM_BLOCK) {
        const uint8_t *model = space->guess_pegs + mix->model + (first - mix->start);
        mm_lanes heavy = 0;
        for (unsigned lane = 0; lane < MM_BLOCK; lane += LANES) {
            vec sum = vec_splat(0);
            for (size_t i = 0; i < pegs; i++) {
                vec colors = vec_lookup(mix->colors, vec_load(model + i * space->stride + lane));
                vec_store(rows + i * MM_BLOCK + lane, colors);
                sum = vec_add(sum, vec_lookup(weights->of[i], colors));
            }
            heavy |= vec_reach(sum, weights->least) << lane;
        }
        heavy &= mm_all_lanes(mix->end - first);
        if (heavy) {
            *start = first;
            return heavy;
        }
    }
    *start = mix->end;
    return 0;
}

static mm_lanes heavy_guesses(const mm_space *space, const mm_mix *mix, uint32_t *start,
                              const mm_weights *weights, uint8_t *restrict rows)
{
    mm_lanes heavy = 0;
    WITH_CONSTANT(pegs, space->pegs, heavy = heavy_block(space, mix, start, weights, rows, pegs))
    return heavy;
}

INLINE vec most_parts(const mm_layout *layout, const uint8_t *sheet, unsigned pegs)
{
    vec sizes[MM_MAX_PEGS + 1];
    count_groups(layout->runs, layout->runs + layout->run_count, sheet, sizes, pegs);
    vec parts = vec_splat(0);
    for (unsigned shared = 0; shared <= pegs; shared++)
        parts = vec_add(parts, vec_min(sizes[shared], vec_splat(mm_group_parts(shared, pegs))));
    return parts;
}

static mm_lanes open_mixes(const mm_layout *layout, uint32_t block, unsigned parts)
{
    const uint8_t *sheet = layout->space->sheets + block * layout->space->sheet_size;
    mm_lanes open = 0;
    for (unsigned lane = 0; lane < MM_BLOCK; lane += LANES)
        WITH_CONSTANT(pegs, layout->space->pegs,
                      open |= vec_reach(most_parts(layout, sheet + lane, pegs), parts) << lane)
    return open;
}

INLINE void share_all(const mm_layout *layout, const mm_mix *mix, unsigned pegs)
{
    const uint8_t *sheet = layout->sheets;
    for (uint32_t i = 0; i < layout->run_count; i += MM_BLOCK, sheet += layout->space->sheet_size)
        for (unsigned lane = 0; lane < MM_BLOCK; lane += LANES)
            vec_store(layout->shared + i + lane, shared_pegs(sheet + lane, mix, pegs));
}

static void share(const mm_layout *layout, const mm_mix *mix){
    WITH_CONSTANT(pegs, layout->space->pegs, share_all(layout, mix, pegs))}

/* Needs no counters: each candidate sets the bit of its feedback. A win on eight pegs takes the bit
 * of seven black and one white, which cannot happen. */
INLINE vec parts_of_lanes(const mm_layout *layout, const mm_guesses *block, unsigned lane,
                          uint8_t *grades, unsigned pegs)
{
    vec guess[MM_MAX_PEGS], seen[MM_MAX_PEGS + 1], parts = vec_splat(0);
    load_guesses(block, lane, guess, pegs);
    for (unsigned shared = 0; shared <= pegs; shared++)
        seen[shared] = vec_splat(0);
    const uint32_t *candidate = layout->pegs;
    for (uint32_t run = 0, runs = layout->run_count; run < runs; run++) {
        vec bits = seen[layout->shared[run]];
        uint32_t left = layout->runs[run].length;
        do {
            vec black = black_pegs(guess, candidate, pegs);
            bits = vec_or(bits, vec_bit(pegs < 8 ? black : vec_min(black, vec_splat(7))));
            candidate += pegs;
        } while (--left > 0);
        seen[layout->shared[run]] = bits;
    }
    for (unsigned shared = 0; shared <= pegs; shared++)
        parts = vec_add(parts, vec_ones(seen[shared]));
    vec win = vec_splat(1U << (pegs < 8 ? pegs : 7));
    vec_store(grades, vec_tick(vec_add(parts, parts), vec_and(seen[pegs], win), win));
    return parts;
}

static mm_lanes many_parts(const mm_layout *layout, const mm_guesses *block, unsigned parts,
                           uint8_t *grades)
{
    mm_lanes many = 0;
    for (unsigned lane = 0; lane < block->count; lane += LANES)
        WITH_CONSTANT(pegs, layout->space->pegs,
                      many |=
                      vec_reach(parts_of_lanes(layout, block, lane, grades + lane, pegs), parts)
                      << lane)
    return many;
}

/* Counts up to 255 candidates in bytes. Those with no black peg are the ones left over. */
INLINE void count_blacks(const mm_layout *layout, const vec *guess, const uint32_t *group,
                         uint32_t size, vec *counters, unsigned shared, unsigned pegs)
{
    for (unsigned black = 1; black <= shared; black++)
        counters[black] = vec_splat(0);
    for (uint32_t i = 0; i < size; i++) {
        vec blacks = black_pegs(guess, layout->pegs + group[i], pegs);
        for (unsigned black = 1; black <= shared; black++)
            counters[black] = vec_tick(counters[black], blacks, vec_splat(black));
    }
    counters[0] = vec_splat(size);
    for (unsigned black = 1; black <= shared; black++)
        counters[0] = vec_sub(counters[0], counters[black]);
}

INLINE vec add_rough_costs(const mm_layout *layout, const vec *guess, const mm_group *group,
                           const mm_rough *rough, vec sum, unsigned shared, unsigned pegs)
{
    vec counters[MM_MAX_PEGS + 1];
    if (shared > pegs)
        return sum;
    count_blacks(layout, guess, group->members, group->size, counters, shared, pegs);
    for (unsigned black = 0; black <= shared; black++) {
        vec cost = vec_lookup(rough->part, vec_min(counters[black], vec_splat(MM_ROUGH_SIZES - 1)));
        sum = vec_add(vec_min(sum, vec_sub(vec_splat(UINT8_MAX), cost)), cost);
    }
    return sum;
}

INLINE mm_lanes cheap_lanes(const mm_layout *layout, const mm_guesses *block, unsigned lane,
                            mm_lanes live, const mm_group *group, const mm_group *end,
                            const mm_rough *rough, unsigned pegs)
{
    vec guess[MM_MAX_PEGS], sum = vec_splat(0);
    load_guesses(block, lane, guess, pegs);
    for (; live && group < end && group->size > 1; group++) {
        WITH_CONSTANT(shared, group->shared,
                      sum = add_rough_costs(layout, guess, group, rough, sum, shared, pegs))
        live &= ~vec_reach(sum, rough->bar);
    }
    return live;
}

static mm_lanes cheap_guesses(const mm_layout *layout, const mm_guesses *block, mm_lanes live,
                              const mm_group *groups, unsigned count, const mm_rough *rough)
{
    const mm_lanes one_vector = ~(mm_lanes)0 >> (MM_BLOCK - LANES);
    mm_lanes cheap = 0;
    for (unsigned lane = 0; lane < block->count; lane += LANES)
        WITH_CONSTANT(pegs, layout->space->pegs,
                      cheap |= cheap_lanes(layout, block, lane, live >> lane & one_vector, groups,
                                           groups + count, rough, pegs)
                               << lane)
    return cheap;
}

INLINE void tally_lanes(const mm_layout *layout, const mm_guesses *block, unsigned lane,
                        const uint32_t *group, uint32_t size, uint32_t (*sizes)[MM_BLOCK],
                        unsigned shared, unsigned pegs)
{
    vec guess[MM_MAX_PEGS], counters[MM_MAX_PEGS + 1];
    load_guesses(block, lane, guess, pegs);
    for (uint32_t done = 0; shared <= pegs && done < size; done += UINT8_MAX) {
        uint32_t more = size - done < UINT8_MAX ? size - done : UINT8_MAX;
        count_blacks(layout, guess, group + done, more, counters, shared, pegs);
        for (unsigned black = 0; black <= shared; black++)
            add_lanes(sizes[black] + lane, counters[black], done == 0);
    }
}

INLINE void tally_group(const mm_layout *layout, const mm_guesses *block, unsigned lane,
                        const uint32_t *group, uint32_t size, uint32_t (*sizes)[MM_BLOCK],
                        unsigned common, unsigned pegs)
{
    WITH_CONSTANT(shared, common,
                  tally_lanes(layout, block, lane, group, size, sizes, shared, pegs))
}

static void tally(const mm_layout *layout, const mm_guesses *block, const uint32_t *group,
                  uint32_t size, unsigned shared, uint32_t (*sizes)[MM_BLOCK])
{
    for (unsigned lane = 0; lane < block->count; lane += LANES)
        WITH_CONSTANT(pegs, layout->space->pegs,
                      tally_group(layout, block, lane, group, size, sizes, shared, pegs))
}

#include "solver/kernels/slices.h"

const mm_kernel KERNEL = {KERNEL_NAME, open_mixes, group_sizes,   heavy_guesses, share,
                          many_parts,  sift_slab,  cheap_guesses, tally};

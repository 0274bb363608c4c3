/* The vector routines. body.h holds their one source; each file beside it supplies it with the
 * primitives of an instruction set. All kernels give the same answers. */
#ifndef MM_LIB_KERNELS_H
#define MM_LIB_KERNELS_H

#include "solver/core/core.h"

/* Which kernels a build has. A kernel asks for its instructions itself, between MM_BEGIN_TARGET and
 * MM_END_TARGET, so it needs no compiler flag and the rest of the library runs on any processor.
 * A build may define MM_NO_VECTORS to have the plain kernel alone. */

#if !defined(MM_NO_VECTORS) && defined(__GNUC__)
#if defined(__x86_64__)
#define MM_HAS_SSE2
/* GCC for Windows misaligns wide vectors on the stack, unless the assembler is told to allow it. */
#if !defined(_WIN32) || defined(__clang__) || defined(MM_UNALIGNED_MOVES)
#define MM_HAS_AVX
#endif
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define MM_HAS_NEON
#elif defined(__wasm_simd128__)
#define MM_HAS_SIMD128
#endif
#endif

#define MM_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define MM_BEGIN_TARGET(name) \
    MM_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define MM_END_TARGET MM_PRAGMA(clang attribute pop)
#else
#define MM_BEGIN_TARGET(name) MM_PRAGMA(GCC push_options) MM_PRAGMA(GCC target(name))
#define MM_END_TARGET MM_PRAGMA(GCC pop_options)
#endif

/* ---- body.h ---- */

/* `many_parts` keeps a bit for each number of black pegs in a byte. */
#define MM_PARTS_MAX_PEGS 8
/* `sift_slab` counts parts in this many binary digits. */
#define MM_SLAB_DIGITS 5
#define MM_SLAB_MAX_PARTS (1U << MM_SLAB_DIGITS)
/* `open_mixes` counts candidates in bytes. */
#define MM_OPEN_MAX_SET 255

/* Short enough that the offsets of a run can be copied in one move, whatever its length. */
#define MM_RUN_MAX 8

/* Candidates of one mix that lie next to each other in a layout. */
typedef struct mm_run {
    const mm_mix *mix;
    uint32_t first, length;
} mm_run;

/* A set of candidates, sorted by mix and laid out for the kernels. */
typedef struct mm_layout {
    const mm_space *space;
    uint32_t count, run_count;
    uint32_t *pegs; /* each candidate's pegs, every byte four times, which is quick to spread */
    mm_run *runs;
    uint8_t *sheets; /* one for each block of runs */
    uint8_t *shared; /* the pegs that each run shares with the current mix */
} mm_layout;

/* Up to MM_BLOCK guesses of one mix. A whole block can be read, whatever the count. */
typedef struct mm_guesses {
    const uint32_t *ids;
    const uint8_t *pegs; /* a row for each place, `stride` apart */
    size_t stride;
    uint32_t count;
} mm_guesses;

/* The candidates that share the same number of pegs with a mix. */
typedef struct mm_group {
    const uint32_t *members; /* as offsets into a layout's pegs */
    uint32_t size;
    unsigned shared;
    uint64_t later; /* the least that the groups after this one can cost */
} mm_group;

/* A measure in small whole numbers. */
#define MM_ROUGH_SIZES 16
typedef struct mm_rough {
    uint8_t part[MM_ROUGH_SIZES]; /* by size; the last stands for all larger ones */
    unsigned bar;                 /* a byte */
} mm_rough;

/* A guess is heavy if its pegs weigh at least `least`. No guess may weigh more than a byte. */
typedef struct mm_weights {
    const uint8_t (*of)[MM_MAX_COLORS]; /* by place and color */
    unsigned least;
} mm_weights;

typedef struct mm_kernel {
    const char *name;
    /* A bit for each mix of a block whose guesses might make at least `parts` parts. */
    mm_lanes (*open_mixes)(const mm_layout *layout, uint32_t block, unsigned parts);
    /* Fills sizes[shared][mix] for a block of mixes: the candidates that share so many pegs. */
    void (*group_sizes)(const mm_layout *layout, uint32_t block, uint32_t (*sizes)[MM_BLOCK]);
    /* Moves `*start` to a mix's next block that has heavy guesses, and gives a bit for each of
     * them. Fills `rows` with the block's pegs, MM_BLOCK apart. */
    mm_lanes (*heavy_guesses)(const mm_space *space, const mm_mix *mix, uint32_t *start,
                              const mm_weights *weights, uint8_t *rows);
    /* Makes `mix` the current mix. */
    void (*share)(const mm_layout *layout, const mm_mix *mix);
    /* A bit for each guess that makes at least `parts` parts. Fills
     * grades[guess] with twice its parts, plus one if it is a candidate. */
    mm_lanes (*many_parts)(const mm_layout *layout, const mm_guesses *block, unsigned parts,
                           uint8_t *grades);
    /* Fills `many` with a bit for each guess of a mix's slab that splits the groups into at least
     * `parts` parts, which is 1 to MM_SLAB_MAX_PARTS. */
    void (*sift_slab)(const mm_layout *layout, const mm_mix *mix, uint32_t slab,
                      const mm_group *groups, unsigned count, unsigned parts, mm_bitslice *many);
    /* Of the `live` guesses, those that stay below the rough bar. The groups, of up to 255
     * candidates each, come with the largest first. A part of one must cost nothing. */
    mm_lanes (*cheap_guesses)(const mm_layout *layout, const mm_guesses *block, mm_lanes live,
                              const mm_group *groups, unsigned count, const mm_rough *rough);
    /* Splits a group of candidates, given as offsets into layout->pegs, that all have `shared` pegs
     * in common with the guesses. Fills sizes[black][guess]. */
    void (*tally)(const mm_layout *layout, const mm_guesses *block, const uint32_t *group,
                  uint32_t size, unsigned shared, uint32_t (*sizes)[MM_BLOCK]);
    /* Lists where `a` and `b` add up to at least `least`, and counts that. It reads whole blocks,
     * and the list needs room for one more. */
    uint32_t (*wide_guesses)(const int16_t *a, const int16_t *b, uint32_t count, int16_t least,
                             uint16_t *list);
} mm_kernel;

extern const mm_kernel mm_kernel_plain, mm_kernel_sse2, mm_kernel_avx2, mm_kernel_avx512,
    mm_kernel_neon, mm_kernel_simd128;

/* The most parts that candidates with `shared` pegs in common with a guess can fall into. With all
 * pegs shared, all but one cannot be black. */
static inline unsigned mm_group_parts(unsigned shared, unsigned pegs)
{
    return shared < pegs ? shared + 1 : pegs;
}

/* ---- dispatch.c ---- */

/* Both ask the processor, which takes microseconds in a virtual machine. */

/* This machine's kernels from the slowest to the fastest, and NULL past the last. */
const mm_kernel *mm_kernel_at(size_t index);
const mm_kernel *mm_fastest_kernel(void);

#endif

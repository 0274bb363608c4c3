/* Plain C: eight lanes in a 64-bit word, with care that no carry crosses between them. */
#include "solver/kernels/kernels.h"

#define KERNEL mm_kernel_plain
#define KERNEL_NAME "plain"
#define LACKS_LOOKUP
#define LANES 8

typedef uint64_t vec;

#define ONES UINT64_C(0x0101010101010101)
#define TOPS (ONES * 0x80)

/* Fills each lane whose top bit is set, and clears the others. */
static inline vec fill(vec a)
{
    return ((a & TOPS) >> 7) * 0xFF;
}

static inline vec vec_load(const uint8_t *from)
{
    vec a;
    memcpy(&a, from, sizeof a);
    return a;
}

static inline void vec_store(uint8_t *to, vec a)
{
    memcpy(to, &a, sizeof a);
}

static inline vec vec_splat(unsigned byte)
{
    return ONES * byte;
}

static inline vec vec_spread(const uint32_t *word)
{
    return (vec)*word << 32 | *word;
}

static inline vec vec_add(vec a, vec b)
{
    return ((a & ~TOPS) + (b & ~TOPS)) ^ ((a ^ b) & TOPS);
}

static inline vec vec_sub(vec a, vec b)
{
    return ((a | TOPS) - (b & ~TOPS)) ^ ((a ^ ~b) & TOPS);
}

static inline vec vec_min(vec a, vec b)
{
    vec not_less = fill((a & ~b) | (~(a ^ b) & ((a | TOPS) - (b & ~TOPS))));
    return a ^ ((a ^ b) & not_less);
}

static inline vec vec_tick(vec sum, vec a, vec b)
{
    return vec_add(sum, (~((a ^ b) | (((a ^ b) & ~TOPS) + ~TOPS)) & TOPS) >> 7);
}

static inline vec vec_bit(vec a)
{
    vec bit = ONES + (a & ONES);
    bit += (bit & fill(a << 6)) * 3;
    return bit + (bit & fill(a << 5)) * 15;
}

static inline vec vec_ones(vec a)
{
    a -= a >> 1 & ONES * 0x55;
    a = (a & ONES * 0x33) + (a >> 2 & ONES * 0x33);
    return (a + (a >> 4)) & ONES * 0x0F;
}

static inline uint64_t vec_reach(vec a, unsigned least)
{
    uint8_t lanes[LANES];
    uint64_t mask = 0;
    vec_store(lanes, a);
    for (unsigned i = 0; i < LANES; i++)
        mask |= (uint64_t)(lanes[i] >= least) << i;
    return mask;
}

#include "solver/kernels/body.h"

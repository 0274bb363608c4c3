#include "solver/kernels/kernels.h"

#ifdef MM_HAS_NEON

#include <arm_neon.h>

#define KERNEL mm_kernel_neon
#define KERNEL_NAME "neon"
#define LANES 16

#include "solver/kernels/vector.h"

static inline vec vec_min(vec a, vec b)
{
    return (vec)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

static inline vec vec_lookup(const uint8_t *table, vec a)
{
    return (vec)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)a);
}

static inline uint64_t vec_reach(vec a, unsigned least)
{
    const vec weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t bits = (uint8x16_t)((vec)(a >= vec_splat(least)) & weights);
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

#include "solver/kernels/body.h"

#endif

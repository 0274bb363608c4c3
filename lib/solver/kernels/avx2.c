#include "solver/kernels/kernels.h"

#ifdef MM_HAS_AVX

#include <immintrin.h>

MM_BEGIN_TARGET("avx2")

#define KERNEL mm_kernel_avx2
#define KERNEL_NAME "avx2"
#define LANES 32

#include "solver/kernels/vector.h"

typedef __m256i native;

static inline vec vec_min(vec a, vec b)
{
    return (vec)_mm256_min_epu8((native)a, (native)b);
}

static inline vec vec_lookup(const uint8_t *table, vec a)
{
    const native both = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return (vec)_mm256_shuffle_epi8(both, (native)a);
}

static inline uint64_t vec_reach(vec a, unsigned least)
{
    return (uint32_t)_mm256_movemask_epi8((native)(a >= vec_splat(least)));
}

#include "solver/kernels/body.h"

MM_END_TARGET

#endif

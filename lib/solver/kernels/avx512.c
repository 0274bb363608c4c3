#include "solver/kernels/kernels.h"

#ifdef MM_HAS_AVX

#include <immintrin.h>

/* These releases of Clang keep the widest vectors apart, and others refuse that name. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 20
MM_BEGIN_TARGET("avx512bw,evex512")
#else
MM_BEGIN_TARGET("avx512bw")
#endif

#define KERNEL mm_kernel_avx512
#define KERNEL_NAME "avx512"
#define HAS_MASKS
#define LANES 64

#include "solver/kernels/vector.h"

typedef __m512i native;

static inline vec vec_min(vec a, vec b)
{
    return (vec)_mm512_min_epu8((native)a, (native)b);
}

static inline vec vec_tick(vec sum, vec a, vec b)
{
    const __mmask64 equal = _mm512_cmpeq_epi8_mask((native)a, (native)b);
    return (vec)_mm512_mask_add_epi8((native)sum, equal, (native)sum, (native)vec_splat(1));
}

static inline vec vec_lookup(const uint8_t *table, vec a)
{
    const native all = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)table));
    return (vec)_mm512_shuffle_epi8(all, (native)a);
}

static inline uint64_t vec_reach(vec a, unsigned least)
{
    return _mm512_cmpge_epu8_mask((native)a, (native)vec_splat(least));
}

#include "solver/kernels/body.h"

MM_END_TARGET

#endif

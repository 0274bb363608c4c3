#include "solver/kernels/kernels.h"

#ifdef MM_HAS_SSE2

#include <emmintrin.h>

#define KERNEL mm_kernel_sse2
#define KERNEL_NAME "sse2"
#define LACKS_LOOKUP
#define LANES 16

#include "solver/kernels/vector.h"

typedef __m128i native;

static inline vec vec_min(vec a, vec b)
{
    return (vec)_mm_min_epu8((native)a, (native)b);
}

/* SSE2 cannot shift bytes by a vector. Below 4, 1 << a is the larger of a + 1 and 4a - 4. */
static inline vec vec_bit(vec a)
{
    const native low = (native)(a & 3), high = _mm_cmpgt_epi8((native)a, _mm_set1_epi8(3));
    const native bit = _mm_max_epu8((native)((vec)low + 1),
                                    _mm_subs_epu8(_mm_slli_epi16(low, 2), _mm_set1_epi8(4)));
    return (vec)_mm_max_epu8(bit, _mm_slli_epi16(bit, 4) & high);
}

static inline vec vec_ones(vec a)
{
    a -= a >> 1 & 0x55;
    a = (a & 0x33) + (a >> 2 & 0x33);
    return (a + (a >> 4)) & 0x0F;
}

static inline uint64_t vec_reach(vec a, unsigned least)
{
    return (uint32_t)_mm_movemask_epi8((native)(a >= vec_splat(least)));
}

#include "solver/kernels/body.h"

#endif

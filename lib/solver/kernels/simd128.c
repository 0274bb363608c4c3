#include "solver/kernels/kernels.h"

#ifdef MM_HAS_SIMD128

#include <wasm_simd128.h>

#define KERNEL mm_kernel_simd128
#define KERNEL_NAME "simd128"
#define LANES 16

#include "solver/kernels/vector.h"

static inline vec vec_min(vec a, vec b)
{
    return (vec)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

static inline vec vec_lookup(const uint8_t *table, vec a)
{
    return (vec)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)a);
}

static inline uint64_t vec_reach(vec a, unsigned least)
{
    return wasm_i8x16_bitmask((v128_t)(a >= vec_splat(least)));
}

#include "solver/kernels/body.h"

#endif

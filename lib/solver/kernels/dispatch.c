/* Which kernels this processor can run. */
#include "solver/kernels/kernels.h"

#ifdef MM_HAS_AVX
#include <cpuid.h>
#endif

/* From the slowest to the fastest. A processor that runs one also runs those before it. */
static const mm_kernel *const kernels[] = {
    &mm_kernel_plain,
#ifdef MM_HAS_SSE2
    &mm_kernel_sse2,
#endif
#ifdef MM_HAS_AVX
    &mm_kernel_avx2,    &mm_kernel_avx512,
#endif
#ifdef MM_HAS_NEON
    &mm_kernel_neon,
#endif
#ifdef MM_HAS_SIMD128
    &mm_kernel_simd128,
#endif
};

#ifdef MM_HAS_AVX

/* The registers that the system must save for each kernel, as bits of XCR0. */
#define AVX_STATE 0x06U
#define AVX512_STATE 0xE6U

/* Asks the processor, since __builtin_cpu_supports() needs a library that some linkers lack. */
static size_t count_kernels_too_fast(void)
{
    unsigned eax, ebx, ecx, edx, state;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!(ecx & bit_OSXSAVE))
        return 2;
    __asm__ volatile("xgetbv" : "=a"(state), "=d"(edx) : "c"(0));
    if ((state & AVX_STATE) != AVX_STATE)
        return 2;
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    if (!(ebx & bit_AVX2))
        return 2;
    return (ebx & bit_AVX512F) && (ebx & bit_AVX512BW) && (state & AVX512_STATE) == AVX512_STATE
               ? 0
               : 1;
}

#else

static size_t count_kernels_too_fast(void)
{
    return 0;
}

#endif

static size_t count_kernels(void)
{
    return sizeof kernels / sizeof(const mm_kernel *) - count_kernels_too_fast();
}

const mm_kernel *mm_kernel_at(size_t index)
{
    return index < count_kernels() ? kernels[index] : NULL;
}

const mm_kernel *mm_fastest_kernel(void)
{
    return kernels[count_kernels() - 1];
}

const char *mm_kernel_name(size_t index)
{
    const mm_kernel *kernel = mm_kernel_at(index);
    return kernel ? kernel->name : NULL;
}

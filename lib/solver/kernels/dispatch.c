#include "solver/kernels/dispatch.h"

const mm_kernel *mm_kernel_at(size_t index)
{
    if (index == 0)
        return &mm_kernel_plain;
#if defined(MM_KERNELS_X86)
    if (index == 1)
        return &mm_kernel_sse2;
    if (index == 2 && __builtin_cpu_supports("avx2"))
        return &mm_kernel_avx2;
    if (index == 3 && __builtin_cpu_supports("avx512bw"))
        return &mm_kernel_avx512;
#elif defined(MM_KERNELS_ARM)
    if (index == 1)
        return &mm_kernel_neon;
#endif
    return NULL;
}

const char *mm_kernel_name(size_t index)
{
    const mm_kernel *kernel = mm_kernel_at(index);
    return kernel ? kernel->name : NULL;
}

#ifndef MM_SOLVER_KERNELS_DISPATCH_H
#define MM_SOLVER_KERNELS_DISPATCH_H

#include "solver/kernels/kernel.h"

/* Both ask the processor, which takes microseconds in a virtual machine. */

/* This machine's kernels from the slowest to the fastest, and NULL past the last. */
const mm_kernel *mm_kernel_at(size_t index);
const mm_kernel *mm_fastest_kernel(void);

#endif

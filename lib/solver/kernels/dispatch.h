#ifndef MM_SOLVER_KERNELS_DISPATCH_H
#define MM_SOLVER_KERNELS_DISPATCH_H

#include "solver/kernels/kernel.h"

/* The kernels that run on this machine, slowest first; NULL past the last. */
const mm_kernel *mm_kernel_at(size_t index);

#endif

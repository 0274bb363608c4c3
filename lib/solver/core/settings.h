/* How a solver's caller wants its work done. */
#ifndef MM_SOLVER_CORE_SETTINGS_H
#define MM_SOLVER_CORE_SETTINGS_H

#include <mastermind.h>

typedef struct mm_settings {
    const struct mm_kernel *kernel; /* NULL until one is named, or the board is listed */
    mm_progress progress;
    void *user;
    uint32_t threads; /* 0: one per core */
    uint32_t width;   /* of lookahead */
    size_t memo_bytes;
} mm_settings;

#endif

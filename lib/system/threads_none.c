#include "system/threads.h"

#ifdef MM_NO_THREADS

unsigned mm_core_count(void)
{
    return 1;
}

void mm_thread_yield(void)
{
}

void mm_run_threads(unsigned count, void (*run)(void *, unsigned), void (*idle)(void *),
                    void *context)
{
    (void)count;
    (void)idle;
    run(context, 0);
}

#endif

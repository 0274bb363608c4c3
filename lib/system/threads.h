/* All that the solver needs from the system's threads. */
#ifndef MM_LIB_THREADS_H
#define MM_LIB_THREADS_H

#include "system/platform.h"

#define MM_THREAD_STACK_BYTES 1048576
#define MM_IDLE_MILLISECONDS 20

unsigned mm_core_count(void);
void mm_thread_yield(void);

/* Calls run(context, 0) here, and run(context, i) on as many as it can start of count - 1 other
 * threads. Until those end too, it calls idle(context) here every few milliseconds. */
void mm_run_threads(unsigned count, void (*run)(void *, unsigned), void (*idle)(void *),
                    void *context);

#endif

/* The threads that share a job, each with scratch memory of its own. */
#ifndef MM_SOLVER_CORE_TEAM_H
#define MM_SOLVER_CORE_TEAM_H

#include "solver/core/job.h"

/* What each piece of a worker's scratch memory is for. */
typedef enum mm_scratch {
    MM_SCRATCH_LAYOUT,
    MM_SCRATCH_MARKS, /* a byte per code, which every user leaves zero */
    MM_SCRATCH_COSTS,
    MM_SCRATCH_QUEUE,
    MM_SCRATCH_REACHED,
    MM_SCRATCH_TANGENTS,
    MM_SCRATCH_COUNT
} mm_scratch;

typedef struct mm_worker {
    mm_meter meter;
    struct mm_team *team;
    struct {
        void *data;
        size_t size;
    } scratch[MM_SCRATCH_COUNT];
    char own_cache_line[64];
} mm_worker;

typedef struct mm_team {
    mm_job job;
    uint32_t threads;
    bool busy;          /* the other threads are at work */
    mm_worker *workers; /* the first runs on the calling thread */
} mm_team;

/* Work under a budget is done on one thread, so that it runs out at the same point everywhere.
 * False on failure. mm_team_end() is due either way, and gives the status of the job. */
bool mm_team_begin(mm_team *team, const mm_settings *settings, uint64_t budget);
mm_status mm_team_end(mm_team *team);

/* The work of all threads so far. Only between runs. */
uint64_t mm_team_work(const mm_team *team);

/* Each thread takes memory: its stack, its scratch, and with glibc 64 MB of addresses for a heap of
 * its own. So work that ended with `status` may succeed on fewer. If so, this lowers their number
 * in `settings` and is true, and the caller does the work again. */
bool mm_retry_with_fewer_threads(mm_status status, mm_settings *settings, uint64_t budget);

/* Runs tasks 0 to count - 1, in order, on all threads that are free. */
typedef void mm_task(mm_worker *worker, void *context, uint32_t index);
void mm_team_run(mm_worker *worker, uint32_t count, mm_task *task, void *context);

/* Stops the job and gives NULL if memory runs out. Scratch is zero when it is new or grown. */
void *mm_reserve(mm_worker *worker, mm_scratch which, size_t size);

#endif

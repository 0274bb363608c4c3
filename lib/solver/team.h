/* The workers of one long call: their threads and scratch memory, progress, and stopping. */
#ifndef MM_SOLVER_TEAM_H
#define MM_SOLVER_TEAM_H

#include "kernels/kernel.h"

#include <stdatomic.h>

typedef struct mm_settings {
    const mm_kernel *kernel;
    mm_progress progress;
    void *user;
    uint32_t threads, width;
    size_t memo_bytes;
} mm_settings;

mm_settings mm_default_settings(void);

typedef enum mm_scratch {
    MM_SCRATCH_LAYOUT,
    MM_SCRATCH_MARKS, /* a byte per code, which every user leaves zero */
    MM_SCRATCH_COSTS,
    MM_SCRATCH_QUEUE,
    MM_SCRATCH_REACHED,
    MM_SCRATCH_COUNT
} mm_scratch;

typedef struct mm_team mm_team;

typedef struct mm_worker {
    mm_team *team;
    uint64_t work, next_check;
    struct {
        void *data;
        size_t size;
    } scratch[MM_SCRATCH_COUNT];
    char own_cache_line[64];
} mm_worker;

struct mm_team {
    mm_settings settings;
    const mm_space *space;
    bool hard;
    uint64_t budget;    /* the work at which a worker gives up with MM_ERR_TOO_LARGE */
    atomic_int status;  /* the first failure; once it is set, results mean nothing */
    bool busy;          /* the other threads are at work */
    mm_worker *workers; /* the first runs on the calling thread */
    char own_cache_line[64];
    double done;
};

#define MM_NO_BUDGET UINT64_MAX

/* Work under a budget is done on one thread, so that it runs out at the same point everywhere.
 * If this fails, the team is stopped. mm_team_end() is due in any case, and gives its status. */
void mm_team_begin(mm_team *team, const mm_settings *settings, const mm_space *space, bool hard,
                   uint64_t budget);
mm_status mm_team_end(mm_team *team);
void mm_team_stop(mm_team *team, mm_status status);

static inline bool mm_stopped(mm_team *team)
{
    return atomic_load_explicit(&team->status, memory_order_relaxed) != MM_SUCCESS;
}

/* Runs tasks 0 to count - 1, in order, on all threads that are free. */
typedef void mm_task(mm_worker *worker, void *context, uint32_t index);
void mm_team_run(mm_worker *worker, uint32_t count, mm_task *task, void *context);

/* Only the calling thread's word counts, and the share never goes back. */
static inline void mm_advance(mm_worker *worker, double done)
{
    if (worker == worker->team->workers && done > worker->team->done)
        worker->team->done = done;
}

void mm_check_in(mm_worker *worker);

/* Counts work, in units of about one candidate against a block of guesses. False once stopped. */
static inline bool mm_spend(mm_worker *worker, uint64_t work)
{
    if ((worker->work += work) >= worker->next_check)
        mm_check_in(worker);
    return !mm_stopped(worker->team);
}

/* Both stop the team and give NULL if memory runs out. Scratch is zero when it is new or grown. */
void *mm_allocate(mm_worker *worker, size_t size);
void *mm_reserve(mm_worker *worker, mm_scratch which, size_t size);

#endif

#include "solver/team.h"

#include "system/threads.h"

#include <stdlib.h>

#define RUNS_PER_THREAD 128
#define WORK_PER_CHECK (UINT64_C(1) << 20)

void mm_team_begin(mm_team *team, const mm_settings *settings, const mm_space *space, bool hard,
                   uint64_t budget)
{
    *team = (mm_team){.settings = *settings, .space = space, .hard = hard, .budget = budget};
    if (budget != MM_NO_BUDGET)
        team->settings.threads = 1;
    else if (settings->threads == 0)
        team->settings.threads = mm_core_count();
    team->workers = calloc(team->settings.threads, sizeof *team->workers);
    if (!team->workers) {
        mm_team_stop(team, MM_ERR_MEMORY);
        return;
    }
    for (uint32_t i = 0; i < team->settings.threads; i++)
        team->workers[i].team = team;
    mm_check_in(team->workers);
}

mm_status mm_team_end(mm_team *team)
{
    for (uint32_t i = 0; team->workers && i < team->settings.threads; i++)
        for (size_t which = 0; which < MM_SCRATCH_COUNT; which++)
            free(team->workers[i].scratch[which].data);
    free(team->workers);
    return (mm_status)atomic_load(&team->status);
}

void mm_team_stop(mm_team *team, mm_status status)
{
    int running = MM_SUCCESS;
    atomic_compare_exchange_strong(&team->status, &running, (int)status);
}

void mm_check_in(mm_worker *worker)
{
    mm_team *team = worker->team;
    const mm_settings *settings = &team->settings;
    worker->next_check = worker->work + WORK_PER_CHECK;
    if (worker->next_check > team->budget)
        worker->next_check = team->budget + 1;
    if (worker->work > team->budget)
        mm_team_stop(team, MM_ERR_TOO_LARGE);
    if (worker == team->workers && settings->progress && !mm_stopped(team) &&
        !settings->progress(settings->user, team->done < 1 ? team->done : 1))
        mm_team_stop(team, MM_ERR_CANCELLED);
}

typedef struct batch {
    mm_team *team;
    mm_task *task;
    void *context;
    uint32_t count;
    atomic_uint next;
} batch;

static void take_tasks(void *argument, unsigned thread)
{
    batch *tasks = argument;
    mm_team *team = tasks->team;
    /* Many small tasks are taken in runs, or threads would fight over neighboring memory. */
    uint32_t run = 1 + tasks->count / (RUNS_PER_THREAD * team->settings.threads);
    for (uint32_t first; (first = atomic_fetch_add(&tasks->next, run)) < tasks->count;)
        for (uint32_t i = first; i < first + run && i < tasks->count && !mm_stopped(team); i++)
            tasks->task(&team->workers[thread], tasks->context, i);
}

static void wait_for_tasks(void *argument)
{
    mm_check_in(((batch *)argument)->team->workers);
}

void mm_team_run(mm_worker *worker, uint32_t count, mm_task *task, void *context)
{
    mm_team *team = worker->team;
    uint32_t threads = count < team->settings.threads ? count : team->settings.threads;
    if (team->busy || threads < 2) {
        for (uint32_t i = 0; i < count && !mm_stopped(team); i++)
            task(worker, context, i);
        return;
    }
    team->busy = true;
    mm_run_threads(threads, take_tasks, wait_for_tasks, &(batch){team, task, context, count, 0});
    team->busy = false;
}

void *mm_allocate(mm_worker *worker, size_t size)
{
    void *data = malloc(size);
    if (!data)
        mm_team_stop(worker->team, MM_ERR_MEMORY);
    return data;
}

void *mm_reserve(mm_worker *worker, mm_scratch which, size_t size)
{
    if (size > worker->scratch[which].size) {
        free(worker->scratch[which].data);
        worker->scratch[which].data = calloc(1, size);
        worker->scratch[which].size = worker->scratch[which].data ? size : 0;
        if (!worker->scratch[which].data)
            mm_team_stop(worker->team, MM_ERR_MEMORY);
    }
    return worker->scratch[which].data;
}

/* Long calls: their budgets, their progress and their threads. */
#include "solver/core/core.h"

#include <math.h>

/* A few milliseconds at most: often enough for a quick cancel, and too seldom to cost anything. */
#define WORK_PER_CHECK (UINT64_C(1) << 18)

mm_meter mm_job_begin_quietly(mm_job *job, const mm_settings *settings)
{
    *job = (mm_job){.progress = settings->progress, .user = settings->user, .budget = MM_NO_BUDGET};
    return (mm_meter){.job = job, .reports = true, .next_check = WORK_PER_CHECK};
}

mm_meter mm_job_begin(mm_job *job, const mm_settings *settings, uint64_t budget)
{
    mm_meter meter = mm_job_begin_quietly(job, settings);
    job->budget = budget;
    mm_check_in(&meter);
    return meter;
}

void mm_stop(const mm_meter *meter, mm_status status)
{
    mm_change(&meter->job->status, MM_SUCCESS, status);
}

void mm_check_in(mm_meter *meter)
{
    const mm_job *job = meter->job;
    meter->next_check = meter->work + WORK_PER_CHECK;
    if (meter->next_check > job->budget)
        meter->next_check = job->budget + 1;
    if (meter->work > job->budget)
        mm_stop(meter, MM_ERR_TOO_LARGE);
    /* Work under a budget ends when that is spent, if not before. */
    if (job->budget != MM_NO_BUDGET)
        mm_advance(meter, (double)meter->work / (double)job->budget);
    if (job->first_work > 0)
        mm_advance(meter, job->first_share * (double)meter->work /
                              ((double)meter->work + job->first_work));
    if (meter->reports && job->progress && !mm_stopped(meter) &&
        !job->progress(job->user, job->done < 1 ? job->done : 1))
        mm_stop(meter, MM_ERR_CANCELLED);
}

void *mm_allocate(const mm_meter *meter, size_t size)
{
    void *data = mm_malloc(size);
    if (!data)
        mm_stop(meter, MM_ERR_MEMORY);
    return data;
}

/* ---- Progress over several jobs ---- */

mm_stretch mm_stretch_of(const mm_settings *settings)
{
    return (mm_stretch){.progress = settings->progress, .user = settings->user};
}

void mm_next_stretch(mm_stretch *stretch, double share)
{
    stretch->from = stretch->to;
    stretch->to = 1 - (1 - share) * (1 - stretch->from);
}

void mm_report_within(mm_stretch *stretch, mm_settings *settings)
{
    settings->progress = mm_report_stretch;
    settings->user = stretch;
}

bool mm_report_stretch(void *stretch, double done)
{
    mm_stretch *s = stretch;
    s->reported = fmax(s->reported, s->to - (1 - done) * (s->to - s->from));
    return !s->progress || s->progress(s->user, s->reported);
}

/* ---- Threads ---- */

#define HELPINGS_PER_THREAD 128

uint32_t mm_threads_for(const mm_settings *settings, uint64_t budget)
{
    if (budget != MM_NO_BUDGET)
        return 1;
    return settings->threads ? settings->threads : mm_core_count();
}

bool mm_team_begin(mm_team *team, const mm_settings *settings, uint64_t budget)
{
    *team = (mm_team){.threads = mm_threads_for(settings, budget)};
    mm_meter caller = mm_job_begin(&team->job, settings, budget);
    team->workers = mm_calloc(team->threads, sizeof *team->workers);
    if (!team->workers) {
        mm_stop(&caller, MM_ERR_MEMORY);
        return false;
    }
    for (uint32_t i = 0; i < team->threads; i++)
        team->workers[i] = (mm_worker){.meter = {.job = &team->job}, .team = team};
    team->workers[0].meter = caller;
    return !mm_stopped(&caller);
}

void mm_free_scratch(mm_team *team)
{
    for (uint32_t i = 0; team->workers && i < team->threads; i++) {
        for (size_t which = 0; which < MM_SCRATCH_COUNT; which++)
            mm_free(team->workers[i].scratch[which].data);
        memset(team->workers[i].scratch, 0, sizeof team->workers[i].scratch);
    }
}

mm_status mm_team_end(mm_team *team)
{
    mm_free_scratch(team);
    mm_free(team->workers);
    return mm_job_status(&team->job);
}

uint64_t mm_team_work(const mm_team *team)
{
    uint64_t work = 0;
    for (uint32_t i = 0; i < team->threads; i++)
        work += team->workers[i].meter.work;
    return work;
}

typedef struct batch {
    mm_team *team;
    mm_task *task;
    void *context;
    uint32_t count;
    mm_atomic next;
} batch;

static void take_tasks(void *argument, unsigned thread)
{
    batch *tasks = argument;
    mm_worker *worker = &tasks->team->workers[thread];
    /* Small tasks are taken many at a time, or threads would fight over neighboring memory. */
    uint32_t helping = 1 + tasks->count / (HELPINGS_PER_THREAD * tasks->team->threads);
    for (uint32_t first; (first = mm_fetch_add(&tasks->next, helping)) < tasks->count;) {
        uint32_t end = tasks->count - first < helping ? tasks->count : first + helping;
        for (uint32_t i = first; i < end && !mm_stopped(&worker->meter); i++)
            tasks->task(worker, tasks->context, i);
    }
}

static void wait_for_tasks(void *argument)
{
    mm_check_in(&((batch *)argument)->team->workers->meter);
}

void mm_team_run(mm_worker *worker, uint32_t count, mm_task *task, void *context)
{
    mm_team *team = worker->team;
    uint32_t threads = count < team->threads ? count : team->threads;
    if (team->busy || threads < 2) {
        for (uint32_t i = 0; i < count && !mm_stopped(&worker->meter); i++)
            task(worker, context, i);
        return;
    }
    team->busy = true;
    mm_run_threads(threads, take_tasks, wait_for_tasks, &(batch){team, task, context, count, 0});
    team->busy = false;
}

void *mm_reserve(mm_worker *worker, mm_scratch which, size_t size)
{
    if (size > worker->scratch[which].size) {
        mm_free(worker->scratch[which].data);
        worker->scratch[which].data = mm_calloc(1, size);
        worker->scratch[which].size = worker->scratch[which].data ? size : 0;
        if (!worker->scratch[which].data)
            mm_stop(&worker->meter, MM_ERR_MEMORY);
    }
    return worker->scratch[which].data;
}

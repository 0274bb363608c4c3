/* Starting threads and waiting for them: with POSIX, on Windows, and where there are none. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT: the C library's name for "also sched_getaffinity" */
#endif

#include "system/system.h"

#if defined(MM_ON_POSIX) && !defined(MM_NO_THREADS)

#include <mastermind.h>
#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

#define IDLE_NANOSECONDS (MM_IDLE_MILLISECONDS * 1000000L)
#define SECOND 1000000000

typedef struct crew {
    void (*run)(void *, unsigned);
    void *context;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    unsigned begun, ended;
} crew;

unsigned mm_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#if defined(__linux__) && defined(CPU_COUNT)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    const uint32_t paid_for = mm_processors_allowed("");
    if (cores > 0 && (unsigned long)cores > paid_for)
        cores = (long)paid_for;
    if (cores < 1)
        return 1;
    return cores > MM_MAX_THREADS ? MM_MAX_THREADS : (unsigned)cores;
}

void mm_thread_yield(void)
{
    sched_yield();
}

static void *thread_main(void *argument)
{
    crew *all = argument;
    pthread_mutex_lock(&all->lock);
    unsigned index = ++all->begun;
    pthread_mutex_unlock(&all->lock);

    all->run(all->context, index);

    pthread_mutex_lock(&all->lock);
    all->ended++;
    pthread_cond_signal(&all->changed);
    pthread_mutex_unlock(&all->lock);
    return NULL;
}

static unsigned start_threads(crew *all, pthread_t *threads, unsigned count)
{
    pthread_attr_t attributes;
    unsigned started = 0;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, MM_THREAD_STACK_BYTES);
    while (started < count && pthread_create(&threads[started], &attributes, thread_main, all) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a moment for `count` threads to have ended, and says whether they have. */
static bool have_ended(crew *all, unsigned count)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + IDLE_NANOSECONDS) / SECOND;
    until.tv_nsec = (until.tv_nsec + IDLE_NANOSECONDS) % SECOND;
    pthread_mutex_lock(&all->lock);
    if (all->ended < count)
        pthread_cond_timedwait(&all->changed, &all->lock, &until);
    bool ended = all->ended == count;
    pthread_mutex_unlock(&all->lock);
    return ended;
}

void mm_run_threads(unsigned count, void (*run)(void *, unsigned), void (*idle)(void *),
                    void *context)
{
    crew all = {run, context, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, 0};
    pthread_t threads[MM_MAX_THREADS];
    unsigned started = start_threads(&all, threads, count - 1);
    run(context, 0);
    while (!have_ended(&all, started))
        idle(context);
    for (unsigned i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&all.changed);
    pthread_mutex_destroy(&all.lock);
}

#elif defined(MM_ON_WINDOWS) && !defined(MM_NO_THREADS)

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif

#include <mastermind.h>
#include <process.h>
#include <windows.h>

typedef struct crew_member {
    void (*run)(void *, unsigned);
    void *context;
    unsigned index;
    HANDLE thread;
} crew_member;

/* The cores that this process may use, within its group of up to 64. */
unsigned mm_core_count(void)
{
    DWORD_PTR allowed, present;
    unsigned cores = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present))
        for (; allowed; allowed &= allowed - 1)
            cores++;
    /* A process that spans groups has no mask. */
    if (cores == 0)
        cores = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    if (cores < 1)
        return 1;
    return cores > MM_MAX_THREADS ? MM_MAX_THREADS : cores;
}

void mm_thread_yield(void)
{
    SwitchToThread();
}

static unsigned __stdcall crew_member_main(void *argument)
{
    crew_member *member = argument;
    member->run(member->context, member->index);
    return 0;
}

void mm_run_threads(unsigned count, void (*run)(void *, unsigned), void (*idle)(void *),
                    void *context)
{
    crew_member members[MM_MAX_THREADS];
    unsigned started = 0;
    for (; started + 1 < count; started++) {
        crew_member *member = &members[started];
        *member = (crew_member){.run = run, .context = context, .index = started + 1};
        member->thread = (HANDLE)_beginthreadex(NULL, MM_THREAD_STACK_BYTES, crew_member_main,
                                                member, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        if (!member->thread)
            break;
    }
    run(context, 0);
    for (unsigned i = 0; i < started; i++) {
        while (WaitForSingleObject(members[i].thread, MM_IDLE_MILLISECONDS) == WAIT_TIMEOUT)
            idle(context);
        CloseHandle(members[i].thread);
    }
}

#else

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

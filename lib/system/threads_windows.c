#include "system/threads.h"

#if defined(MM_ON_WINDOWS) && !defined(MM_NO_THREADS)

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
    return cores < 1 ? 1 : cores > MM_MAX_THREADS ? MM_MAX_THREADS : cores;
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

#endif

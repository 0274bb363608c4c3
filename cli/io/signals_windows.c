#include "io/signals.h"

#ifdef _WIN32

#include "io/wide.h"

/* Windows has no signals. It calls a handler on a new thread, for Ctrl-C, Ctrl-Break and the
 * closing of the console, and ends the program if the handler declines. */
static volatile LONG catching, noted;
static SRWLOCK held = SRWLOCK_INIT;

void survive_failed_writes(void)
{
}

static BOOL WINAPI handle_event(DWORD event)
{
    if (event == CTRL_C_EVENT && catching) {
        InterlockedExchange(&noted, 1);
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
        return TRUE;
    }
    AcquireSRWLockExclusive(&held); /* for good, so that no other save begins */
    return FALSE;
}

static void install_handler(void)
{
    static bool installed;
    if (!installed)
        installed = SetConsoleCtrlHandler(handle_event, TRUE);
}

void catch_interrupt(void)
{
    InterlockedExchange(&catching, 1);
    install_handler();
}

bool interrupted(void)
{
    return noted;
}

void end_if_interrupted(void)
{
    if (noted)
        ExitProcess(CONTROL_C_EXIT);
}

void hold_all_signals(void)
{
    install_handler();
    AcquireSRWLockExclusive(&held);
}

void release_signals(void)
{
    ReleaseSRWLockExclusive(&held);
}

void watch_resize(void)
{
}

bool stop_watching_resize(void)
{
    return false;
}

#endif

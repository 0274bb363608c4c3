#include "io/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t noted, resized;
static struct sigaction resize_before;
static sigset_t held_before;

void survive_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void note_interrupt(int number)
{
    (void)number;
    noted = 1;
}

static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void catch_interrupt(void)
{
    if (is_ignored(SIGINT))
        return;
    /* Without SA_RESTART, Ctrl-C also ends a read that is waiting. */
    struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
}

bool interrupted(void)
{
    return noted;
}

void end_if_interrupted(void)
{
    if (noted) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
}

void hold_all_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &held_before);
}

void hold_ignored_signals(void)
{
    static const int from_outside[] = {SIGINT, SIGQUIT, SIGTSTP, SIGHUP, SIGTERM};
    sigset_t ignored;
    sigemptyset(&ignored);
    for (size_t i = 0; i < sizeof from_outside / sizeof *from_outside; i++)
        if (is_ignored(from_outside[i]))
            sigaddset(&ignored, from_outside[i]);
    sigprocmask(SIG_BLOCK, &ignored, &held_before);
}

void release_signals(void)
{
    sigprocmask(SIG_SETMASK, &held_before, NULL);
}

static void note_resize(int number)
{
    (void)number;
    resized = 1;
}

void watch_resize(void)
{
    struct sigaction action = {.sa_handler = note_resize};
    resized = 0;
    sigaction(SIGWINCH, &action, &resize_before);
}

bool stop_watching_resize(void)
{
    sigaction(SIGWINCH, &resize_before, NULL);
    return resized;
}

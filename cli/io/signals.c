#include "io/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t noted;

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

void catch_interrupt(void)
{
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

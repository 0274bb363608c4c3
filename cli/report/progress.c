#include "report/progress.h"

#include "io/signals.h"
#include "io/status_line.h"

#include <stdio.h>

#define FULL_BAR "##############################"

bool show_progress(void *user, double done)
{
    const int width = sizeof FULL_BAR - 1;
    char text[sizeof FULL_BAR + 16];
    (void)user;
    snprintf(text, sizeof text, "[%-*.*s] %3.0f%%", width, (int)(done * width), FULL_BAR,
             100 * done);
    offer_status_line(text);
    return !interrupted();
}

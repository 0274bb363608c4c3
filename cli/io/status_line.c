#include "io/status_line.h"

#include "io/clock.h"
#include "io/streams.h"
#include "io/terminal.h"

#define QUIET_SECONDS 0.3  /* quicker work would only make the line flicker */
#define REDRAW_SECONDS 0.1 /* nobody reads faster */

static bool working, shown;
static double due; /* while working: when to draw next */

void offer_status_line(const char *text)
{
    double now = clock_seconds();
    if (!working) {
        working = true;
        due = now + QUIET_SECONDS;
    }
    if (now < due)
        return;
    due = now + REDRAW_SECONDS;
    shown = is_screen(stderr);
    if (shown) {
        write_text(stderr, "\r");
        write_text(stderr, text);
    }
}

void clear_status_line(void)
{
    if (shown)
        write_text(stderr, "\r\033[K");
    working = false;
    shown = false;
}

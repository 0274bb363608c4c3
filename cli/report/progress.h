/* The progress bar. */
#ifndef CLI_REPORT_PROGRESS_H
#define CLI_REPORT_PROGRESS_H

#include <stdbool.h>

/* A solver's mm_progress callback: draws the bar, and stops the work after a caught Ctrl-C. The
 * next output or prompt takes the bar away. */
bool show_progress(void *user, double done);

#endif

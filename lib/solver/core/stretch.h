/* One run of progress from 0 to 1 for a call that is made of several jobs. Each job reports from 0
 * to 1 by itself, and that is fitted into the stretch that it was given. */
#ifndef MM_SOLVER_CORE_STRETCH_H
#define MM_SOLVER_CORE_STRETCH_H

#include "solver/core/settings.h"

typedef struct mm_stretch {
    mm_progress progress; /* the caller's */
    void *user;
    double from, to;
    double reported; /* it never goes back */
} mm_stretch;

/* An empty stretch at 0. */
mm_stretch mm_stretch_of(const mm_settings *settings);
/* Moves on to a stretch that takes this share of what is left. */
void mm_next_stretch(mm_stretch *stretch, double share);
/* Makes jobs with these settings report to the stretch, which must outlast them. */
void mm_report_within(mm_stretch *stretch, mm_settings *settings);
/* Reports the share of the stretch that is done. False if the caller cancels. */
bool mm_report_stretch(void *stretch, double done);

#endif

#include "solver/core/stretch.h"

#include <math.h>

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

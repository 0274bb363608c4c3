/* The calls that change a solver's settings. */
#ifndef MM_SOLVER_OPTIONS_H
#define MM_SOLVER_OPTIONS_H

#include "solver/core/settings.h"

/* One thread, and the fastest kernel that this machine has. */
mm_settings mm_default_settings(void);

#endif

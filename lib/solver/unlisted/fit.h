/* The questions that are asked of rows without a list of all codes. Answers depend on the
 * demands alone. */
#ifndef MM_SOLVER_FIT_H
#define MM_SOLVER_FIT_H

#include "solver/unlisted/sieve.h"

/* How long to search on a board that is not listed; each step is about 16 times the last. */
typedef enum mm_effort { MM_GLANCE, MM_LOOK, MM_SEARCH, MM_HUNT } mm_effort;

/* Does any code fit? MM_SUCCESS with one that does, MM_ERR_CONTRADICTION if none does, or
 * MM_ERR_TOO_LARGE if that stayed open, which it never does on a listed board. */
mm_status mm_fit_any(const mm_demands *demands, const mm_settings *settings, mm_effort effort,
                     mm_packed *witness);

/* How many fit, and which? Success stores at least one; failures are those of mm_fit_any(). */
mm_status mm_fit_survey(const mm_demands *demands, const mm_settings *settings, mm_finds *finds);

/* Which is number `index`? Every code that fits has one number below their count. Ask only where
 * mm_fit_survey() was exact, which bounds the work. */
mm_status mm_fit_pick(const mm_demands *demands, const mm_settings *settings, uint64_t index,
                      mm_packed *code);

#endif

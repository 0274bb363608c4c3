/* A set laid out for splitting it by many guesses: a column of bytes for each place and color, so
 * that compilers score many candidates at once. */
#ifndef MM_SOLVER_SEARCH_COLUMNS_H
#define MM_SOLVER_SEARCH_COLUMNS_H

#include "solver/core/job.h"
#include "solver/core/space.h"

#define MM_COLUMN_HEIGHT 32

/* Some candidates: their color in each place, and how often they use each color. */
typedef struct mm_columns {
    uint8_t pegs[MM_MAX_PEGS][MM_COLUMN_HEIGHT], counts[MM_MAX_COLORS][MM_COLUMN_HEIGHT];
} mm_columns;

/* As many as the set takes, which the caller frees. NULL if memory ran out, which stops the job. */
mm_columns *mm_columns_create(const mm_meter *meter, const mm_space *space, mm_set set);

/* The replies of `count` candidates to a guess. Writes up to MM_COLUMN_HEIGHT bytes beyond them. */
void mm_columns_reply(const mm_space *space, const mm_columns *columns, uint32_t count,
                      uint32_t guess, uint8_t *replies);

#endif

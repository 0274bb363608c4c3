#ifndef MM_SOLVER_CONFLICT_H
#define MM_SOLVER_CONFLICT_H

#include <mastermind.h>

typedef struct mm_fix {
    size_t row;
    mm_feedback was, feedback;
} mm_fix;

struct mm_conflict {
    mm_rules rules;
    size_t *rows; /* the last first */
    mm_fix *fixes;
    size_t row_count, fix_count;
    bool by_leading_zero; /* without that rule, the rows may well fit */
    bool exact;
};

#endif

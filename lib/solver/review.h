#ifndef MM_SOLVER_REVIEW_H
#define MM_SOLVER_REVIEW_H

#include <mastermind.h>

/* A move, and what its text needs to know besides. */
typedef struct mm_graded_move {
    mm_move move;
    bool before_counted, after_counted; /* false: that count is an estimate */
} mm_graded_move;

struct mm_review {
    mm_rules rules;
    mm_summary summary;
    bool par_proved;
    mm_graded_move moves[];
};

static inline bool mm_broke_hard_mode(const mm_rules *rules, const mm_move *move)
{
    return (rules->flags & MM_RULE_HARD) && !move->possible;
}

#endif

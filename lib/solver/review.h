#ifndef MM_SOLVER_REVIEW_H
#define MM_SOLVER_REVIEW_H

#include <mastermind.h>

struct mm_review {
    mm_rules rules;
    mm_summary summary;
    mm_move moves[];
};

#endif

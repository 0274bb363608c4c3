/* The hints and the review that a solver has given for its present rows and settings. */
#ifndef MM_SOLVER_ANSWERS_H
#define MM_SOLVER_ANSWERS_H

#include <mastermind.h>

typedef struct mm_answers {
    struct mm_kept_hint *hints;
    mm_review *review; /* or NULL */
} mm_answers;

/* NULL if there is none. */
const mm_hint *mm_recall_hint(const mm_answers *answers, mm_strategy strategy);
/* If memory runs out, the hint is not kept. */
void mm_keep_hint(mm_answers *answers, mm_strategy strategy, const mm_hint *hint);
void mm_forget_answers(mm_answers *answers);

#endif

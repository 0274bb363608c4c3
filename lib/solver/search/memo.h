/* What a search has learned about positions. Safe to share between threads. It may forget, and
 * stays within its bytes; a hit compares the whole position, so it is never wrong. */
#ifndef MM_SOLVER_MEMO_H
#define MM_SOLVER_MEMO_H

#include "solver/core/space.h"

#define MM_NO_GUESS UINT32_MAX

typedef struct mm_fact {
    uint32_t total; /* the least total of guesses, or a lower bound on it */
    uint32_t guess; /* the guess with the best one-step bound, or MM_NO_GUESS before it is known */
    bool exact;
} mm_fact;

typedef struct mm_memo mm_memo;

/* NULL if memory ran out. */
mm_memo *mm_memo_create(size_t bytes, bool threads);
void mm_memo_destroy(mm_memo *memo);

/* A position is a set and the guesses allowed for it. Both calls merge the two sides' knowledge. */
void mm_memo_recall(mm_memo *memo, mm_set set, uint32_t guesses, mm_fact *fact);
void mm_memo_record(mm_memo *memo, mm_set set, uint32_t guesses, mm_fact fact);

#endif

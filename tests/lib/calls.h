/* Every public call that allocates or takes long, in one form, for tests that disturb them. */
#ifndef TESTS_CALLS_H
#define TESTS_CALLS_H

#include "support.h"

typedef enum call {
    CREATE_GAME,
    CLONE,
    GUESS,
    LOAD,
    POST,
    CREATE_SOLVER,
    ADD,
    REPLACE,
    COUNT_LEFT,
    LIST,
    CLUE,
    EXPLAIN,
    EXPLAIN_ROWS,
    HINT,
    TREE,
    REVIEW,
    SPLIT,
    DRAW,
    CHOICES,
    RANK,
    REASONS,
    GRADED,
    PUZZLE
} call;

typedef struct scenario {
    call what;
    const char *flags, *rows;
    const char *row; /* to add, to explain, to replace the first, or for its guess */
    mm_strategy strategy;
    uint32_t threads;
} scenario;

typedef struct subject {
    mm_rules rules;
    mm_game *game;
    mm_solver *solver;
    mm_row row;
} subject;

subject set_up(const scenario *s);
void tear_down(subject *on);
/* Makes the call, and digests its result and the handles' rows. Uses no assertions, so any thread
 * may run it, and none of Check's own allocations fall inside. */
mm_status make_call(const scenario *s, subject *on, uint64_t *digest);
/* The digest when nothing goes wrong. */
uint64_t undisturbed(const scenario *s);

#endif

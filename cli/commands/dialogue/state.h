/* Where a dialogue stands, and its next step. */
#ifndef CLI_COMMANDS_DIALOGUE_STATE_H
#define CLI_COMMANDS_DIALOGUE_STATE_H

#include "report/reporter.h"

typedef struct dialogue {
    mm_rules rules;
    mm_strategy strategy;
    mm_solver *solver;
    suggestion next; /* what was last proposed */
    mm_row last;     /* the row that was last typed or undone, or that ended the game */
    mm_state state;
    bool leaving;

    /* What contradicted the rows may well be true, so it is kept for a fix that makes it fit. */
    mm_row refused_row;
    bool has_refused_row;
    row_fix refused_fix;
} dialogue;

void forget_refusals(dialogue *d);

/* Reports the next guess. A failure is left to the caller to report. */
mm_status propose(dialogue *d, row_change change, mm_error *error);
/* After a row was added or fixed: ends the game if it is over, and else proposes. */
mm_status go_on(dialogue *d, row_change change, mm_error *error);

#endif

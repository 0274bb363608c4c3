#include "commands/dialogue/state.h"

#include "commands/suggestion.h"

void forget_refusals(dialogue *d)
{
    d->has_refused_row = false;
    d->refused_fix = (row_fix){0};
}

mm_status propose(dialogue *d, row_change change, mm_error *error)
{
    if (suggest(d->solver, d->strategy, &d->next, error))
        return error->status;
    report->proposal(&d->rules, d->solver, &d->next, change, &d->last);
    return MM_SUCCESS;
}

mm_status go_on(dialogue *d, row_change change, mm_error *error)
{
    size_t turns = mm_solver_turns(d->solver);
    mm_solver_row(d->solver, turns - 1, &d->last);
    if (d->last.feedback.black == d->rules.pegs)
        d->state = MM_WON;
    else if (turns == d->rules.max_guesses)
        d->state = MM_LOST;
    else if (propose(d, change, error))
        return error->status;
    forget_refusals(d);
    return MM_SUCCESS;
}

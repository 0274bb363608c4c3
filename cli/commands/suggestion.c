#include "commands/suggestion.h"

mm_status suggest(mm_solver *solver, mm_strategy strategy, suggestion *next, mm_error *error)
{
    mm_hint hint;
    if (mm_solver_suggest(solver, strategy, &hint, error))
        return error->status;
    next->hint = hint;
    /* The guess is of use without the list, so a failure to list only leaves the list out. */
    bool few = hint.exact && hint.left <= FEW_SECRETS;
    if (!few || mm_solver_list(solver, next->secrets, FEW_SECRETS, &next->secret_count, NULL))
        next->secret_count = 0;
    return MM_SUCCESS;
}

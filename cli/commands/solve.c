#include "commands/solve.h"

#include "commands/dialogue/dialogue.h"
#include "commands/given_rows.h"
#include "commands/suggestion.h"
#include "io/signals.h"
#include "options/search.h"

static exit_status tell_next_guess(const options *opts, const mm_rules *rules, mm_solver *solver)
{
    suggestion next;
    mm_error error;
    report->board(rules, solver, NULL, 0);
    if (suggest(solver, strategy_from(opts), &next, &error))
        return fail_with(FAILED, &error);
    report->next_guess(rules, solver, &next);
    return SUCCEEDED;
}

exit_status run_solve(const options *opts)
{
    if (!rows_are_given(opts))
        return run_dialogue(opts);
    given_rows given;
    mm_solver *solver = NULL;
    exit_status status = read_given_rows(opts, &given);
    catch_interrupt();
    if (!status)
        status = open_solver_with_rows(opts, &given, &solver);
    if (!status)
        status = tell_next_guess(opts, &given.rules, solver);
    mm_solver_destroy(solver);
    free_given_rows(&given);
    return status;
}

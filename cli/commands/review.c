#include "commands/review.h"

#include "commands/given_rows.h"
#include "io/signals.h"
#include "report/reporter.h"

exit_status review_rows(const mm_rules *rules, mm_solver *solver)
{
    mm_review *review;
    mm_error error;
    if (mm_solver_review(solver, &review, &error))
        return fail_with(FAILED, &error);
    report->review(rules, review);
    mm_review_destroy(review);
    return SUCCEEDED;
}

exit_status run_review(const options *opts)
{
    if (!rows_are_given(opts))
        return MISUSE("review needs rows or --file, like: mm-cli review BBWW:bw BBRG:ww");
    given_rows given;
    mm_solver *solver = NULL;
    exit_status status = read_given_rows(opts, &given);
    catch_interrupt();
    if (!status)
        status = open_solver_with_rows(opts, &given, &solver);
    if (!status)
        status = review_rows(&given.rules, solver);
    mm_solver_destroy(solver);
    free_given_rows(&given);
    return status;
}

#include "advice.h"
#include "cli.h"

int run_solve(const options *opts)
{
    if (opts->argument_count == 0 && !opts->text[OPT_FILE])
        return run_dialogue(opts);
    mm_rules rules;
    mm_solver *solver;
    mm_hint hint;
    mm_error error;
    int status = open_solver_with_rows(opts, &rules, &solver);
    if (!status && !console.json)
        say_rows(&rules, solver, NULL);
    if (!status && suggest(opts, solver, &hint, &error))
        status = fail_with(FAILED, &error);
    if (!status)
        say_hint(&rules, solver, &hint, true);
    if (!status && console.json) {
        mm_row row;
        say(",\"rows\":[");
        for (size_t i = 0; mm_solver_row(solver, i, &row) == MM_SUCCESS; i++)
            json_listed_row(&rules, i, &row);
        say("]");
        json_end();
    }
    mm_solver_destroy(solver);
    return status;
}

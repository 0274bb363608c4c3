/* WebAssembly has no pointer to a JavaScript function, so the solver's callback is this C one. */
#include <mastermind.h>

/* mastermind.js supplies the first, and calls the second. */
void report_progress(double done);
mm_status watch_solver(mm_solver *solver);

static bool report(void *user, double done)
{
    (void)user;
    report_progress(done);
    return true;
}

mm_status watch_solver(mm_solver *solver)
{
    return mm_solver_set_progress(solver, report, NULL);
}

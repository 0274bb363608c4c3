#include "commands/contradiction.h"

#include "io/console.h"
#include "report/reporter.h"

void explain_contradiction(const mm_rules *rules, mm_solver *solver, const mm_row *row,
                           const char *place)
{
    mm_conflict *conflict;
    mm_error error;
    report->board(rules, solver, row);
    if (mm_solver_explain(solver, row, &conflict, &error)) {
        report->refusal(&error);
        return;
    }
    capture said;
    begin_capture(&said);
    say("%s", place);
    SAY_RENDERED(mm_conflict_render, conflict, 0);
    char *message = end_capture(&said);
    report->contradiction(conflict, message);
    free(message);
    mm_conflict_destroy(conflict);
}

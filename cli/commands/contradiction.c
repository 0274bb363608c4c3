#include "commands/contradiction.h"

#include "io/console.h"

row_fix explain_contradiction(const mm_rules *rules, mm_solver *solver, const mm_row *rows,
                              size_t count, const char *place)
{
    mm_conflict *conflict;
    mm_error error;
    row_fix only = {0};
    report->board(rules, solver, rows, count);
    if (mm_solver_explain_rows(solver, rows, count, &conflict, &error)) {
        report->refusal(&error);
        return only;
    }
    size_t index;
    if (mm_conflict_fix(conflict, 1, &index, &only.feedback) == MM_ERR_NOT_FOUND &&
        mm_conflict_fix(conflict, 0, &index, &only.feedback) == MM_SUCCESS)
        only.number = index + 1;
    capture said;
    begin_capture(&said);
    say("%s", place);
    SAY_RENDERED(mm_conflict_render, conflict, 0);
    char *message = end_capture(&said);
    report->contradiction(conflict, message);
    free(message);
    mm_conflict_destroy(conflict);
    return only;
}

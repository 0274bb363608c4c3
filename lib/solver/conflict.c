/* Why rows contradict each other, and how one of them may have been mistyped. */
#include "solver/conflict.h"

#include "game/code.h"
#include "solver/solver.h"

#include <stdlib.h>

/* On a board that is not listed, the search for fixes ends after this many long looks. */
#define MAX_LOOKS 48

typedef struct inquiry {
    const mm_solver *solver;
    const mm_row *refused;
    mm_conflict *conflict;
    mm_row *trial; /* room for all rows */
    unsigned looks;
    mm_status status;
} inquiry;

static mm_row row_at(const inquiry *q, size_t index)
{
    return index < q->solver->turns ? q->solver->rows[index] : *q->refused;
}

/* Whether the first `count` rows of the trial fit, as from mm_fit_any(). */
static mm_status try_rows(inquiry *q, size_t count, mm_effort effort)
{
    mm_demands demands = {.rules = &q->solver->rules, .rows = q->trial, .count = count};
    mm_packed witness;
    if (q->status)
        return q->status;
    mm_status status = mm_fit_any(&demands, &q->solver->settings, effort, &witness);
    if (status != MM_ERR_CONTRADICTION && status != MM_ERR_TOO_LARGE)
        q->status = status;
    return status;
}

/* Whether the rows found so far conflict together with the solver's first `prefix` rows. */
static bool conflicts(inquiry *q, size_t prefix, mm_effort effort)
{
    size_t count = 0;
    for (; count < prefix; count++)
        q->trial[count] = row_at(q, count);
    for (size_t i = q->conflict->row_count; i-- > 0;)
        q->trial[count++] = row_at(q, q->conflict->rows[i]);
    mm_status status = try_rows(q, count, effort);
    q->conflict->exact &= status != MM_ERR_TOO_LARGE;
    return status == MM_ERR_CONTRADICTION;
}

/* The last row of the shortest prefix that still conflicts is needed; the rest lie before it. */
static void find_rows(inquiry *q)
{
    mm_conflict *conflict = q->conflict;
    for (size_t enough = q->solver->turns; enough > 0 && !q->status;) {
        for (size_t least = 0; least < enough;) {
            size_t middle = least + (enough - least) / 2;
            if (conflicts(q, middle, MM_SEARCH))
                enough = middle;
            else
                least = middle + 1;
        }
        if (enough > 0)
            conflict->rows[conflict->row_count++] = --enough;
    }
}

static void try_fix(inquiry *q, mm_fix change)
{
    size_t count = q->solver->turns + 1;
    if (mm_check_feedback(&q->solver->rules, change.feedback.black, change.feedback.white, NULL))
        return;
    q->trial[change.row].feedback = change.feedback;
    mm_status status = q->looks < MAX_LOOKS ? try_rows(q, count, MM_GLANCE) : MM_ERR_TOO_LARGE;
    if (status == MM_ERR_TOO_LARGE && q->looks++ < MAX_LOOKS)
        status = try_rows(q, count, MM_LOOK);
    q->trial[change.row] = row_at(q, change.row);
    q->conflict->exact &= status != MM_ERR_TOO_LARGE;
    if (status == MM_SUCCESS)
        q->conflict->fixes[q->conflict->fix_count++] = change;
}

/* A change can only help in a row of the conflict. Its size is the change in black plus that in
 * white, and among equals the later row comes first. */
static void find_fixes(inquiry *q)
{
    const int pegs = (int)q->solver->rules.pegs;
    for (size_t i = 0; i <= q->solver->turns; i++)
        q->trial[i] = row_at(q, i);
    for (int size = 1; size <= 2 * pegs; size++) {
        for (size_t i = 0; i < q->conflict->row_count; i++) {
            size_t row = q->conflict->rows[i];
            mm_feedback was = q->trial[row].feedback;
            for (int black = 0; black <= pegs; black++)
                for (int white = 0; black + white <= pegs; white++)
                    if (abs(black - was.black) + abs(white - was.white) == size)
                        try_fix(q, (mm_fix){row, was, {(uint8_t)black, (uint8_t)white}});
        }
    }
}

static mm_status inquire(inquiry *q)
{
    mm_conflict *conflict = q->conflict;
    size_t turns = q->solver->turns;
    if (!conflict || !q->trial || !(conflict->rows = calloc(turns + 1, sizeof *conflict->rows)))
        return MM_ERR_MEMORY;
    conflict->rows[conflict->row_count++] = turns;
    conflict->rules = q->solver->rules;
    conflict->exact = true;
    if (!conflicts(q, turns, MM_HUNT))
        return q->status ? q->status : MM_ERR_NOT_FOUND;
    find_rows(q);
    if (!(conflict->fixes = calloc(conflict->row_count * MM_REPLIES, sizeof *conflict->fixes)))
        return MM_ERR_MEMORY;
    find_fixes(q);
    return q->status;
}

mm_status mm_solver_explain(mm_solver *solver, const mm_row *row, mm_conflict **conflict,
                            mm_error *error)
{
    if (!conflict)
        return mm_report(error, MM_ERR_ARGUMENT);
    *conflict = NULL;
    mm_status status = mm_check_row(solver, row, error);
    if (status)
        return status;
    inquiry q = {.solver = solver,
                 .refused = row,
                 .conflict = calloc(1, sizeof *q.conflict),
                 .trial = calloc(solver->turns + 1, sizeof *q.trial)};
    status = inquire(&q);
    free(q.trial);
    if (status)
        mm_conflict_destroy(q.conflict);
    else
        *conflict = q.conflict;
    return mm_report(error, status);
}

void mm_conflict_destroy(mm_conflict *conflict)
{
    if (!conflict)
        return;
    free(conflict->rows);
    free(conflict->fixes);
    free(conflict);
}

mm_status mm_conflict_row(const mm_conflict *conflict, size_t index, size_t *row)
{
    if (!conflict || !row)
        return MM_ERR_ARGUMENT;
    if (index >= conflict->row_count)
        return MM_ERR_NOT_FOUND;
    *row = conflict->rows[conflict->row_count - 1 - index];
    return MM_SUCCESS;
}

mm_status mm_conflict_fix(const mm_conflict *conflict, size_t index, size_t *row,
                          mm_feedback *feedback)
{
    if (!conflict || !row || !feedback)
        return MM_ERR_ARGUMENT;
    if (index >= conflict->fix_count)
        return MM_ERR_NOT_FOUND;
    *row = conflict->fixes[index].row;
    *feedback = conflict->fixes[index].feedback;
    return MM_SUCCESS;
}

bool mm_conflict_exact(const mm_conflict *conflict)
{
    return conflict && conflict->exact;
}

#include "commands/dialogue/fix.h"

#include "commands/contradiction.h"
#include "commands/dialogue/reading.h"
#include "io/memory.h"

#include <stdlib.h>
#include <string.h>

/* The solver's rows, and the refused one if there is one. */
typedef struct board {
    mm_row *rows;
    size_t count;
} board;

static size_t count_rows(const dialogue *d)
{
    return mm_solver_turns(d->solver) + d->has_refused_row;
}

/* The caller frees its rows. */
static board copy_board(const dialogue *d)
{
    board copy = {allocate(count_rows(d) * sizeof *copy.rows), count_rows(d)};
    for (size_t i = 0; i < copy.count; i++)
        if (mm_solver_row(d->solver, i, &copy.rows[i]) == MM_ERR_NOT_FOUND)
            copy.rows[i] = d->refused_row;
    return copy;
}

static void keep_first(mm_solver *solver, size_t count)
{
    while (mm_solver_turns(solver) > count)
        mm_solver_remove(solver, mm_solver_turns(solver) - 1);
}

/* The first index from `from` on where the solver lacks the board's row, or where the board ends.
 */
static size_t find_difference(const mm_solver *solver, const board *wanted, size_t from)
{
    mm_row row;
    while (from < wanted->count && mm_solver_row(solver, from, &row) == MM_SUCCESS &&
           memcmp(&row.feedback, &wanted->rows[from].feedback, sizeof row.feedback) == 0)
        from++;
    return from;
}

/* Gives the solver the rows of a board that has the same guesses. After a failure it has only the
 * first few of them. */
static mm_status load(mm_solver *solver, const board *wanted, mm_error *error)
{
    size_t first = find_difference(solver, wanted, 0);
    /* A second row that differs could contradict the new first one, so it is added anew. */
    keep_first(solver, first < wanted->count ? find_difference(solver, wanted, first + 1) : first);
    if (first < mm_solver_turns(solver) &&
        mm_solver_replace(solver, first, &wanted->rows[first], error)) {
        keep_first(solver, first);
        return error->status;
    }
    for (size_t i = mm_solver_turns(solver); i < wanted->count; i++)
        if (mm_solver_add(solver, &wanted->rows[i], error))
            return error->status;
    return MM_SUCCESS;
}

/* If two rows were mistyped, it may be that neither fix fits without the other. So one that does
 * not fit alone is tried together with the one that was refused before it. */
static mm_status load_with_refused_fix(dialogue *d, board *fixed, mm_error *error)
{
    mm_feedback *feedback = &fixed->rows[d->refused_fix.number - 1].feedback;
    const mm_feedback typed = *feedback;
    *feedback = d->refused_fix.feedback;
    mm_status status = load(d->solver, fixed, error);
    if (status) {
        *feedback = typed;
        keep_first(d->solver, d->refused_fix.number - 1);
    }
    return status;
}

/* A game ends at its win, whatever was typed after it. */
static void drop_rows_after_win(dialogue *d, const board *fixed)
{
    for (size_t i = 0; i < fixed->count; i++)
        if (fixed->rows[i].feedback.black == d->rules.pegs)
            keep_first(d->solver, i + 1);
}

static void explain_refusal(dialogue *d, const board *fixed, const row_fix *fix)
{
    size_t taken = mm_solver_turns(d->solver);
    row_fix only =
        explain_contradiction(&d->rules, d->solver, fixed->rows + taken, fixed->count - taken, "");
    report->fix_not_taken(fix->number, &only);
    d->refused_fix = *fix;
}

/* Reports the outcome either way. After a failure the solver needs its old rows back. */
static mm_status try_fix(dialogue *d, const row_fix *fix)
{
    mm_error error;
    board fixed = copy_board(d);
    fixed.rows[fix->number - 1].feedback = fix->feedback;
    mm_status status = load(d->solver, &fixed, &error);
    bool may_be_second = d->refused_fix.number && d->refused_fix.number != fix->number;
    if (status == MM_ERR_CONTRADICTION && may_be_second)
        status = load_with_refused_fix(d, &fixed, &error);
    if (status == MM_SUCCESS) {
        drop_rows_after_win(d, &fixed);
        status = go_on(d, ROW_FIXED, &error);
    }
    if (status == MM_ERR_CONTRADICTION)
        explain_refusal(d, &fixed, fix);
    else if (status != MM_SUCCESS)
        report->refusal(&error);
    free(fixed.rows);
    return status;
}

void take_fix(dialogue *d, const line *typed)
{
    row_fix fix;
    mm_error error;
    if (read_fix(&d->rules, typed, count_rows(d), &fix, &error)) {
        report->refusal(&error);
        return;
    }
    board old = copy_board(d);
    old.count = mm_solver_turns(d->solver);
    /* The old rows fitted before, so only Ctrl-C or a lack of memory can keep them out. */
    if (try_fix(d, &fix) && load(d->solver, &old, &error) == MM_ERR_MEMORY)
        out_of_memory();
    free(old.rows);
}

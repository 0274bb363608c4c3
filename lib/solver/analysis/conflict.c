/* Why rows contradict each other, and how one of them may have been mistyped. */
#include "solver/analysis/analysis.h"

/* On a board that is not listed, this many fixes get a long look. The others only get a glance. */
#define MAX_LOOKS 48
/* Fixes are first tried against this many rows, which is all of them in any real game. */
#define FIRST_SEARCHED_ROWS 64

typedef struct mm_fix {
    size_t row;
    mm_feedback was, feedback;
} mm_fix;

struct mm_conflict {
    mm_rules rules;
    size_t *rows; /* the last first */
    mm_fix *fixes;
    size_t row_count, fix_count;
    mm_code secret;      /* of length 0 unless a row won */
    const mm_rule *rule; /* without which the rows may well fit, or NULL */
    bool exact;
};

typedef struct conflict_search {
    const mm_solver *solver;
    mm_row *rows; /* the solver's, and then the caller's */
    size_t count;
    mm_conflict *conflict;
    mm_row *trial;     /* the rows of one search; has room for all */
    bool *is_searched; /* for each row, whether fixes are tried against it */
    mm_code found;     /* by the last search that succeeded */
    unsigned looks;
    mm_status status;
} conflict_search;

/* Whether some code fits these rows, as from mm_fit_any(). A failure ends all the work. */
static mm_status try_rows(conflict_search *q, const mm_rules *rules, const mm_row *rows,
                          size_t count, mm_effort effort)
{
    mm_demands demands = {.rules = rules, .rows = rows, .count = count};
    mm_packed witness;
    if (q->status)
        return q->status;
    mm_status status = mm_fit_any(&demands, &q->solver->settings, effort, &witness);
    if (status == MM_SUCCESS)
        q->found = mm_unpack(witness, q->solver->rules.pegs);
    else if (status != MM_ERR_CONTRADICTION && status != MM_ERR_TOO_LARGE)
        q->status = status;
    return status;
}

/* ---- The rows that conflict ---- */

/* The first row that mm_solver_add() would refuse, or the number of rows. */
static size_t find_refused(conflict_search *q)
{
    q->found = q->solver->witness;
    for (size_t row = q->solver->turns; row < q->count && !q->status; row++) {
        if (mm_row_fits(&q->rows[row], &q->found))
            continue;
        q->found = (mm_code){0};
        if (try_rows(q, &q->solver->rules, q->rows, row + 1, MM_HUNT) == MM_ERR_CONTRADICTION)
            return row;
    }
    return q->count;
}

/* Whether, under these rules, the rows found so far conflict together with the first `prefix`. */
static bool conflicts(conflict_search *q, const mm_rules *rules, size_t prefix)
{
    size_t count = 0;
    for (; count < prefix; count++)
        q->trial[count] = q->rows[count];
    for (size_t i = q->conflict->row_count; i-- > 0;)
        q->trial[count++] = q->rows[q->conflict->rows[i]];
    mm_status status = try_rows(q, rules, q->trial, count, MM_SEARCH);
    q->conflict->exact &= status != MM_ERR_TOO_LARGE;
    return status == MM_ERR_CONTRADICTION;
}

/* The last row of the shortest prefix that still conflicts is needed; the rest lie before it. */
static void find_rows(conflict_search *q, size_t refused)
{
    mm_conflict *conflict = q->conflict;
    conflict->rows[conflict->row_count++] = refused;
    for (size_t enough = refused; enough > 0 && !q->status;) {
        for (size_t least = 0; least < enough;) {
            size_t middle = least + (enough - least) / 2;
            if (conflicts(q, &q->solver->rules, middle))
                enough = middle;
            else
                least = middle + 1;
        }
        if (enough > 0)
            conflict->rows[conflict->row_count++] = --enough;
    }
}

/* A rule that it takes to make the rows that were found conflict, or NULL. */
static const mm_rule *rule_to_blame(conflict_search *q)
{
    for (size_t bit = 0; mm_rule_at(bit); bit++) {
        mm_rules lenient = q->solver->rules;
        lenient.flags &= ~(1U << bit);
        if (*mm_rule_at(bit)->bars && lenient.flags != q->solver->rules.flags &&
            !conflicts(q, &lenient, 0))
            return mm_rule_at(bit);
    }
    return NULL;
}

/* ---- The fixes ---- */

/* Whether some code fits all rows. A search of thousands of rows is slow, and most of them add
 * nothing. So only some are searched, and a row joins them when it rules out their code. */
static mm_status try_all_rows(conflict_search *q, mm_effort effort)
{
    for (;;) {
        size_t searched = 0, misfit = 0;
        for (size_t row = 0; row < q->count; row++)
            if (q->is_searched[row])
                q->trial[searched++] = q->rows[row];
        mm_status status = try_rows(q, &q->solver->rules, q->trial, searched, effort);
        if (status)
            return status;
        while (misfit < q->count && mm_row_fits(&q->rows[misfit], &q->found))
            misfit++;
        if (misfit == q->count)
            return MM_SUCCESS;
        q->is_searched[misfit] = true;
    }
}

static void try_fix(conflict_search *q, mm_fix change)
{
    if (mm_check_feedback(&q->solver->rules, change.feedback.black, change.feedback.white, NULL))
        return;
    q->rows[change.row].feedback = change.feedback;
    mm_status status = try_all_rows(q, MM_GLANCE);
    if (status == MM_ERR_TOO_LARGE && q->looks++ < MAX_LOOKS)
        status = try_all_rows(q, MM_LOOK);
    q->rows[change.row].feedback = change.was;
    q->conflict->exact &= status != MM_ERR_TOO_LARGE;
    if (status == MM_SUCCESS)
        q->conflict->fixes[q->conflict->fix_count++] = change;
}

/* A change can only help in a row of the conflict. Its size is the change in black plus that in
 * white, and among equals the later row comes first. */
static void find_fixes(conflict_search *q)
{
    const int pegs = (int)q->solver->rules.pegs;
    for (size_t row = 0; row < q->count && row < FIRST_SEARCHED_ROWS; row++)
        q->is_searched[row] = true;
    for (int size = 1; size <= 2 * pegs; size++) {
        for (size_t i = 0; i < q->conflict->row_count; i++) {
            size_t row = q->conflict->rows[i];
            mm_feedback was = q->rows[row].feedback;
            for (int black = 0; black <= pegs; black++)
                for (int white = 0; black + white <= pegs; white++)
                    if (abs(black - was.black) + abs(white - was.white) == size)
                        try_fix(q, (mm_fix){row, was, {(uint8_t)black, (uint8_t)white}});
        }
    }
}

/* The guess that won, if it may be the secret and no other claims to. */
static mm_code winning_guess(const conflict_search *q)
{
    mm_code won = {0};
    for (const mm_row *row = q->rows; row < q->rows + q->count; row++) {
        if (row->feedback.black < row->guess.length)
            continue;
        if (mm_check_secret(&q->solver->rules, &row->guess, NULL) ||
            (won.length && !mm_row_fits(row, &won)))
            return (mm_code){0};
        won = mm_code_clean(&row->guess);
    }
    return won;
}

static void correct_rows(conflict_search *q)
{
    for (size_t row = 0; row < q->count; row++) {
        mm_fix fix = {row, .was = q->rows[row].feedback};
        mm_score(&q->conflict->secret, &q->rows[row].guess, &fix.feedback);
        if (mm_reply_of(fix.feedback) != mm_reply_of(fix.was))
            q->conflict->fixes[q->conflict->fix_count++] = fix;
    }
}

/* ---- The public calls ---- */

static mm_status explain_conflict(conflict_search *q, const mm_row *more)
{
    const mm_solver *solver = q->solver;
    mm_conflict *conflict = q->conflict;
    for (size_t row = 0; row < q->count; row++)
        q->rows[row] = row < solver->turns ? solver->rows[row] : more[row - solver->turns];
    conflict->rules = solver->rules;
    conflict->exact = true;
    size_t refused = find_refused(q);
    if (refused == q->count)
        return q->status ? q->status : MM_ERR_NOT_FOUND;
    if (!(conflict->rows = mm_calloc(refused + 1, sizeof *conflict->rows)))
        return MM_ERR_MEMORY;
    find_rows(q, refused);
    conflict->rule = rule_to_blame(q);
    size_t room = conflict->row_count * MM_REPLIES + q->count;
    if (!(conflict->fixes = mm_calloc(room, sizeof *conflict->fixes)))
        return MM_ERR_MEMORY;
    conflict->secret = winning_guess(q);
    if (conflict->secret.length)
        correct_rows(q);
    else
        find_fixes(q);
    return q->status;
}

static mm_status check_rows(const mm_solver *solver, const mm_row *rows, size_t count,
                            mm_error *error)
{
    if (!solver || !rows)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (count == 0)
        return mm_report(error, MM_ERR_NOT_FOUND);
    if (count > MM_MAX_GUESSES - solver->turns)
        return MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d rows.", MM_MAX_GUESSES);
    mm_status status = MM_SUCCESS;
    for (size_t i = 0; i < count && !status; i++)
        status = mm_blame_row(error, solver->turns + i, mm_check_row(solver, &rows[i], error));
    return status;
}

mm_status mm_solver_explain_rows(mm_solver *solver, const mm_row *rows, size_t count,
                                 mm_conflict **conflict, mm_error *error)
{
    if (!conflict)
        return mm_report(error, MM_ERR_ARGUMENT);
    *conflict = NULL;
    mm_status status = check_rows(solver, rows, count, error);
    if (status)
        return status;
    const size_t all = solver->turns + count;
    conflict_search q = {.solver = solver,
                         .rows = mm_calloc(all, sizeof *q.rows),
                         .count = all,
                         .conflict = mm_calloc(1, sizeof *q.conflict),
                         .trial = mm_calloc(all, sizeof *q.trial),
                         .is_searched = mm_calloc(all, sizeof *q.is_searched)};
    status = q.rows && q.conflict && q.trial && q.is_searched ? explain_conflict(&q, rows)
                                                              : MM_ERR_MEMORY;
    mm_free(q.rows);
    mm_free(q.trial);
    mm_free(q.is_searched);
    if (status)
        mm_conflict_destroy(q.conflict);
    else
        *conflict = q.conflict;
    return mm_report(error, status);
}

mm_status mm_solver_explain(mm_solver *solver, const mm_row *row, mm_conflict **conflict,
                            mm_error *error)
{
    return mm_solver_explain_rows(solver, row, 1, conflict, error);
}

void mm_conflict_destroy(mm_conflict *conflict)
{
    if (!conflict)
        return;
    mm_free(conflict->rows);
    mm_free(conflict->fixes);
    mm_free(conflict);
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

mm_status mm_conflict_secret(const mm_conflict *conflict, mm_code *secret)
{
    if (!conflict || !secret)
        return MM_ERR_ARGUMENT;
    if (!conflict->secret.length)
        return MM_ERR_NOT_FOUND;
    *secret = conflict->secret;
    return MM_SUCCESS;
}

bool mm_conflict_exact(const mm_conflict *conflict)
{
    return conflict && conflict->exact;
}

/* ---- In words ---- */

static void put_conflict_rows(mm_writer *out, const mm_conflict *conflict)
{
    size_t count = conflict->row_count, row;
    mm_write(out, "No secret fits row%s ", mm_plural(count, "s"));
    for (size_t i = 0; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        mm_write(out, "%s%zu", mm_joint(i, count, " and "), row + 1);
    mm_write(out, "%s: ", count > 1 ? " together" : "");
    if (conflict->rule)
        mm_write(out, "the secret would have to %s, which the rules forbid.", conflict->rule->bars);
    else
        mm_write(out, "%s.", count > 1 ? "they contradict each other" : "it contradicts itself");
}

/* How many of the first `end` fixes change this row. */
static size_t count_fixes(const mm_conflict *conflict, size_t row, size_t end)
{
    size_t count = 0;
    for (size_t i = 0; i < end; i++)
        count += conflict->fixes[i].row == row;
    return count;
}

/* "b, bb or ww instead of bw", from the fix at `first` and the later ones of its row. */
static void put_change(mm_writer *out, const mm_conflict *conflict, size_t first, unsigned flags)
{
    const mm_fix *fix = &conflict->fixes[first];
    const size_t count = count_fixes(conflict, fix->row, conflict->fix_count);
    for (size_t i = first, told = 0; told < count; i++) {
        if (conflict->fixes[i].row != fix->row)
            continue;
        mm_write(out, "%s", mm_joint(told++, count, " or "));
        mm_say_feedback(out, &conflict->rules, conflict->fixes[i].feedback, flags);
    }
    mm_write(out, " instead of ");
    mm_say_feedback(out, &conflict->rules, fix->was, flags);
}

/* A line for each row, in the order of their smallest fixes. */
static void put_fixes(mm_writer *out, const mm_conflict *conflict, unsigned flags)
{
    for (size_t i = 0; i < conflict->fix_count; i++) {
        const size_t row = conflict->fixes[i].row;
        if (count_fixes(conflict, row, i) > 0)
            continue;
        mm_write(out, "%s\n  row %zu had got ", i ? ", or" : "\nAll would fit if", row + 1);
        put_change(out, conflict, i, flags);
    }
    if (conflict->fix_count)
        mm_put(out, '.');
}

static void put_corrections(mm_writer *out, const mm_conflict *conflict, unsigned flags)
{
    mm_write(out, "No secret fits all the rows. If the winning guess %s is right, then",
             mm_shown_word(&conflict->rules, &conflict->secret).text);
    for (size_t i = 0; i < conflict->fix_count; i++) {
        mm_write(out, "%s\n  row %zu should have got ", i ? ", and" : "",
                 conflict->fixes[i].row + 1);
        put_change(out, conflict, i, flags);
    }
    mm_put(out, '.');
}

size_t mm_conflict_render(const mm_conflict *conflict, unsigned flags, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!conflict || (flags & ~MM_RENDER_COLOR))
        return 0;
    if (conflict->secret.length) {
        put_corrections(&out, conflict, flags);
        return out.length;
    }
    put_conflict_rows(&out, conflict);
    put_fixes(&out, conflict, flags);
    if (!conflict->exact)
        mm_write(&out, "\nThe search was cut short, so there may be other explanations.");
    else if (conflict->fix_count == 0)
        mm_write(&out, "\nNo change to one row's feedback would mend that.");
    return out.length;
}

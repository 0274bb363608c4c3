/* What the solver finds: the next guess, or that the rows contradict each other. */
#include "report/report.h"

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

void say_left(uint64_t count, bool exact)
{
    const char *secrets_are = count == 1 ? "secret is" : "secrets are";
    if (exact)
        say("%" PRIu64 " %s left.\n", count, secrets_are);
    else
        say("About %" PRIu64 " %s left (an estimate).\n", count, secrets_are);
}

static void say_chance(const mm_hint *hint)
{
    if (hint->sampled) { /* its bound is so far below the truth that it would mislead */
        say(" (no sure win was found; this is the best of a sample)");
        return;
    }
    if (hint->proved)
        say(" (no sure win is left; this has the best chance, ");
    else
        say(" (no sure win was found; this has a chance of at least ");
    say("%" PRIu64 " in %s%" PRIu64 ")", mm_hint_wins(hint), hint->exact ? "" : "about ",
        hint->left);
}

void say_suggestion(const mm_rules *rules, const suggestion *next)
{
    say_left(next->hint.left, next->hint.exact);
    if (next->secret_count) {
        say("%s", next->secret_count == 1 ? "It is" : "They are");
        for (size_t i = 0; i < next->secret_count; i++)
            say("%s %s", i ? "," : "", pegs_word(rules, &next->secrets[i]).text);
        say(".\n");
    }
    if (next->secret_count == 1)
        return;
    say("Next guess: ");
    say_code(rules, &next->hint.guess);
    if (mm_hint_wins(&next->hint))
        say_chance(&next->hint);
    else if (next->hint.proved)
        say(" (no guess is better)");
    else if (next->hint.sampled)
        say(" (the best of a sample)");
    say("\n");
}

void json_begin_hint(const mm_rules *rules, const suggestion *next)
{
    json_begin_event("hint");
    json_code("guess", rules, &next->hint.guess);
    json_integer("left", next->hint.left);
    json_bool("exact", next->hint.exact);
    if (next->secret_count) {
        json_open("secrets", '[');
        for (size_t i = 0; i < next->secret_count; i++)
            json_code(NULL, rules, &next->secrets[i]);
        json_close(']');
    }
    json_bool("possible", next->hint.possible);
    json_bool("proved", next->hint.proved);
    json_bool("sampled", next->hint.sampled);
    if (mm_hint_wins(&next->hint))
        json_integer("wins", mm_hint_wins(&next->hint));
}

static void json_conflict(const mm_rules *rules, const mm_conflict *conflict, const char *message)
{
    size_t row;
    mm_feedback fixed;
    mm_code secret;
    json_begin_event("error");
    json_string("code", mm_status_string(MM_ERR_CONTRADICTION));
    json_open("rows", '[');
    for (size_t i = 0; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        json_integer(NULL, row + 1);
    json_close(']');
    json_string("message", message);
    json_open("fixes", '[');
    for (size_t i = 0; mm_conflict_fix(conflict, i, &row, &fixed) == MM_SUCCESS; i++) {
        json_open(NULL, '{');
        json_integer("row", row + 1);
        json_feedback(&fixed);
        json_close('}');
    }
    json_close(']');
    json_bool("exact", mm_conflict_exact(conflict));
    if (mm_conflict_secret(conflict, &secret) == MM_SUCCESS)
        json_code("secret", rules, &secret);
    json_end_event();
}

static row_fix only_fix(const mm_conflict *conflict)
{
    row_fix only = {0};
    size_t index;
    if (mm_conflict_fix(conflict, 1, &index, &only.feedback) == MM_ERR_NOT_FOUND &&
        mm_conflict_fix(conflict, 0, &index, &only.feedback) == MM_SUCCESS)
        only.number = index + 1;
    return only;
}

row_fix tell_contradiction(const mm_rules *rules, const mm_row *rows, size_t count,
                           const char *place)
{
    mm_conflict *conflict;
    mm_error error;
    mm_solver *solver;
    if (!console.json)
        SAY_RENDERED(mm_rows_render, rules, rows, count, console.paint);
    if (mm_solver_create(rules, &solver))
        out_of_memory();
    mm_solver_set_progress(solver, show_progress, NULL);
    mm_solver_explain_rows(solver, rows, count, &conflict, &error);
    mm_solver_destroy(solver);
    if (error.status) {
        refuse_with(&error);
        return (row_fix){0};
    }
    const bool has_win = mm_conflict_secret(conflict, &(mm_code){0}) == MM_SUCCESS;
    begin_capture();
    say("%s", has_win ? "" : place); /* the winning row is not to blame */
    SAY_RENDERED(mm_conflict_render, conflict, 0);
    char *message = end_capture();
    if (console.json)
        json_conflict(rules, conflict, message);
    else if (output_works()) /* the words refer to the board, so they are no use without it */
        complain("%s", message);
    const row_fix only = only_fix(conflict);
    free(message);
    mm_conflict_destroy(conflict);
    return only;
}

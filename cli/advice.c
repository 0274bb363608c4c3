#include "advice.h"

#include "output.h"

#define FEW_SECRETS 20
#define FIXES_IN_WORDS 4

void say_rows(const mm_rules *rules, const mm_solver *solver, const mm_row *more)
{
    size_t count = 0;
    mm_row *rows = allocate((mm_solver_turns(solver) + 1) * sizeof *rows);
    while (mm_solver_row(solver, count, &rows[count]) == MM_SUCCESS)
        count++;
    if (more)
        rows[count++] = *more;
    SAY_RENDERED(mm_rows_render, rules, rows, count, console.paint);
    free(rows);
}

void say_colors(const mm_rules *rules)
{
    say(rules->symbols[0] ? "Symbols:" : "Colors:");
    for (uint32_t color = 0; color < rules->colors; color++) {
        const char *name = mm_color_name(rules, color);
        say(color && name ? ", " : " ");
        SAY_RENDERED(mm_color_render, rules, color, console.paint);
        if (name)
            say(" %s", name);
    }
    say("\n");
}

void say_code(const mm_rules *rules, const mm_code *code)
{
    for (size_t i = 0; i < code->length; i++)
        SAY_RENDERED(mm_color_render, rules, code->pegs[i], console.paint);
}

void say_left(uint64_t left, bool exact)
{
    if (console.json)
        say(",\"left\":%" PRIu64 ",\"exact\":%s", left, exact ? "true" : "false");
    else
        say("%s%" PRIu64 " secret%s left%s.\n", exact ? "" : "About ", left,
            left == 1 ? " is" : "s are", exact ? "" : " (an estimate)");
}

static void say_secrets(const mm_rules *rules, mm_solver *solver, const mm_hint *hint)
{
    mm_code codes[FEW_SECRETS];
    size_t count;
    if (!hint->exact || hint->left > FEW_SECRETS ||
        mm_solver_list(solver, codes, FEW_SECRETS, &count, NULL))
        return;
    say(console.json ? ",\"secrets\":[" : count == 1 ? "It is" : "They are");
    for (size_t i = 0; i < count; i++)
        say(console.json ? "%s\"%s\"" : "%s %s", i ? "," : "", code_word(rules, &codes[i]).text);
    say(console.json ? "]" : ".\n");
}

void say_hint(const mm_rules *rules, mm_solver *solver, const mm_hint *hint, bool secrets)
{
    if (console.json) {
        json_begin("hint");
        json_text("guess", code_word(rules, &hint->guess).text);
    }
    say_left(hint->left, hint->exact);
    if (secrets)
        say_secrets(rules, solver, hint);
    if (console.json) {
        json_bool("possible", hint->possible);
        json_bool("proved", hint->proved);
        json_bool("sampled", hint->sampled);
        return;
    }
    say("Next guess: ");
    say_code(rules, &hint->guess);
    say("%s\n", hint->proved    ? " (no guess is better)"
                : hint->sampled ? " (the best of a sample)"
                                : "");
}

static void say_conflict(const mm_solver *solver, const mm_row *refused,
                         const mm_conflict *conflict)
{
    size_t count = 0, row;
    mm_feedback fixed;
    while (mm_conflict_row(conflict, count, &row) == MM_SUCCESS)
        count++;
    say("No secret fits row%s", plural(count, "s"));
    for (size_t i = 0; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        say("%s %zu", i == 0 ? "" : i + 1 < count ? "," : " and", row + 1);
    say(count > 1 ? " together: they contradict each other." : ": it contradicts itself.");
    size_t shown = 0;
    for (; shown < FIXES_IN_WORDS && !mm_conflict_fix(conflict, shown, &row, &fixed); shown++) {
        mm_row was = *refused;
        mm_solver_row(solver, row, &was);
        say("%s\n  row %zu had got %s instead of %s", shown ? ", or" : "\nAll would fit if",
            row + 1, feedback_word(&fixed).text, feedback_word(&was.feedback).text);
    }
    if (shown)
        say(".");
    if (!mm_conflict_exact(conflict))
        say("\nThe search was cut short, so there may be other explanations.");
    else if (!shown)
        say("\nNo change to one row's feedback would mend that.");
}

static void json_conflict(const mm_conflict *conflict, const char *message)
{
    size_t row;
    mm_feedback fixed;
    json_begin("error");
    say(",\"code\":\"%s\",\"rows\":[", mm_status_string(MM_ERR_CONTRADICTION));
    for (size_t i = 0; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        say("%s%zu", i ? "," : "", row + 1);
    say("]");
    json_text("message", message);
    say(",\"fixes\":[");
    for (size_t i = 0; mm_conflict_fix(conflict, i, &row, &fixed) == MM_SUCCESS; i++)
        say("%s{\"row\":%zu,\"black\":%u,\"white\":%u}", i ? "," : "", row + 1, fixed.black,
            fixed.white);
    say("]");
    json_bool("exact", mm_conflict_exact(conflict));
    json_end();
}

void refuse_contradiction(mm_solver *solver, const mm_row *row, const char *place)
{
    mm_conflict *conflict;
    mm_error error;
    mm_solver_explain(solver, row, &conflict, &error);
    end_progress();
    if (error.status) {
        refuse(&error);
        return;
    }
    capture said;
    begin_capture(&said);
    say("%s", place);
    say_conflict(solver, row, conflict);
    char *message = end_capture(&said);
    if (console.json)
        json_conflict(conflict, message);
    else if (output_works())
        fprintf(console.complaints, "%s\n", message);
    free(message);
    mm_conflict_destroy(conflict);
}

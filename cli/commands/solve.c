/* mm-cli solve */
#include "commands/commands.h"

/* `reasons` may be NULL. */
static exit_status tell_next_guess(const position *given, const mm_reasons *reasons)
{
    const mm_rules *rules = &given->rules;
    suggestion next;
    mm_error error;
    if (!console.json && reasons)
        say_puzzle_rows(rules, given->rows, given->count);
    else if (!console.json)
        SAY_RENDERED(mm_rows_render, rules, given->rows, given->count, console.paint);
    if (reasons)
        tell_steps(rules, reasons);
    if (suggest(given->solver, strategy_from(given->opts), &next, &error))
        return fail_with(FAILED, &error);
    if (console.json) {
        json_begin_hint(rules, &next);
        json_rows(rules, given->rows, given->count);
        json_how_it_was_read(given);
        if (reasons)
            json_conclusion(reasons);
        json_end_event();
        return SUCCEEDED;
    }
    if (mm_reasons_exact(reasons) && next.secret_count == 1) /* they end with the secret */
        return SUCCEEDED;
    if (rules->max_guesses && given->count >= rules->max_guesses)
        say("No guess is left under the limit of %u, so this is for playing on.\n",
            rules->max_guesses);
    say_suggestion(rules, &next);
    return SUCCEEDED;
}

static exit_status answer_rows(const position *given)
{
    mm_reasons *reasons = NULL;
    mm_error error;
    if (given->opts->text[OPT_WHY] && mm_solver_reasons(given->solver, &reasons, &error))
        return fail_with(FAILED, &error);
    const exit_status status = tell_next_guess(given, reasons);
    mm_reasons_destroy(reasons);
    return status;
}

static exit_status run_solve(const options *opts)
{
    if (rows_are_given(opts))
        return with_given_rows(opts, FORGIVE_DOUBT, answer_rows);
    if (opts->text[OPT_WHY])
        return MISUSE("--why needs rows or --file, like: mm-cli solve --why BBWW:bw BBRG:ww");
    return run_dialogue(opts);
}

const command solve_command = {
    .name = "solve",
    .run = run_solve,
    .arguments = "[ROW...]",
    .own_options = OPTION(OPT_FILE) | OPTION(OPT_WHY) | SEARCH_OPTIONS,
    .summary = "Get help at a real board, or let the computer guess your code",
    .details = "A row is a guess and its feedback, like BBWW:bw, or BBWW:- for none.\n"
               "Without rows, it proposes guesses and you type their feedback.\n"
               "There, fix 2 bw or fix 2 BBWW:bw corrects row 2, and undo takes back a row.\n"
               "It also takes why, clue, board, left and review.\n",
};

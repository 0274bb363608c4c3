#include "commands/dialogue.h"

#include "commands/contradiction.h"
#include "commands/suggestion.h"
#include "io/editor.h"
#include "io/input.h"
#include "io/signals.h"
#include "options/rules.h"
#include "options/search.h"
#include "report/words.h"

static const char instructions[] =
    "Play my guess and type its feedback: a b for each black peg and a w for each\n"
    "white one, like bbw or 2,1, or - for none. If you played something else, type\n"
    "the whole row: your guess, a colon, its feedback. Also: undo, help, quit.\n";

typedef struct dialogue {
    mm_rules rules;
    mm_strategy strategy;
    mm_solver *solver;
    suggestion next; /* what was last proposed */
    mm_row last;     /* the row that was last typed or undone */
    mm_state state;
    bool leaving;
} dialogue;

static mm_status propose(dialogue *d, row_change change, mm_error *error)
{
    if (suggest(d->solver, d->strategy, &d->next, error))
        return error->status;
    report->proposal(&d->rules, d->solver, &d->next, change, &d->last);
    return MM_SUCCESS;
}

/* Reads a whole row, or feedback to the proposed guess. A row comes first, since "BBWW -" would
 * pass for feedback. If the line is neither, the error is about what it looks more like. */
static mm_status understand(const dialogue *d, const line *typed, mm_row *row, mm_error *error)
{
    mm_error as_row;
    if (mm_line_check(typed->text, typed->size, error))
        return error->status;
    if (mm_row_parse(&d->rules, typed->text, row, &as_row) == MM_SUCCESS)
        return MM_SUCCESS;
    row->guess = d->next.hint.guess;
    mm_status as_feedback = mm_feedback_parse(&d->rules, typed->text, &row->feedback, error);
    bool looks_like_row = as_row.status == MM_ERR_FEEDBACK || typed->size > d->rules.pegs + 1;
    if (as_feedback == MM_ERR_FEEDBACK && looks_like_row)
        *error = as_row;
    return error->status;
}

static void take_row(dialogue *d, const line *typed)
{
    mm_error error;
    mm_status status = understand(d, typed, &d->last, &error);
    if (status == MM_SUCCESS)
        status = mm_solver_add(d->solver, &d->last, &error);
    size_t turns = mm_solver_turns(d->solver);
    if (status == MM_ERR_CONTRADICTION) {
        explain_contradiction(&d->rules, d->solver, &d->last, "");
        report->row_not_taken(turns + 1);
    } else if (status != MM_SUCCESS) {
        report->refusal(&error);
    } else if (d->last.feedback.black == d->rules.pegs) {
        d->state = MM_WON;
    } else if (turns == d->rules.max_guesses) {
        d->state = MM_LOST;
    } else if (propose(d, ROW_ADDED, &error) != MM_SUCCESS) {
        mm_solver_remove(d->solver, turns - 1); /* a refused line must change nothing */
        report->refusal(&error);
    }
}

static void undo(dialogue *d)
{
    size_t turns = mm_solver_turns(d->solver);
    mm_error error;
    if (turns == 0) {
        report->refusal(&(mm_error){MM_ERR_NOT_FOUND, .message = "There is no row to undo."});
        return;
    }
    mm_solver_row(d->solver, turns - 1, &d->last);
    mm_solver_remove(d->solver, turns - 1);
    if (propose(d, ROW_UNDONE, &error))
        report->refusal(&error);
}

static void propose_again(dialogue *d)
{
    mm_error error;
    if (propose(d, NO_CHANGE, &error))
        report->refusal(&error);
}

static void help(dialogue *d)
{
    (void)d;
    report->help(instructions);
}

static void quit(dialogue *d)
{
    d->leaving = true;
}

static const struct dialogue_command {
    const char *words;
    void (*run)(dialogue *d);
} dialogue_commands[] = {
    {"undo", undo}, {"hint", propose_again}, {"left", propose_again},
    {"help", help}, {"give up", quit},       {"quit", quit},
};

static void answer(dialogue *d, const line *typed)
{
    for (size_t i = 0; i < sizeof dialogue_commands / sizeof *dialogue_commands; i++) {
        if (line_means(typed, dialogue_commands[i].words)) {
            dialogue_commands[i].run(d);
            return;
        }
    }
    take_row(d, typed);
}

static exit_status converse(dialogue *d)
{
    line typed;
    char prompt[48];
    mm_error error;
    if (propose(d, NO_CHANGE, &error))
        return fail_with(FAILED, &error);
    while (d->state == MM_PLAYING && !d->leaving) {
        snprintf(prompt, sizeof prompt, "Feedback for %s> ",
                 code_word(&d->rules, &d->next.hint.guess).text);
        if (!read_line(prompt, &typed))
            break;
        if (is_blank(&typed))
            continue;
        remember_line(typed.text);
        answer(d, &typed);
    }
    return SUCCEEDED;
}

exit_status run_dialogue(const options *opts)
{
    dialogue d = {.strategy = strategy_from(opts), .state = MM_PLAYING};
    if (rules_from(opts, &d.rules))
        return BAD_USAGE;
    catch_interrupt();
    exit_status status = open_solver(opts, &d.rules, NULL, &d.solver);
    if (!status) {
        report->dialogue_start(&d.rules, instructions);
        status = converse(&d);
        report->dialogue_end(&d.rules, d.solver, d.state, &d.last);
    }
    mm_solver_destroy(d.solver);
    return close_input() ? status : FAILED;
}

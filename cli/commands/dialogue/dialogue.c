/* The loop that proposes guesses and reads their feedback. */
#include "commands/dialogue/dialogue.h"

#include "commands/contradiction.h"
#include "commands/dialogue/fix.h"
#include "commands/dialogue/reading.h"
#include "commands/mistyping.h"
#include "io/editor.h"
#include "io/input.h"
#include "io/signals.h"
#include "options/rules.h"
#include "options/search.h"
#include "report/terms.h"
#include "report/words.h"

typedef struct instructions {
    char text[400];
} instructions;

static instructions instructions_for(const mm_rules *rules)
{
    instructions said;
    snprintf(said.text, sizeof said.text,
             "Play my guess and type its feedback: a b for each %s and a w for each\n"
             "%s, like bbw or 2,1, or - for none. If you played something else, type\n"
             "the whole row: your guess, a colon, its feedback. To correct the feedback of\n"
             "row 2, type fix 2 bw. Also: left, undo, help, quit.\n",
             terms_of(rules).black, terms_of(rules).white);
    return said;
}

static void set_aside(dialogue *d, const mm_row *row)
{
    forget_refusals(d);
    d->refused_row = *row;
    d->has_refused_row = true;
    row_fix only = explain_contradiction(&d->rules, d->solver, row, 1, "");
    report->row_not_taken(mm_solver_turns(d->solver) + 1, &only);
}

static void undo(dialogue *d)
{
    size_t turns = mm_solver_turns(d->solver);
    mm_error error;
    if (turns == 0) {
        report->refusal(&(mm_error){MM_ERR_NOT_FOUND, .message = "There is no row to undo."});
        return;
    }
    forget_refusals(d);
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
    report->help(instructions_for(&d->rules).text);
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
#define DIALOGUE_COMMAND_COUNT (sizeof dialogue_commands / sizeof *dialogue_commands)

static const char *command_words(size_t index)
{
    if (index < DIALOGUE_COMMAND_COUNT)
        return dialogue_commands[index].words;
    return index == DIALOGUE_COMMAND_COUNT ? "fix" : NULL;
}

/* Some write their feedback as X and O, and the library has an answer for them. */
static const prompt_language language = {
    .command = command_words, .move = "feedback", .letters = "bwxo"};

static void take_row(dialogue *d, const line *typed)
{
    mm_error error;
    mm_status status = read_row(&d->rules, typed, &d->next.hint.guess, &d->last, &error);
    if (status == MM_SUCCESS)
        status = mm_solver_add(d->solver, &d->last, &error);
    if (status == MM_ERR_CONTRADICTION) {
        set_aside(d, &d->last);
    } else if (status != MM_SUCCESS) {
        explain_mistyping(&language, &d->rules, typed, &error);
        report->refusal(&error);
    } else if (go_on(d, ROW_ADDED, &error) != MM_SUCCESS) {
        /* A refused line must change nothing. */
        mm_solver_remove(d->solver, mm_solver_turns(d->solver) - 1);
        report->refusal(&error);
    }
}

static void answer(dialogue *d, const line *typed)
{
    for (size_t i = 0; i < DIALOGUE_COMMAND_COUNT; i++) {
        if (line_means(typed, dialogue_commands[i].words)) {
            dialogue_commands[i].run(d);
            return;
        }
    }
    if (is_fix(&d->rules, typed))
        take_fix(d, typed);
    else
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
                 pegs_word(&d->rules, &d->next.hint.guess).text);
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
        report->dialogue_start(&d.rules, instructions_for(&d.rules).text);
        status = converse(&d);
        report->dialogue_end(&d.rules, d.solver, d.state, &d.last);
    }
    mm_solver_destroy(d.solver);
    return close_input() ? status : FAILED;
}

/* `solve` without rows: the computer guesses, and the user gives the feedback. */
#include "advice.h"
#include "cli.h"
#include "input.h"

static const char help[] =
    "Play my guess and type its feedback: a b for each black peg and a w for each\n"
    "white one, like bbw or 2,1, or - for none. If you played something else, type\n"
    "the whole row: your guess, a colon, its feedback. Also: undo, help, quit.\n";

typedef struct dialogue {
    const options *opts;
    mm_rules rules;
    mm_solver *solver;
    mm_hint hint;
    mm_row last;
    mm_state state;
} dialogue;

/* `news` is what led to this position: a row, an undo or nothing. */
static mm_status propose(dialogue *d, const char *news, mm_error *error)
{
    if (suggest(d->opts, d->solver, &d->hint, error))
        return error->status;
    if (!console.json) {
        say("\n");
        say_rows(&d->rules, d->solver, NULL);
    }
    say_hint(&d->rules, d->solver, &d->hint, true);
    if (console.json) {
        say(",\"turns\":%zu", mm_solver_turns(d->solver));
        if (news) {
            say(",\"%s\":", news);
            json_listed_row(&d->rules, 0, &d->last);
        }
        json_end();
    }
    return MM_SUCCESS;
}

/* A row comes first, since "BBWW -" would pass for feedback. If the line is neither, the error is
 * about what it looks more like. */
static mm_status understand(const dialogue *d, const line *typed, mm_row *row, mm_error *error)
{
    mm_error as_row;
    if (mm_line_check(typed->text, typed->size, error) ||
        mm_row_parse(&d->rules, typed->text, row, &as_row) == MM_SUCCESS)
        return error->status;
    row->guess = d->hint.guess;
    if (mm_feedback_parse(&d->rules, typed->text, &row->feedback, error) == MM_ERR_FEEDBACK &&
        (as_row.status == MM_ERR_FEEDBACK || typed->size > d->rules.pegs + 1))
        *error = as_row;
    return error->status;
}

static void take_row(dialogue *d, const line *typed)
{
    mm_error error;
    if (!understand(d, typed, &d->last, &error))
        mm_solver_add(d->solver, &d->last, &error);
    end_progress();
    size_t turns = mm_solver_turns(d->solver);
    if (error.status == MM_ERR_CONTRADICTION) {
        if (!console.json)
            say_rows(&d->rules, d->solver, &d->last);
        refuse_contradiction(d->solver, &d->last, "");
        if (!console.json)
            say("Row %zu was not taken. Type it again, or undo to reach an earlier one.\n",
                turns + 1);
    } else if (error.status) {
        refuse(&error);
    } else if (d->last.feedback.black == d->rules.pegs) {
        d->state = MM_WON;
    } else if (turns == d->rules.max_guesses) {
        d->state = MM_LOST;
    } else if (propose(d, "row", &error)) {
        mm_solver_remove(d->solver, turns - 1);
        refuse(&error);
    }
}

static void undo(dialogue *d)
{
    mm_error error = {MM_ERR_NOT_FOUND, .message = "There is no row to undo."};
    size_t last = mm_solver_turns(d->solver) - 1;
    if (mm_solver_row(d->solver, last, &d->last) || mm_solver_remove(d->solver, last) ||
        propose(d, "undone", &error))
        refuse(&error);
}

static void say_end(const dialogue *d)
{
    size_t turns = mm_solver_turns(d->solver);
    word guess = code_word(&d->rules, &d->last.guess);
    if (console.json) {
        if (d->state != MM_PLAYING) {
            json_begin_guess(&d->rules, turns, &d->last, d->state);
            json_end();
        }
        json_begin_end(d->state, turns);
        if (d->state == MM_WON)
            json_text("secret", guess.text);
        json_end();
    } else if (d->state != MM_PLAYING) {
        say("\n");
        say_rows(&d->rules, d->solver, NULL);
        if (d->state == MM_WON)
            say("Solved in %zu guess%s: the secret is %s.\n", turns, plural(turns, "es"),
                guess.text);
        else
            say("That was the last guess.\n");
    }
}

static void converse(dialogue *d)
{
    line typed;
    char prompt[48];
    mm_error error;
    while (d->state == MM_PLAYING) {
        snprintf(prompt, sizeof prompt, "Feedback for %s> ",
                 code_word(&d->rules, &d->hint.guess).text);
        if (!read_line(prompt, &typed) || is_quit(&typed) || line_is(&typed, "give up"))
            break;
        if (is_blank(&typed))
            continue;
        remember_line(typed.text);
        if (line_is(&typed, "undo"))
            undo(d);
        else if (is_help(&typed))
            reply_help(help);
        else if (!line_is(&typed, "hint") && !line_is(&typed, "left"))
            take_row(d, &typed);
        else if (propose(d, NULL, &error))
            refuse(&error);
    }
    say_end(d);
}

int run_dialogue(const options *opts)
{
    dialogue d = {.opts = opts};
    mm_error error;
    int status = rules_from(opts, &d.rules);
    if (!status)
        status = open_solver(opts, &d.rules, NULL, &d.solver);
    if (!status && !console.json) {
        say_colors(&d.rules);
        say("%s", help);
    }
    if (!status && propose(&d, NULL, &error)) {
        status = fail_with(FAILED, &error);
        say_end(&d);
    }
    if (!status)
        converse(&d);
    mm_solver_destroy(d.solver);
    return close_input() ? FAILED : status;
}

/* mm-cli solve without rows: the computer guesses, and the user gives the feedback. */
#include "commands/commands.h"

typedef enum row_change { NO_CHANGE, ROW_ADDED, ROW_UNDONE, ROW_FIXED } row_change;

typedef struct correction {
    size_t number; /* of the row, from 1; 0 if there is none */
    mm_row row;
} correction;

typedef struct dialogue {
    mm_rules rules;
    mm_strategy strategy;
    mm_solver *solver;
    mm_row *rows; /* those that were taken, and room for one more */
    size_t turns;
    suggestion next; /* what was last proposed */

    /* What contradicted the rows may well be true, so it is kept for a fix that makes it fit. */
    bool has_refused_row; /* after the others */
    correction refused_fix;
} dialogue;

static mm_state state_after(const dialogue *d, const mm_row *rows, size_t turns)
{
    if (turns > 0 && rows[turns - 1].feedback.black == d->rules.pegs)
        return MM_WON;
    return turns > 0 && turns == d->rules.max_guesses ? MM_LOST : MM_PLAYING;
}

static void say_rows(const dialogue *d)
{
    say("\n");
    SAY_RENDERED(mm_rows_render, &d->rules, d->rows, d->turns, console.paint);
}

static void tell_proposal(const dialogue *d, row_change change)
{
    if (!console.json) {
        if (change == ROW_UNDONE)
            say("Row %zu is taken back.\n", d->turns + 1);
        say_rows(d);
        say_suggestion(&d->rules, &d->next);
        return;
    }
    json_begin_hint(&d->rules, &d->next);
    json_integer("turns", d->turns);
    if (change == ROW_ADDED)
        json_row_object("row", &d->rules, &d->rows[d->turns - 1]);
    if (change == ROW_UNDONE)
        json_row_object("undone", &d->rules, &d->rows[d->turns]);
    if (change == ROW_FIXED)
        json_rows(&d->rules, d->rows, d->turns);
    json_end_event();
}

static void tell_last_row(const dialogue *d)
{
    const mm_state state = state_after(d, d->rows, d->turns);
    const mm_row *last = &d->rows[d->turns - 1];
    if (console.json) {
        json_begin_guess(&d->rules, d->turns, last, state);
        json_end_event();
        return;
    }
    say_rows(d);
    if (state == MM_WON)
        say("Solved in %zu guess%s: the secret is %s.\n", d->turns, plural(d->turns, "es"),
            pegs_word(&d->rules, &last->guess).text);
    else
        say("That was the last guess.\n");
}

static void json_dialogue_end(const dialogue *d)
{
    const mm_state state = state_after(d, d->rows, d->turns);
    json_begin_end(state, d->turns);
    if (state == MM_WON)
        json_code("secret", &d->rules, &d->rows[d->turns - 1].guess);
    json_end_event();
}

/* ---- Changing the rows ---- */

/* A copy of the first `count` rows to try a change on, until the next call. */
static mm_row *copy_rows(const dialogue *d, size_t count)
{
    static mm_row trial[MM_MAX_GUESSES + 1];
    return memcpy(trial, d->rows, count * sizeof *d->rows);
}

/* Goes on from these rows, with the next proposal unless they end the game. A failure changes
 * nothing, and is left to the caller to report. */
static mm_status go_on_from(dialogue *d, const mm_row *rows, size_t count, row_change change,
                            mm_error *error)
{
    if (mm_solver_set_rows(d->solver, rows, count, error))
        return error->status;
    /* A game ends at its win, whatever was typed after it. */
    size_t turns = 0;
    while (turns < count && state_after(d, rows, turns) != MM_WON)
        turns++;
    const bool playing = state_after(d, rows, turns) == MM_PLAYING;
    if (playing && suggest(d->solver, d->strategy, &d->next, error))
        return error->status;
    memmove(d->rows, rows, turns * sizeof *rows);
    d->turns = turns;
    d->has_refused_row = false;
    d->refused_fix.number = 0;
    if (playing)
        tell_proposal(d, change);
    else
        tell_last_row(d);
    return MM_SUCCESS;
}

/* `outcome` says what became of the line. Of several fixes none is recommended: only the real board
 * knows which is true. */
static void explain_refusal(const dialogue *d, const mm_row *rows, size_t count,
                            const char *outcome)
{
    const row_fix only = tell_contradiction(&d->rules, rows, count, "");
    if (console.json)
        return;
    say("%s\nCheck the rows against your board, and type ", outcome);
    if (only.number)
        say("fix %zu %s if that is right.\n", only.number, feedback_word(&only.feedback).text);
    else
        say("fix, a row's number and its feedback.\n");
}

static mm_status take_row(void *state, const char *text, mm_error *error)
{
    dialogue *d = state;
    mm_row row;
    if (state_after(d, d->rows, d->turns) != MM_PLAYING) {
        *error = (mm_error){MM_ERR_GAME_OVER,
                            .message = "The game is over: type review, undo, fix or quit."};
        return error->status;
    }
    if (mm_answer_parse(&d->rules, text, &d->next.hint.guess, &row, error)) {
        add_advice(&d->rules, text, error);
        return error->status;
    }
    mm_row *rows = copy_rows(d, d->turns);
    rows[d->turns] = row;
    const mm_status status = go_on_from(d, rows, d->turns + 1, ROW_ADDED, error);
    if (status == MM_ERR_CONTRADICTION) {
        const phrase outcome =
            phrase_of("Row %zu is set aside: fix brings it back, and undo or a new row drops it.",
                      d->turns + 1);
        d->rows[d->turns] = row;
        d->has_refused_row = true;
        d->refused_fix.number = 0;
        explain_refusal(d, d->rows, d->turns + 1, outcome.text);
    } else if (status) {
        refuse_with(error);
    }
    return MM_SUCCESS;
}

/* Reads what follows "fix": "2 bw", "row 2: bw" or "2 BBWW:bw". False if it refused that. */
static bool read_fix(const dialogue *d, const char *text, size_t count, correction *fix)
{
    const char *number = mm_skip_words(text, "row") ? mm_skip_words(text, "row") : text;
    const char *number_end = number + strspn(number, ALL_DIGITS);
    const char *feedback = mm_skip_words(number_end, "");
    feedback += *feedback == ':' || *feedback == '=';
    fix->number = strtoul(number, NULL, 10);
    mm_error error;
    if (count == 0)
        refuse(MM_ERR_NOT_FOUND, "There is no row to fix.");
    else if (number_end == number || feedback == number_end) /* "fix 2b" may lack its row */
        refuse(MM_ERR_FEEDBACK,
               phrase_of("Give the number of a row and its true feedback, like fix %zu b.", count)
                   .text);
    else if (fix->number == 0 || fix->number > count)
        refuse(MM_ERR_NOT_FOUND,
               phrase_of("There is no such row: the first is 1, and the last is %zu.", count).text);
    else if (mm_answer_parse(&d->rules, feedback, &d->rows[fix->number - 1].guess, &fix->row,
                             &error))
        refuse_with(&error);
    else
        return true;
    return false;
}

/* If two rows were mistyped, it may be that neither fix fits without the other. So one that does
 * not fit alone is tried together with the one that was refused before it. */
static mm_status try_with_refused_fix(dialogue *d, mm_row *rows, size_t count, mm_error *error)
{
    mm_row *other = &rows[d->refused_fix.number - 1];
    const mm_row typed = *other;
    *other = d->refused_fix.row;
    const mm_status status = go_on_from(d, rows, count, ROW_FIXED, error);
    *other = typed;
    return status;
}

static void fix_row(void *state, const char *text)
{
    dialogue *d = state;
    const size_t count = d->turns + d->has_refused_row;
    correction fix;
    mm_error error;
    if (!read_fix(d, text, count, &fix))
        return;
    mm_row *rows = copy_rows(d, count);
    rows[fix.number - 1] = fix.row;
    mm_status status = go_on_from(d, rows, count, ROW_FIXED, &error);
    const bool may_be_second = d->refused_fix.number && d->refused_fix.number != fix.number;
    if (status == MM_ERR_CONTRADICTION && may_be_second)
        status = try_with_refused_fix(d, rows, count, &error);
    if (status == MM_ERR_CONTRADICTION) {
        const phrase outcome = phrase_of(
            "So row %zu was not changed. If a second row is wrong too, fix that next.", fix.number);
        explain_refusal(d, rows, count, outcome.text);
        d->refused_fix = fix;
    } else if (status) {
        refuse_with(&error);
    }
}

static void undo_row(void *state)
{
    dialogue *d = state;
    mm_error error;
    if (d->turns == 0)
        refuse(MM_ERR_NOT_FOUND, "There is no row to undo.");
    else if (go_on_from(d, d->rows, d->turns - 1, ROW_UNDONE, &error))
        refuse_with(&error);
}

/* ---- The prompt ---- */

static void propose_again(void *state)
{
    const dialogue *d = state;
    if (state_after(d, d->rows, d->turns) == MM_PLAYING)
        tell_proposal(d, NO_CHANGE);
    else
        tell_last_row(d);
}

/* The solver may still have rows that came after a win, or whose proposal failed. */
static bool catch_up_solver(const dialogue *d)
{
    mm_error error;
    if (mm_solver_set_rows(d->solver, d->rows, d->turns, &error))
        refuse_with(&error);
    return !error.status;
}

static void tell_why(void *state)
{
    const dialogue *d = state;
    mm_reasons *reasons = NULL;
    suggestion next;
    mm_error error;
    if (!catch_up_solver(d))
        return;
    if (mm_solver_reasons(d->solver, &reasons, &error) ||
        (console.json && suggest(d->solver, d->strategy, &next, &error))) {
        refuse_with(&error);
    } else if (console.json) { /* a program gets one reply */
        json_begin_hint(&d->rules, &next);
        json_integer("turns", d->turns);
        json_steps(&d->rules, reasons);
        json_conclusion(reasons);
        json_end_event();
    } else {
        tell_steps(&d->rules, reasons);
    }
    mm_reasons_destroy(reasons);
}

static void tell_next_clue(void *state)
{
    const dialogue *d = state;
    static given_clue given;
    if (!catch_up_solver(d))
        return;
    mm_solver_next_clue(d->solver, &given.fact, NULL, &given.error);
    tell_clue(&d->rules, d->solver, &given, NULL);
}

static void tell_board(void *state)
{
    const dialogue *d = state;
    begin_capture();
    if (d->turns == 0)
        say("There are no rows yet.\n");
    SAY_RENDERED(mm_rows_render, &d->rules, d->rows, d->turns, console.paint);
    tell_capture_as_help();
}

static void review_rows(void *state)
{
    const dialogue *d = state;
    if (d->turns == 0)
        refuse(MM_ERR_NOT_FOUND, "There is no row to review.");
    else if (catch_up_solver(d))
        tell_review(&(position){.rules = d->rules, .solver = d->solver});
}

static void tell_instructions(void *state)
{
    const dialogue *d = state;
    const mm_terms *terms = mm_rules_terms(&d->rules);
    begin_capture();
    say("Play my guess and type its feedback: a b for each %s and a w for each\n"
        "%s, like bbw or 2,1, or - for none. If you played something else, type\n"
        "the whole row: your guess, a colon, its feedback. To correct row 2, type\n"
        "fix 2 bw, or fix 2 and the whole row.\nAlso: why, clue, board, left, undo, review, help, "
        "quit.\n",
        terms->black, terms->white);
    tell_capture_as_help();
}

static phrase ask_for_feedback(void *state)
{
    const dialogue *d = state;
    /* The last row may have a typo too. A script's input ends with the game. */
    if (state_after(d, d->rows, d->turns) != MM_PLAYING)
        return phrase_of("%s", console.interactive ? "Type review, undo, fix or quit> " : "");
    return phrase_of("Feedback for %s> ", pegs_word(&d->rules, &d->next.hint.guess).text);
}

static exit_status hold_dialogue(dialogue *d)
{
    static const prompt_command commands[] = {
        {"undo", .run = undo_row},      {"hint", .run = propose_again},
        {"left", .run = propose_again}, {"help", .run = tell_instructions},
        {.words = "give up"},           {.words = "quit"},
        {"fix", .run_on = fix_row},     {"review", .run = review_rows},
        {"why", .run = tell_why},       {"clue", .run = tell_next_clue},
        {"board", .run = tell_board},   {0},
    };
    mm_error error;
    if (suggest(d->solver, d->strategy, &d->next, &error))
        return fail_with(FAILED, &error);
    begin_capture();
    if (!console.json) { /* for a program, the dialogue starts with the first proposal */
        say_colors(&d->rules);
        tell_instructions(d);
    }
    tell_proposal(d, NO_CHANGE);
    say_capture_folded();
    converse(&(prompt){d, &d->rules, ask_for_feedback, take_row, "feedback", .commands = commands});
    return SUCCEEDED;
}

exit_status run_dialogue(const options *opts)
{
    dialogue d = {.strategy = strategy_from(opts)};
    if (rules_from(opts, &d.rules))
        return BAD_USAGE;
    catch_interrupt();
    exit_status status = open_solver(opts, &d.rules, NULL, &d.solver);
    if (!status) {
        d.rows = allocate((MM_MAX_GUESSES + 1) * sizeof *d.rows);
        status = hold_dialogue(&d);
        if (console.json)
            json_dialogue_end(&d);
    }
    free(d.rows);
    mm_solver_destroy(d.solver);
    return status;
}

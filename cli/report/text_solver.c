#include "report/text_solver.h"

#include "io/console.h"
#include "report/text_parts.h"
#include "report/words.h"

#include <inttypes.h>

#define LONGEST_BAR "##################################################"

void text_board(const mm_rules *rules, const mm_solver *solver, const mm_row *more, size_t count)
{
    size_t turns = mm_solver_turns(solver);
    mm_row *rows = allocate((turns + count + 1) * sizeof *rows); /* never 0 bytes */
    for (size_t i = 0; i < turns; i++)
        mm_solver_row(solver, i, &rows[i]);
    for (size_t i = 0; i < count; i++)
        rows[turns + i] = more[i];
    SAY_RENDERED(mm_rows_render, rules, rows, turns + count, console.paint);
    free(rows);
}

/* The message refers to the board, so it is left out if the board could not be written. */
void text_contradiction(const mm_conflict *conflict, const char *message)
{
    (void)conflict;
    if (output_works())
        complain("%s", message);
}

void text_next_guess(const mm_rules *rules, const mm_solver *solver, const suggestion *next)
{
    if (rules->max_guesses && mm_solver_turns(solver) >= rules->max_guesses)
        say("No guess is left under the limit of %u, so this is for playing on.\n",
            rules->max_guesses);
    say_suggestion(rules, next);
}

void text_dialogue_start(const mm_rules *rules, const char *help)
{
    say_colors(rules);
    say("%s", help);
}

void text_proposal(const mm_rules *rules, const mm_solver *solver, const suggestion *next,
                   row_change change, const mm_row *row)
{
    (void)row;
    if (change == ROW_UNDONE)
        say("Row %zu is taken back.\n", mm_solver_turns(solver) + 1);
    say("\n");
    text_board(rules, solver, NULL, 0);
    say_suggestion(rules, next);
}

/* Of several fixes none is recommended: only the real board knows which is true. */
static void say_how_to_fix(const row_fix *only)
{
    say("Check the rows against your board, and type ");
    if (only->number)
        say("fix %zu %s if that is right.\n", only->number, feedback_word(&only->feedback).text);
    else
        say("fix, a row's number and its feedback.\n");
}

void text_row_not_taken(size_t number, const row_fix *only)
{
    say("Row %zu is set aside: fix brings it back, and undo or a new row drops it.\n", number);
    say_how_to_fix(only);
}

void text_fix_not_taken(size_t number, const row_fix *only)
{
    say("So row %zu was not changed. If a second row is wrong too, fix that next.\n", number);
    say_how_to_fix(only);
}

void text_dialogue_end(const mm_rules *rules, const mm_solver *solver, mm_state state,
                       const mm_row *last)
{
    size_t turns = mm_solver_turns(solver);
    if (state == MM_PLAYING)
        return;
    say("\n");
    text_board(rules, solver, NULL, 0);
    if (state == MM_WON)
        say("Solved in %zu guess%s: the secret is %s.\n", turns, plural(turns, "es"),
            pegs_word(rules, &last->guess).text);
    else
        say("That was the last guess.\n");
}

static void say_histogram(const mm_tree *tree)
{
    uint64_t most = 1;
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++)
        if (mm_tree_histogram(tree, guesses) > most)
            most = mm_tree_histogram(tree, guesses);
    say("\nGuesses  Secrets\n");
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++) {
        uint64_t count = mm_tree_histogram(tree, guesses);
        /* Rounded up, so that even one secret shows. */
        int length = (int)((count * (sizeof LONGEST_BAR - 1) + most - 1) / most);
        say("%7zu %8" PRIu64 "%s%.*s\n", guesses, count, count ? " " : "", length, LONGEST_BAR);
    }
}

void text_strategy(const mm_rules *rules, const strategy_result *result)
{
    const mm_tree *tree = result->tree;
    const uint64_t secrets = mm_tree_secrets(tree);
    if (result->turns)
        say("Strategy %s against the %" PRIu64 " secret%s left after row %zu, going on with ",
            result->name, secrets, secrets == 1 ? "" : "s", result->turns);
    else
        say("Strategy %s against all %" PRIu64 " secrets, opening with ", result->name, secrets);
    say_code(rules, &result->opening);
    say(".\nAverage %.4f %sguesses, worst case %zu, total %" PRIu64, result->average,
        result->turns ? "more " : "", mm_tree_worst(tree), mm_tree_total(tree));
    const char *condition = result->forced ? " for this opening" : "";
    if (result->least_worst)
        say(".\nProved%s: no worst case is smaller, and with this one no total is", condition);
    else if (mm_tree_proved(tree))
        say(": proved optimal%s", condition);
    say(".\n");
    if (result->exceeds_limit)
        say("The worst case exceeds the limit of %u.\n", rules->max_guesses);
    say_histogram(tree);
}

void text_review(const mm_rules *rules, const mm_review *review)
{
    (void)rules;
    capture said;
    begin_capture(&said);
    SAY_RENDERED(mm_review_render, review, console.paint);
    say_captured(&(game_view){.screen = console.interactive}, &said);
}

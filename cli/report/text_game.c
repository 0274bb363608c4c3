#include "report/text_game.h"

#include "io/console.h"
#include "io/screen.h"
#include "report/colors.h"
#include "report/terms.h"
#include "report/text_parts.h"
#include "report/words.h"

#include <inttypes.h>

#define SHARED_ROWS_PER_LINE 8

static void say_legend(const mm_rules *rules)
{
    const terms said = terms_of(rules);
    say("%s: find the secret code of %u %s%s. %s%s\n", said.game, rules->pegs, said.peg,
        plural(rules->pegs, "s"),
        rules->flags & MM_RULE_NO_REPEATS ? said.no_repeats : said.repeats,
        rules->flags & MM_RULE_HARD ? " Hard mode." : "");
    say_colors(rules);
    say("%s\n", said.scoring);
}

/* It starts at the third color, since B and W could be mistaken for feedback. */
static word example_guess(const mm_rules *rules)
{
    mm_code code = {.length = (uint8_t)rules->pegs};
    for (uint32_t i = 0; i < rules->pegs; i++) {
        uint32_t step = rules->flags & MM_RULE_NO_REPEATS ? i : i / 2;
        code.pegs[i] = (uint8_t)((2 + step) % rules->colors);
    }
    return code_word(rules, &code);
}

static void say_what_next(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    size_t turns = mm_game_turns(view->game), left = rules->max_guesses - turns;
    if (mm_game_state(view->game) != MM_PLAYING)
        return;
    if (rules->max_guesses)
        say("%zu guess%s left.%s", left, plural(left, "es"), turns && !view->screen ? "\n" : " ");
    else if (view->screen)
        say("No limit on guesses. ");
    if (turns == 0)
        say("Type a guess like %s, or help.\n", example_guess(rules).text);
    else if (view->screen)
        say("Type a guess, hint, clue, undo, help or quit.\n");
}

static void say_board(const game_view *view)
{
    if (view->screen || mm_game_turns(view->game) == 0)
        return;
    say("\n");
    SAY_RENDERED(mm_game_render, view->game, console.paint);
    say_what_next(view);
}

void text_game_start(const game_view *view)
{
    if (view->screen)
        return;
    say_legend(mm_game_rules(view->game));
    if (mm_game_turns(view->game))
        say_board(view);
    else
        say_what_next(view);
}

void text_game_help(const game_view *view, const char *commands)
{
    const mm_rules *rules = mm_game_rules(view->game);
    if (!view->screen)
        say_legend(rules);
    say("Type a guess like %s%s. The order of b and w tells nothing.\n", example_guess(rules).text,
        colors_have_names(rules) ? ", or the colors' names" : "");
    if (rules->flags & MM_RULE_HARD)
        say("In hard mode, a guess must itself be a possible secret.\n");
    say("%s", commands);
}

void text_guess(const game_view *view, const mm_row *row)
{
    (void)row;
    say_board(view);
}

void text_undo(const game_view *view)
{
    say("Guess %zu is taken back.\n", mm_game_turns(view->game) + 1);
    say_board(view);
}

void text_hint(const game_view *view, const mm_hint *hint)
{
    say_suggestion(mm_game_rules(view->game), &(suggestion){.hint = *hint});
}

void text_clue(const game_view *view, const mm_clue *clue, const char *message, bool exact)
{
    (void)view;
    (void)clue;
    (void)exact;
    say("%s\n", message);
}

static void say_result(const mm_game *game)
{
    size_t turns = mm_game_turns(game);
    mm_code secret;
    if (mm_game_state(game) == MM_WON) {
        say("You won in %zu guess%s!\n", turns, plural(turns, "es"));
        return;
    }
    mm_game_secret(game, &secret);
    say("%s The secret was ", mm_game_resigned(game) ? "You gave up." : "You are out of guesses.");
    say_code(mm_game_rules(game), &secret);
    say(".\n");
}

/* Feedback without the guesses spoils nothing. */
static void say_share_lines(const mm_game *game, const char *rule_flags)
{
    size_t hints = mm_game_hints(game), undos = mm_game_undos(game);
    mm_row row;
    uint64_t seed;
    say("\nTo share:\n  %s, %s %zu", terms_of(mm_game_rules(game)).game,
        mm_game_state(game) == MM_WON ? "solved in" : "not solved after", mm_game_turns(game));
    if (hints)
        say(", with %zu hint%s", hints, plural(hints, "s"));
    if (undos)
        say("%s %zu undo%s", hints ? " and" : ", with", undos, plural(undos, "s"));
    for (size_t i = 0; mm_game_row(game, i, &row) == MM_SUCCESS; i++)
        say("%s%s", i % SHARED_ROWS_PER_LINE ? " / " : "\n  ", feedback_word(&row.feedback).text);
    if (mm_game_seed(game, &seed) == MM_SUCCESS)
        say("\n  Replay it: mm-cli%s --seed %" PRIu64, rule_flags, seed);
    say("\n");
}

void text_game_end(const game_view *view, const char *rule_flags)
{
    if (mm_game_state(view->game) != MM_PLAYING) {
        say_result(view->game);
        say_share_lines(view->game, rule_flags);
    } else if (view->path && view->saved) {
        say("The game is saved. Go on with: mm-cli --resume %s\n", quote(view->path).text);
    } else {
        say("The game is left unfinished.\n");
    }
}

static void say_empty_row(const mm_game *game)
{
    say("%2zu | ", mm_game_turns(game) + 1);
    for (uint32_t peg = 0; peg < mm_game_rules(game)->pegs; peg++)
        say(". ");
    say("|\n");
}

void draw_game(const game_view *view, const char *note)
{
    capture said;
    begin_capture(&said);
    say_legend(mm_game_rules(view->game));
    say("\n");
    char *head = end_capture(&said);

    begin_capture(&said);
    SAY_RENDERED(mm_game_render, view->game, console.paint);
    if (mm_game_state(view->game) == MM_PLAYING)
        say_empty_row(view->game);
    char *board = end_capture(&said);

    begin_capture(&said);
    say("\n%s%s", note, *note ? "\n" : "");
    say_what_next(view);
    char *foot = end_capture(&said);

    draw_screen(head, board, foot);
    free(head);
    free(board);
    free(foot);
}

#include "report/text_game.h"

#include "io/console.h"
#include "report/colors.h"
#include "report/pegs.h"
#include "report/share.h"
#include "report/text_parts.h"
#include "report/words.h"

static void say_legend(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    say_goal(rules, view->daily);
    say_colors(rules);
    say_scoring(rules);
}

static void say_what_next(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    size_t turns = mm_game_turns(view->game);
    if (mm_game_state(view->game) != MM_PLAYING)
        return;
    if (rules->max_guesses) {
        say_guesses_left(rules, turns);
        say("%s", turns ? "\n" : " ");
    }
    if (turns == 0)
        say_first_step(rules);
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
    say_legend(view);
    if (mm_game_turns(view->game))
        say_board(view);
    else
        say_what_next(view);
}

static void say_how_to_guess(const mm_rules *rules)
{
    say("Type a guess like %s%s. The order of b and w tells nothing.\n", example_guess(rules).text,
        colors_have_names(rules) ? ", or the colors' names" : "");
    if (rules->flags & MM_RULE_HARD)
        say("In hard mode, a guess must itself be a possible secret.\n");
}

void text_game_help(const game_view *view, const char *commands)
{
    if (!view->screen)
        say_legend(view);
    say_how_to_guess(mm_game_rules(view->game));
    if (view->screen)
        say("Above the board, what is plainly out stands in ( ).\n");
    say("%s", commands);
}

void text_rules(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    say_legend(view);
    say_how_to_guess(rules);
    if (rules->max_guesses)
        say("The limit is %u guess%s.\n", rules->max_guesses, plural(rules->max_guesses, "es"));
    else
        say("There is no limit on guesses.\n");
}

void text_whole_board(const game_view *view)
{
    if (mm_game_turns(view->game) == 0) {
        say("There are no guesses yet.\n");
    } else if (view->screen) {
        board whole = board_of(view->game);
        for (size_t i = 0; i < whole.turns; i++)
            say_board_row(&whole, i);
        free(whole.rows);
    } else {
        SAY_RENDERED(mm_game_render, view->game, console.paint);
    }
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

void text_game_end(const game_view *view, const char *rule_flags)
{
    if (mm_game_state(view->game) != MM_PLAYING) {
        capture said;
        begin_capture(&said);
        say_result(view->game);
        say_captured(view, &said);
        say_share_lines(view, rule_flags);
    } else if (view->path && view->saved) {
        say("The game is saved. Go on with: mm-cli --resume %s\n", quote(view->path).text);
    } else {
        say("The game is left unfinished.\n");
    }
}

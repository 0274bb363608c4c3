/* A game, alone or in a duel, where it is not drawn on a screen. */
#include "report/report.h"

void json_saved(const game_view *view)
{
    if (view->path)
        json_bool("saved", view->saved);
}

void say_legend(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    say_goal(rules, mm_game_day(view->game));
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

void say_board(const game_view *view)
{
    if (console.screen || mm_game_turns(view->game) == 0)
        return;
    say("\n");
    SAY_RENDERED(mm_game_render, view->game, console.paint);
    say_what_next(view);
}

/* A rule's field has its name, with underscores for the dashes. */
static void json_rule(const mm_rules *rules, uint32_t flag)
{
    phrase key = phrase_of("%s", mm_rule_name(flag));
    for (char *dash; (dash = strchr(key.text, '-'));)
        *dash = '_';
    json_bool(key.text, rules->flags & flag);
}

static void json_game_start(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    mm_row row;
    json_begin_event("start");
    json_integer("pegs", rules->pegs);
    json_integer("colors", rules->colors);
    json_string("symbols", symbols_of(rules).text);
    json_integer("max_guesses", rules->max_guesses);
    json_rule(rules, MM_RULE_NO_REPEATS);
    json_rule(rules, MM_RULE_HARD);
    json_integer("turns", mm_game_turns(view->game));
    json_open("rows", '[');
    for (size_t i = 0; mm_game_row(view->game, i, &row) == MM_SUCCESS; i++)
        json_row_object(NULL, rules, &row);
    json_close(']');
    json_saved(view);
    if (colors_are_chosen(rules)) {
        json_open("names", '[');
        for (uint32_t color = 0; color < rules->colors; color++)
            json_string(NULL, mm_color_name(rules, color));
        json_close(']');
    }
    /* The other rules are there only if they hold. */
    for (uint32_t flag = MM_RULE_HARD << 1; mm_rule_name(flag); flag <<= 1)
        if (rules->flags & flag)
            json_rule(rules, flag);
    json_end_event();
}

void tell_game_start(const game_view *view)
{
    if (console.json) {
        json_game_start(view);
    } else if (!console.screen) {
        say_legend(view);
        if (mm_game_turns(view->game))
            say_board(view);
        else
            say_what_next(view);
    }
}

void tell_guess(const game_view *view)
{
    const size_t turn = mm_game_turns(view->game);
    mm_row row;
    if (!console.json) {
        say_board(view);
        return;
    }
    mm_game_row(view->game, turn - 1, &row);
    json_begin_guess(mm_game_rules(view->game), turn, &row, mm_game_state(view->game));
    json_saved(view);
    json_end_event();
}

void say_how_to_guess(const mm_rules *rules)
{
    say("Type a guess like %s%s. The order of b and w tells nothing.\n", example_guess(rules).text,
        colors_have_names(rules) ? ", or the colors' names" : "");
    if (rules->flags & MM_RULE_HARD)
        say("In hard mode, a guess must itself be a possible secret.\n");
}

void say_game_help(const game_view *view)
{
    if (!console.screen)
        say_legend(view);
    say_how_to_guess(mm_game_rules(view->game));
    if (console.screen)
        say("Above the board, what is plainly out stands in ( ).\n");
}

void say_share_lines(const mm_game *game)
{
    uint64_t seed;
    const bool has_emoji = shows_unicode() && !is_linux_console();
    RENDERED(lines, mm_game_share, game, has_emoji ? 0 : MM_SHARE_ASCII);
    begin_capture();
    say("\nTo share:\n");
    for (const char *each = strtok(lines, "\n"); each; each = strtok(NULL, "\n"))
        say("  %s\n", each);
    say_capture_folded();
    free(lines);
    /* A command is not folded, so that it can be copied. */
    if (mm_game_seed(game, &seed) == MM_SUCCESS)
        say("  Replay it: mm-cli%s\n",
            replay_flags(mm_game_rules(game), mm_game_day(game), seed).text);
}

/* What a game looks like: on the screen, as plain lines and as JSON. */
#include "advice.h"
#include "play.h"
#include "screen.h"

static void say_legend(const session *s)
{
    const mm_rules *rules = &s->rules;
    say("Mastermind: find the secret code of %u peg%s. %s%s\n", rules->pegs,
        plural(rules->pegs, "s"),
        rules->flags & MM_RULE_NO_REPEATS ? "No color repeats." : "Colors may repeat.",
        rules->flags & MM_RULE_HARD ? " Hard mode." : "");
    say_colors(rules);
    say("Each b is a right color in the right place, each w one in a wrong place.\n");
}

static word example_guess(const mm_rules *rules)
{
    mm_code code = {.length = (uint8_t)rules->pegs};
    for (uint32_t i = 0; i < rules->pegs; i++)
        code.pegs[i] =
            (uint8_t)((2 + (rules->flags & MM_RULE_NO_REPEATS ? i : i / 2)) % rules->colors);
    return code_word(rules, &code);
}

static void say_what_next(const session *s)
{
    size_t turns = mm_game_turns(s->game), left = s->rules.max_guesses - turns;
    if (mm_game_state(s->game) != MM_PLAYING)
        return;
    if (s->rules.max_guesses)
        say("%zu guess%s left.%s", left, plural(left, "es"), turns && !s->screen ? "\n" : " ");
    else if (s->screen)
        say("No limit on guesses. ");
    if (turns == 0)
        say("Type a guess like %s, or help.\n", example_guess(&s->rules).text);
    else if (s->screen)
        say("Type a guess, hint, clue, undo, help or quit.\n");
}

static void json_start(const session *s)
{
    const mm_rules *rules = &s->rules;
    mm_row row;
    json_begin("start");
    say(",\"pegs\":%u,\"colors\":%u,\"symbols\":\"", rules->pegs, rules->colors);
    for (uint32_t color = 0; color < rules->colors; color++)
        say("%c", mm_color_symbol(rules, color));
    say("\",\"max_guesses\":%u", rules->max_guesses);
    json_bool("no_repeats", rules->flags & MM_RULE_NO_REPEATS);
    json_bool("hard", rules->flags & MM_RULE_HARD);
    say(",\"turns\":%zu,\"rows\":[", mm_game_turns(s->game));
    for (size_t i = 0; mm_game_row(s->game, i, &row) == MM_SUCCESS; i++)
        json_listed_row(rules, i, &row);
    say("]");
    end_move_reply(s);
}

void show_start(const session *s)
{
    if (console.json) {
        json_start(s);
        return;
    }
    say_legend(s);
    if (mm_game_turns(s->game))
        show_board(s);
    else
        say_what_next(s);
}

void show_board(const session *s)
{
    if (s->screen || mm_game_turns(s->game) == 0)
        return;
    say("\n");
    SAY_RENDERED(mm_game_render, s->game, console.paint);
    say_what_next(s);
}

void show_screen(const session *s, const char *note)
{
    capture said;
    begin_capture(&said);
    say_legend(s);
    say("\n");
    char *head = end_capture(&said);

    begin_capture(&said);
    SAY_RENDERED(mm_game_render, s->game, console.paint);
    if (mm_game_state(s->game) == MM_PLAYING)
        say("%2zu | %.*s|\n", mm_game_turns(s->game) + 1, 2 * (int)s->rules.pegs,
            ". . . . . . . . . . . . ");
    char *board = end_capture(&said);

    begin_capture(&said);
    say("\n%s%s", note, *note ? "\n" : "");
    say_what_next(s);
    char *foot = end_capture(&said);

    draw_screen(head, board, foot);
    free(head);
    free(board);
    free(foot);
}

void show_help(const session *s)
{
    capture said;
    begin_capture(&said);
    if (!s->screen)
        say_legend(s);
    say("Type a guess like %s%s. The order of b and w tells nothing.\n",
        example_guess(&s->rules).text, s->rules.symbols[0] ? "" : ", or the colors' names");
    if (s->rules.flags & MM_RULE_HARD)
        say("In hard mode, a guess must itself be a possible secret.\n");
    say("  hint     the best next guess          undo     take back a guess\n"
        "  clue     one thing the rows prove     give up  see the secret\n"
        "  left     how many secrets still fit   quit     leave\n");
    char *text = end_capture(&said);
    reply_help(text);
    free(text);
}

void end_move_reply(const session *s)
{
    if (s->path)
        json_bool("saved", s->saved);
    json_end();
}

/* Feedback without the guesses spoils nothing. */
static void say_share_lines(const session *s, const char *seed)
{
    size_t turns = mm_game_turns(s->game), hints = mm_game_hints(s->game);
    size_t undos = mm_game_undos(s->game);
    mm_row row;
    say("\nTo share:\n  Mastermind, %s %zu",
        mm_game_state(s->game) == MM_WON ? "solved in" : "not solved after", turns);
    if (hints)
        say(", with %zu hint%s", hints, plural(hints, "s"));
    if (undos)
        say("%s %zu undo%s", hints ? " and" : ", with", undos, plural(undos, "s"));
    for (size_t i = 0; mm_game_row(s->game, i, &row) == MM_SUCCESS; i++)
        say("%s%s", i % 8 ? " / " : "\n  ", feedback_word(&row.feedback).text);
    if (*seed)
        say("\n  Replay it: mm-cli%s --seed %s", rule_flags(&s->rules).text, seed);
    say("\n");
}

static void say_result(const session *s, const mm_code *secret)
{
    size_t turns = mm_game_turns(s->game);
    if (mm_game_state(s->game) == MM_WON) {
        say("You won in %zu guess%s!\n", turns, plural(turns, "es"));
        return;
    }
    bool ran_out = turns == (s->rules.max_guesses ? s->rules.max_guesses : MM_MAX_GUESSES);
    say("%s The secret was ", ran_out ? "You are out of guesses." : "You gave up.");
    say_code(&s->rules, secret);
    say(".\n");
}

void show_end(const session *s)
{
    mm_code secret;
    uint64_t number;
    char seed[24] = "";
    bool over = mm_game_secret(s->game, &secret) == MM_SUCCESS;
    if (mm_game_seed(s->game, &number) == MM_SUCCESS)
        snprintf(seed, sizeof seed, "%" PRIu64, number);
    if (console.json) {
        json_begin_end(mm_game_state(s->game), mm_game_turns(s->game));
        if (over)
            json_text("secret", code_word(&s->rules, &secret).text);
        if (*seed)
            json_text("seed", seed);
        say(",\"hints\":%zu,\"undos\":%zu", mm_game_hints(s->game), mm_game_undos(s->game));
        end_move_reply(s);
    } else if (over) {
        say_result(s, &secret);
        say_share_lines(s, seed);
    } else if (s->path && s->saved) {
        say("The game is saved in %s. Go on with --resume.\n", quote(s->path).text);
    } else {
        say("The game is left unfinished.\n");
    }
}

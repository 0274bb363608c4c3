/* Two players at one keyboard, who take turns to hide a code. */
#include "commands/duel.h"

#include "commands/mistyping.h"
#include "io/echo.h"
#include "io/editor.h"
#include "io/input.h"
#include "io/screen.h"
#include "io/signals.h"
#include "io/terminal.h"
#include "options/rules.h"
#include "report/game_screen.h"

#define USUAL_ROUNDS 2
/* Giving up must not pay. Without a limit it costs what the boxed game allows, or more. */
#define BOXED_GUESSES 10

/* Without the editor, which would show the code and bring it back later. */
static bool read_unseen(line *typed)
{
    const bool interactive = console.interactive;
    hide_typing();
    if (interactive)
        say("Code> ");
    console.interactive = false;
    bool got = read_line("", typed);
    console.interactive = interactive;
    show_typing();
    if (interactive)
        say("\n");
    return got;
}

/* The library's own message would quote the code. */
static void refuse_unseen(mm_status status)
{
    mm_error error = {.status = status};
    snprintf(error.message, sizeof error.message, "That code %s. Type it again, or quit.",
             status == MM_ERR_LENGTH         ? "has the wrong length"
             : status == MM_ERR_REPEAT       ? "has a repeat, which the rules forbid"
             : status == MM_ERR_LEADING_ZERO ? "starts with 0, which the rules forbid"
                                             : "has something that is not on this board");
    report->refusal(&error);
}

/* NULL to leave. */
static mm_game *hide_a_code(const mm_rules *rules)
{
    for (line typed; read_unseen(&typed);) {
        mm_code secret;
        mm_game *game;
        mm_status status = mm_line_check(typed.text, typed.size, NULL);
        if (!status && !(status = mm_code_parse(rules, typed.text, &secret, NULL)) &&
            !(status = mm_game_create_with_secret(rules, &secret, &game)))
            return game;
        if (status == MM_ERR_MEMORY)
            out_of_memory();
        if (line_means(&typed, "quit"))
            break;
        if (!is_blank(&typed))
            refuse_unseen(status);
    }
    return NULL;
}

static const char *duel_command(size_t index)
{
    static const char *const words[] = {"help", "give up", "quit", NULL};
    return words[index];
}

/* False to leave. There are no hints against a person, and nothing is taken back. */
static bool take_duel_turn(mm_game *game, const game_view *view, const line *typed)
{
    static const prompt_language language = {duel_command, "a guess", ""};
    mm_row row;
    mm_error error;
    if (!mm_line_check(typed->text, typed->size, &error) &&
        !mm_code_parse(mm_game_rules(game), typed->text, &row.guess, &error) &&
        !mm_game_check(game, &row.guess, &error)) {
        remember_line(typed->text);
        if (mm_game_guess(game, &row.guess, &row.feedback))
            out_of_memory();
        report->guess(view, &row);
    } else if (line_means(typed, "give up") || line_means(typed, "resign")) {
        mm_game_resign(game);
    } else if (line_means(typed, "help")) {
        report->game_help(view, "A duel has no hints and no undo. You may give up, or quit.\n");
    } else if (line_means(typed, "quit")) {
        return false;
    } else {
        explain_mistyping(&language, mm_game_rules(game), typed, &error);
        report->refusal(&error);
    }
    return true;
}

/* False to leave. */
static bool break_the_code(mm_game *game, unsigned breaker)
{
    const game_view view = {
        .unaided = true, .game = game, .screen = console.interactive && is_screen(stdout)};
    report->game_start(&view);
    if (view.screen) {
        clear_screen();
        draw_game(&view, "");
    }
    bool staying = true;
    while (staying && mm_game_state(game) == MM_PLAYING) {
        char prompt[48];
        line typed;
        capture said;
        snprintf(prompt, sizeof prompt, "Player %u, guess %zu> ", breaker, mm_game_turns(game) + 1);
        if (!read_line(prompt, &typed))
            return false;
        if (view.screen)
            begin_capture(&said);
        staying = is_blank(&typed) || take_duel_turn(game, &view, &typed);
        if (view.screen) {
            char *note = end_capture(&said);
            draw_game(&view, note);
            free(note);
        }
    }
    return staying;
}

static size_t points_for(const mm_game *game)
{
    const size_t turns = mm_game_turns(game), limit = mm_game_rules(game)->max_guesses;
    if (!mm_game_resigned(game))
        return turns;
    return limit ? limit : turns < BOXED_GUESSES ? BOXED_GUESSES : turns + 1;
}

static bool play_round(const mm_rules *rules, duel *match)
{
    match->maker = 1 + (unsigned)(match->played % 2);
    report->round(rules, match);
    mm_game *game = hide_a_code(rules);
    bool finished = game && break_the_code(game, 3 - match->maker);
    if (finished) {
        match->points[match->maker - 1] += points_for(game);
        match->played++;
        report->round_end(match, game, points_for(game));
    }
    mm_game_destroy(game);
    return finished;
}

exit_status run_duel(const options *opts)
{
    mm_rules rules;
    duel match = {.rounds =
                      opts->text[OPT_ROUNDS] ? (size_t)opts->number[OPT_ROUNDS] : USUAL_ROUNDS};
    if (rules_from(opts, &rules))
        return BAD_USAGE;
    catch_interrupt();
    while (match.played < match.rounds && play_round(&rules, &match))
        continue;
    report->duel_end(&match);
    return close_input() ? SUCCEEDED : FAILED;
}

/* mm-cli duel: two players at one keyboard, who take turns to hide a code. */
#include "commands/commands.h"

#define USUAL_ROUNDS 2
/* Giving up must not pay. Without a limit it costs what the boxed game allows, or more. */
#define BOXED_GUESSES 10

typedef struct duel {
    mm_rules rules;
    size_t rounds, played, points[2];
    unsigned maker, breaker; /* in the present round: player 1 or 2 */
    game_view view;          /* has no game until the code is hidden */
} duel;

/* ---- Hiding a code ---- */

static phrase ask_for_code(void *state)
{
    const duel *match = state;
    return phrase_of("%s", match->view.game ? "" : "Code> ");
}

static mm_status take_code(void *state, const char *text, mm_error *error)
{
    duel *match = state;
    mm_code secret;
    const bool read = mm_code_parse(&match->rules, text, &secret, error) == MM_SUCCESS;
    if (read && mm_secret_check(&match->rules, &secret, error) == MM_SUCCESS) {
        if (mm_game_create_with_secret(&match->rules, &secret, &match->view.game))
            out_of_memory();
        return MM_SUCCESS;
    }
    /* The library's own message would quote the code. */
    const char *fault = "has something that is not on this board";
    if (error->status == MM_ERR_LENGTH)
        fault = "has the wrong length";
    else if (error->status == MM_ERR_REPEAT)
        fault = "has a repeat, which the rules forbid";
    else if (read)
        fault = "cannot be the secret under these rules";
    snprintf(error->message, sizeof error->message, "That code %s. Type it again, or quit.", fault);
    return error->status;
}

/* False to leave. */
static bool hide_a_code(duel *match)
{
    static const prompt_command commands[] = {{.words = "quit"}, {0}};
    if (console.json) {
        json_begin_event("round");
        json_integer("round", match->played + 1);
        json_integer("maker", match->maker);
        json_end_event();
    } else {
        say("%sRound %zu of %zu. Player %u, type a code of %s; it stays unseen.\n",
            match->played ? "\n" : "", match->played + 1, match->rounds, match->maker,
            code_length(&match->rules).text);
        say_colors(&match->rules);
    }
    return converse(&(prompt){match, &match->rules, ask_for_code, take_code, "a code", commands,
                              .unseen = true});
}

/* ---- Breaking it ---- */

static phrase ask_for_guess(void *state)
{
    const duel *match = state;
    if (mm_game_state(match->view.game) != MM_PLAYING)
        return (phrase){""};
    return phrase_of("Player %u, guess %zu> ", match->breaker, mm_game_turns(match->view.game) + 1);
}

static mm_status take_guess(void *state, const char *text, mm_error *error)
{
    duel *match = state;
    if (play_guess(match->view.game, text, error))
        return error->status;
    tell_guess(&match->view);
    return MM_SUCCESS;
}

static void give_up(void *state)
{
    duel *match = state;
    mm_game_resign(match->view.game);
}

static void tell_help(void *state)
{
    duel *match = state;
    begin_capture();
    say_game_help(&match->view);
    say("A duel has no hints and no undo. You may give up, or quit.\n");
    tell_capture_as_help();
}

/* False to leave. */
static bool break_the_code(duel *match)
{
    static const prompt_command commands[] = {
        {"help", .run = tell_help}, {"give up", .run = give_up}, {.words = "quit"}, {0}};
    tell_game_start(&match->view);
    if (console.screen) {
        clear_screen();
        begin_capture();
        draw_game(&match->view);
    }
    return converse(&(prompt){match, &match->rules, ask_for_guess, take_guess, "a guess", commands,
                              .view = &match->view});
}

/* ---- The score ---- */

static size_t points_for(const mm_game *game)
{
    const size_t turns = mm_game_turns(game), limit = mm_game_rules(game)->max_guesses;
    if (!mm_game_resigned(game))
        return turns;
    if (limit)
        return limit;
    return turns < BOXED_GUESSES ? BOXED_GUESSES : turns + 1;
}

static void json_points(const duel *match)
{
    json_open("points", '[');
    json_integer(NULL, match->points[0]);
    json_integer(NULL, match->points[1]);
    json_close(']');
}

static void score_round(duel *match)
{
    const mm_game *game = match->view.game;
    const size_t turns = mm_game_turns(game), points = points_for(game);
    mm_code secret;
    mm_game_secret(game, &secret);
    match->points[match->maker - 1] += points;
    match->played++;
    if (console.json) {
        json_begin_end(mm_game_state(game), turns);
        json_code("secret", &match->rules, &secret);
        json_points(match);
        json_end_event();
        return;
    }
    if (mm_game_state(game) == MM_WON)
        say("Player %u found it in %zu guess%s.\n", match->breaker, turns, plural(turns, "es"));
    else
        say("Player %u %s. The code was %s.\n", match->breaker,
            mm_game_resigned(game) ? "gave up" : "is out of guesses",
            pegs_word(&match->rules, &secret).text);
    say("Player %u scores %zu point%s. Player 1 has %zu, and player 2 has %zu.\n", match->maker,
        points, plural(points, "s"), match->points[0], match->points[1]);
}

static void tell_result(const duel *match)
{
    const size_t *points = match->points;
    unsigned winner = 0;
    if (points[0] != points[1])
        winner = points[0] > points[1] ? 1 : 2;
    const bool finished = match->played == match->rounds;
    if (console.json) {
        json_begin_event("duel");
        json_points(match);
        json_bool("finished", finished);
        if (finished)
            json_integer("winner", winner);
        json_end_event();
    } else if (!finished) {
        say("The duel is left unfinished.\n");
    } else if (winner) {
        say("\nPlayer %u wins, %zu to %zu!\n", winner, points[winner - 1], points[2 - winner]);
    } else {
        say("\nIt is a draw, at %zu each.\n", points[0]);
    }
}

static exit_status run_duel(const options *opts)
{
    duel match = {.rounds =
                      opts->text[OPT_ROUNDS] ? (size_t)opts->number[OPT_ROUNDS] : USUAL_ROUNDS};
    if (rules_from(opts, &match.rules))
        return BAD_USAGE;
    catch_interrupt();
    for (bool staying = true; staying && match.played < match.rounds;) {
        match.maker = 1 + (unsigned)(match.played % 2);
        match.breaker = 3 - match.maker;
        match.view = (game_view){.unaided = true};
        staying = hide_a_code(&match) && break_the_code(&match);
        if (staying)
            score_round(&match);
        mm_game_destroy(match.view.game);
    }
    tell_result(&match);
    return SUCCEEDED;
}

const command duel_command = {
    .name = "duel",
    .run = run_duel,
    .own_options = OPTION(OPT_ROUNDS),
    .summary = "Play against each other at one keyboard",
    .details = "One types a code unseen and the other guesses it; then you swap.\n"
               "The codemaker scores a point for each guess. There are no hints and no undo.\n",
};

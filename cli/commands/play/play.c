/* The loop that plays games. */
#include "commands/play/play.h"

#include "commands/play/start.h"
#include "commands/play/turn.h"
#include "commands/review.h"
#include "io/screen.h"
#include "io/signals.h"
#include "io/terminal.h"
#include "options/rule_flags.h"
#include "options/search.h"
#include "report/text_game.h"

/* On a screen, all that is said between these two becomes the note below the board. */
static void begin_step(const session *s, capture *said)
{
    if (s->screen)
        begin_capture(said);
}

static void end_step(const session *s, capture *said)
{
    if (!s->screen)
        return;
    char *note = end_capture(said);
    game_view view = view_of(s);
    draw_game(&view, note);
    free(note);
}

static void begin_game(session *s)
{
    capture said;
    if (s->screen)
        clear_screen();
    begin_step(s, &said);
    if (!s->saved)
        save_game(s);
    game_view view = view_of(s);
    report->game_start(&view);
    end_step(s, &said);
}

static void take_turns(session *s)
{
    line typed;
    char prompt[32];
    capture said;
    while (mm_game_state(s->game) == MM_PLAYING && !s->leaving) {
        snprintf(prompt, sizeof prompt, "Guess %zu> ", mm_game_turns(s->game) + 1);
        if (!read_line(prompt, &typed))
            return;
        begin_step(s, &said);
        if (!is_blank(&typed))
            take_turn(s, &typed);
        end_step(s, &said);
    }
}

static void end_game(const session *s)
{
    game_view view = view_of(s);
    char *flags = rule_flags(&s->rules);
    report->game_end(&view, flags);
    free(flags);
}

static void offer_review(session *s)
{
    say("\n");
    if (mm_game_turns(s->game) > 0 && ask_yes("Review your moves? [y/N] ")) {
        say("\n");
        review_rows(&s->rules, solver_of(s));
        say("\n");
    }
}

static bool wants_another_game(const session *s)
{
    return console.interactive && ask_yes(s->path ? "Play another game, saved over this one? [y/N] "
                                                  : "Play another game? [y/N] ");
}

exit_status run_play(const options *opts)
{
    session s = {.opts = opts, .screen = console.interactive && is_screen(stdout)};
    exit_status status = start_first_game(&s);
    catch_interrupt();
    /* Opened now, so that wrong settings are refused before the game and not at its first hint. */
    if (!status)
        status = open_solver(opts, &s.rules, s.game, &s.solver);
    while (!status) {
        begin_game(&s);
        take_turns(&s);
        end_game(&s);
        if (!console.interactive || mm_game_state(s.game) == MM_PLAYING)
            break;
        offer_review(&s);
        if (!wants_another_game(&s))
            break;
        status = start_another_game(&s);
    }
    forget_game(&s);
    return close_input() ? status : FAILED;
}

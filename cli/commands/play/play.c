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
#include "report/game_screen.h"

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
        save_to_path(s);
    game_view view = view_of(s);
    report->game_start(&view);
    if (s->notice)
        say("%s", s->notice);
    if (s->daily && s->kept && mm_game_state(s->game) != MM_PLAYING)
        say("This daily game is over. Each day has one.\n");
    end_step(s, &said);
}

static void take_turns(session *s)
{
    line typed;
    char prompt[32];
    capture said;
    while (mm_game_state(s->game) == MM_PLAYING && !s->leaving && !s->wants_new) {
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
    if (s->kept && !s->path && mm_game_state(s->game) == MM_PLAYING)
        say("It is kept, and the next start offers it.\n");
}

static void review_game(session *s)
{
    say("\n");
    if (mm_game_turns(s->game) > 0)
        review_rows(&s->rules, solver_of(s));
    else
        say("There is no guess to review.\n");
    say("\n");
}

/* Some commands still make sense once the game is over. They are not taken for a No. */
static bool ask_after_game(session *s, const char *question, const char *same_as_yes)
{
    line typed;
    while (console.interactive) {
        if (!read_line(question, &typed) || line_means(&typed, "quit"))
            console.interactive = false; /* that answers the later questions too */
        else if (line_means(&typed, "yes") || line_means(&typed, same_as_yes))
            return true;
        else if (line_means(&typed, "review"))
            review_game(s);
        else if (!obey_after_game(s, &typed) || s->wants_new)
            break;
    }
    return false;
}

static bool wants_another_game(session *s)
{
    if (s->wants_new)
        return true;
    if (!console.interactive || mm_game_state(s->game) == MM_PLAYING)
        return false;
    say("\n");
    if (mm_game_turns(s->game) > 0 && ask_after_game(s, "Review your moves? [y/N] ", "review"))
        review_game(s);
    return s->wants_new || ask_after_game(s,
                                          s->path ? "Play another game, saved over this one? [y/N] "
                                                  : "Play another game? [y/N] ",
                                          "new");
}

exit_status run_play(const options *opts)
{
    session s = {.opts = opts,
                 .screen = console.interactive && is_screen(stdout),
                 .remembers = console.interactive && !opts->text[OPT_NO_HISTORY]};
    exit_status status = start_first_game(&s);
    catch_interrupt();
    /* Opened now, so that wrong settings are refused before the game and not at its first hint. */
    if (!status)
        status = open_solver(opts, &s.rules, s.game, &s.solver);
    while (!status) {
        begin_game(&s);
        take_turns(&s);
        end_game(&s);
        if (!wants_another_game(&s))
            break;
        status = start_another_game(&s);
    }
    forget_game(&s);
    return close_input() ? status : FAILED;
}

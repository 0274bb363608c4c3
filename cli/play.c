/* Starting games, and the loop that plays them. */
#include "play.h"

#include "advice.h"
#include "files.h"
#include "screen.h"

#include <time.h>
#include <unistd.h>

static uint64_t daily_seed(void)
{
    time_t now = time(NULL);
    struct tm day = {0};
    tzset();
    localtime_r(&now, &day);
    int date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)date;
}

static int check_created(mm_status status)
{
    if (!status)
        return 0;
    return fail(FAILED, mm_status_string(status), "Cannot start a game: %s.",
                status == MM_ERR_ENTROPY ? "the system gave no random bytes; try --seed"
                                         : "there is not enough memory");
}

static int create_game(session *s)
{
    const options *opts = s->opts;
    const char *given = opts->text[OPT_SECRET];
    mm_code secret;
    if (rules_from(opts, &s->rules) || (given && code_from(&s->rules, "--secret", given, &secret)))
        return BAD_USAGE;
    if ((s->path = opts->text[OPT_SAVE]) && check_save_path(s->path))
        return FAILED;
    if (given)
        return check_created(mm_game_create_with_secret(&s->rules, &secret, &s->game));
    if (!opts->text[OPT_SEED] && !opts->text[OPT_DAILY])
        return check_created(mm_game_create(&s->rules, NULL, &s->game));
    uint64_t seed = opts->text[OPT_DAILY] ? daily_seed() : opts->number[OPT_SEED];
    return check_created(mm_game_create_seeded(&s->rules, seed, &s->game));
}

static int resume_game(session *s)
{
    file saved;
    mm_error error;
    int status = read_file(s->path = s->opts->text[OPT_RESUME], false, &saved);
    if (!status && mm_game_load(saved.text, saved.size, &s->game, &error))
        status = fail_in_file(&saved, &error);
    free(saved.text);
    if (status)
        return status;
    s->rules = *mm_game_rules(s->game);
    s->saved = true;
    return check_agreement(s->opts, &s->rules);
}

/* On the screen, what a step says becomes the note below the board. `typed` is NULL at the start.
 */
static bool step(session *s, const line *typed)
{
    capture said;
    bool more = true;
    if (s->screen)
        begin_capture(&said);
    if (typed && !is_blank(typed))
        more = take_turn(s, typed);
    if (!typed && !s->saved)
        save_game(s);
    if (!typed && !s->screen)
        show_start(s);
    if (s->screen) {
        char *note = end_capture(&said);
        show_screen(s, note);
        free(note);
    }
    return more;
}

static void play_game(session *s)
{
    line typed;
    char prompt[32];
    if (s->screen)
        clear_screen();
    for (bool more = step(s, NULL); more && mm_game_state(s->game) == MM_PLAYING;) {
        snprintf(prompt, sizeof prompt, "Guess %zu> ", mm_game_turns(s->game) + 1);
        more = read_line(prompt, &typed) && step(s, &typed);
    }
    show_end(s);
}

/* Offers a review, and says whether the player wants another game. */
static bool afterwards(session *s)
{
    if (!console.interactive || mm_game_state(s->game) == MM_PLAYING)
        return false;
    say("\n");
    if (mm_game_turns(s->game) > 0 && ask_yes("Review your moves? [y/N] ")) {
        say("\n");
        print_review(&s->rules, solver_of(s));
        say("\n");
    }
    return console.interactive && ask_yes(s->path ? "Play another game, saved over this one? [y/N] "
                                                  : "Play another game? [y/N] ");
}

static void forget_game(session *s)
{
    mm_solver_destroy(s->solver);
    mm_game_destroy(s->game);
    *s = (session){.opts = s->opts, .rules = s->rules, .path = s->path, .screen = s->screen};
}

int run_play(const options *opts)
{
    session s = {.opts = opts, .screen = console.interactive && is_screen(STDOUT_FILENO)};
    int status = opts->text[OPT_RESUME] ? resume_game(&s) : create_game(&s);
    if (!status)
        status = open_solver(opts, &s.rules, s.game, &s.solver);
    while (!status) {
        play_game(&s);
        if (!afterwards(&s))
            break;
        forget_game(&s);
        status = check_created(mm_game_create(&s.rules, NULL, &s.game));
    }
    forget_game(&s);
    return close_input() ? FAILED : status;
}

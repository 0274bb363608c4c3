/* mm-cli play: what each line does in a game, and what comes after it. */
#include "commands/commands.h"

/* The solver, with the game's rows as they are now. NULL, with a refusal, if that fails. */
static mm_solver *solver_of(session *s)
{
    mm_error error;
    if (mm_solver_set_game(s->solver, s->view.game, &error))
        refuse_with(&error);
    return error.status ? NULL : s->solver;
}

static void note_hint(session *s)
{
    mm_game_note_hint(s->view.game);
    save_game(s);
}

/* ---- Moves ---- */

mm_status play_guess(mm_game *game, const char *text, mm_error *error)
{
    mm_code guess;
    if (parse_code(mm_game_rules(game), text, &guess, error) || mm_game_check(game, &guess, error))
        return error->status;
    if (mm_game_guess(game, &guess, NULL))
        out_of_memory(); /* the guess was checked, so nothing else can be at fault */
    return MM_SUCCESS;
}

static void point_out_repeat(const mm_game *game)
{
    mm_row last, earlier;
    mm_game_row(game, mm_game_turns(game) - 1, &last);
    for (size_t i = 0; i + 1 < mm_game_turns(game); i++) {
        mm_game_row(game, i, &earlier);
        if (memcmp(&earlier.guess, &last.guess, sizeof last.guess) == 0) {
            say("That repeats guess %zu.\n", i + 1);
            return;
        }
    }
}

static mm_status take_guess(void *state, const char *text, mm_error *error)
{
    session *s = state;
    if (play_guess(s->view.game, text, error))
        return error->status;
    save_game(s);
    tell_guess(&s->view);
    if (console.interactive)
        point_out_repeat(s->view.game);
    return MM_SUCCESS;
}

static void undo(void *state)
{
    session *s = state;
    if (mm_game_undo(s->view.game)) {
        refuse(MM_ERR_NOT_FOUND, "There is no guess to undo.");
        return;
    }
    save_game(s);
    if (console.json) {
        json_begin_event("undo");
        json_integer("turns", mm_game_turns(s->view.game));
        json_saved(&s->view);
        json_end_event();
    } else {
        say("Guess %zu is taken back.\n", mm_game_turns(s->view.game) + 1);
        say_board(&s->view);
    }
}

static void give_up(void *state)
{
    session *s = state;
    mm_game_resign(s->view.game);
    save_game(s);
}

/* ---- Help from the solver ---- */

static void hint(void *state)
{
    session *s = state;
    suggestion next = {0};
    mm_error error;
    if (!solver_of(s))
        return;
    if (mm_solver_suggest(s->solver, strategy_from(s->opts), &next.hint, &error)) {
        refuse_with(&error);
        return;
    }
    note_hint(s);
    if (console.json) {
        json_begin_hint(&s->rules, &next);
        json_saved(&s->view);
        json_end_event();
    } else {
        say_suggestion(&s->rules, &next);
    }
}

static void left(void *state)
{
    session *s = state;
    uint64_t count;
    bool exact;
    mm_error error;
    if (!solver_of(s))
        return;
    if (mm_solver_count(s->solver, &count, &exact, &error)) {
        refuse_with(&error);
    } else if (console.json) {
        json_begin_event("left");
        json_integer("left", count);
        json_bool("exact", exact);
        json_end_event();
    } else {
        say_left(count, exact);
    }
}

static void clue(void *state)
{
    session *s = state;
    static given_clue given;
    if (!mm_game_next_clue(s->view.game, s->solver, &given.fact, &given.error))
        save_game(s);
    tell_clue(&s->rules, s->solver, &given, &s->view);
}

/* Without a step there is nothing to learn, and that is no hint. */
static void why(void *state)
{
    session *s = state;
    mm_reasons *reasons;
    mm_error error;
    if (!solver_of(s))
        return;
    if (mm_solver_reasons(s->solver, &reasons, &error)) {
        refuse_with(&error);
        return;
    }
    if (mm_reasons_steps(reasons))
        note_hint(s);
    if (console.json) {
        json_begin_event("why");
        json_steps(&s->rules, reasons);
        json_conclusion(reasons);
        json_saved(&s->view);
        json_end_event();
    } else {
        tell_steps(&s->rules, reasons);
    }
    mm_reasons_destroy(reasons);
}

/* It tells what the rows leave and what was better, and so in a game it counts as a hint. */
static void review(void *state)
{
    session *s = state;
    const bool playing = mm_game_state(s->view.game) == MM_PLAYING;
    if (!playing)
        say("\n");
    if (mm_game_turns(s->view.game) == 0)
        refuse(MM_ERR_NOT_FOUND, "There is no guess to review.");
    else if (solver_of(s) &&
             tell_review(&(position){.rules = s->rules, .solver = s->solver}) == SUCCEEDED &&
             playing)
        note_hint(s);
    if (!playing)
        say("\n");
}

/* ---- Other commands ---- */

/* Every row, however small the screen. */
static void board(void *state)
{
    const session *s = state;
    const mm_game *game = s->view.game;
    begin_capture();
    if (mm_game_turns(game) == 0)
        say("There are no guesses yet.\n");
    else if (!console.screen)
        SAY_RENDERED(mm_game_render, game, console.paint);
    for (size_t i = 0; console.screen && i < mm_game_turns(game); i++)
        say_tray_row(game, i);
    tell_capture_as_help();
}

static void rules(void *state)
{
    const session *s = state;
    const uint32_t limit = s->rules.max_guesses;
    begin_capture();
    say_legend(&s->view);
    say_how_to_guess(&s->rules);
    if (limit)
        say("The limit is %u guess%s.\n", limit, plural(limit, "es"));
    else
        say("There is no limit on guesses.\n");
    tell_capture_as_help();
}

static void stats(void *state)
{
    const session *s = state;
    tell_stats(s->opts, &s->rules);
}

static void save(void *state, const char *file)
{
    line path = {.size = strlen(file)};
    while (path.size > 0 && strchr(" \t\r", file[path.size - 1]))
        path.size--;
    memcpy(path.text, file, path.size);
    const phrase obstacle = path.size ? save_copy(state, path.text) : (phrase){""};
    if (path.size == 0) {
        refuse(MM_ERR_NOT_FOUND, "save needs a file: save game.mm");
    } else if (*obstacle.text) {
        refuse(MM_ERR_ARGUMENT, phrase_of("Cannot save to that file: %s.", obstacle.text).text);
    } else if (console.json) {
        json_begin_event("saved");
        json_string("file", path.text);
        json_end_event();
    } else {
        say("The game so far is saved in %s.\n", quote(path.text).text);
    }
}

static void new_game(void *state)
{
    session *s = state;
    s->wants_new = true;
}

static void help(void *state);

/* The help lists these in two columns, and so they stand here: left, right, left, right. */
static const prompt_command game_commands[] = {
    {"hint", hint, .summary = "the best next guess"},
    {"undo", undo, .summary = "take back a guess"},
    {"clue", clue, .summary = "one thing the rows prove"},
    {"give up", give_up, .summary = "see the secret"},
    {"left", left, .summary = "how many secrets still fit"},
    {"quit", .summary = "leave"},
    {"help", .run = help},
    {"board", board, .summary = "every row so far", .after_game = true},
    {"rules", rules, .summary = "how the game is played", .after_game = true},
    {"review", review, .summary = "grade your moves (a hint)", .after_game = true},
    {"stats", stats, .summary = "your wins and streaks", .after_game = true},
    {"save", .run_on = save, .summary = "write the game to a FILE", .after_game = true},
    {"new", new_game, .summary = "start another game", .after_game = true},
    {"why", why, .summary = "the steps so far (a hint)"},
    {"resign", .run = give_up},
    {0},
};

static void help(void *state)
{
    const session *s = state;
    begin_capture();
    say_game_help(&s->view);
    say_commands(game_commands);
    tell_capture_as_help();
}

/* ---- From one game to the next ---- */

static void begin_game(session *s)
{
    if (console.screen) {
        clear_screen();
        begin_capture();
    }
    if (!s->view.saved)
        save_to_path(s);
    tell_game_start(&s->view);
    if (s->notice)
        say("%s", s->notice);
    if (s->opts->text[OPT_DAILY] && s->kept.is_current && mm_game_state(s->view.game) != MM_PLAYING)
        say("This daily game is over. Each day has one.\n");
    if (console.screen)
        draw_game(&s->view);
}

static phrase ask_for_guess(void *state)
{
    const session *s = state;
    if (mm_game_state(s->view.game) != MM_PLAYING || s->leaving || s->wants_new)
        return (phrase){""};
    return phrase_of("Guess %zu> ", mm_game_turns(s->view.game) + 1);
}

static void json_game_end(const game_view *view)
{
    const mm_game *game = view->game;
    mm_code secret;
    uint64_t seed;
    json_begin_end(mm_game_state(game), mm_game_turns(game));
    if (mm_game_secret(game, &secret) == MM_SUCCESS)
        json_code("secret", mm_game_rules(game), &secret);
    if (mm_game_seed(game, &seed) == MM_SUCCESS)
        json_seed(seed);
    json_integer("hints", mm_game_hints(game));
    json_integer("undos", mm_game_undos(game));
    json_saved(view);
    json_end_event();
}

static void say_result(const mm_game *game)
{
    const size_t undos = mm_game_undos(game), guesses = mm_game_turns(game) + undos;
    mm_code secret;
    if (mm_game_state(game) == MM_WON) {
        say("You won in %zu guess%s%s!\n", guesses, plural(guesses, "es"),
            undos ? phrase_of(", counting %zu taken back", undos).text : "");
        return;
    }
    mm_game_secret(game, &secret);
    say("%s The secret was ", mm_game_resigned(game) ? "You gave up." : "You are out of guesses.");
    say_code(mm_game_rules(game), &secret);
    say(".\n");
}

/* Without the history, it is not known when a resumed game was begun. */
static void say_what_a_daily_counts(const session *s)
{
    const uint32_t day = mm_game_day(s->view.game);
    if (!day || (!s->remembers && s->opts->text[OPT_RESUME]))
        return;
    if (day != (s->remembers ? date_first_begun(s->view.game, s->kept.begun) : s->kept.begun))
        say("This daily game was not begun on its day, so it does not count for the streak.\n");
    if (s->remembers)
        say_daily_streak(&s->rules);
}

static void tell_game_end(const session *s)
{
    const game_view *view = &s->view;
    if (console.json) {
        json_game_end(view);
    } else if (mm_game_state(view->game) != MM_PLAYING) {
        begin_capture();
        say_result(view->game);
        if (s->on_other_plays)
            say("%s\n", s->on_other_plays);
        say_what_a_daily_counts(s);
        say_capture_folded();
        say_share_lines(view->game);
    } else if (view->path && view->saved) {
        say("The game is saved. Go on with: mm-cli --resume %s\n", quote(view->path).text);
    } else {
        say("The game is left unfinished.\n");
        if (s->kept.is_current && !has_own_file(s->kept.name.text))
            say("It is kept, and the next start offers it.\n");
    }
}

/* Some commands still make sense once the game is over. They are not taken for a No. */
static bool ask_after_game(session *s, const char *question, const char *same_as_yes)
{
    for (line typed; !s->leaving && !s->wants_new;) {
        s->leaving = !read_line(question, &typed) || line_means(typed.text, "quit");
        if (s->leaving || mm_line_check(typed.text, typed.size, NULL))
            break;
        if (line_means(typed.text, "yes") || line_means(typed.text, same_as_yes))
            return true;
        const prompt_command *given = find_prompt_command(game_commands, typed.text);
        if (!given || !given->after_game)
            break;
        obey(given, s, typed.text);
    }
    return false;
}

static bool wants_another_game(session *s)
{
    if (s->wants_new || !console.interactive || mm_game_state(s->view.game) == MM_PLAYING)
        return s->wants_new;
    const char *question = saves_over_last_game(s)
                               ? "Play another game, saved over this one? [y/N] "
                               : "Play another game? [y/N] ";
    say("\n");
    if (mm_game_turns(s->view.game) > 0 && ask_after_game(s, "Review your moves? [y/N] ", "review"))
        review(s);
    return ask_after_game(s, question, "new") || s->wants_new;
}

static exit_status run_play(const options *opts)
{
    session s = {.opts = opts, .remembers = console.interactive && !opts->text[OPT_NO_HISTORY]};
    exit_status status = start_first_game(&s);
    catch_interrupt();
    /* The solver comes first, so that wrong settings are refused now and not at the first hint. */
    while (!status) {
        status = open_solver(opts, &s.rules, s.view.game, &s.solver);
        if (status)
            break;
        begin_game(&s);
        converse(&(prompt){&s, &s.rules, ask_for_guess, take_guess, "a guess", game_commands,
                           .view = &s.view});
        retry_saving(&s);
        tell_game_end(&s);
        if (!wants_another_game(&s)) {
            retry_saving(&s); /* its questions may have left time to make room */
            break;
        }
        status = start_another_game(&s);
    }
    forget_game(&s);
    forget_text(&s.at_path);
    return status;
}

const command play_command = {
    .name = "play",
    .run = run_play,
    .own_options = OPTION(OPT_SEED) | OPTION(OPT_DAILY) | OPTION(OPT_DATE) | OPTION(OPT_SECRET) |
                   OPTION(OPT_SAVE) | OPTION(OPT_RESUME) | OPTION(OPT_NO_HISTORY) |
                   OPTION(OPT_STRATEGY),
    .summary = "Find the code that the computer hides",
    .details = "Type a guess as letters (RRGO), names (red red green orange) or digits (3346).\n"
               "In the game: hint, clue, left, undo, help, give up, quit.\n"
               "Also why, new, board, rules, save FILE, review, stats and resign.\n",
};

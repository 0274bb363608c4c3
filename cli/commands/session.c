/* Where the game of `play` comes from, and where it is saved. */
#include "commands/commands.h"

/* ---- Other plays of the same game ---- */

/* Whether a play is of the session's game, which it has then read. One that was damaged when it was
 * first seen has no id, and is tried for the sake of the complaint if it is of the same day. */
static bool is_same_game(const session *s, kept_play *play)
{
    const uint64_t id = mm_game_id(s->view.game);
    const bool is_of_day = !play->is_over && date_begun(play->name) == mm_game_day(s->view.game);
    const bool may_be = play->id ? play->id == id : is_of_day;
    return id && may_be && mm_game_id(game_of(play)) == id;
}

/* Carries the other plays over to this one. A play that `was_over` takes only those before it. */
static void count_other_plays(session *s, bool was_over)
{
    const kept_plays all = read_history();
    bool counts = !was_over || s->kept;
    begin_capture(); /* whoever needs a damaged game will say so */
    for (size_t i = 0; i < all.count; i++) {
        kept_play *play = &all.plays[i];
        const bool is_own = strcmp(play->name, s->kept_as.text) == 0;
        if (is_own && was_over)
            counts = false;
        if (!is_same_game(s, play))
            continue;
        if (date_begun(play->name) < s->begun)
            s->begun = date_begun(play->name);
        if (counts && !is_own)
            mm_game_carry_over(s->view.game, play->game);
    }
    free(end_capture());
}

static void begin_after_other_plays(session *s)
{
    const mm_game *game = s->view.game;
    const bool is_over = mm_game_state(game) != MM_PLAYING;
    const size_t help = mm_game_hints(game) + mm_game_undos(game);
    count_other_plays(s, is_over);
    if (is_over || mm_game_hints(game) + mm_game_undos(game) == help)
        return;
    char *notice =
        text_of("%sYou have played this game before, so those guesses and hints count too.\n",
                s->notice ? s->notice : "");
    free(s->notice);
    s->notice = notice;
}

/* ---- Saving ---- */

/* The history needs a game with its own file too, in case that game is begun again. */
static bool belongs_in_history(const session *s)
{
    const mm_game *game = s->view.game;
    if (mm_game_state(game) != MM_PLAYING)
        return true;
    const bool begun = mm_game_turns(game) || mm_game_hints(game) || mm_game_undos(game);
    return begun && (!s->view.path || *s->kept_as.text || mm_game_id(game));
}

static void keep_game(session *s)
{
    if (!*s->kept_as.text)
        claim_new_name(s->view.game, s->begun, s->view.path, &s->kept_as);
    save_result result = keep_play(s->kept_as.text, s->view.game, &s->in_history, !s->has_moved);
    if (result.is_foreign) { /* then the two go on as plays of their own */
        claim_new_name(s->view.game, s->begun, false, &s->kept_as);
        result = keep_play(s->kept_as.text, s->view.game, &s->in_history, true);
    }
    s->kept = result.written;
    s->has_moved |= s->kept;
}

void save_to_path(session *s)
{
    if (!s->view.path)
        return;
    const save_result result = write_game(s->view.path, s->view.game, &s->at_path);
    s->view.saved = result.written;
    if (result.is_foreign)
        complain("Another program has changed %s, so it is left as it is. This move is not "
                 "saved there: save FILE writes the game so far to a new file.",
                 quote(s->view.path).text);
    else if (result.failure && output_works())
        complain("Cannot save to %s: %s. The game goes on unsaved.", quote(s->view.path).text,
                 result.failure);
    s->lost_path = !result.written;
}

void save_game(session *s)
{
    if (s->remembers && mm_game_state(s->view.game) != MM_PLAYING)
        count_other_plays(s, false); /* another terminal may have played it meanwhile */
    if (s->remembers && belongs_in_history(s))
        keep_game(s);
    save_to_path(s);
    if (s->remembers && s->lost_path && (!s->kept || has_own_file(s->kept_as.text))) {
        claim_new_name(s->view.game, s->begun, false, &s->kept_as); /* one that is offered */
        s->has_moved = false;
        keep_game(s);
    }
}

/* Why a file may not be written over, or NULL. */
static const char *obstacle_at(const char *path, buffer *known)
{
    kept_name unused;
    if (!path_exists(path))
        return NULL;
    return find_in_history(path, &unused) ? "is part of your history" : ask_to_replace(path, known);
}

phrase save_copy(session *s, const char *path)
{
    save_result result = write_game(path, s->view.game, &s->last_copy);
    const char *obstacle = result.is_foreign ? obstacle_at(path, &s->last_copy) : NULL;
    if (obstacle)
        return phrase_of("it %s, and will not be overwritten", obstacle);
    if (result.is_foreign)
        result = write_game(path, s->view.game, &s->last_copy);
    if (result.is_foreign)
        return phrase_of("another program has just changed it");
    if (result.written && s->view.path && same_file(path, s->view.path))
        save_to_path(s);
    return phrase_of("%s", result.written ? "" : result.failure);
}

/* The file of a game that was recalled from the history may be given again. */
static exit_status check_save_path(session *s)
{
    if (s->kept && file_holds(s->view.path, s->in_history))
        return SUCCEEDED;
    const char *obstacle = obstacle_at(s->view.path, &s->at_path);
    if (!obstacle)
        return SUCCEEDED;
    return fail(FAILED, "file-exists", "%s will not be overwritten. It %s.",
                quote(s->view.path).text, obstacle);
}

/* ---- Games from the history ---- */

static exit_status refuse_claimed(const char *game)
{
    return fail(FAILED, "game-in-use",
                "%s is open in another terminal. Go on there, or quit there first.", game);
}

/* Makes a play the session's, as its file has it now. */
static void take_kept(session *s, const char *name)
{
    mm_game *game = load_kept(name);
    if (!game)
        return;
    mm_game_destroy(s->view.game);
    s->view.game = game;
    s->rules = *mm_game_rules(game);
    memmove(s->kept_as.text, name, strlen(name) + 1);
    s->kept = true;
    know_game(&s->in_history, game);
}

/* Puts the first finish of the session's daily game in its place, or else its latest play. */
static exit_status recall_daily(session *s)
{
    const kept_plays all = read_history();
    for (size_t i = 0; i < all.count && mm_game_state(s->view.game) == MM_PLAYING; i++)
        if (is_same_game(s, &all.plays[i]))
            take_kept(s, all.plays[i].name);
    if (mm_game_state(s->view.game) != MM_PLAYING)
        return SUCCEEDED;
    if (!(s->kept ? claim_game(s->kept_as.text)
                  : claim_new_name(s->view.game, s->begun, false, &s->kept_as)))
        return refuse_claimed("That day's game");
    if (s->kept) /* it may have gone on until it was claimed */
        take_kept(s, s->kept_as.text);
    return SUCCEEDED;
}

/* If the history has a resumed game just as its file has it, the two go on as one play. */
static exit_status claim_twin(session *s)
{
    const kept_plays all = read_history();
    for (size_t i = all.count; i-- > 0 && !s->kept;) {
        const char *name = all.plays[i].name;
        if (!is_same_game(s, &all.plays[i]))
            continue;
        RENDERED(twin, mm_game_save, all.plays[i].game);
        if (strcmp(twin, s->at_path.text) == 0 && (!has_own_file(name) || claim_game(name)))
            take_kept(s, name);
        free(twin);
    }
    return !s->kept || claim_game(s->kept_as.text) ? SUCCEEDED
                                                   : refuse_claimed(quote(s->view.path).text);
}

/* The latest that no other terminal has, of a game that no other play has finished, or NULL. */
static const kept_play *claim_unfinished(const session *s)
{
    const kept_plays all = read_history();
    for (size_t i = all.count; i-- > 0;) {
        kept_play *play = &all.plays[i];
        if (!play->is_over && !has_own_file(play->name) &&
            !was_finished(all, all.count, play->id) && claim_game(play->name) &&
            mm_game_state(game_of(play)) == MM_PLAYING &&
            suits_flags(s->opts, &s->rules, play->game))
            return play;
    }
    return NULL;
}

typedef enum answer { GO_ON, LEAVE_IT, RESIGN, NO_ANSWER } answer;

static answer ask_to_go_on(const mm_game *game)
{
    const phrase flags = rule_flags(mm_game_rules(game));
    say("You have an unfinished game%s%s", *flags.text ? " with" : "", flags.text);
    if (mm_game_day(game))
        say(", the daily of %s", date_word(mm_game_day(game)).text);
    say(".\n");
    SAY_RENDERED(mm_game_render, game, console.paint);
    line typed;
    while (read_line("Go on with it? [Y/n/resign] ", &typed)) {
        if (line_means(typed.text, "") || line_means(typed.text, "yes"))
            return GO_ON;
        if (line_means(typed.text, "no") || line_means(typed.text, "new"))
            return LEAVE_IT;
        if (line_means(typed.text, "give up"))
            return RESIGN;
        if (line_means(typed.text, "quit"))
            break;
    }
    return NO_ANSWER;
}

/* Leaves the session without a game if there is none to go on with. */
static void offer_unfinished(session *s)
{
    begin_capture();
    const kept_play *play = claim_unfinished(s);
    s->notice = end_capture();
    const answer given = play ? ask_to_go_on(play->game) : LEAVE_IT;
    if (given == LEAVE_IT)
        unlock_byte();
    else
        take_kept(s, play->name);
    s->leaving = given == NO_ANSWER;
    if (given == RESIGN && mm_game_resign(s->view.game) == MM_SUCCESS)
        save_game(s);
}

/* ---- Starting ---- */

static exit_status check_created(mm_status status)
{
    if (status == MM_SUCCESS)
        return SUCCEEDED;
    return fail(FAILED, mm_status_string(status), "Cannot start a game: %s.",
                status == MM_ERR_ENTROPY ? "the system gave no random bytes; try --seed"
                                         : "there is not enough memory");
}

static exit_status start_daily(session *s)
{
    uint64_t seed;
    mm_daily_seed(&s->rules, MM_DAILY_GAME, daily_date(s->opts), &seed);
    exit_status status = check_created(mm_game_create_seeded(&s->rules, seed, &s->view.game));
    if (status || !s->remembers)
        return status;
    begin_capture();
    status = recall_daily(s);
    s->notice = end_capture();
    return status;
}

static exit_status create_game(session *s)
{
    const options *opts = s->opts;
    const char *given = opts->text[OPT_SECRET];
    mm_code secret;
    if (rules_from(opts, &s->rules) ||
        (given && secret_from(&s->rules, "--secret", given, &secret)))
        return BAD_USAGE;
    s->view.path = opts->text[OPT_SAVE];
    if (opts->text[OPT_DAILY] && start_daily(s))
        return FAILED;
    if (s->view.path && check_save_path(s))
        return FAILED;
    if (s->remembers && !s->view.path && !given && !opts->text[OPT_DAILY] && !opts->text[OPT_SEED])
        offer_unfinished(s);
    if (s->view.game)
        return SUCCEEDED;
    if (given)
        return check_created(mm_game_create_with_secret(&s->rules, &secret, &s->view.game));
    if (opts->text[OPT_SEED])
        return check_created(
            mm_game_create_seeded(&s->rules, opts->number[OPT_SEED], &s->view.game));
    return check_created(mm_game_create(&s->rules, NULL, &s->view.game));
}

static exit_status resume_game(session *s)
{
    user_file saved;
    mm_game *game = NULL;
    mm_error error;
    s->view.path = s->opts->text[OPT_RESUME];
    s->kept = s->remembers && find_in_history(s->view.path, &s->kept_as);
    if (s->kept && !claim_game(s->kept_as.text))
        return refuse_claimed(quote(s->view.path).text);
    exit_status status = read_user_file(s->view.path, &saved);
    if (!status && mm_game_load(saved.contents.text, saved.contents.size, &game, &error))
        status = fail_in_file(&saved, &error);
    free(saved.contents.text);
    if (status)
        return status;
    s->view.game = game;
    s->rules = *mm_game_rules(game);
    s->view.saved = true;
    know_game(&s->at_path, game);
    know_game(&s->in_history, game);
    status = check_agreement(s->opts, &s->rules);
    if (status || !s->remembers || s->kept || mm_game_state(game) != MM_PLAYING)
        return status;
    return claim_twin(s);
}

exit_status start_first_game(session *s)
{
    s->begun = today();
    const options *opts = s->opts;
    const exit_status status = opts->text[OPT_RESUME] ? resume_game(s) : create_game(s);
    const bool may_be_known =
        s->kept || opts->text[OPT_RESUME] || opts->text[OPT_SEED] || opts->text[OPT_DAILY];
    if (!status && s->remembers && may_be_known)
        begin_after_other_plays(s);
    return status;
}

bool saves_over_last_game(const session *s)
{
    kept_name unused;
    return s->view.path && !s->wants_new && !s->lost_path &&
           !find_in_history(s->view.path, &unused);
}

exit_status start_another_game(session *s)
{
    if (!saves_over_last_game(s))
        s->view.path = NULL;
    forget_game(s);
    s->begun = today();
    return check_created(mm_game_create(&s->rules, NULL, &s->view.game));
}

void forget_game(session *s)
{
    mm_solver_destroy(s->solver);
    mm_game_destroy(s->view.game);
    unlock_byte();
    free(s->notice);
    forget_text(&s->in_history);
    forget_text(&s->last_copy);
    *s = (session){s->opts, s->rules, s->remembers, s->at_path, .view.path = s->view.path};
}

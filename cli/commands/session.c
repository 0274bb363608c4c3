/* Where the game of `play` comes from, and where it is saved. */
#include "commands/commands.h"

/* ---- Saving ---- */

/* The history needs a game with its own file too, in case that game is begun again. */
static bool belongs_in_history(const session *s)
{
    const mm_game *game = s->view.game;
    if (!s->remembers || mm_game_state(game) != MM_PLAYING)
        return s->remembers;
    const bool begun = mm_game_turns(game) || mm_game_hints(game) || mm_game_undos(game);
    return begun && (!s->view.path || *s->kept.name.text || mm_game_id(game));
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
}

/* The history takes a game that its own file lacks, under a name that is offered. */
static void stand_in_for_path(session *s)
{
    const bool is_offered = s->kept.is_current && !has_own_file(s->kept.name.text);
    if (!s->remembers || !s->view.path || s->view.saved || is_offered ||
        mm_game_state(s->view.game) != MM_PLAYING)
        return;
    s->kept.name = (kept_name){""};
    keep_play(&s->kept, s->view.game, false);
}

void save_game(session *s)
{
    const size_t hints = mm_game_hints(s->view.game);
    const bool ends = s->remembers && mm_game_state(s->view.game) != MM_PLAYING;
    if (ends && carry_over_history(s->view.game))
        s->on_other_plays = "You have finished this game before, and only that result counts.";
    else if (mm_game_hints(s->view.game) > hints)
        s->on_other_plays = "What another play of this game showed counts as a hint.";
    if (belongs_in_history(s))
        keep_play(&s->kept, s->view.game, s->view.saved);
    save_to_path(s);
    stand_in_for_path(s);
    s->has_moved = true;
}

void retry_saving(session *s)
{
    if (s->view.path && !s->view.saved)
        s->view.saved = write_game(s->view.path, s->view.game, &s->at_path).written;
    if (s->has_moved && !s->kept.is_current && belongs_in_history(s))
        keep_play(&s->kept, s->view.game, s->view.saved);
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
    if (file_holds(s->view.path, s->kept.known))
        return SUCCEEDED;
    const char *obstacle = obstacle_at(s->view.path, &s->at_path);
    if (!obstacle)
        return SUCCEEDED;
    return fail(FAILED, "file-exists", "%s will not be overwritten. It %s.",
                quote(s->view.path).text, obstacle);
}

/* ---- Games from the history ---- */

/* Makes a play that was read the session's. */
static void take_kept(session *s, kept_play *play)
{
    mm_game_destroy(s->view.game);
    s->view.game = play->game;
    play->game = NULL;
    s->rules = *mm_game_rules(s->view.game);
    snprintf(s->kept.name.text, sizeof s->kept.name.text, "%s", play->name);
    know_game(&s->kept.known, s->view.game);
    s->kept.begun = date_begun(play->name);
    s->kept.is_current = true;
}

/* Puts the first finish of the session's daily game in its place, or else its latest play. A file
 * that was damaged when it was first seen has no id. If it is of that day, it is tried too, for the
 * sake of the complaint. */
static void recall_daily(session *s)
{
    const kept_plays all = read_history();
    const uint64_t id = mm_game_id(s->view.game);
    for (size_t i = 0; i < all.count && mm_game_state(s->view.game) == MM_PLAYING; i++) {
        kept_play *play = &all.plays[i];
        const bool may_be = !play->id && date_begun(play->name) == daily_date(s->opts);
        if ((play->id == id || may_be) && mm_game_id(game_of(play)) == id)
            take_kept(s, play);
    }
}

static bool has_later_play(kept_plays all, size_t index)
{
    for (size_t i = index + 1; i < all.count; i++)
        if (all.plays[i].id && all.plays[i].id == all.plays[index].id)
            return true;
    return false;
}

/* The latest play of the latest game that no play has finished, or NULL. */
static kept_play *find_unfinished(const session *s)
{
    const kept_plays all = read_history();
    for (size_t i = all.count; i-- > 0;) {
        kept_play *play = &all.plays[i];
        if (!play->is_noted_over && !has_own_file(play->name) && !has_later_play(all, i) &&
            !was_finished(all, i, play->id) && mm_game_state(game_of(play)) == MM_PLAYING &&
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
    kept_play *play = find_unfinished(s);
    s->notice = end_capture();
    const answer given = play ? ask_to_go_on(play->game) : LEAVE_IT;
    if (given != LEAVE_IT)
        take_kept(s, play);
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
    recall_daily(s);
    s->notice = end_capture();
    return SUCCEEDED;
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
    know_game(&s->kept.known, game);
    s->kept.is_current = s->remembers && find_in_history(s->view.path, &s->kept.name);
    return check_agreement(s->opts, &s->rules);
}

exit_status start_first_game(session *s)
{
    s->kept.begun = today();
    return s->opts->text[OPT_RESUME] ? resume_game(s) : create_game(s);
}

bool saves_over_last_game(const session *s)
{
    kept_name unused;
    return s->view.saved && !s->wants_new && !find_in_history(s->view.path, &unused);
}

exit_status start_another_game(session *s)
{
    const bool keeps_path = saves_over_last_game(s);
    retry_saving(s);
    if (!keeps_path)
        s->view.path = NULL;
    forget_game(s);
    s->kept.begun = today();
    return check_created(mm_game_create(&s->rules, NULL, &s->view.game));
}

void forget_game(session *s)
{
    mm_solver_destroy(s->solver);
    mm_game_destroy(s->view.game);
    free(s->notice);
    forget_text(&s->kept.known);
    forget_text(&s->last_copy);
    *s = (session){s->opts, s->rules, s->remembers, s->at_path, .view.path = s->view.path};
}

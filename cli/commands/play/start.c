#include "commands/play/start.h"

#include "commands/play/recall.h"
#include "commands/user_file.h"
#include "io/calendar.h"
#include "io/files.h"
#include "options/rules.h"
#include "report/words.h"

static exit_status refuse_to_overwrite(const char *path, const char *reason)
{
    return fail(FAILED, "file-exists", "%s will not be overwritten. %s", quote(path).text, reason);
}

static exit_status check_finished(const user_file *old)
{
    mm_game *game;
    mm_error error;
    if (mm_game_load(old->text, old->size, &game, &error))
        return refuse_to_overwrite(old->name, error.message);
    bool finished = mm_game_state(game) != MM_PLAYING;
    mm_game_destroy(game);
    if (!finished)
        return refuse_to_overwrite(old->name, "It holds an unfinished game: go on with --resume.");
    return SUCCEEDED;
}

/* Refuses a path unless it is free or holds a finished game. */
static exit_status check_save_path(const char *path)
{
    kept_name unused;
    if (!path_exists(path))
        return SUCCEEDED;
    if (find_in_history(path, &unused))
        return refuse_to_overwrite(path, "It is part of your history.");
    if (!is_regular_file(path))
        return refuse_to_overwrite(path, "It is not a saved game.");
    user_file old;
    exit_status status = read_user_file(path, &old);
    if (!status)
        status = check_finished(&old);
    free(old.text);
    return status;
}

static exit_status check_created(mm_status status)
{
    if (status == MM_SUCCESS)
        return SUCCEEDED;
    return fail(FAILED, mm_status_string(status), "Cannot start a game: %s.",
                status == MM_ERR_ENTROPY ? "the system gave no random bytes; try --seed"
                                         : "there is not enough memory");
}

static exit_status find_daily(session *s)
{
    s->daily = today();
    if (!s->remembers)
        return SUCCEEDED;
    capture said;
    begin_capture(&said);
    exit_status status = recall_daily(s);
    s->notice = end_capture(&said);
    return status;
}

/* The file of a recalled game may be given again. */
static bool path_has_the_game(const session *s)
{
    if (!s->game)
        return false;
    char *text = saved_text(s);
    bool has = file_holds(s->path, text);
    free(text);
    return has;
}

static exit_status create_game(session *s)
{
    const options *opts = s->opts;
    const char *given = opts->text[OPT_SECRET];
    mm_code secret;
    if (rules_from(opts, &s->rules) ||
        (given && secret_from(&s->rules, "--secret", given, &secret)))
        return BAD_USAGE;
    s->path = opts->text[OPT_SAVE];
    if (opts->text[OPT_DAILY] && find_daily(s))
        return FAILED;
    if (s->path && !path_has_the_game(s) && check_save_path(s->path))
        return FAILED;
    if (s->remembers && !s->path && !given && !opts->text[OPT_DAILY] && !opts->text[OPT_SEED])
        offer_unfinished(s);
    if (s->game)
        return SUCCEEDED;
    if (given)
        return check_created(mm_game_create_with_secret(&s->rules, &secret, &s->game));
    if (opts->text[OPT_DAILY])
        return check_created(mm_game_create_seeded(&s->rules, s->daily, &s->game));
    if (opts->text[OPT_SEED])
        return check_created(mm_game_create_seeded(&s->rules, opts->number[OPT_SEED], &s->game));
    return check_created(mm_game_create(&s->rules, NULL, &s->game));
}

static exit_status resume_game(session *s)
{
    user_file saved;
    mm_game *game = NULL;
    mm_error error;
    s->path = s->opts->text[OPT_RESUME];
    if (s->remembers && claim_resumed(s))
        return FAILED;
    exit_status status = read_user_file(s->path, &saved);
    if (!status && mm_game_load(saved.text, saved.size, &game, &error))
        status = fail_in_file(&saved, &error);
    free(saved.text);
    if (status)
        return status;
    take_up_game(s, game);
    s->saved = true;
    return check_agreement(s->opts, &s->rules);
}

exit_status start_first_game(session *s)
{
    return s->opts->text[OPT_RESUME] ? resume_game(s) : create_game(s);
}

exit_status start_another_game(session *s)
{
    /* Neither an unfinished game nor one of the history is saved over. */
    kept_name unused;
    if (s->path && (s->wants_new || find_in_history(s->path, &unused)))
        s->path = NULL;
    forget_game(s);
    return check_created(mm_game_create(&s->rules, NULL, &s->game));
}

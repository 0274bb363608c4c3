#include "commands/play/start.h"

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
    if (!path_exists(path))
        return SUCCEEDED;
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

static exit_status create_game(session *s)
{
    const options *opts = s->opts;
    const char *given = opts->text[OPT_SECRET];
    mm_code secret;
    if (rules_from(opts, &s->rules) ||
        (given && secret_from(&s->rules, "--secret", given, &secret)))
        return BAD_USAGE;
    s->path = opts->text[OPT_SAVE];
    if (s->path && check_save_path(s->path))
        return FAILED;
    if (given)
        return check_created(mm_game_create_with_secret(&s->rules, &secret, &s->game));
    if (opts->text[OPT_DAILY])
        return check_created(mm_game_create_seeded(&s->rules, today(), &s->game));
    if (opts->text[OPT_SEED])
        return check_created(mm_game_create_seeded(&s->rules, opts->number[OPT_SEED], &s->game));
    return check_created(mm_game_create(&s->rules, NULL, &s->game));
}

static exit_status resume_game(session *s)
{
    user_file saved;
    mm_error error;
    s->path = s->opts->text[OPT_RESUME];
    exit_status status = read_user_file(s->path, &saved);
    if (!status && mm_game_load(saved.text, saved.size, &s->game, &error))
        status = fail_in_file(&saved, &error);
    free(saved.text);
    if (status)
        return status;
    s->rules = *mm_game_rules(s->game);
    s->saved = true;
    s->earlier_turns = mm_game_turns(s->game);
    s->earlier_hints = mm_game_hints(s->game);
    return check_agreement(s->opts, &s->rules);
}

exit_status start_first_game(session *s)
{
    return s->opts->text[OPT_RESUME] ? resume_game(s) : create_game(s);
}

exit_status start_another_game(session *s)
{
    forget_game(s);
    return check_created(mm_game_create(&s->rules, NULL, &s->game));
}

#include "commands/play/recall.h"

#include "io/input.h"
#include "options/rule_flags.h"
#include "report/words.h"

static exit_status refuse_claimed(const char *game)
{
    return fail(FAILED, "game-in-use",
                "%s is open in another terminal. Go on there, or quit there first.", game);
}

static void take_kept(session *s, const kept_name *name, mm_game *game)
{
    take_up_game(s, game);
    s->kept_as = *name;
    s->kept = true;
    s->daily = date_of(name);
}

exit_status recall_daily(session *s)
{
    kept_name name = daily_name(&s->rules, s->daily);
    bool claimed = claim_game(&name), exists = is_kept(&name);
    mm_game *game = exists ? load_kept(&name) : NULL;
    if (game && (claimed || mm_game_state(game) != MM_PLAYING)) {
        take_kept(s, &name, game);
        return SUCCEEDED;
    }
    mm_game_destroy(game);
    if (!exists) /* a damaged file stays as it is, and the game gets another */
        s->kept_as = name;
    return claimed ? SUCCEEDED : refuse_claimed("Today's game");
}

exit_status claim_resumed(session *s)
{
    if (!find_in_history(s->path, &s->kept_as))
        return SUCCEEDED;
    s->kept = true;
    s->daily = date_of(&s->kept_as);
    return claim_game(&s->kept_as) ? SUCCEEDED : refuse_claimed(quote(s->path).text);
}

static bool gives_rules(const options *opts)
{
    for (option id = 0; id < OPTION_COUNT; id++)
        if (opts->text[id] && option_table[id].group == RULE_OPTIONS)
            return true;
    return false;
}

/* The latest that no other terminal has. It is read again, since it may have gone on meanwhile. */
static mm_game *claim_unfinished(const session *s, kept_name *name)
{
    size_t count;
    mm_game *game = NULL;
    kept_game *games = list_history(gives_rules(s->opts) ? &s->rules : NULL, &count);
    while (!game && count-- > 0) {
        *name = games[count].name;
        if (games[count].state == MM_PLAYING && claim_game(name))
            game = load_kept(name);
        if (game && mm_game_state(game) != MM_PLAYING) {
            mm_game_destroy(game);
            game = NULL;
        }
    }
    free(games);
    return game;
}

static void describe(const mm_game *game, uint64_t date)
{
    char *flags = rule_flags(mm_game_rules(game));
    say("You have an unfinished game%s%s", *flags ? " with" : "", flags);
    if (date)
        say(", the daily of %04u-%02u-%02u", (unsigned)(date / 10000), (unsigned)(date / 100 % 100),
            (unsigned)(date % 100));
    say(".\n");
    SAY_RENDERED(mm_game_render, game, console.paint);
    free(flags);
}

typedef enum answer { GO_ON, LEAVE_IT, RESIGN, NO_ANSWER } answer;

static answer ask_to_go_on(void)
{
    line typed;
    while (read_line("Go on with it? [Y/n/resign] ", &typed)) {
        if (is_blank(&typed) || line_means(&typed, "yes"))
            return GO_ON;
        if (line_means(&typed, "n") || line_means(&typed, "no") || line_means(&typed, "new"))
            return LEAVE_IT;
        if (line_means(&typed, "resign") || line_means(&typed, "give up"))
            return RESIGN;
        if (line_means(&typed, "quit"))
            break;
    }
    return NO_ANSWER;
}

void offer_unfinished(session *s)
{
    kept_name name;
    capture said;
    begin_capture(&said);
    mm_game *game = claim_unfinished(s, &name);
    s->notice = end_capture(&said);
    if (!game) {
        release_game();
        return;
    }
    describe(game, date_of(&name));
    answer given = ask_to_go_on();
    if (given == LEAVE_IT) {
        mm_game_destroy(game);
        release_game();
        return;
    }
    take_kept(s, &name, game);
    s->leaving = given == NO_ANSWER;
    if (given == RESIGN) {
        mm_game_resign(game);
        save_game(s);
    }
}

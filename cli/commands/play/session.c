#include "commands/play/session.h"

#include "io/files.h"
#include "options/search.h"
#include "report/words.h"

#include <string.h>

game_view view_of(const session *s)
{
    return (game_view){.game = s->game,
                       .path = s->path,
                       .saved = s->saved,
                       .screen = s->screen,
                       .daily = s->daily};
}

mm_solver *solver_of(session *s)
{
    /* This cannot be refused: the same settings opened a solver before the first game. */
    if (!s->solver)
        open_solver(s->opts, &s->rules, s->game, &s->solver);
    return s->solver;
}

void take_up_game(session *s, mm_game *game)
{
    s->game = game;
    s->rules = *mm_game_rules(game);
    s->earlier_turns = mm_game_turns(game);
    s->earlier_hints = mm_game_hints(game);
}

char *saved_text(const session *s)
{
    size_t size = mm_game_save(s->game, NULL, 0) + 1;
    char *text = allocate(size);
    mm_game_save(s->game, text, size);
    return text;
}

bool file_holds(const char *path, const char *text)
{
    size_t size, length = strlen(text);
    char *held = allocate(length + 1);
    bool same = is_regular_file(path) && !read_file(path, held, length + 1, &size).number &&
                size == length && memcmp(held, text, length) == 0;
    free(held);
    return same;
}

/* A game with its own file goes on from there, so the history takes it only once it is over. */
static bool belongs_in_history(const session *s)
{
    if (mm_game_state(s->game) != MM_PLAYING)
        return true;
    bool begun = mm_game_turns(s->game) || mm_game_hints(s->game) || mm_game_undos(s->game);
    return begun && (!s->path || *s->kept_as.text);
}

static void keep_game(session *s)
{
    if (!*s->kept_as.text)
        s->kept_as = claim_new_name();
    char *text = saved_text(s);
    s->kept = keep_text(&s->kept_as, text);
    free(text);
}

void save_to_path(session *s)
{
    if (!s->path)
        return;
    char *text = saved_text(s);
    os_error error = replace_file(s->path, text, strlen(text));
    free(text);
    s->saved = !error.number;
    if (!s->saved && output_works())
        complain("Cannot save to %s: %s. The game goes on unsaved.", quote(s->path).text,
                 os_error_text(error));
}

void save_game(session *s)
{
    if (s->remembers && belongs_in_history(s))
        keep_game(s);
    save_to_path(s);
}

void rows_changed(session *s)
{
    mm_solver_destroy(s->solver);
    s->solver = NULL;
    save_game(s);
}

void forget_game(session *s)
{
    mm_solver_destroy(s->solver);
    mm_game_destroy(s->game);
    release_game();
    free(s->notice);
    free(s->last_copy);
    *s = (session){.opts = s->opts,
                   .rules = s->rules,
                   .path = s->path,
                   .screen = s->screen,
                   .remembers = s->remembers};
}

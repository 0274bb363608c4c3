#include "commands/play/session.h"

#include "io/files.h"
#include "options/search.h"
#include "report/words.h"

game_view view_of(const session *s)
{
    return (game_view){.game = s->game, .path = s->path, .saved = s->saved, .screen = s->screen};
}

mm_solver *solver_of(session *s)
{
    /* This cannot be refused: the same settings opened a solver before the first game. */
    if (!s->solver)
        open_solver(s->opts, &s->rules, s->game, &s->solver);
    return s->solver;
}

void save_game(session *s)
{
    if (!s->path)
        return;
    size_t size = mm_game_save(s->game, NULL, 0);
    char *text = allocate(size + 1);
    mm_game_save(s->game, text, size + 1);
    os_error error = replace_file(s->path, text, size);
    free(text);
    s->saved = !error.number;
    if (!s->saved && output_works())
        complain("Cannot save to %s: %s. The game goes on unsaved.", quote(s->path).text,
                 os_error_text(error));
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
    *s = (session){.opts = s->opts, .rules = s->rules, .path = s->path, .screen = s->screen};
}

/* Writing a game over no text but what this program last read or wrote. */
#include "commands/commands.h"

char *saved_text(const mm_game *game)
{
    const size_t size = mm_game_save(game, NULL, 0) + 1;
    char *text = allocate(size);
    mm_game_save(game, text, size);
    return text;
}

/* The text is NULL unless it is a regular file that can be read. */
static known_text read_known(const char *path, size_t capacity)
{
    known_text held = {allocate(capacity), 0};
    if (!is_regular_file(path) || read_file(path, held.text, capacity, &held.size).number)
        forget_text(&held);
    return held;
}

static bool is_same_text(known_text a, known_text b)
{
    return a.text && b.text && a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

void forget_text(known_text *known)
{
    free(known->text);
    *known = (known_text){0};
}

void know_game(known_text *known, const mm_game *game)
{
    free(known->text);
    known->text = saved_text(game);
    known->size = strlen(known->text);
}

/* An earlier release, or an editor, may have written the same game in other bytes. */
bool file_holds(const char *path, known_text known)
{
    known_text held = read_known(path, known.size + 1);
    bool same = is_same_text(held, known);
    if (!same && known.text) {
        mm_game *game = NULL;
        forget_text(&held);
        held = read_known(path, MM_MAX_TEXT + 1);
        if (mm_game_load(held.text, held.size, &game, NULL) == MM_SUCCESS)
            know_game(&held, game);
        same = is_same_text(held, known);
        mm_game_destroy(game);
    }
    forget_text(&held);
    return same;
}

typedef struct replacement {
    const char *path;
    known_text old, fresh;
    bool is_refused;
} replacement;

static bool loses_nothing(void *user)
{
    replacement *r = user;
    r->is_refused =
        path_exists(r->path) && !file_holds(r->path, r->old) && !file_holds(r->path, r->fresh);
    return !r->is_refused;
}

save_result write_game(const char *path, const mm_game *game, known_text *known)
{
    replacement r = {path, *known, {0}, false};
    know_game(&r.fresh, game);
    const os_error error =
        replace_file(path, r.fresh.text, r.fresh.size, (file_guard){loses_nothing, &r});
    const bool written = !error.number && !r.is_refused;
    forget_text(written ? known : &r.fresh);
    if (written)
        *known = r.fresh;
    return (save_result){written, r.is_refused, error};
}

static const char *describe_contents(known_text held)
{
    mm_game *game;
    if (mm_game_load(held.text, held.size, &game, NULL))
        return "is not a game that this program can read";
    const bool is_over = mm_game_state(game) != MM_PLAYING;
    mm_game_destroy(game);
    return is_over ? "holds a finished game" : "holds an unfinished game, which --resume opens";
}

const char *ask_to_replace(const char *path, known_text *known)
{
    known_text held = read_known(path, MM_MAX_TEXT + 1);
    const char *contents = describe_contents(held);
    const phrase question = phrase_of("That file %s. Replace it? [y/N] ", contents);
    line typed;
    if (!held.text || !console.interactive || !read_line(question.text, &typed) ||
        !line_means(typed.text, "yes")) {
        forget_text(&held);
        return contents;
    }
    forget_text(known);
    *known = held;
    return NULL;
}

/* Writing a game over no text but what this program last read or wrote. */
#include "commands/commands.h"

/* The text is NULL unless it is a regular file that can be read. */
static buffer read_known(const char *path)
{
    buffer held = {0};
    if (!inspect(path, FOLLOW_LINKS).is_regular || read_file(path, MM_MAX_TEXT, &held))
        forget_text(&held);
    return held;
}

static bool is_same_text(buffer a, buffer b)
{
    return a.text && b.text && a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

void forget_text(buffer *known)
{
    free(known->text);
    *known = (buffer){0};
}

void know_game(buffer *known, const mm_game *game)
{
    RENDERED(text, mm_game_save, game);
    free(known->text);
    *known = (buffer){text, text_size - 1, text_size};
}

/* An earlier release, or an editor, may have written the same game in other bytes. */
bool file_holds(const char *path, buffer known)
{
    buffer held = read_known(path);
    mm_game *game = NULL;
    if (!is_same_text(held, known) && !mm_game_load(held.text, held.size, &game, NULL))
        know_game(&held, game);
    const bool same = is_same_text(held, known);
    mm_game_destroy(game);
    forget_text(&held);
    return same;
}

typedef struct replacement {
    const char *path;
    buffer old, fresh;
    bool is_refused;
} replacement;

static bool loses_nothing(void *user)
{
    replacement *r = user;
    r->is_refused =
        path_exists(r->path) && !file_holds(r->path, r->old) && !file_holds(r->path, r->fresh);
    return !r->is_refused;
}

save_result write_game(const char *path, const mm_game *game, buffer *known)
{
    replacement r = {path, *known, {0}, false};
    know_game(&r.fresh, game);
    const char *failure = replace_file(path, r.fresh.text, (file_guard){loses_nothing, &r});
    const bool written = !failure && !r.is_refused;
    forget_text(written ? known : &r.fresh);
    if (written)
        *known = r.fresh;
    return (save_result){written, r.is_refused, failure};
}

static const char *describe_contents(buffer held)
{
    mm_game *game;
    if (!held.text)
        return "is no file that can be read";
    if (mm_game_load(held.text, held.size, &game, NULL))
        return "is not a game that this program can read";
    const bool is_over = mm_game_state(game) != MM_PLAYING;
    mm_game_destroy(game);
    return is_over ? "holds a finished game" : "holds an unfinished game, which --resume opens";
}

const char *ask_to_replace(const char *path, buffer *known)
{
    buffer held = read_known(path);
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

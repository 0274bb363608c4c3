/* The folder of games that were played on a terminal. docs/history.md describes its files. */
#include "commands/commands.h"

#define SUFFIX ".mm"
#define OWN_FILE_PREFIX "saved"
#define DATE_DIGITS 8
#define ID_DIGITS 16
#define ORDER_FILE ".order"
/* It stays empty: a claim is a lock on the byte that a name hashes to. */
#define CLAIMS_FILE ".claims"

/* NULL if the user has no home. */
static const char *folder(void)
{
    static char *path;
    if (!path)
        path = state_folder("mastermind");
    return path;
}

/* FNV-1a, cut to what every system takes as a place in a file. */
static uint32_t hash_of(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash >> 1;
}

/* ---- Names and claims ---- */

uint32_t date_begun(const char *name)
{
    const char *dash = strchr(name, '-');
    const bool has_digits = dash && strspn(dash + 1, ALL_DIGITS) == DATE_DIGITS;
    const uint32_t date = has_digits ? (uint32_t)strtoul(dash + 1, NULL, 10) : 0;
    return mm_date_exists(date) ? date : today();
}

static bool is_kept(const char *name)
{
    char *path = folder() ? path_in(folder(), name) : NULL;
    bool kept = path && path_exists(path);
    free(path);
    return kept;
}

bool claim_game(const char *name)
{
    if (!folder() || make_folders(folder()).number)
        return true; /* keep_play() will say what is wrong */
    char *path = path_in(folder(), CLAIMS_FILE);
    bool claimed = lock_byte(path, hash_of(name));
    free(path);
    return claimed;
}

void release_game(void)
{
    unlock_byte();
}

bool has_own_file(const char *name)
{
    return strncmp(name, OWN_FILE_PREFIX "-", sizeof OWN_FILE_PREFIX) == 0;
}

bool claim_new_name(const mm_game *game, uint32_t begun, bool with_own_file, kept_name *name)
{
    const char *prefix = with_own_file ? OWN_FILE_PREFIX : "game";
    bool is_only_play = true;
    for (unsigned number = 1;; number++) {
        snprintf(name->text, sizeof name->text, "%s-%" PRIu32 "-%08" PRIx64 "-%u" SUFFIX,
                 mm_game_day(game) == begun ? "daily" : prefix, begun, mm_game_id(game) >> 32,
                 number);
        /* The claim comes first, so that nobody makes the file after it was found to be free. */
        const bool claimed = claim_game(name->text), exists = is_kept(name->text);
        if (claimed && !exists)
            return is_only_play;
        is_only_play &= claimed;
    }
}

bool find_in_history(const char *path, kept_name *name)
{
    if (!folder())
        return false;
    const char *last = path + strlen(path);
    while (last > path && !strchr("/\\", last[-1]))
        last--;
    char *inside = path_in(folder(), last);
    bool found = same_file(path, inside) && strlen(last) < sizeof name->text;
    free(inside);
    if (found)
        snprintf(name->text, sizeof name->text, "%s", last);
    return found;
}

/* ---- Reading and writing one play ---- */

mm_game *load_kept(const char *name)
{
    /* One byte more than the library takes, so that it notices a file that is too long. */
    static char text[MM_MAX_TEXT + 1];
    mm_game *game = NULL;
    mm_error damage;
    size_t size;
    char *path = path_in(folder(), name);
    os_error error = read_file(path, text, sizeof text, &size);
    if (error.number)
        complain("Skipped %s: %s.", quote(path).text, os_error_text(error));
    else if (mm_game_load(text, size, &game, &damage))
        complain("Skipped %s, which is damaged: %s", quote(path).text, damage.message);
    free(path);
    return game;
}

/* A line of the order starts with its line end, which cuts it off from one that was torn. */
static phrase order_line(char mark, uint64_t id, const char *name)
{
    return phrase_of("\n%c %016" PRIx64 " %s", mark, id, name);
}

static os_error add_to_order(const char *lines)
{
    char *path = path_in(folder(), ORDER_FILE);
    const os_error error = append_file(path, lines, strlen(lines));
    free(path);
    return error;
}

/* The place is taken before the file is written, and the game is called over only after that. So
 * whenever the program is killed, the order is right and no unfinished game is hidden. */
static save_result write_play(const char *name, const mm_game *game, known_text *known,
                              bool is_first)
{
    const bool is_over = mm_game_state(game) != MM_PLAYING;
    char *path = path_in(folder(), name);
    save_result result = {.error = make_folders(folder())};
    if (!result.error.number && (is_first || is_over))
        result.error = add_to_order(order_line('P', mm_game_id(game), name).text);
    if (!result.error.number)
        result = write_game(path, game, known);
    if (result.written && is_over)
        result.error = add_to_order(order_line('O', mm_game_id(game), name).text);
    free(path);
    return result;
}

save_result keep_play(const char *name, const mm_game *game, known_text *known, bool is_first)
{
    static bool warned;
    const save_result result =
        folder() ? write_play(name, game, known, is_first) : (save_result){0};
    if (warned || (folder() && !result.error.number))
        return result;
    if (folder())
        complain("Cannot keep games in %s: %s.", quote(folder()).text, os_error_text(result.error));
    else
        complain("Cannot keep games without a home folder: set XDG_STATE_HOME.");
    warned = true;
    return result;
}

/* ---- All plays, in their order ---- */

static void list_name(void *user, const char *name)
{
    kept_plays *all = user;
    const size_t size = strlen(name) + 1;
    if (*name == '.' || size <= sizeof SUFFIX || size > sizeof(kept_name) || strchr(name, '\n') ||
        strcmp(name + size - sizeof SUFFIX, SUFFIX) != 0)
        return;
    if ((all->count & (all->count + 1)) == 0) /* 0, 1, 3, 7 and so on fill the room */
        all->plays = reallocate(all->plays, (2 * all->count + 1) * sizeof *all->plays);
    all->plays[all->count++] = (kept_play){.name = memcpy(allocate(size), name, size)};
}

/* The caller frees it. */
static char *read_order(void)
{
    char *path = path_in(folder(), ORDER_FILE), *text = NULL;
    size_t size = 0, room = 0;
    for (os_error error = {0}; !error.number && size == room;) {
        room = 16 * room + 65536;
        text = reallocate(text, room + 1);
        size = 0;
        error = read_file(path, text, room, &size);
    }
    /* A power cut can leave zeros. */
    for (char *zero = text; (zero = memchr(zero, '\0', size - (size_t)(zero - text)));)
        *zero = '\n';
    text[size] = '\0';
    free(path);
    return text;
}

/* In a hash table of the plays: the slot with this name, or the empty one where it belongs. */
static kept_play **slot_of(kept_play **table, size_t slots, const char *name)
{
    size_t at = hash_of(name) % slots;
    while (table[at] && strcmp(table[at]->name, name) != 0)
        at = (at + 1) % slots;
    return &table[at];
}

/* Gives each play the number of its last line as its place. */
static void apply_order(kept_plays *all)
{
    const size_t slots = 2 * all->count + 1;
    kept_play **table = allocate(slots * sizeof(kept_play *));
    for (size_t i = 0; i < all->count; i++)
        *slot_of(table, slots, all->plays[i].name) = &all->plays[i];
    char *text = read_order();
    uint64_t number = 0;
    for (char *entry = strtok(text, "\r\n"); entry; entry = strtok(NULL, "\r\n")) {
        char *end;
        const uint64_t id = strtoull(entry + 1, &end, 16);
        const bool is_sound = strchr("POpo", *entry) && end == entry + 2 + ID_DIGITS && *end == ' ';
        kept_play *play = is_sound ? *slot_of(table, slots, end + 1) : NULL;
        /* Two programs may find the same file, and then the second line moves nothing. */
        if (play && !(play->place && strchr("po", *entry)))
            *play = (kept_play){play->name, id, ++number, .is_over = strchr("Oo", *entry)};
    }
    free(text);
    free(table);
}

static int by_place(const void *one, const void *other)
{
    const kept_play *a = one, *b = other;
    if (a->is_new != b->is_new)
        return a->is_new ? 1 : -1;
    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    return strcmp(a->name, b->name);
}

/* A file that the order lacks, such as one from release 1.1, comes after the others, by the time
 * when it was written. A link is no play. */
static void place_new_files(kept_plays *all)
{
    size_t kept = 0;
    for (kept_play *play = all->plays; play < all->plays + all->count; play++) {
        char *path = play->place ? NULL : path_in(folder(), play->name);
        play->is_new = path;
        if (!play->is_new || time_of_plain_file(path, &play->place))
            all->plays[kept++] = *play;
        else
            free(play->name);
        free(path);
    }
    all->count = kept;
}

/* Stores their places, so that file times never matter again. If that fails, they are new once
 * more. */
static void take_over_new_files(kept_plays *all)
{
    begin_capture();
    for (kept_play *play = all->plays; play < all->plays + all->count && !interrupted(); play++) {
        if (!play->is_new)
            continue;
        begin_capture(); /* whoever needs a damaged game will say so */
        mm_game *game = load_kept(play->name);
        free(end_capture());
        play->id = mm_game_id(game);
        play->is_over = game && mm_game_state(game) != MM_PLAYING;
        say("%s", order_line(play->is_over ? 'o' : 'p', play->id, play->name).text);
        mm_game_destroy(game);
    }
    char *lines = end_capture();
    if (*lines)
        add_to_order(lines);
    free(lines);
}

kept_plays open_history(void)
{
    kept_plays all = {0};
    const os_error error = folder() ? list_files(folder(), list_name, &all) : (os_error){0};
    if (error.number)
        complain("Cannot read %s: %s.", quote(folder()).text, os_error_text(error));
    if (all.count == 0)
        return all;
    apply_order(&all);
    place_new_files(&all);
    qsort(all.plays, all.count, sizeof *all.plays, by_place);
    take_over_new_files(&all);
    return all;
}

bool was_finished(const kept_plays *all, size_t end, uint64_t id)
{
    for (size_t i = 0; id && i < end; i++)
        if (all->plays[i].id == id && all->plays[i].is_over)
            return true;
    return false;
}

void close_history(kept_plays *all)
{
    for (size_t i = 0; i < all->count; i++)
        free(all->plays[i].name);
    free(all->plays);
}

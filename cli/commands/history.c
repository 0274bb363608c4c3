/* The folder of games that were played on a terminal. docs/history.md describes its files. */
#include "commands/commands.h"

#define SUFFIX ".mm"
#define OWN_FILE_PREFIX "saved"
#define DATE_DIGITS 8
#define ID_DIGITS 16
#define ORDER_FILE ".order"
/* It stays empty: a claim is a lock on the byte that a name hashes to. */
#define CLAIMS_FILE ".claims"

static kept_plays history;

/* NULL if the user has no home. */
static const char *folder(void)
{
    static char *path;
    if (!path)
        path = state_folder("mastermind");
    return path;
}

/* The path of a file in that folder, until the next call. */
static const char *path_of(const char *name)
{
    static char *path;
    free(path);
    return path = path_in(folder(), name);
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

/* If there is no folder, keep_play() will say what is wrong. */
bool claim_game(const char *name)
{
    return !folder() || make_folders(folder()) || lock_byte(path_of(CLAIMS_FILE), hash_of(name));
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
        const bool claimed = claim_game(name->text);
        if (claimed && !(folder() && path_exists(path_of(name->text))))
            return is_only_play;
        is_only_play &= claimed;
    }
}

bool find_in_history(const char *path, kept_name *name)
{
    const char *last = name_in_path(path);
    const bool found = folder() && same_file(path, path_of(last)) && strlen(last) < sizeof *name;
    if (found)
        snprintf(name->text, sizeof name->text, "%s", last);
    return found;
}

/* ---- Reading and writing one play ---- */

mm_game *load_kept(const char *name)
{
    mm_game *game = NULL;
    mm_error damage;
    buffer saved = {0};
    const char *path = path_of(name), *failure = read_file(path, MM_MAX_TEXT, &saved);
    if (failure)
        complain("Skipped %s: %s.", quote(path).text, failure);
    else if (mm_game_load(saved.text, saved.size, &game, &damage))
        complain("Skipped %s, which is damaged: %s", quote(path).text, damage.message);
    free(saved.text);
    return game;
}

const mm_game *game_of(kept_play *play)
{
    if (!play->game)
        play->game = load_kept(play->name);
    return play->game;
}

/* A line of the order starts with its line end, which cuts it off from one that was torn. */
static phrase order_line(char mark, uint64_t id, const char *name)
{
    return phrase_of("\n%c %016" PRIx64 " %s", mark, id, name);
}

/* The place is taken before the file is written, and the game is called over only after that. So
 * whenever the program is killed, the order is right and no unfinished game is hidden. */
static save_result write_play(const char *name, const mm_game *game, buffer *known, bool is_first)
{
    const bool is_over = mm_game_state(game) != MM_PLAYING;
    const uint64_t id = mm_game_id(game);
    save_result result = {.failure = make_folders(folder())};
    if (!result.failure && (is_first || is_over))
        result.failure = append_file(path_of(ORDER_FILE), order_line('P', id, name).text);
    if (!result.failure)
        result = write_game(path_of(name), game, known);
    if (result.written && is_over)
        result.failure = append_file(path_of(ORDER_FILE), order_line('O', id, name).text);
    return result;
}

save_result keep_play(const char *name, const mm_game *game, buffer *known, bool is_first)
{
    static bool warned;
    save_result result = {.failure = "there is no home folder, so set XDG_STATE_HOME"};
    if (folder())
        result = write_play(name, game, known, is_first);
    if (result.failure && !warned)
        complain("Cannot keep games in %s: %s.", folder() ? quote(folder()).text : "the history",
                 result.failure);
    warned |= result.failure != NULL;
    return result;
}

/* ---- All plays, in their order ---- */

static void list_name(const char *name)
{
    const size_t size = strlen(name) + 1, count = history.count;
    if (*name == '.' || size <= sizeof SUFFIX || size > sizeof(kept_name) || strchr(name, '\n') ||
        strcmp(name + size - sizeof SUFFIX, SUFFIX) != 0)
        return;
    if ((count & (count + 1)) == 0) /* 0, 1, 3, 7 and so on fill the room */
        history.plays = reallocate(history.plays, (2 * count + 1) * sizeof *history.plays);
    history.plays[history.count++] = (kept_play){.name = memcpy(allocate(size), name, size)};
}

static int by_name(const void *one, const void *other)
{
    return strcmp(((const kept_play *)one)->name, ((const kept_play *)other)->name);
}

/* The play that a line of the order is about, or NULL. The plays must be sorted by name. */
static kept_play *play_in_line(char *entry, uint64_t *id)
{
    char *end;
    *id = strtoull(entry + 1, &end, 16);
    if (!strchr("POpo", *entry) || end != entry + 2 + ID_DIGITS || *end != ' ')
        return NULL;
    const kept_play wanted = {.name = end + 1};
    return bsearch(&wanted, history.plays, history.count, sizeof wanted, by_name);
}

/* Gives each play the number of its last line as its place. */
static void apply_order(void)
{
    buffer order = {0};
    read_file(path_of(ORDER_FILE), SIZE_MAX, &order);
    for (size_t i = 0; i < order.size; i++)
        if (!order.text[i]) /* a power cut can leave zeros */
            order.text[i] = '\n';
    qsort(history.plays, history.count, sizeof *history.plays, by_name);
    uint64_t number = 0, id;
    for (char *entry = strtok(order.text, "\r\n"); entry; entry = strtok(NULL, "\r\n")) {
        kept_play *play = play_in_line(entry, &id);
        /* Two programs may find the same file, and then the second line moves nothing. */
        if (play && !(play->place && strchr("po", *entry)))
            *play = (kept_play){play->name, id, ++number, .is_over = strchr("Oo", *entry)};
    }
    free(order.text);
}

static int by_place(const void *one, const void *other)
{
    const kept_play *a = one, *b = other;
    if (a->is_new != b->is_new)
        return a->is_new ? 1 : -1;
    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    return by_name(a, b);
}

/* A file that the order lacks, such as one from release 1.1, comes after the others, by the time
 * when it was written. A link is no play. */
static void place_new_files(void)
{
    size_t kept = 0;
    for (kept_play *play = history.plays; play < history.plays + history.count; play++) {
        file_info file = {.is_regular = true, .written = play->place};
        play->is_new = play->place == 0;
        if (play->is_new)
            file = inspect(path_of(play->name), STOP_AT_LINKS);
        play->place = file.written;
        if (file.is_regular)
            history.plays[kept++] = *play;
        else
            free(play->name);
    }
    history.count = kept;
}

/* Stores their places, so that file times never matter again. If that fails, they are new once
 * more. */
static void take_over_new_files(void)
{
    begin_capture();
    for (size_t i = 0; i < history.count && !interrupted(); i++) {
        kept_play *play = &history.plays[i];
        if (!play->is_new)
            continue;
        begin_capture(); /* whoever needs a damaged game will say so */
        play->id = mm_game_id(game_of(play));
        free(end_capture());
        play->is_over = play->game && mm_game_state(play->game) != MM_PLAYING;
        say("%s", order_line(play->is_over ? 'o' : 'p', play->id, play->name).text);
    }
    char *lines = end_capture();
    if (*lines)
        append_file(path_of(ORDER_FILE), lines);
    free(lines);
}

kept_plays read_history(void)
{
    for (; history.count > 0; history.count--) {
        free(history.plays[history.count - 1].name);
        mm_game_destroy(history.plays[history.count - 1].game);
    }
    if (folder() && !list_files(folder(), list_name))
        complain("Cannot read %s: %s.", quote(folder()).text, failure_if(true));
    if (history.count > 0) {
        apply_order();
        place_new_files();
        qsort(history.plays, history.count, sizeof *history.plays, by_place);
        take_over_new_files();
    }
    return history;
}

bool was_finished(kept_plays all, size_t end, uint64_t id)
{
    for (size_t i = 0; id && i < end; i++)
        if (all.plays[i].id == id && all.plays[i].is_over)
            return true;
    return false;
}

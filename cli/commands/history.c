/* The folder of games that were played on a terminal. Later releases must read it as it is.
 *
 * Each play is a saved game whose name ends in ".mm". The name has the date when the play was
 * begun, after its first dash, and starts with "saved-" if the game also has a file of its own.
 * Other files and symbolic links are ignored.
 *
 * ".order" records the order in which plays last moved. A line has a mark, the game's mm_game_id()
 * and a file name. Lines are only ever added, and the last one of a file counts. The mark is P
 * before each move, and O once the game is over. It is p or o for a file that ".order" lacked:
 * those are added in the order in which they were last written. */
#include "commands/commands.h"

#define SUFFIX ".mm"
#define OWN_FILE_PREFIX "saved"
#define DATE_DIGITS 8
#define ID_DIGITS 16
#define ORDER_FILE ".order"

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

/* ---- Names ---- */

uint32_t date_begun(const char *name)
{
    const char *dash = strchr(name, '-');
    const bool has_digits = dash && strspn(dash + 1, ALL_DIGITS) == DATE_DIGITS;
    const uint32_t date = has_digits ? (uint32_t)strtoul(dash + 1, NULL, 10) : 0;
    return mm_date_exists(date) ? date : today();
}

bool has_own_file(const char *name)
{
    return strncmp(name, OWN_FILE_PREFIX "-", sizeof OWN_FILE_PREFIX) == 0;
}

static kept_name unused_name(const mm_game *game, uint32_t begun, bool with_own_file)
{
    const char *prefix = with_own_file ? OWN_FILE_PREFIX : "game";
    if (mm_game_day(game) == begun)
        prefix = "daily";
    for (unsigned number = 1;; number++) {
        kept_name name;
        snprintf(name.text, sizeof name.text, "%s-%" PRIu32 "-%08" PRIx64 "-%u" SUFFIX, prefix,
                 begun, mm_game_id(game) >> 32, number);
        if (!path_exists(path_of(name.text)))
            return name;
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

/* Reads the play's game, unless it has that already. Returns the complaint if it cannot. */
static phrase read_play(kept_play *play)
{
    phrase complaint = {""};
    if (play->game)
        return complaint;
    mm_error damage;
    buffer saved = {0};
    const char *path = path_of(play->name), *failure = read_file(path, MM_MAX_TEXT, &saved);
    if (failure)
        extend(&complaint, "Skipped %s: %s.", quote(path).text, failure);
    else if (mm_game_load(saved.text, saved.size, &play->game, &damage))
        extend(&complaint, "Skipped %s, which is damaged: %s", quote(path).text, damage.message);
    free(saved.text);
    return complaint;
}

const mm_game *game_of(kept_play *play)
{
    const phrase complaint = read_play(play);
    if (!play->game)
        complain("%s", complaint.text);
    return play->game;
}

/* A line of the order starts with its line end, which cuts it off from one that was torn. */
#define ORDER_LINE "\n%c %016" PRIx64 " %s"

static const char *note_in_order(char mark, const mm_game *game, const char *name)
{
    const phrase entry = phrase_of(ORDER_LINE, mark, mm_game_id(game), name);
    return failure_if(!append_to_file(path_of(ORDER_FILE), entry.text));
}

/* The place is taken before the file is written, and the game is called over only after that. So
 * whenever the program is killed, the order is right and no unfinished game is hidden. */
static save_result write_play(const char *name, const mm_game *game, buffer *known)
{
    save_result result = {.failure = note_in_order('P', game, name)};
    if (!result.failure)
        result = write_game(path_of(name), game, known);
    if (result.written && mm_game_state(game) != MM_PLAYING)
        result.failure = note_in_order('O', game, name);
    return result;
}

void keep_play(history_entry *entry, const mm_game *game, bool with_own_file)
{
    static bool warned;
    save_result result = {.failure = "there is no home folder, so set XDG_STATE_HOME"};
    if (folder())
        result.failure = make_folders(folder());
    /* It goes round again only if another terminal takes the file at the same moment. */
    while (!result.failure && !result.written) {
        if (!*entry->name.text || !file_holds(path_of(entry->name.text), entry->known)) {
            entry->name = unused_name(game, entry->begun, with_own_file);
            forget_text(&entry->known);
        }
        result = write_play(entry->name.text, game, &entry->known);
    }
    entry->is_current = result.written;
    if (result.failure && !warned)
        complain("Cannot keep games in %s: %s.", folder() ? quote(folder()).text : "the history",
                 result.failure);
    warned |= result.failure != NULL;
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
            *play = (kept_play){play->name, id, ++number, .is_noted_over = strchr("Oo", *entry)};
    }
    free(order.text);
}

static int by_place(const void *one, const void *other)
{
    const kept_play *a = one, *b = other;
    if (a->is_unordered != b->is_unordered)
        return a->is_unordered ? 1 : -1;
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
        play->is_unordered = play->place == 0;
        if (play->is_unordered)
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
    buffer lines = {0};
    for (size_t i = 0; i < history.count && !interrupted(); i++) {
        kept_play *play = &history.plays[i];
        if (!play->is_unordered)
            continue;
        read_play(play); /* whoever needs a damaged game will say so */
        play->id = mm_game_id(play->game);
        play->is_noted_over = play->game && mm_game_state(play->game) != MM_PLAYING;
        add_text(&lines, ORDER_LINE, play->is_noted_over ? 'o' : 'p', play->id, play->name);
    }
    if (lines.size)
        append_to_file(path_of(ORDER_FILE), lines.text);
    free(lines.text);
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

/* ---- The plays of one game ---- */

/* If so, the play has been read. */
static bool is_play_of(kept_play *play, uint64_t id)
{
    if (!id || play->id != id)
        return false;
    read_play(play);
    return play->game;
}

bool was_finished(kept_plays all, size_t end, uint64_t id)
{
    for (size_t i = 0; i < end; i++)
        if (is_play_of(&all.plays[i], id) && mm_game_state(all.plays[i].game) != MM_PLAYING)
            return true;
    return false;
}

uint32_t date_first_begun(const mm_game *game, uint32_t otherwise)
{
    const kept_plays all = read_history();
    const uint64_t id = mm_game_id(game);
    uint32_t first = otherwise;
    for (size_t i = 0; i < all.count; i++)
        if (is_play_of(&all.plays[i], id) && date_begun(all.plays[i].name) < first)
            first = date_begun(all.plays[i].name);
    return first;
}

/* The game's own file is among them, but shows nothing that the game has not seen. */
bool carry_over_history(mm_game *game)
{
    const kept_plays all = read_history();
    const uint64_t id = mm_game_id(game);
    for (size_t i = 0; i < all.count; i++)
        if (is_play_of(&all.plays[i], id))
            mm_game_carry_over(game, all.plays[i].game);
    return was_finished(all, all.count, id);
}

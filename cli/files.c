#include "files.h"

#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_NAME ".mm-cli-XXXXXX"

int read_file(const char *path, bool dash_is_input, file *contents)
{
    bool piped = dash_is_input && strcmp(path, "-") == 0;
    *contents = (file){piped ? "standard input" : path, allocate(MM_MAX_TEXT + 1), 0};
    FILE *stream = piped ? stdin : fopen(path, "rb");
    if (stream)
        contents->size = fread(contents->text, 1, MM_MAX_TEXT + 1, stream);
    int cause = !stream || ferror(stream) ? errno : 0;
    if (stream && !piped)
        fclose(stream);
    if (!cause)
        return 0;
    return fail(FAILED, "file", "Cannot read %s: %s.", quote(contents->name).text, strerror(cause));
}

int fail_in_file(const file *contents, const mm_error *error)
{
    char place[32] = "";
    if (error->line)
        snprintf(place, sizeof place, ", line %u", error->line);
    return fail(FAILED, mm_status_string(error->status), "%s%s: %s", quote(contents->name).text,
                place, error->message);
}

int check_save_path(const char *path)
{
    struct stat info;
    if (lstat(path, &info) != 0)
        return 0;
    file old = {0};
    mm_game *game = NULL;
    mm_error error = {.message = "It is not a saved game."};
    int status = stat(path, &info) == 0 && S_ISREG(info.st_mode) ? read_file(path, false, &old) : 0;
    if (!status && old.text)
        mm_game_load(old.text, old.size, &game, &error);
    if (!status && (!game || mm_game_state(game) == MM_PLAYING))
        status = fail(FAILED, "file-exists", "%s will not be overwritten. %s", quote(path).text,
                      game ? "It holds an unfinished game: go on with --resume." : error.message);
    mm_game_destroy(game);
    free(old.text);
    return status;
}

static mode_t mode_for(const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Closes the descriptor too. */
static int write_synced(int descriptor, const mm_game *game)
{
    size_t size = mm_game_save(game, NULL, 0), done = 0;
    char *text = allocate(size + 1);
    mm_game_save(game, text, size + 1);
    for (ssize_t more; done < size && (more = write(descriptor, text + done, size - done)) > 0;)
        done += (size_t)more;
    int cause = done < size || fsync(descriptor) != 0 ? errno : 0;
    free(text);
    return close(descriptor) != 0 && !cause ? errno : cause;
}

/* `temporary` holds a template in the same folder, whose name is the first `folder` bytes. */
static int replace(const char *path, char *temporary, size_t folder, const mm_game *game)
{
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return errno;
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return errno;
    fchmod(descriptor, mode_for(path));
    int cause = write_synced(descriptor, game);
    if (!cause && rename(temporary, path) != 0)
        cause = errno;
    if (cause)
        unlink(temporary);
    temporary[folder + 1] = '\0'; /* leaves the folder and a dot */
    if (!cause && (descriptor = open(temporary, O_RDONLY)) >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return cause;
}

int write_game(const char *path, const mm_game *game)
{
    char *resolved = realpath(path, NULL); /* so that a link stays a link */
    const char *target = resolved ? resolved : path, *slash = strrchr(target, '/');
    size_t folder = slash ? (size_t)(slash + 1 - target) : 0, size = folder + sizeof TEMPORARY_NAME;
    char *temporary = allocate(size);
    snprintf(temporary, size, "%.*s%s", (int)folder, target, TEMPORARY_NAME);
    int cause = replace(target, temporary, folder, game);
    free(temporary);
    free(resolved);
    return cause;
}

/* Files and folders, as far as all systems treat them alike. */
#include "io/io.h"

#include <errno.h>

#define NAME_TRIES 100 /* for a temporary file */

const char *failure_if(bool failed)
{
    return failed ? strerror(errno) : NULL;
}

const char *name_in_path(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(PATH_SEPARATORS, name[-1]))
        name--;
    return name;
}

bool same_file(const char *a, const char *b)
{
    const file_info one = inspect(a, FOLLOW_LINKS), other = inspect(b, FOLLOW_LINKS);
    return one.exists && other.exists && one.device == other.device && one.number == other.number;
}

bool path_exists(const char *path)
{
    return inspect(path, STOP_AT_LINKS).exists;
}

const char *read_file(const char *path, size_t most, buffer *contents)
{
    FILE *stream = path ? open_to_read(path) : stdin;
    const char *failure = failure_if(!stream);
    make_room(contents, 0);
    if (!stream)
        return failure;
    for (int byte; contents->size <= most && (byte = read_byte(stream)) != EOF;) {
        make_room(contents, 1);
        contents->text[contents->size++] = (char)byte;
    }
    contents->text[contents->size] = '\0';
    failure = failure_if(ferror(stream));
    if (path)
        fclose(stream);
    return failure;
}

static const char *write_and_close(FILE *stream, const char *text)
{
    const bool written = fputs(text, stream) != EOF && fflush(stream) == 0;
    const char *failure = failure_if(!written || !sync_to_disk(fileno(stream)));
    return fclose(stream) != 0 && !failure ? strerror(errno) : failure;
}

/* `folder` is that of the `path`, with its separator. */
static const char *write_and_rename(const char *folder, const char *path, const char *text,
                                    file_guard guard)
{
    char *temporary = NULL;
    FILE *stream = NULL;
    const uint32_t mark = (uint32_t)(uint64_t)(clock_seconds() * 1e6);
    for (uint32_t i = 0; i == 0 || (!stream && errno == EEXIST && i < NAME_TRIES); i++) {
        free(temporary);
        temporary = text_of("%s.mm-cli-%" PRIx32, folder, mark + i);
        stream = create_to_replace(temporary, path);
    }
    const char *failure = stream ? write_and_close(stream, text) : strerror(errno);
    bool renamed = false;
    if (!failure) {
        lock_folder(folder);
        if (guard.allows(guard.user)) {
            renamed = rename_over(temporary, path);
            failure = failure_if(!renamed);
        }
        unlock_folder();
    }
    if (stream && !renamed)
        remove_file(temporary);
    free(temporary);
    return failure;
}

const char *replace_file(const char *path, const char *text, file_guard guard)
{
    char *resolved = resolve_links(path); /* so that a symbolic link stays one */
    const char *target = resolved ? resolved : path;
    char *folder = text_of("%.*s", (int)(name_in_path(target) - target), target);
    hold_all_signals(); /* one that ended the program now would leave the temporary file */
    const char *failure = write_and_rename(folder, target, text, guard);
    release_signals();
    free(folder);
    free(resolved);
    return failure;
}

/* A drive or a share cannot be made, and so a failure counts only if the folder is missing. */
const char *make_folders(const char *path)
{
    const char *failure = NULL;
    char *part = path_in(path, "");
    for (char *slash = part; (slash = strpbrk(slash + 1, PATH_SEPARATORS)); *slash = '/') {
        *slash = '\0';
        if (!path_exists(part) && !make_folder(part) && !failure)
            failure = strerror(errno);
    }
    free(part);
    return path_exists(path) ? NULL : failure;
}

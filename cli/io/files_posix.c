#include "io/files.h"

#include "io/memory.h"
#include "io/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_NAME ".mm-cli-XXXXXX"

static os_error error_if(bool failed)
{
    return (os_error){failed ? errno : 0};
}

const char *os_error_text(os_error error)
{
    return strerror(error.number);
}

os_error read_file(const char *path, char *text, size_t capacity, size_t *size)
{
    FILE *stream = path ? fopen(path, "rb") : stdin;
    if (!stream)
        return (os_error){errno};
    *size = fread(text, 1, capacity, stream);
    os_error error = error_if(ferror(stream));
    if (path)
        fclose(stream);
    return error;
}

/* The permissions of the old file, or else those that a new one would get. */
static mode_t mode_for(const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return (mode_t)(0666 & ~mask);
}

/* Only root may give a file away, but anyone may pass it to one of their own groups. */
static bool copy_owner(const char *path, int descriptor)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return false;
    return fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
}

static bool sync_to_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync() stops at the drive's cache. Not every file system can do better. */
    if (fcntl(descriptor, F_FULLFSYNC) != -1)
        return true;
#endif
    return fsync(descriptor) == 0;
}

static os_error write_synced(int descriptor, const char *text, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t more = write(descriptor, text + done, size - done);
        if (more <= 0)
            return (os_error){errno};
        done += (size_t)more;
    }
    return error_if(!sync_to_disk(descriptor));
}

/* `temporary` is a template for mkstemp(), in the same folder as `path`. */
static os_error write_and_rename(const char *path, char *temporary, const char *text, size_t size)
{
    /* Renaming would replace even a file that is protected from writing. */
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return (os_error){errno};
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return (os_error){errno};
    /* Some file systems have neither owners nor permissions, and the text matters more. */
    copy_owner(path, descriptor);
    fchmod(descriptor, mode_for(path));
    os_error error = write_synced(descriptor, text, size);
    if (close(descriptor) != 0 && !error.number)
        error.number = errno;
    if (!error.number)
        error = error_if(rename(temporary, path) != 0);
    if (error.number)
        unlink(temporary);
    return error;
}

/* The path of `name` in the folder of `path`. The caller frees it. */
static char *path_beside(const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    size_t folder = slash ? (size_t)(slash + 1 - path) : 0;
    size_t size = folder + strlen(name) + 1;
    char *result = allocate(size);
    snprintf(result, size, "%.*s%s", (int)folder, path, name);
    return result;
}

/* A new name survives a power cut only once its folder is on the disk. */
static void sync_folder_of(const char *path)
{
    char *folder = path_beside(path, ".");
    int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        sync_to_disk(descriptor);
        close(descriptor);
    }
    free(folder);
}

os_error replace_file(const char *path, const char *text, size_t size)
{
    char *resolved = realpath(path, NULL); /* so that a symbolic link stays one */
    const char *target = resolved ? resolved : path;
    char *temporary = path_beside(target, TEMPORARY_NAME);
    hold_all_signals(); /* one that ended the program now would leave the temporary file */
    os_error error = write_and_rename(target, temporary, text, size);
    release_signals();
    if (!error.number)
        sync_folder_of(target);
    free(temporary);
    free(resolved);
    return error;
}

bool path_exists(const char *path)
{
    struct stat info;
    return lstat(path, &info) == 0;
}

bool is_regular_file(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

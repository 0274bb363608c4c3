#include "io/folders.h"

#include "io/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static int lock_descriptor = -1;

char *state_folder(const char *name)
{
    /* The XDG specification has a relative path ignored. */
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state == '/')
        return path_in(state, name);
    if (!home || !*home)
        return NULL;
    char *usual = path_in(home, ".local/state"), *folder = path_in(usual, name);
    free(usual);
    return folder;
}

os_error make_folders(const char *path)
{
    os_error error = {0};
    char *part = path_in(path, "");
    for (char *slash = part; (slash = strchr(slash + 1, '/')) && !error.number; *slash = '/') {
        *slash = '\0';
        if (!path_exists(part) && mkdir(part, 0700) != 0 && errno != EEXIST)
            error.number = errno;
    }
    free(part);
    return error;
}

bool same_file(const char *a, const char *b)
{
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

os_error list_files(const char *folder, file_visitor *visit, void *user)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return (os_error){errno == ENOENT || errno == ENOTDIR ? 0 : errno};
    struct stat info;
    const struct dirent *entry;
    for (errno = 0; (entry = readdir(listing)); errno = 0)
        if (fstatat(dirfd(listing), entry->d_name, &info, 0) == 0 && S_ISREG(info.st_mode))
            visit(user, entry->d_name,
                  (uint64_t)info.st_mtim.tv_sec * 1000000000 + (uint64_t)info.st_mtim.tv_nsec);
    os_error error = {errno};
    closedir(listing);
    return error;
}

bool lock_byte(const char *path, uint32_t place)
{
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
    unlock_byte();
    lock_descriptor = open(path, O_RDWR | O_CREAT, 0600);
    return lock_descriptor < 0 || fcntl(lock_descriptor, F_SETLK, &byte) == 0 ||
           (errno != EACCES && errno != EAGAIN);
}

void unlock_byte(void)
{
    if (lock_descriptor >= 0)
        close(lock_descriptor);
    lock_descriptor = -1;
}

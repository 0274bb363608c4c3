/* The system, where it is POSIX. */
#include "io/io.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

/* ---- The standard streams ---- */

char **utf8_arguments(int *argc, char **argv)
{
    (void)argc;
    return argv;
}

void open_streams(void)
{
}

void write_text(FILE *stream, const char *text)
{
    fputs(text, stream);
}

int read_byte(void)
{
    return getc_unlocked(stdin);
}

bool input_failed(void)
{
    return ferror(stdin);
}

/* ---- The terminal ---- */

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool is_screen(FILE *stream)
{
    const char *term = getenv("TERM");
    return is_terminal(stream) && term && *term && strcmp(term, "dumb") != 0;
}

static struct winsize terminal_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col < 2)
        size = (struct winsize){.ws_row = 24, .ws_col = 80};
    return size;
}

size_t terminal_rows(void)
{
    return terminal_size().ws_row;
}

size_t terminal_columns(void)
{
    return terminal_size().ws_col;
}

bool is_linux_console(void)
{
    const char *term = getenv("TERM");
    return term && strncmp(term, "linux", strlen("linux")) == 0 && is_terminal(stdout);
}

bool shows_unicode(void)
{
    setlocale(LC_CTYPE, "");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !is_linux_console();
}

void discard_typing(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
}

/* Those that end or stop a program, and that a user or a terminal sends. */
static const int outside_signals[] = {SIGINT, SIGQUIT, SIGTSTP, SIGHUP, SIGTERM};

static bool has_handler(int number, void (*handler)(int))
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == handler;
}

static void set_handler(int number, void (*handler)(int))
{
    sigaction(number,
              &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER},
              NULL);
}

static struct termios before, quiet;
static const char *hidden_prompt; /* NULL while typing is shown */

/* A job in the background leaves the terminal to the one that has it. */
static bool set_modes(const struct termios *modes)
{
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return (owner <= 0 || owner == getpgrp()) && tcsetattr(STDIN_FILENO, TCSANOW, modes) == 0;
}

/* Lets the signal take its course, with the terminal as it was. */
static void leave_with_echo(int number)
{
    const int old_errno = errno;
    set_modes(&before);
    set_handler(number, SIG_DFL);
    raise(number);
    set_handler(number, leave_with_echo);
    set_modes(&quiet); /* a job without a shell is not stopped at all */
    errno = old_errno;
}

static void come_back_without_echo(int number)
{
    const int old_errno = errno;
    (void)number;
    if (set_modes(&quiet)) {
        const ssize_t ignored = write(STDOUT_FILENO, hidden_prompt, strlen(hidden_prompt));
        (void)ignored;
    }
    errno = old_errno;
}

static void swap_handlers(void (*from)(int), void (*to)(int))
{
    for (size_t i = 0; i < COUNT(outside_signals); i++)
        if (has_handler(outside_signals[i], from))
            set_handler(outside_signals[i], to);
}

void hide_typing(const char *prompt)
{
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return;
    quiet = before;
    quiet.c_lflag &= ~(tcflag_t)ECHO;
    hidden_prompt = prompt;
    swap_handlers(SIG_DFL, leave_with_echo);
    set_handler(SIGCONT, come_back_without_echo);
    set_modes(&quiet);
}

void show_typing(void)
{
    if (!hidden_prompt)
        return;
    set_handler(SIGCONT, SIG_DFL);
    set_modes(&before);
    swap_handlers(leave_with_echo, SIG_DFL);
    hidden_prompt = NULL;
}

/* ---- Signals and time ---- */

static volatile sig_atomic_t noted, resized;
static struct sigaction resize_before;
static sigset_t held_before;

void survive_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void note_interrupt(int number)
{
    (void)number;
    noted = 1;
}

void catch_interrupt(void)
{
    if (has_handler(SIGINT, SIG_IGN))
        return;
    /* Without SA_RESTART, Ctrl-C also ends a read that is waiting. */
    struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
}

bool interrupted(void)
{
    return noted;
}

void end_if_interrupted(void)
{
    if (noted) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
}

void hold_all_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &held_before);
}

void hold_ignored_signals(void)
{
    sigset_t ignored;
    sigemptyset(&ignored);
    for (size_t i = 0; i < COUNT(outside_signals); i++)
        if (has_handler(outside_signals[i], SIG_IGN))
            sigaddset(&ignored, outside_signals[i]);
    sigprocmask(SIG_BLOCK, &ignored, &held_before);
}

void release_signals(void)
{
    sigprocmask(SIG_SETMASK, &held_before, NULL);
}

static void note_resize(int number)
{
    (void)number;
    resized = 1;
}

void watch_resize(void)
{
    struct sigaction action = {.sa_handler = note_resize};
    resized = 0;
    sigaction(SIGWINCH, &action, &resize_before);
}

bool stop_watching_resize(void)
{
    sigaction(SIGWINCH, &resize_before, NULL);
    return resized;
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* ---- Files ---- */

#define NAME_TRIES 100 /* for a temporary file */
#define LOCK_MILLISECONDS 200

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

/* The new file may have inherited a list that the old one lacks. */
static bool copy_access_list(const char *path, int descriptor)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    static char list[65536]; /* the most that an attribute holds */
    const ssize_t size = getxattr(path, name, list, sizeof list);
    if (size >= 0)
        return fsetxattr(descriptor, name, list, (size_t)size, 0) == 0;
    return errno == ENOTSUP ||
           (errno == ENODATA && (fremovexattr(descriptor, name) == 0 || errno == ENODATA));
#else
    return path && descriptor >= 0;
#endif
}

/* Only root may give a file away, but anyone may pass it to one of their own groups. The group's
 * bits are also the mask of an access list, so they are left out unless the group and the list are
 * kept. Some file systems have none of this, and the text matters more. */
static void copy_access(const char *path, const struct stat *old, int descriptor)
{
    const bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                            fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const bool same_access = same_group && copy_access_list(path, descriptor);
    fchmod(descriptor, old->st_mode & (same_access ? 0777 : 0707));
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

/* Closes the file. */
static os_error write_and_close(int descriptor, const char *text, size_t size)
{
    const os_error error = write_synced(descriptor, text, size);
    return close(descriptor) != 0 && !error.number ? (os_error){errno} : error;
}

/* The folder is locked while the guard looks, but a lock that lasts is not one of ours, and is not
 * waited for. A new name survives a power cut only once its folder is on the disk. */
static os_error rename_if_allowed(const char *from, const char *to, file_guard guard)
{
    char *name = path_beside(to, ".");
    const int folder = open(name, O_RDONLY);
    free(name);
    for (int waited = 0; waited < LOCK_MILLISECONDS; waited++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    const os_error error =
        error_if((guard.allows(guard.user) ? rename(from, to) : unlink(from)) != 0);
    if (folder >= 0) {
        flock(folder, LOCK_UN);
        sync_to_disk(folder);
        close(folder);
    }
    return error;
}

static os_error write_and_rename(const char *path, const char *text, size_t size, file_guard guard)
{
    struct stat old;
    const bool has_old = stat(path, &old) == 0;
    /* Renaming would replace even a file that is protected from writing. */
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return (os_error){errno};
    /* A new file gets its permissions as any other does, from the umask or the folder's list. */
    char *temporary = NULL, name[48];
    int descriptor = -1;
    os_error error = {EEXIST};
    for (int i = 0; i < NAME_TRIES && error.number == EEXIST; i++) {
        free(temporary);
        snprintf(name, sizeof name, ".mm-cli-%ld-%d", (long)getpid(), i);
        temporary = path_beside(path, name);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, has_old ? 0600 : 0666);
        error = error_if(descriptor < 0);
    }
    if (descriptor >= 0) {
        if (has_old)
            copy_access(path, &old, descriptor);
        error = write_and_close(descriptor, text, size);
        if (error.number || (error = rename_if_allowed(temporary, path, guard)).number)
            unlink(temporary);
    }
    free(temporary);
    return error;
}

os_error replace_file(const char *path, const char *text, size_t size, file_guard guard)
{
    char *resolved = realpath(path, NULL); /* so that a symbolic link stays one */
    const char *target = resolved ? resolved : path;
    hold_all_signals(); /* one that ended the program now would leave the temporary file */
    os_error error = write_and_rename(target, text, size, guard);
    release_signals();
    free(resolved);
    return error;
}

os_error append_file(const char *path, const char *text, size_t size)
{
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT, 0666);
    return descriptor < 0 ? (os_error){errno} : write_and_close(descriptor, text, size);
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

/* ---- Folders and locks ---- */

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
    const struct dirent *entry;
    for (errno = 0; (entry = readdir(listing)); errno = 0)
        visit(user, entry->d_name);
    os_error error = {errno};
    closedir(listing);
    return error;
}

bool time_of_plain_file(const char *path, uint64_t *written)
{
    struct stat info;
    if (lstat(path, &info) != 0 || !S_ISREG(info.st_mode))
        return false;
    *written = (uint64_t)info.st_mtim.tv_sec * 1000000000 + (uint64_t)info.st_mtim.tv_nsec;
    return true;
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

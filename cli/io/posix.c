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

static volatile sig_atomic_t pipe_is_closed;

static void note_closed_pipe(int number)
{
    (void)number;
    pipe_is_closed = 1;
}

char **open_streams(int *argc, char **argv)
{
    (void)argc;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = note_closed_pipe}, NULL);
    signal(SIGXFSZ, SIG_IGN);
    return argv;
}

bool reader_has_left(void)
{
    return pipe_is_closed && ferror(stdout);
}

void write_text(FILE *stream, const char *text)
{
    fputs(text, stream);
}

int read_byte(FILE *stream)
{
    return getc_unlocked(stream);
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

extent terminal_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col < 2)
        return (extent){24, 80};
    return (extent){size.ws_row, size.ws_col};
}

bool shows_unicode(void)
{
    setlocale(LC_CTYPE, "");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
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

void end_by_noted_signal(void)
{
    if (noted || reader_has_left()) {
        const int number = noted ? SIGINT : SIGPIPE;
        signal(number, SIG_DFL);
        raise(number);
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

#define LOCK_MILLISECONDS 200

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

file_info inspect(const char *path, link_use links)
{
    struct stat info;
    if ((links == FOLLOW_LINKS ? stat(path, &info) : lstat(path, &info)) != 0)
        return (file_info){0};
    return (file_info){true, S_ISREG(info.st_mode), (uint64_t)info.st_dev, (uint64_t)info.st_ino,
                       (uint64_t)info.st_mtim.tv_sec * 1000000000 + (uint64_t)info.st_mtim.tv_nsec};
}

char *resolve_links(const char *path)
{
    return realpath(path, NULL);
}

FILE *open_to_read(const char *path)
{
    return fopen(path, "rb");
}

bool append_to_file(const char *path, const char *text)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    if (descriptor < 0)
        return false;
    errno = ENOSPC; /* a short write sets none */
    const bool written =
        write(descriptor, text, strlen(text)) == (ssize_t)strlen(text) && sync_to_disk(descriptor);
    return close(descriptor) == 0 && written;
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

FILE *create_to_replace(const char *path, const char *old)
{
    struct stat info;
    const bool has_old = stat(old, &info) == 0;
    if (access(old, W_OK) != 0 && errno != ENOENT)
        return NULL;
    /* A new file gets its permissions as any other does, from the umask or the folder's list. */
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, has_old ? 0600 : 0666);
    if (descriptor < 0)
        return NULL;
    if (has_old)
        copy_access(old, &info, descriptor);
    return fdopen(descriptor, "wb");
}

bool sync_to_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync() stops at the drive's cache. Not every file system can do better. */
    if (fcntl(descriptor, F_FULLFSYNC) != -1)
        return true;
#endif
    return fsync(descriptor) == 0;
}

bool rename_over(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void remove_file(const char *path)
{
    unlink(path);
}

/* ---- Folders and locks ---- */

static int locked_folder = -1;

char *state_folder(const char *name)
{
    /* The XDG specification has a relative path ignored. */
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state == '/')
        return path_in(state, name);
    return home && *home ? text_of("%s/.local/state/%s", home, name) : NULL;
}

bool make_folder(const char *path)
{
    return mkdir(path, 0700) == 0;
}

bool list_files(const char *folder, void (*visit)(const char *name))
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT || errno == ENOTDIR;
    const struct dirent *entry;
    for (errno = 0; (entry = readdir(listing)); errno = 0)
        visit(entry->d_name);
    const bool is_whole = errno == 0;
    closedir(listing);
    return is_whole;
}

void lock_folder(const char *folder)
{
    locked_folder = open(*folder ? folder : ".", O_RDONLY);
    for (int waited = 0; waited < LOCK_MILLISECONDS; waited++) {
        if (flock(locked_folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

/* A new name survives a power cut only once its folder is on the disk. */
void unlock_folder(void)
{
    if (locked_folder < 0)
        return;
    flock(locked_folder, LOCK_UN);
    sync_to_disk(locked_folder);
    close(locked_folder);
}

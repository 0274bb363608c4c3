/* The system, where it is Windows. */
#include "io/io.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

/* ---- UTF-16 and handles ---- */

/* What is not valid becomes U+FFFD. The result lasts until the next call but one. */
static wchar_t *to_wide(const char *text)
{
    static wchar_t *results[2];
    static unsigned turn;
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    turn = !turn;
    results[turn] = reallocate(results[turn], ((size_t)count + 1) * sizeof(wchar_t));
    MultiByteToWideChar(CP_UTF8, 0, text, -1, results[turn], count);
    return results[turn];
}

/* The caller frees it. */
static char *to_utf8(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *utf8 = allocate((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    return utf8;
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* ---- The standard streams ---- */

/* A console is read and written in UTF-16, which works whatever its code page. */

#define CTRL_Z 0x1A
#define HANDLER_MILLISECONDS 1000

static bool console_in, console_out, console_err;

/* main() gets its arguments in the local code page, which has lost the characters that it lacks. */
char **open_streams(int *argc, char **argv)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_in = is_terminal(stdin);
    console_out = is_terminal(stdout);
    console_err = is_terminal(stderr);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide)
        out_of_memory();
    argv = allocate(((size_t)*argc + 1) * sizeof *argv);
    for (int i = 0; i < *argc; i++)
        argv[i] = to_utf8(wide[i]);
    LocalFree(wide);
    return argv;
}

void write_text(FILE *stream, const char *text)
{
    if (!(stream == stdout ? console_out : console_err)) {
        fputs(text, stream);
        fflush(stderr); /* Windows buffers it if it is a file or a pipe */
        return;
    }
    DWORD written;
    for (const wchar_t *rest = to_wide(text); *rest; rest += written)
        if (!WriteConsoleW(handle_of(stream), rest, (DWORD)wcslen(rest), &written, NULL) ||
            !written)
            break;
}

/* Microsoft's C library has no errno of its own for a pipe that is being closed. */
bool reader_has_left(void)
{
    return GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE;
}

/* For the caller to free, or NULL at the end of the input, which is Ctrl-Z. */
static char *read_console_line(void)
{
    wchar_t units[MM_MAX_LINE + 3] = {0};
    DWORD count = 0;
    if (ReadConsoleW(handle_of(stdin), units, ARRAYSIZE(units) - 1, &count, NULL) && count)
        return units[0] == CTRL_Z || !units[0] ? NULL : to_utf8(units);
    /* Ctrl-C ends the read before its handler has run. */
    for (int waited = 0; !interrupted() && waited < HANDLER_MILLISECONDS; waited += 10)
        Sleep(10);
    return NULL;
}

int read_byte(FILE *stream)
{
    static char *typed;
    static size_t next;
    if (stream != stdin || !console_in)
        return getc(stream);
    if (!typed || !typed[next]) {
        free(typed);
        typed = read_console_line();
        next = 0;
    }
    return typed ? (unsigned char)typed[next++] : EOF;
}

/* ---- The terminal ---- */

/* _isatty() would also say yes to NUL. */
bool is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* The mode belongs to the console and outlives the program, so it is taken as it is found. */
bool is_screen(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

extent terminal_size(void)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    const SMALL_RECT *window = &info.srWindow;
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &info) || window->Right <= window->Left)
        return (extent){24, 80};
    return (extent){(size_t)(window->Bottom - window->Top + 1),
                    (size_t)(window->Right - window->Left + 1)};
}

/* The consoles that lack escape sequences also lack the glyphs. */
bool shows_unicode(void)
{
    return is_screen(stdout);
}

void discard_typing(void)
{
    FlushConsoleInputBuffer(handle_of(stdin));
}

static DWORD before;
static bool hidden;

void hide_typing(const char *prompt)
{
    (void)prompt;
    hidden = GetConsoleMode(handle_of(stdin), &before) &&
             SetConsoleMode(handle_of(stdin), before & ~(DWORD)ENABLE_ECHO_INPUT);
}

void show_typing(void)
{
    if (hidden)
        SetConsoleMode(handle_of(stdin), before);
    hidden = false;
}

/* ---- Signals and time ---- */

/* Windows has no signals. It calls a handler on a new thread, for Ctrl-C, Ctrl-Break and the
 * closing of the console, and ends the program if the handler declines. */
static volatile LONG catching, noted;
static SRWLOCK held = SRWLOCK_INIT;

static BOOL WINAPI handle_event(DWORD event)
{
    if (event == CTRL_C_EVENT && catching) {
        InterlockedExchange(&noted, 1);
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
        return TRUE;
    }
    show_typing();
    AcquireSRWLockExclusive(&held); /* for good, so that no other save begins */
    return FALSE;
}

static void install_handler(void)
{
    static bool installed;
    if (!installed)
        installed = SetConsoleCtrlHandler(handle_event, TRUE);
}

void catch_interrupt(void)
{
    InterlockedExchange(&catching, 1);
    install_handler();
}

bool interrupted(void)
{
    return noted;
}

void end_by_noted_signal(void)
{
    if (noted)
        ExitProcess(CONTROL_C_EXIT);
}

void hold_all_signals(void)
{
    install_handler();
    AcquireSRWLockExclusive(&held);
}

void release_signals(void)
{
    ReleaseSRWLockExclusive(&held);
}

void watch_resize(void)
{
}

bool stop_watching_resize(void)
{
    return false;
}

double clock_seconds(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

/* ---- Files ---- */

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define PATH_UNITS 32768 /* the longest path that Windows has */
#define LOCK_MILLISECONDS 2000
#define RENAME_TRIES 10
#define RENAME_PAUSE_MILLISECONDS 50

static HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    return CreateFileW(to_wide(path), access, SHARE_ALL, NULL, creation, flags, NULL);
}

file_info inspect(const char *path, link_use links)
{
    const DWORD flags = links == FOLLOW_LINKS ? 0 : FILE_FLAG_OPEN_REPARSE_POINT;
    HANDLE file = open_shared(path, 0, OPEN_EXISTING, flags | FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION info = {0};
    if (file == INVALID_HANDLE_VALUE)
        return (file_info){.exists = GetLastError() == ERROR_ACCESS_DENIED};
    const bool is_regular =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info) &&
        !(info.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT));
    CloseHandle(file);
    const FILETIME written = info.ftLastWriteTime;
    return (file_info){true, is_regular, info.dwVolumeSerialNumber,
                       (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow,
                       (uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime};
}

char *resolve_links(const char *path)
{
    static wchar_t target[PATH_UNITS];
    HANDLE file = open_shared(path, 0, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    const DWORD count = GetFinalPathNameByHandleW(file, target, PATH_UNITS, 0);
    CloseHandle(file);
    return count > 0 && count < PATH_UNITS ? to_utf8(target) : NULL;
}

static void set_errno_from_system(void)
{
    const DWORD cause = GetLastError();
    if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
        errno = ENOENT;
    else if (cause == ERROR_DISK_FULL)
        errno = ENOSPC;
    else
        errno = cause == ERROR_FILE_EXISTS ? EEXIST : EACCES;
}

static FILE *stream_of(HANDLE file, const char *mode)
{
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), mode);
    set_errno_from_system();
    return NULL;
}

FILE *open_to_read(const char *path)
{
    return stream_of(open_shared(path, GENERIC_READ, OPEN_EXISTING, 0), "rb");
}

/* Flushing needs the right to write anywhere, so the write itself must ask for the file's end. */
bool append_to_file(const char *path, const char *text)
{
    HANDLE file = open_shared(path, GENERIC_WRITE, OPEN_ALWAYS, 0);
    OVERLAPPED at_end = {.Offset = MAXDWORD, .OffsetHigh = MAXDWORD};
    DWORD size;
    const bool written = file != INVALID_HANDLE_VALUE &&
                         WriteFile(file, text, (DWORD)strlen(text), &size, &at_end) &&
                         FlushFileBuffers(file);
    if (!written)
        set_errno_from_system();
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return written;
}

FILE *create_to_replace(const char *path, const char *old)
{
    static DWORD permissions[32768]; /* twice the most that a list holds */
    DWORD size;
    if (_waccess(to_wide(old), 2) != 0 && errno != ENOENT)
        return NULL;
    const bool has_list = GetFileSecurityW(to_wide(old), DACL_SECURITY_INFORMATION, permissions,
                                           sizeof permissions, &size);
    SECURITY_ATTRIBUTES security = {sizeof security, has_list ? permissions : NULL, FALSE};
    return stream_of(CreateFileW(to_wide(path), GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL),
                     "wb");
}

bool sync_to_disk(int descriptor)
{
    return _commit(descriptor) == 0;
}

/* No file can be renamed while it is open, and virus scanners open each new one for a moment. */
bool rename_over(const char *from, const char *to)
{
    for (int tries = 0; tries < RENAME_TRIES; tries++) {
        if (MoveFileExW(to_wide(from), to_wide(to),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
    errno = EACCES;
    return false;
}

void remove_file(const char *path)
{
    DeleteFileW(to_wide(path));
}

/* ---- Folders and locks ---- */

static HANDLE saving;

/* Whether it starts with a drive and its root, or with a share. */
static bool is_absolute(const wchar_t *path)
{
    return wcsspn(path, L"/\\") >= 2 || (path[0] && path[1] == L':' && wcsspn(path + 2, L"/\\"));
}

char *state_folder(const char *name)
{
    /* The XDG specification has a relative path ignored. */
    const wchar_t *state = _wgetenv(L"XDG_STATE_HOME");
    if (!state || !is_absolute(state))
        state = _wgetenv(L"LOCALAPPDATA");
    if (!state || !*state)
        return NULL;
    char *home = to_utf8(state), *folder = path_in(home, name);
    free(home);
    return folder;
}

bool make_folder(const char *path)
{
    return _wmkdir(to_wide(path)) == 0;
}

bool list_files(const char *folder, void (*visit)(const char *name))
{
    struct _wfinddata_t entry;
    char *pattern = path_in(folder, "*");
    const intptr_t listing = _wfindfirst(to_wide(pattern), &entry);
    free(pattern);
    if (listing == -1)
        return errno == ENOENT;
    do {
        char *name = to_utf8(entry.name);
        visit(name);
        free(name);
    } while (_wfindnext(listing, &entry) == 0);
    return _findclose(listing) == 0;
}

/* One lock serves all folders. */
void lock_folder(const char *folder)
{
    (void)folder;
    saving = CreateMutexW(NULL, FALSE, L"mm-cli-saving");
    WaitForSingleObject(saving, LOCK_MILLISECONDS);
}

void unlock_folder(void)
{
    ReleaseMutex(saving);
    CloseHandle(saving);
}

#endif

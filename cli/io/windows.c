/* The system, where it is Windows. */
#include "io/io.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

/* ---- UTF-16 and handles ---- */

/* The caller frees the results of these two. What is not valid becomes U+FFFD. */
static wchar_t *to_wide(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate(((size_t)count + 1) * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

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

/* main() gets them in the local code page, which has lost the characters that it lacks. */
char **utf8_arguments(int *argc, char **argv)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide)
        out_of_memory();
    argv = allocate(((size_t)*argc + 1) * sizeof *argv);
    for (int i = 0; i < *argc; i++)
        argv[i] = to_utf8(wide[i]);
    LocalFree(wide);
    return argv;
}

/* A console is read and written in UTF-16, which works whatever its code page. */

#define CTRL_Z 0x1A
#define HANDLER_MILLISECONDS 1000

static bool console_in, console_out, console_err, console_failed;

void open_streams(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_in = is_terminal(stdin);
    console_out = is_terminal(stdout);
    console_err = is_terminal(stderr);
}

/* The bytes at the end of a text that are only the start of a character: at most three. */
static size_t unfinished_bytes(const char *text, size_t size)
{
    for (size_t back = 1; back <= 3 && back <= size; back++) {
        unsigned char c = (unsigned char)text[size - back];
        size_t needed = c >= 0xF0 ? 4 : c >= 0xE0 ? 3 : c >= 0xC0 ? 2 : 1;
        if ((c & 0xC0) != 0x80)
            return back < needed ? back : 0;
    }
    return 0;
}

static void write_console(HANDLE screen, const char *more)
{
    static char unfinished[4];
    size_t size = strlen(unfinished) + strlen(more);
    char *text = allocate(size + 1);
    snprintf(text, size + 1, "%s%s", unfinished, more);
    size_t whole = size - unfinished_bytes(text, size);
    memcpy(unfinished, text + whole, size - whole + 1);
    text[whole] = '\0';

    wchar_t *wide = to_wide(text);
    DWORD written;
    for (const wchar_t *rest = wide; *rest; rest += written)
        if (!WriteConsoleW(screen, rest, (DWORD)wcslen(rest), &written, NULL) || !written)
            break;
    free(wide);
    free(text);
}

void write_text(FILE *stream, const char *text)
{
    if (stream == stdout ? console_out : console_err) {
        write_console(handle_of(stream), text);
        return;
    }
    fputs(text, stream);
    if (stream == stderr) /* Windows buffers it if it is a file or a pipe */
        fflush(stream);
}

static bool read_unit(wchar_t *unit)
{
    DWORD count = 0;
    bool read = ReadConsoleW(handle_of(stdin), unit, 1, &count, NULL);
    if (read && count)
        return true;
    console_failed = !read && GetLastError() != ERROR_OPERATION_ABORTED;
    /* Ctrl-C ends the read before its handler has run. */
    for (int waited = 0; !console_failed && !interrupted() && waited < HANDLER_MILLISECONDS;
         waited += 10)
        Sleep(10);
    errno = EIO;
    return false;
}

/* The next character that was typed, for the caller to free, or NULL at the end of the input. That
 * is Ctrl-Z, and the rest of its line is dropped. */
static char *read_character(void)
{
    wchar_t units[3] = {0};
    if (!read_unit(&units[0]) || (IS_HIGH_SURROGATE(units[0]) && !read_unit(&units[1])))
        return NULL;
    if (units[0] != CTRL_Z)
        return to_utf8(units);
    while (units[0] != L'\n' && read_unit(&units[0]))
        continue;
    return NULL;
}

int read_byte(void)
{
    static char *character;
    static size_t next;
    if (!console_in)
        return getc(stdin);
    if (!character && !(character = read_character()))
        return EOF;
    unsigned char byte = (unsigned char)character[next++];
    if (!byte || !character[next]) {
        free(character);
        character = NULL;
        next = 0;
    }
    return byte;
}

bool input_failed(void)
{
    return console_in ? console_failed : ferror(stdin) != 0;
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

static SMALL_RECT terminal_window(void)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &info) ||
        info.srWindow.Right <= info.srWindow.Left)
        return (SMALL_RECT){.Bottom = 23, .Right = 79};
    return info.srWindow;
}

size_t terminal_rows(void)
{
    SMALL_RECT window = terminal_window();
    return (size_t)(window.Bottom - window.Top + 1);
}

size_t terminal_columns(void)
{
    SMALL_RECT window = terminal_window();
    return (size_t)(window.Right - window.Left + 1);
}

bool is_linux_console(void)
{
    return false;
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

void survive_failed_writes(void)
{
}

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

void end_if_interrupted(void)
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
#define NAME_UNITS 32    /* more than a temporary file's name */
#define NAME_TRIES 100
#define LOCK_MILLISECONDS 2000
#define RENAME_TRIES 10
#define RENAME_PAUSE_MILLISECONDS 50

static os_error error_if(bool failed)
{
    return (os_error){failed ? (int)GetLastError() : 0};
}

const char *os_error_text(os_error error)
{
    static char *text;
    wchar_t wide[256];
    DWORD count = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                     FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                 NULL, (DWORD)error.number, 0, wide, ARRAYSIZE(wide), NULL);
    /* The caller ends the sentence. */
    while (count > 0 && wcschr(L". \r\n", wide[count - 1]))
        wide[--count] = L'\0';
    if (count == 0)
        swprintf(wide, ARRAYSIZE(wide), L"Windows error %d", error.number);
    free(text);
    return text = to_utf8(wide);
}

static os_error open_shared(const char *path, DWORD access, DWORD creation, HANDLE *file)
{
    wchar_t *wide = to_wide(path);
    *file = CreateFileW(wide, access, SHARE_ALL, NULL, creation, 0, NULL);
    os_error error = error_if(*file == INVALID_HANDLE_VALUE);
    free(wide);
    return error;
}

static os_error read_input(char *text, size_t capacity, size_t *size)
{
    for (int byte; *size < capacity && (byte = read_byte()) != EOF;)
        text[(*size)++] = (char)byte;
    return (os_error){input_failed() ? ERROR_READ_FAULT : 0};
}

os_error read_file(const char *path, char *text, size_t capacity, size_t *size)
{
    HANDLE file;
    *size = 0;
    if (!path)
        return read_input(text, capacity, size);
    os_error error = open_shared(path, GENERIC_READ, OPEN_EXISTING, &file);
    if (error.number)
        return error;
    for (DWORD more = 1; !error.number && more && *size < capacity; *size += more)
        error = error_if(!ReadFile(file, text + *size, (DWORD)(capacity - *size), &more, NULL));
    CloseHandle(file);
    /* That is how a pipe ends. */
    return error.number == ERROR_BROKEN_PIPE ? (os_error){0} : error;
}

/* The full path of the file to replace, past any symbolic link so that the link stays one. An old
 * file is opened for writing, to refuse one that is protected from that. */
static os_error find_target(const char *path, wchar_t *target)
{
    HANDLE old;
    DWORD count = 0;
    os_error error = open_shared(path, GENERIC_WRITE, OPEN_EXISTING, &old);
    if (!error.number) {
        count = GetFinalPathNameByHandleW(old, target, PATH_UNITS, 0);
        CloseHandle(old);
    } else if (error.number != ERROR_FILE_NOT_FOUND) {
        return error;
    }
    if (count == 0) { /* a new file, or a drive that does not tell */
        wchar_t *wide = to_wide(path);
        count = GetFullPathNameW(wide, PATH_UNITS, target, NULL);
        free(wide);
    }
    return (os_error){count > 0 && count < PATH_UNITS ? 0 : ERROR_INVALID_NAME};
}

/* Who may use the file, for the caller to free. NULL leaves that to the folder. */
static PSECURITY_DESCRIPTOR permissions_of(const wchar_t *path)
{
    DWORD size = 0;
    GetFileSecurityW(path, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    PSECURITY_DESCRIPTOR permissions = size ? allocate(size) : NULL;
    if (permissions && GetFileSecurityW(path, DACL_SECURITY_INFORMATION, permissions, size, &size))
        return permissions;
    free(permissions);
    return NULL;
}

/* Creates a file beside `target` with the same permissions, and writes its path to `temporary`. */
static os_error create_beside(const wchar_t *target, wchar_t *temporary, HANDLE *file)
{
    SECURITY_ATTRIBUTES security = {sizeof security, permissions_of(target), FALSE};
    const wchar_t *slash = wcsrchr(target, L'\\');
    size_t folder = slash ? (size_t)(slash + 1 - target) : 0;
    memcpy(temporary, target, folder * sizeof *target);
    os_error error = {ERROR_FILE_EXISTS};
    for (int i = 0; i < NAME_TRIES && error.number == ERROR_FILE_EXISTS; i++) {
        swprintf(temporary + folder, NAME_UNITS, L".mm-cli-%lx-%d", GetCurrentProcessId(), i);
        *file = CreateFileW(temporary, GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL);
        error = error_if(*file == INVALID_HANDLE_VALUE);
    }
    free(security.lpSecurityDescriptor);
    return error;
}

static os_error write_synced(HANDLE file, const char *text, size_t size)
{
    DWORD written;
    if (!WriteFile(file, text, (DWORD)size, &written, NULL))
        return error_if(true);
    return written < size ? (os_error){ERROR_DISK_FULL} : error_if(!FlushFileBuffers(file));
}

/* No file can be renamed while it is open, and virus scanners open each new one for a moment. */
static os_error rename_over(const wchar_t *from, const wchar_t *to)
{
    for (int tries = 1;; tries++) {
        os_error error =
            error_if(!MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        bool busy = error.number == ERROR_SHARING_VIOLATION || error.number == ERROR_ACCESS_DENIED;
        if (!busy || tries == RENAME_TRIES)
            return error;
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
}

static os_error rename_if_allowed(const wchar_t *from, const wchar_t *to, file_guard guard)
{
    HANDLE lock = CreateMutexW(NULL, FALSE, L"mm-cli-saving");
    WaitForSingleObject(lock, LOCK_MILLISECONDS);
    const os_error error =
        guard.allows(guard.user) ? rename_over(from, to) : error_if(!DeleteFileW(from));
    ReleaseMutex(lock);
    CloseHandle(lock);
    return error;
}

static os_error write_and_rename(const wchar_t *target, wchar_t *temporary, const char *text,
                                 size_t size, file_guard guard)
{
    HANDLE file;
    os_error error = create_beside(target, temporary, &file);
    if (error.number)
        return error;
    error = write_synced(file, text, size);
    CloseHandle(file);
    if (!error.number)
        error = rename_if_allowed(temporary, target, guard);
    if (error.number)
        DeleteFileW(temporary);
    return error;
}

os_error replace_file(const char *path, const char *text, size_t size, file_guard guard)
{
    wchar_t *target = allocate(PATH_UNITS * sizeof *target);
    wchar_t *temporary = allocate((PATH_UNITS + NAME_UNITS) * sizeof *temporary);
    os_error error = find_target(path, target);
    if (!error.number) {
        hold_all_signals();
        error = write_and_rename(target, temporary, text, size, guard);
        release_signals();
    }
    free(temporary);
    free(target);
    return error;
}

os_error append_file(const char *path, const char *text, size_t size)
{
    HANDLE file;
    os_error error = open_shared(path, FILE_APPEND_DATA, OPEN_ALWAYS, &file);
    if (error.number)
        return error;
    error = write_synced(file, text, size);
    CloseHandle(file);
    return error;
}

static DWORD attributes_of(const char *path)
{
    wchar_t *wide = to_wide(path);
    DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes;
}

bool path_exists(const char *path)
{
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool is_regular_file(const char *path)
{
    HANDLE file;
    if ((attributes_of(path) & FILE_ATTRIBUTE_DIRECTORY) ||
        open_shared(path, 0, OPEN_EXISTING, &file).number)
        return false;
    bool regular = GetFileType(file) == FILE_TYPE_DISK; /* not NUL or CON */
    CloseHandle(file);
    return regular;
}

/* ---- Folders and locks ---- */

static HANDLE lock_file = INVALID_HANDLE_VALUE;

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

/* Only the last folder's error counts, since a drive or a share before it cannot be made. */
os_error make_folders(const char *path)
{
    DWORD error = 0;
    char *whole = path_in(path, "");
    wchar_t *part = to_wide(whole);
    for (wchar_t *slash = part; (slash = wcspbrk(slash + 1, L"/\\")); *slash = L'\\') {
        *slash = L'\0';
        error = CreateDirectoryW(part, NULL) ? 0 : GetLastError();
    }
    free(part);
    free(whole);
    return (os_error){error == ERROR_ALREADY_EXISTS ? 0 : (int)error};
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *info)
{
    HANDLE file;
    if (open_shared(path, 0, OPEN_EXISTING, &file).number)
        return false;
    bool known = GetFileInformationByHandle(file, info);
    CloseHandle(file);
    return known;
}

bool same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION one, other;
    return identify(a, &one) && identify(b, &other) &&
           one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

static os_error last_error_of_listing(void)
{
    DWORD error = GetLastError();
    bool ended = error == ERROR_NO_MORE_FILES || error == ERROR_FILE_NOT_FOUND ||
                 error == ERROR_PATH_NOT_FOUND;
    return (os_error){ended ? 0 : (int)error};
}

static os_error list_matches(const wchar_t *pattern, file_visitor *visit, void *user)
{
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern, &entry);
    if (listing == INVALID_HANDLE_VALUE)
        return last_error_of_listing();
    do {
        char *name = to_utf8(entry.cFileName);
        visit(user, name);
        free(name);
    } while (FindNextFileW(listing, &entry));
    os_error error = last_error_of_listing();
    FindClose(listing);
    return error;
}

os_error list_files(const char *folder, file_visitor *visit, void *user)
{
    char *pattern = path_in(folder, "*");
    wchar_t *wide = to_wide(pattern);
    os_error error = list_matches(wide, visit, user);
    free(wide);
    free(pattern);
    return error;
}

bool time_of_plain_file(const char *path, uint64_t *written)
{
    BY_HANDLE_FILE_INFORMATION info;
    if ((attributes_of(path) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) ||
        !identify(path, &info))
        return false;
    *written =
        (uint64_t)info.ftLastWriteTime.dwHighDateTime << 32 | info.ftLastWriteTime.dwLowDateTime;
    return true;
}

bool lock_byte(const char *path, uint32_t place)
{
    unlock_byte();
    return open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, &lock_file).number ||
           LockFile(lock_file, place, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock_byte(void)
{
    if (lock_file != INVALID_HANDLE_VALUE)
        CloseHandle(lock_file);
    lock_file = INVALID_HANDLE_VALUE;
}

#endif

#include "io/files.h"

#ifdef _WIN32

#include "io/memory.h"
#include "io/signals.h"
#include "io/streams.h"
#include "io/wide.h"

#include <stdlib.h>
#include <string.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define PATH_UNITS 32768 /* the longest path that Windows has */
#define NAME_UNITS 32    /* more than a temporary file's name */
#define NAME_TRIES 100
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

static os_error open_existing(const char *path, DWORD access, HANDLE *file)
{
    wchar_t *wide = to_wide(path);
    *file = CreateFileW(wide, access, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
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
    os_error error = open_existing(path, GENERIC_READ, &file);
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
    os_error error = open_existing(path, GENERIC_WRITE, &old);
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

static os_error write_and_rename(const wchar_t *target, wchar_t *temporary, const char *text,
                                 size_t size)
{
    HANDLE file;
    os_error error = create_beside(target, temporary, &file);
    if (error.number)
        return error;
    error = write_synced(file, text, size);
    CloseHandle(file);
    if (!error.number)
        error = rename_over(temporary, target);
    if (error.number)
        DeleteFileW(temporary);
    return error;
}

os_error replace_file(const char *path, const char *text, size_t size)
{
    wchar_t *target = allocate(PATH_UNITS * sizeof *target);
    wchar_t *temporary = allocate((PATH_UNITS + NAME_UNITS) * sizeof *temporary);
    os_error error = find_target(path, target);
    if (!error.number) {
        hold_all_signals();
        error = write_and_rename(target, temporary, text, size);
        release_signals();
    }
    free(temporary);
    free(target);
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
    if ((attributes_of(path) & FILE_ATTRIBUTE_DIRECTORY) || open_existing(path, 0, &file).number)
        return false;
    bool regular = GetFileType(file) == FILE_TYPE_DISK; /* not NUL or CON */
    CloseHandle(file);
    return regular;
}

#endif

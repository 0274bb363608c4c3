#include "io/folders.h"

#ifdef _WIN32

#include "io/paths.h"
#include "io/wide.h"

#include <stdlib.h>
#include <string.h>

static HANDLE lock_file = INVALID_HANDLE_VALUE;

char *state_folder(const char *name)
{
    const wchar_t *state = _wgetenv(L"XDG_STATE_HOME");
    if (!state || !*state)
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

static HANDLE open_shared(const char *path, DWORD access, DWORD creation)
{
    wchar_t *wide = to_wide(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, creation, 0, NULL);
    free(wide);
    return file;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *info)
{
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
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
        FILETIME written = entry.ftLastWriteTime;
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY))
            visit(user, name, (uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime);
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

bool lock_byte(const char *path, uint32_t place)
{
    unlock_byte();
    lock_file = open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    return lock_file == INVALID_HANDLE_VALUE || LockFile(lock_file, place, 0, 1, 0) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock_byte(void)
{
    if (lock_file != INVALID_HANDLE_VALUE)
        CloseHandle(lock_file);
    lock_file = INVALID_HANDLE_VALUE;
}

#endif

#include "io/streams.h"

#ifdef _WIN32

/* A console is read and written in UTF-16, which works whatever its code page. */
#include "io/memory.h"
#include "io/signals.h"
#include "io/terminal.h"
#include "io/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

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

static void write_console(HANDLE console, const char *more)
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
        if (!WriteConsoleW(console, rest, (DWORD)wcslen(rest), &written, NULL) || !written)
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

#endif

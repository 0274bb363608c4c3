#include "io/terminal.h"

#ifdef _WIN32

#include "io/wide.h"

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

#endif

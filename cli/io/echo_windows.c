#include "io/echo.h"

#ifdef _WIN32

#include "io/wide.h"

#include <stdbool.h>

static DWORD before;
static bool hidden;

void hide_typing(void)
{
    hidden = GetConsoleMode(handle_of(stdin), &before) &&
             SetConsoleMode(handle_of(stdin), before & ~(DWORD)ENABLE_ECHO_INPUT);
}

void show_typing(void)
{
    if (hidden)
        SetConsoleMode(handle_of(stdin), before);
    hidden = false;
}

#endif

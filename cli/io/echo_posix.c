#include "io/echo.h"

#include <stdbool.h>
#include <termios.h>
#include <unistd.h>

static struct termios before;
static bool hidden;

void hide_typing(void)
{
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return;
    struct termios quiet = before;
    quiet.c_lflag &= ~(tcflag_t)ECHO;
    hidden = tcsetattr(STDIN_FILENO, TCSANOW, &quiet) == 0;
}

void show_typing(void)
{
    if (hidden)
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
    hidden = false;
}

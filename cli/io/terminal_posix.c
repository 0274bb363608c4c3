#include "io/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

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

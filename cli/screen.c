#include "screen.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define MIN_BOARD_LINES 3

static struct winsize terminal_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col < 2)
        size = (struct winsize){.ws_row = 24, .ws_col = 80};
    return size;
}

/* Where the first line of a text ends if it has to fit `width`. Color sequences take no room. A
 * list is folded at its commas, so that a color keeps its name. */
static const char *line_end(const char *text, size_t width)
{
    const char *space = NULL, *comma = NULL, *at = text;
    for (size_t used = 0; *at && *at != '\n'; at++) {
        if (*at == '\033') {
            at += strcspn(at, "m");
            continue;
        }
        if (*at == ' ' && at > text)
            space = at;
        if (at == space && at[-1] == ',' && used + 12 > width)
            comma = at;
        if ((*at & 0xC0) != 0x80 && used++ == width)
            return comma ? comma : space ? space : at;
    }
    return at;
}

/* Counts the folded lines of a text, and prints those from number `from` on. */
static size_t fold(const char *text, size_t from)
{
    size_t lines = 0, width = terminal_size().ws_col - 1U;
    for (const char *end; *text; text = end + (*end == ' ' || *end == '\n')) {
        end = line_end(text, width);
        if (lines++ >= from)
            printf("%.*s\033[K\n", (int)(end - text), text);
    }
    return lines;
}

void clear_screen(void)
{
    for (unsigned row = terminal_size().ws_row; row > 0; row--)
        putchar('\n');
}

void draw_screen(const char *head, const char *board, const char *foot)
{
    const size_t none = (size_t)-1;
    size_t rows = terminal_size().ws_row, lines = fold(board, none);
    size_t others = fold(head, none) + fold(foot, none) + 2;
    size_t room = rows > others + MIN_BOARD_LINES ? rows - others : MIN_BOARD_LINES;
    printf("\033[H");
    fold(head, 0);
    fold(board, lines > room ? lines - room : 0);
    fold(foot, 0);
    printf("\033[J");
}

#include "io/screen.h"

#include "io/console.h"
#include "io/terminal.h"

#include <string.h>

#define MIN_BOARD_LINES 3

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
    size_t lines = 0, width = terminal_columns() - 1;
    for (const char *end; *text; text = end + (*end == ' ' || *end == '\n')) {
        end = line_end(text, width);
        if (lines++ >= from)
            say("%.*s\033[K\n", (int)(end - text), text);
    }
    return lines;
}

void clear_screen(void)
{
    for (size_t row = terminal_rows(); row > 0; row--)
        say("\n");
}

void draw_screen(const char *head, const char *board, const char *foot)
{
    const size_t none = (size_t)-1;
    size_t rows = terminal_rows(), lines = fold(board, none);
    size_t others = fold(head, none) + fold(foot, none) + 2;
    size_t room = rows > others + MIN_BOARD_LINES ? rows - others : MIN_BOARD_LINES;
    say("\033[H");
    fold(head, 0);
    fold(board, lines > room ? lines - room : 0);
    fold(foot, 0);
    say("\033[J");
}

/* Folding text to fit the terminal, and drawing it in place. */
#include "io/io.h"

static struct {
    char *(*compose)(void);
    extent size;
    size_t writes;
} drawn;

/* Counts the folded lines of a text, and says each with `ending` unless that is NULL. A line that
 * goes on gets the `indent`. */
static size_t fold_within(const char *text, size_t width, const char *indent, const char *ending)
{
    size_t lines = 0;
    const char *lead = "";
    for (const char *end; *text; text = end + (*end == ' ' || *end == '\n'), lines++) {
        end = line_end(text, width - strlen(lead));
        if (ending)
            say("%s%.*s%s", lead, (int)(end - text), text, ending);
        lead = *end == '\n' ? "" : indent;
    }
    return lines;
}

static size_t fold(const char *text, const char *ending)
{
    return fold_within(text, terminal_size().columns - 1, "", ending);
}

size_t folded_lines(const char *text)
{
    return fold(text, NULL);
}

void say_capture_folded(void)
{
    char *text = end_capture();
    if (console.screen)
        fold(text, "\n");
    else
        say("%s", text);
    free(text);
}

void say_capture_within(size_t width)
{
    char *text = end_capture();
    fold_within(text, width, "   ", "\n");
    free(text);
}

void clear_screen(void)
{
    for (size_t row = terminal_size().rows; row > 0; row--)
        say("\n");
}

void draw_screen(char *(*compose)(void))
{
    drawn.compose = compose;
    drawn.size = terminal_size();
    char *text = compose();
    say("\033[H");
    fold(text, "\033[K\n");
    say("\033[J");
    free(text);
    drawn.writes = console.writes;
}

bool can_redraw(void)
{
    return drawn.compose && drawn.writes == console.writes;
}

bool redraw_if_resized(void)
{
    const extent now = terminal_size();
    if (!can_redraw() || (drawn.size.rows == now.rows && drawn.size.columns == now.columns))
        return false;
    draw_screen(drawn.compose);
    output_works();
    return true;
}

void forget_screen(void)
{
    drawn.compose = NULL;
}

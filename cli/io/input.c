/* Reading what the user types. */
#include "io/io.h"

#include <errno.h>

static int read_errno;

/* The terminal does not hand over half a line to be shown again, so a redraw drops it: left in
 * place, it would be sent unseen. */
static int read_byte_below_drawing(const char *prompt)
{
    for (;;) {
        if (redraw_if_resized()) {
            discard_typing();
            write_text(stdout, prompt);
            output_works();
        }
        watch_resize();
        int c = read_byte(stdin);
        if (!stop_watching_resize() || c != EOF || !ferror(stdin) || interrupted())
            return c;
        clearerr(stdin);
    }
}

static bool read_plain(const char *prompt, line *typed)
{
    int c = can_redraw() ? read_byte_below_drawing(prompt) : read_byte(stdin);
    for (; c != EOF && c != '\n' && !interrupted(); c = read_byte(stdin))
        if (typed->size < sizeof typed->text - 1)
            typed->text[typed->size++] = (char)c;
    if (c == EOF && ferror(stdin) && !interrupted())
        read_errno = errno;
    return c != EOF || (typed->size > 0 && !read_errno);
}

static bool read_edited(const char *prompt, line *typed)
{
    const char *text = edit_line(prompt);
    while (text && *text && *text != '\n' && typed->size < sizeof typed->text - 1)
        typed->text[typed->size++] = *text++;
    return text;
}

static bool read_after_prompt(const char *prompt, bool may_edit, line *typed)
{
    bool got;
    typed->size = 0;
    if (interrupted() || !output_works())
        return false;
    /* An editor only for a screen: on a pipe, libedit drops invalid bytes and invents lines. */
    if (may_edit && console.screen && open_editor()) {
        got = read_edited(prompt, typed);
    } else {
        write_text(stdout, console.interactive ? prompt : "");
        got = output_works() && read_plain(prompt, typed);
    }
    forget_screen();
    typed->text[typed->size] = '\0';
    return got && !interrupted();
}

bool read_line(const char *prompt, line *typed)
{
    const bool got = read_after_prompt(prompt, true, typed);
    if (!got && console.interactive)
        write_text(stdout, "\n");
    return got;
}

/* Without the editor, which would show the line and bring it back later. */
bool read_unseen(const char *prompt, line *typed)
{
    hide_typing(console.interactive ? prompt : "");
    const bool got = read_after_prompt(prompt, false, typed);
    show_typing();
    if (console.interactive)
        say("\n");
    return got;
}

bool close_input(void)
{
    if (read_errno) /* not an event, because the last event must be the end */
        warn_user("Cannot read the input: %s.", strerror(read_errno));
    return !read_errno;
}

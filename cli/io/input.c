#include "io/input.h"

#include "io/console.h"
#include "io/editor.h"
#include "io/screen.h"
#include "io/signals.h"
#include "io/streams.h"
#include "io/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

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
        int c = read_byte();
        if (!stop_watching_resize() || c != EOF || !input_failed() || interrupted())
            return c;
        clearerr(stdin);
    }
}

static bool read_plain(const char *prompt, line *typed)
{
    int c;
    while ((c = can_redraw() && !typed->size ? read_byte_below_drawing(prompt) : read_byte()) !=
               EOF &&
           c != '\n' && !interrupted())
        if (typed->size < sizeof typed->text - 1)
            typed->text[typed->size++] = (char)c;
    if (c == EOF && input_failed() && !interrupted())
        read_errno = errno;
    return c != EOF || (typed->size > 0 && !read_errno);
}

/* An editor only for a terminal: on a pipe, libedit drops invalid bytes and invents lines. */
static bool read_prompted(const char *prompt, line *typed)
{
    if (!is_screen(stdout) || !open_editor()) {
        write_text(stdout, prompt);
        return output_works() && read_plain(prompt, typed);
    }
    const char *text = edit_line(prompt);
    while (text && *text && *text != '\n' && typed->size < sizeof typed->text - 1)
        typed->text[typed->size++] = *text++;
    return text;
}

bool read_line(const char *prompt, line *typed)
{
    typed->size = 0;
    if (interrupted() || !output_works())
        return false;
    bool got = console.interactive ? read_prompted(prompt, typed) : read_plain("", typed);
    forget_screen();
    typed->text[typed->size] = '\0';
    got &= !interrupted();
    if (!got && console.interactive)
        write_text(stdout, "\n");
    return got;
}

bool close_input(void)
{
    close_editor();
    if (read_errno) /* not an event, because the last event must be the end */
        warn_user("Cannot read the input: %s.", strerror(read_errno));
    return !read_errno;
}

/* The bytes of the space character at `at`, or 0. Beyond ASCII the library decides, so that a
 * command takes the same spaces as a guess: a space is what it passes over as a blank line. */
static size_t space_at(const char *at)
{
    if ((unsigned char)*at < 0x80)
        return *at == ' ' || *at == '\t' || *at == '\r';
    size_t size = 1, rows;
    while ((at[size] & 0xC0) == 0x80)
        size++;
    bool blank = mm_rows_parse(NULL, at, size, NULL, NULL, 0, &rows, NULL) == MM_SUCCESS && !rows;
    return blank ? size : 0;
}

const char *skip_spaces(const char *text)
{
    for (size_t size; (size = space_at(text)) > 0;)
        text += size;
    return text;
}

const char *skip_words(const char *text, const char *words)
{
    for (; *words; words++) {
        if (*words == ' ')
            continue;
        text = skip_spaces(text);
        unsigned char c = (unsigned char)*text++;
        if (c >= 0x80 || tolower(c) != *words)
            return NULL;
    }
    return skip_spaces(text);
}

static bool line_is(const line *typed, const char *words)
{
    return skip_words(typed->text, words) == typed->text + typed->size;
}

bool is_blank(const line *typed)
{
    return typed->size <= MM_MAX_LINE && line_is(typed, "");
}

bool line_means(const line *typed, const char *words)
{
    static const struct {
        const char *words, *synonym;
    } synonyms[] = {{"help", "?"}, {"quit", "exit"}, {"quit", "q"}, {"yes", "y"}};
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
        if (strcmp(words, synonyms[i].words) == 0 && line_is(typed, synonyms[i].synonym))
            return true;
    return line_is(typed, words);
}

bool ask_yes(const char *question)
{
    line typed = {0};
    if (read_line(question, &typed))
        return line_means(&typed, "yes");
    console.interactive = false; /* Ctrl-D answers the later questions too */
    return false;
}

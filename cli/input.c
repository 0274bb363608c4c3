#include "input.h"

#include "output.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

static int read_error;

static bool read_plain(line *typed)
{
    int c;
    while ((c = getc_unlocked(stdin)) != EOF && c != '\n' && !console.interrupted)
        if (typed->size < sizeof typed->text - 1)
            typed->text[typed->size++] = (char)c;
    if (c == EOF && ferror(stdin) && !console.interrupted)
        read_error = errno;
    return c != EOF || (typed->size > 0 && !read_error);
}

/* An editor only for a terminal: on a pipe, libedit drops invalid bytes and invents lines. */
static bool read_prompted(const char *prompt, line *typed)
{
    if (!is_screen(STDOUT_FILENO) || !open_editor()) {
        fputs(prompt, stdout);
        return output_works() && read_plain(typed);
    }
    const char *text = edit_line(prompt);
    while (text && *text && *text != '\n' && typed->size < sizeof typed->text - 1)
        typed->text[typed->size++] = *text++;
    return text;
}

bool read_line(const char *prompt, line *typed)
{
    typed->size = 0;
    if (console.interrupted || !output_works())
        return false;
    bool got = console.interactive ? read_prompted(prompt, typed) : read_plain(typed);
    typed->text[typed->size] = '\0';
    got &= !console.interrupted;
    if (!got && console.interactive)
        fputs("\n", stdout);
    return got;
}

int close_input(void)
{
    close_editor();
    if (read_error) /* not as JSON, whose last object must be the end */
        fprintf(stderr, "mm-cli: Cannot read the input: %s.\n", strerror(read_error));
    return read_error ? FAILED : 0;
}

bool is_blank(const line *typed)
{
    return typed->size <= MM_MAX_LINE && line_is(typed, "");
}

bool line_is(const line *typed, const char *words)
{
    size_t i = strncmp(typed->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (; i < typed->size; i++) {
        unsigned char c = (unsigned char)typed->text[i];
        if (c == ' ' || c == '\t' || c == '\r')
            continue;
        words += *words == ' ';
        if (!*words || (c < 0x80 ? tolower(c) : c) != *words++)
            return false;
    }
    return !*words;
}

bool ask_yes(const char *question)
{
    line typed;
    if (read_line(question, &typed))
        return line_is(&typed, "y") || line_is(&typed, "yes");
    console.interactive = false; /* Ctrl-D answers the later questions too */
    return false;
}

bool is_help(const line *typed)
{
    return line_is(typed, "help") || line_is(typed, "?");
}

bool is_quit(const line *typed)
{
    return line_is(typed, "quit") || line_is(typed, "exit") || line_is(typed, "q");
}

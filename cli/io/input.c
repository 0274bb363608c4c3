#include "io/input.h"

#include "io/console.h"
#include "io/editor.h"
#include "io/signals.h"
#include "io/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static int read_errno;

static bool read_plain(line *typed)
{
    int c;
    while ((c = getc_unlocked(stdin)) != EOF && c != '\n' && !interrupted())
        if (typed->size < sizeof typed->text - 1)
            typed->text[typed->size++] = (char)c;
    if (c == EOF && ferror(stdin) && !interrupted())
        read_errno = errno;
    return c != EOF || (typed->size > 0 && !read_errno);
}

/* An editor only for a terminal: on a pipe, libedit drops invalid bytes and invents lines. */
static bool read_prompted(const char *prompt, line *typed)
{
    if (!is_screen(stdout) || !open_editor()) {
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
    if (interrupted() || !output_works())
        return false;
    bool got = console.interactive ? read_prompted(prompt, typed) : read_plain(typed);
    typed->text[typed->size] = '\0';
    got &= !interrupted();
    if (!got && console.interactive)
        fputs("\n", stdout);
    return got;
}

bool close_input(void)
{
    close_editor();
    if (read_errno) /* not an event, because the last event must be the end */
        warn_user("Cannot read the input: %s.", strerror(read_errno));
    return !read_errno;
}

static bool line_is(const line *typed, const char *words)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    size_t start = strncmp(typed->text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    for (size_t i = start; i < typed->size; i++) {
        unsigned char c = (unsigned char)typed->text[i];
        if (c == ' ' || c == '\t' || c == '\r')
            continue;
        if (*words == ' ')
            words++;
        if (!*words || (c < 0x80 ? tolower(c) : c) != *words++)
            return false;
    }
    return !*words;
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
    line typed;
    if (read_line(question, &typed))
        return line_means(&typed, "yes");
    console.interactive = false; /* Ctrl-D answers the later questions too */
    return false;
}

#include "io/console.h"

#include "io/signals.h"
#include "io/status_line.h"
#include "io/terminal.h"

#include <errno.h>
#include <mastermind.h>
#include <stdarg.h>
#include <string.h>

struct console console;

static bool may_paint;
static capture *innermost;

void open_console(bool for_people)
{
    may_paint = for_people;
    console.interactive = for_people && is_terminal(stdin) && is_terminal(stdout);
    survive_failed_writes();
}

void choose_color(const char *when)
{
    const char *no_color = getenv("NO_COLOR");
    bool wanted = is_screen(stdout) && !(no_color && *no_color);
    if (when && strcmp(when, "auto") != 0)
        wanted = strcmp(when, "always") == 0;
    console.paint = wanted && may_paint ? MM_RENDER_COLOR : 0;
}

bool output_works(void)
{
    static bool told;
    clear_status_line();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    if (!told)
        warn_user("Cannot write the output: %s.", strerror(errno));
    told = true;
    return false;
}

void say(const char *format, ...)
{
    va_list arguments;
    clear_status_line();
    va_start(arguments, format);
    vfprintf(innermost ? innermost->stream : stdout, format, arguments);
    va_end(arguments);
}

void complain(const char *format, ...)
{
    FILE *stream = innermost ? innermost->stream : stderr;
    va_list arguments;
    output_works();
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
}

void warn_user(const char *format, ...)
{
    /* Written in one piece, so that programs that share a log do not split each other's lines. */
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    clear_status_line();
    fprintf(stderr, "mm-cli: %s\n", message);
}

void begin_capture(capture *into)
{
    *into = (capture){.outer = innermost};
    into->stream = open_memstream(&into->text, &into->size);
    if (!into->stream)
        out_of_memory();
    innermost = into;
}

char *end_capture(capture *from)
{
    fclose(from->stream);
    innermost = from->outer;
    if (!from->text)
        out_of_memory();
    return from->text;
}

void abandon_captures(void)
{
    innermost = NULL;
}

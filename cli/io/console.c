#include "io/console.h"

#include "io/signals.h"
#include "io/status_line.h"
#include "io/streams.h"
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
    open_streams();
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

/* Leaves room for `more` bytes and a zero. */
static void make_room(capture *in, size_t more)
{
    if (in->size + more < in->room)
        return;
    size_t room = 2 * in->size + more + 1;
    char *text = realloc(in->text, room);
    if (!text)
        out_of_memory();
    in->text = text;
    in->room = room;
}

/* Writes to the innermost capture, or else to the stream. Short texts need no memory from the heap,
 * so that the lack of it can be reported. */
static void put(FILE *stream, const char *format, va_list arguments)
{
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    if (length < 0)
        out_of_memory();
    size_t size = (size_t)length;
    console.writes += !innermost;
    if (innermost) {
        make_room(innermost, size);
        vsnprintf(innermost->text + innermost->size, size + 1, format, arguments);
        innermost->size += size;
    } else if (size < sizeof brief) {
        write_text(stream, brief);
    } else {
        char *text = allocate(size + 1);
        vsnprintf(text, size + 1, format, arguments);
        write_text(stream, text);
        free(text);
    }
}

void say(const char *format, ...)
{
    va_list arguments;
    clear_status_line();
    va_start(arguments, format);
    put(stdout, format, arguments);
    va_end(arguments);
}

void complain(const char *format, ...)
{
    va_list arguments;
    output_works();
    va_start(arguments, format);
    put(stderr, format, arguments);
    va_end(arguments);
    if (innermost)
        say("\n");
    else
        write_text(stderr, "\n");
}

void warn_user(const char *format, ...)
{
    /* Written in one piece, so that programs that share a log do not split each other's lines. */
    char message[1024], whole[sizeof message + sizeof "mm-cli: \n"];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    clear_status_line();
    snprintf(whole, sizeof whole, "mm-cli: %s\n", message);
    write_text(stderr, whole);
    console.writes++;
}

void begin_capture(capture *into)
{
    *into = (capture){.outer = innermost, .text = allocate(1), .room = 1};
    innermost = into;
}

char *end_capture(capture *from)
{
    innermost = from->outer;
    return from->text;
}

void abandon_captures(void)
{
    innermost = NULL;
}

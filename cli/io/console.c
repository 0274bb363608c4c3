/* Writing to standard output and standard error. */
#include "io/io.h"

#include <errno.h>

#define QUIET_SECONDS 0.3 /* quicker work would only make the status line flicker */
#define SECONDS_TO_ESTIMATE 1
#define REDRAW_SECONDS 0.1 /* nobody reads faster */

typedef struct capture {
    struct capture *outer;
    buffer said;
} capture;

struct console console;

static capture *innermost;
static struct {
    bool working, shown;
    double began, done; /* when the work first moved, and how far it is */
    double due;         /* while working: when to draw next */
} status_line;

void open_console(bool json)
{
    console.json = json;
    console.interactive = !json && is_terminal(stdin) && is_terminal(stdout);
    console.screen = console.interactive && is_screen(stdout);
}

bool is_linux_console(void)
{
    const char *term = getenv("TERM");
    return term && strncmp(term, "linux", strlen("linux")) == 0 && is_terminal(stdout);
}

void choose_color(const char *when)
{
    const char *no_color = getenv("NO_COLOR");
    bool wanted = is_screen(stdout) && !(no_color && *no_color);
    if (when && strcmp(when, "auto") != 0)
        wanted = strcmp(when, "always") == 0;
    console.paint = wanted && !console.json ? MM_RENDER_COLOR : 0;
}

/* By the pace so far. */
static void write_time_left(double spent, double done)
{
    char text[48];
    const double left = spent * (1 - done) / done;
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{1, "s"}, {60, "min"}, {3600, "h"}};
    const int unit = (left >= 100) + (left >= 6000);
    snprintf(text, sizeof text, ", about %.0f %s left", left / units[unit].seconds + 0.5,
             units[unit].name);
    write_text(stderr, text);
}

void offer_status_line(const char *text, double done)
{
    const double now = clock_seconds();
    if (!status_line.working) {
        status_line.working = true;
        status_line.began = now;
        status_line.due = now + QUIET_SECONDS;
    }
    if (done <= 0 || done < status_line.done)
        status_line.began = now;
    status_line.done = done;
    if (now < status_line.due)
        return;
    status_line.due = now + REDRAW_SECONDS;
    status_line.shown = is_screen(stderr);
    if (!status_line.shown)
        return;
    write_text(stderr, "\r");
    write_text(stderr, text);
    if (now - status_line.began >= SECONDS_TO_ESTIMATE)
        write_time_left(now - status_line.began, done);
    write_text(stderr, "\033[K");
}

/* The next offer is the start of new work. */
static void clear_status_line(void)
{
    if (status_line.shown)
        write_text(stderr, "\r\033[K");
    status_line.working = status_line.shown = false;
}

bool output_works(void)
{
    static bool told;
    clear_status_line();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    if (!told && !reader_has_left())
        warn_user("Cannot write the output: %s.", strerror(errno));
    told = true;
    return false;
}

/* Writes to the innermost capture, or else to standard output. Short texts need no memory from the
 * heap, so that the lack of it can be reported. */
static void put(const char *format, va_list arguments)
{
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    if (innermost) {
        add_formatted(&innermost->said, format, arguments);
    } else if ((size_t)vsnprintf(brief, sizeof brief, format, again) < sizeof brief) {
        write_text(stdout, brief);
    } else {
        buffer whole = {0};
        add_formatted(&whole, format, arguments);
        write_text(stdout, whole.text);
        free(whole.text);
    }
    va_end(again);
    console.writes += !innermost;
}

void say(const char *format, ...)
{
    va_list arguments;
    clear_status_line();
    va_start(arguments, format);
    put(format, arguments);
    va_end(arguments);
}

const char *line_end(const char *text, size_t width)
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
        if ((*at & 0xC0) != 0x80 && used++ == width) {
            const char *fold = comma ? comma : space;
            return fold ? fold : at;
        }
    }
    return at;
}

/* Turns spaces into line ends, so that the text fits standard error if that is a screen. */
static void fold_message(char *text)
{
    const size_t width = terminal_size().columns - 1;
    while (is_screen(stderr) && *(text += line_end(text, width) - text)) {
        text += strcspn(text, " \n"); /* the rest of a word that is too long for a line */
        if (*text)
            *text++ = '\n';
    }
}

void complain(const char *format, ...)
{
    va_list arguments;
    buffer message = {0};
    output_works();
    va_start(arguments, format);
    add_formatted(&message, format, arguments);
    va_end(arguments);
    add_text(&message, "\n");
    if (innermost) {
        say("%s", message.text);
    } else {
        fold_message(message.text);
        write_text(stderr, message.text);
        console.writes++;
    }
    free(message.text);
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
    fold_message(whole);
    write_text(stderr, whole);
    console.writes++;
}

void begin_capture(void)
{
    capture *inner = allocate(sizeof *inner);
    inner->outer = innermost;
    make_room(&inner->said, 0);
    innermost = inner;
}

char *end_capture(void)
{
    capture *ended = innermost;
    char *text = ended->said.text;
    innermost = ended->outer;
    free(ended);
    return text;
}

void abandon_captures(void)
{
    innermost = NULL;
}

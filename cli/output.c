#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

struct console console;

/* JSON is known before the options are parsed, so that their errors are JSON too. */
void open_console(char **argv)
{
    for (char **each = argv; *each && strcmp(*each, "--") != 0; each++)
        console.json |= strcmp(*each, "--json") == 0;
    console.results = stdout;
    console.complaints = stderr;
    console.interactive = !console.json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    /* A closed pipe and a full quota are errors to report, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool is_screen(int descriptor)
{
    const char *term = getenv("TERM");
    return isatty(descriptor) && term && *term && strcmp(term, "dumb") != 0;
}

void choose_color(const char *when)
{
    const char *no_color = getenv("NO_COLOR");
    bool wanted = when && strcmp(when, "auto") != 0
                      ? strcmp(when, "always") == 0
                      : is_screen(STDOUT_FILENO) && !(no_color && *no_color);
    console.paint = wanted && !console.json ? MM_RENDER_COLOR : 0;
}

static void note_interrupt(int number)
{
    (void)number;
    console.interrupted = 1;
}

void catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
}

bool output_works(void)
{
    static bool told;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    if (!told)
        fprintf(stderr, "mm-cli: Cannot write the output: %s.\n", strerror(errno));
    told = true;
    return false;
}

int close_console(int status)
{
    if (!output_works() && !status)
        status = FAILED;
    if (console.interrupted) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    return status;
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(console.results, format, arguments);
    va_end(arguments);
}

static void json_error(const char *code, const char *message)
{
    json_begin("error");
    json_text("code", code);
    json_text("message", message);
    json_end();
}

void refuse(const mm_error *error)
{
    output_works();
    if (console.json)
        json_error(mm_status_string(error->status), error->message);
    else
        fprintf(console.complaints, "%s\n", error->message);
}

int fail(int exit_status, const char *code, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (console.json)
        json_error(code, message);
    output_works();
    fprintf(stderr, "mm-cli: %s\n", message);
    return exit_status;
}

int fail_with(int exit_status, const mm_error *error)
{
    return fail(exit_status, mm_status_string(error->status), "%s", error->message);
}

word code_word(const mm_rules *rules, const mm_code *code)
{
    word result;
    mm_code_format(rules, code, result.text, sizeof result.text);
    return result;
}

word feedback_word(const mm_feedback *feedback)
{
    word result;
    mm_feedback_format(feedback, result.text, sizeof result.text);
    return result;
}

quoted quote(const char *text)
{
    quoted result;
    size_t end = sizeof result.text - sizeof "...";
    if (mm_text_escape(text, result.text, sizeof result.text) > end) {
        while ((result.text[end] & 0xC0) == 0x80)
            end--;
        memcpy(result.text + end, "...", sizeof "...");
    }
    return result;
}

void *need(void *pointer)
{
    if (!pointer) {
        console.results = stdout;
        exit(fail(FAILED, mm_status_string(MM_ERR_MEMORY), "There is not enough memory."));
    }
    return pointer;
}

void *allocate(size_t size)
{
    return need(malloc(size));
}

void begin_capture(capture *into)
{
    *into = (capture){console.results, console.complaints, NULL, 0};
    console.results = console.complaints = need(open_memstream(&into->text, &into->size));
}

char *end_capture(capture *from)
{
    fclose(console.results);
    console.results = from->results;
    console.complaints = from->complaints;
    return need(from->text);
}

void reply_help(const char *text)
{
    if (!console.json) {
        say("%s", text);
        return;
    }
    json_begin("help");
    json_text("message", text);
    json_end();
}

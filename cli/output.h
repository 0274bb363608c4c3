/* Results, complaints and JSON. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <inttypes.h>
#include <mastermind.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define PRINTF(string, first) __attribute__((format(printf, string, first)))

enum { FAILED = 1, BAD_USAGE = 2 };

extern struct console {
    bool json;
    bool interactive; /* a person is at both ends */
    unsigned paint;   /* flags for rendering */
    FILE *results, *complaints;
    volatile sig_atomic_t interrupted;
} console;

void open_console(char **argv);
/* `when` is the value of --color, or NULL. */
void choose_color(const char *when);
/* From now on Ctrl-C sets console.interrupted, and takes effect in close_console(). */
void catch_interrupt(void);
/* The final exit status. */
int close_console(int status);
/* Whether it is a terminal that understands escape sequences. */
bool is_screen(int descriptor);
/* Flushes, and says whether all output so far was written. */
bool output_works(void);

void say(const char *format, ...) PRINTF(1, 2);
/* Says the text of a library call whose last two arguments are left out. */
#define SAY_RENDERED(function, ...)                        \
    do {                                                   \
        size_t size_ = function(__VA_ARGS__, NULL, 0) + 1; \
        char *text_ = allocate(size_);                     \
        function(__VA_ARGS__, text_, size_);               \
        say("%s", text_);                                  \
        free(text_);                                       \
    } while (0)

void reply_help(const char *text);
/* Refuses a line of input: an `error` reply in JSON, and a complaint otherwise. */
void refuse(const mm_error *error);
/* Reports why the command cannot go on, and returns `exit_status`. */
int fail(int exit_status, const char *code, const char *format, ...) PRINTF(3, 4);
int fail_with(int exit_status, const mm_error *error);
#define MISUSE(...) fail(BAD_USAGE, "usage", __VA_ARGS__)

/* An object is begun, given fields with say() or these, and ended. */
void json_begin(const char *event);
void json_begin_guess(const mm_rules *rules, size_t turn, const mm_row *row, mm_state state);
void json_begin_end(mm_state state, size_t turns);
void json_text(const char *key, const char *text);
void json_bool(const char *key, bool value);
void json_row(const mm_rules *rules, const mm_row *row);
/* Item `index` of an array of rows. */
void json_listed_row(const mm_rules *rules, size_t index, const mm_row *row);
void json_end(void);

/* Small texts by value, for use as arguments. */
typedef struct word {
    char text[MM_MAX_PEGS + 1];
} word;
word code_word(const mm_rules *rules, const mm_code *code);
word feedback_word(const mm_feedback *feedback);

/* The user's text, escaped and shortened. */
typedef struct quoted {
    char text[512];
} quoted;
quoted quote(const char *text);

static inline const char *plural(uint64_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

/* Both end the program if memory runs out. */
void *allocate(size_t size);
void *need(void *pointer);

/* Collects everything that is said, complaints too, until end_capture() hands it to the caller. */
typedef struct capture {
    FILE *results, *complaints;
    char *text;
    size_t size;
} capture;
void begin_capture(capture *into);
char *end_capture(capture *from);

#endif

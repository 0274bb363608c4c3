/* Writing to standard output and standard error. */
#ifndef CLI_IO_CONSOLE_H
#define CLI_IO_CONSOLE_H

#include "io/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(__MINGW32__) /* where "printf" means a dialect without %zu */
#define PRINTF(string, first) __attribute__((format(__MINGW_PRINTF_FORMAT, string, first)))
#elif defined(__GNUC__)
#define PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF(string, first)
#endif

extern struct console {
    bool interactive; /* a person is at both ends, and can be asked */
    unsigned paint;   /* flags for the library's rendering */
    size_t writes;    /* grows with all that is said or warned, unless it is captured */
} console;

/* `for_people` is false if a program reads the output, which then gets no prompts and no paint. */
void open_console(bool for_people);
/* `when` is the value of --color, or NULL. */
void choose_color(const char *when);
/* Flushes, and says whether all output so far was written. The first failure is reported. */
bool output_works(void);

/* Writes to standard output. */
void say(const char *format, ...) PRINTF(1, 2);
/* Says the text of a library call whose last two arguments, buffer and size, are left out. */
#define SAY_RENDERED(function, ...)                        \
    do {                                                   \
        size_t size_ = function(__VA_ARGS__, NULL, 0) + 1; \
        char *text_ = allocate(size_);                     \
        function(__VA_ARGS__, text_, size_);               \
        say("%s", text_);                                  \
        free(text_);                                       \
    } while (0)

/* Writes a line to standard error as part of a conversation, after all that was said before. */
void complain(const char *format, ...) PRINTF(1, 2);
/* Writes a line to standard error under the program's name. It is never captured. */
void warn_user(const char *format, ...) PRINTF(1, 2);

/* Collects what is said and complained, until end_capture() returns it for the caller to free.
 * Captures may be nested. */
typedef struct capture {
    struct capture *outer;
    char *text;
    size_t size, room;
} capture;
void begin_capture(capture *into);
char *end_capture(capture *from);
/* Lets the last words of a program that is about to end reach the user. */
void abandon_captures(void);

#endif

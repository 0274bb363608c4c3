/* The console, the screen, line editing and the system. Nothing here knows the game. */
#ifndef CLI_IO_H
#define CLI_IO_H

#include <inttypes.h>
#include <mastermind.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__MINGW32__) /* where "printf" means a dialect without %zu */
#define PRINTF(string, first) __attribute__((format(__MINGW_PRINTF_FORMAT, string, first)))
#elif defined(__GNUC__)
#define PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF(string, first)
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* ---- memory.c: allocation that cannot fail, since the program ends instead ---- */

/* `handler` tells the user and ends the program. Set it before anything is allocated. */
void on_out_of_memory(void (*handler)(void));
_Noreturn void out_of_memory(void);

/* The caller frees the results of these four. The first is zeroed. */
void *allocate(size_t size);
void *reallocate(void *memory, size_t size);
char *text_of(const char *format, ...) PRINTF(1, 2);
char *path_in(const char *folder, const char *name);

/* A text that grows, with a zero after its `size` bytes. It starts as zeros. */
typedef struct buffer {
    char *text;
    size_t size, room;
} buffer;

void make_room(buffer *in, size_t more);
void add_text(buffer *to, const char *format, ...) PRINTF(2, 3);
void add_formatted(buffer *to, const char *format, va_list arguments) PRINTF(2, 0);

/* ---- console.c: standard output and standard error ---- */

extern struct console {
    bool json;        /* a program reads the output, which then gets no prompts and no paint */
    bool interactive; /* a person is at both ends, and can be asked */
    bool screen;      /* their terminal can also be drawn on in place */
    unsigned paint;   /* flags for the library's rendering */
    size_t writes;    /* grows with all that is said or warned, unless it is captured */
} console;

void open_console(bool json);
/* Whether standard output is Linux's own console, which has eight backgrounds and few glyphs. */
bool is_linux_console(void);
/* `when` is the value of --color, or NULL. */
void choose_color(const char *when);
/* Flushes, and says whether all output so far was written. The first failure is reported, unless
 * the reader has just gone away. */
bool output_works(void);

/* Writes to standard output. */
void say(const char *format, ...) PRINTF(1, 2);
/* Declares `name` as the text of a library call whose last two arguments, buffer and size, are left
 * out. The caller frees it. */
#define RENDERED(name, function, ...)                              \
    const size_t name##_size = function(__VA_ARGS__, NULL, 0) + 1; \
    char *const name = allocate(name##_size);                      \
    function(__VA_ARGS__, name, name##_size)
#define SAY_RENDERED(...)             \
    do {                              \
        RENDERED(text_, __VA_ARGS__); \
        say("%s", text_);             \
        free(text_);                  \
    } while (0)
/* Where the first line of a text ends if it has to fit `width`. Color sequences take no room. A
 * list is folded at its commas, so that a color keeps its name. */
const char *line_end(const char *text, size_t width);
/* Writes a line to standard error as part of a conversation, after all that was said before. */
void complain(const char *format, ...) PRINTF(1, 2);
/* Writes a line to standard error under the program's name. It is never captured. */
void warn_user(const char *format, ...) PRINTF(1, 2);

/* Collects what is said and complained, until end_capture() returns it for the caller to free.
 * Captures may be nested. */
void begin_capture(void);
char *end_capture(void);
/* Lets the last words of a program that is about to end reach the user. */
void abandon_captures(void);

/* Shows a passing line on standard error, if the work has gone on for a while and that is a screen.
 * It adds the time left, by the share that is `done`, and may be called at any rate. The next
 * output or prompt takes the line away. */
void offer_status_line(const char *text, double done);

/* ---- screen.c: drawing in place. No mode is changed, so there is nothing to put back. ---- */

/* Scrolls what is on the screen into the terminal's history. */
void clear_screen(void);
/* The lines of a text when it is folded at words to fit the terminal. */
size_t folded_lines(const char *text);
/* Ends a capture of whole lines and says them, folded if they are for a screen. */
void say_capture_folded(void);
/* The same for so many columns, wherever the text goes. A line that goes on is indented. */
void say_capture_within(size_t width);

/* Draws from the top, folds and frees the text that `compose` makes for the terminal's present
 * size. If that is too tall, it scrolls. */
void draw_screen(char *(*compose)(void));
/* Whether the drawing is the last thing said, so that drawing it again wipes only a prompt. */
bool can_redraw(void);
/* True if it drew, and so wiped the prompt. */
bool redraw_if_resized(void);
/* Call it once a line is typed below the drawing. */
void forget_screen(void);

/* ---- input.c: what the user types ---- */

typedef struct line {
    char text[MM_MAX_LINE + 2]; /* of a longer line, only the start */
    size_t size;
} line;

/* Reads a line, after a prompt if a person is there. False at the end of the input, after Ctrl-C,
 * and once output fails. */
bool read_line(const char *prompt, line *typed);
/* The same for a line that others must not see. */
bool read_unseen(const char *prompt, line *typed);
/* False, with a warning, if the input ended because it could not be read. */
bool close_input(void);

/* ---- editor.c: line editing ---- */

/* False if there is no editor. Opening it again does no harm. */
bool open_editor(void);
/* NULL at the end of the input and after Ctrl-C. */
const char *edit_line(const char *prompt);
/* Lets the up arrow bring the text back. */
void remember_line(const char *text);

/* ---- files.c: what can fail gives the system's words for the cause, or else NULL ---- */

const char *failure_if(bool failed);
const char *name_in_path(const char *path);
/* A link that leads nowhere exists too. */
bool path_exists(const char *path);
/* Whether both paths lead to one file that exists. */
bool same_file(const char *a, const char *b);

/* Reads one byte more than the `most` if there is one, so that a file is seen to be too long. A
 * `path` of NULL is standard input. The caller frees the text, even after a failure. */
const char *read_file(const char *path, size_t most, buffer *contents);

/* Has the last word on whether a file is replaced. Other copies of this program wait meanwhile. */
typedef struct file_guard {
    bool (*allows)(void *user);
    void *user;
} file_guard;

/* Replaces the file in one step, so that it is never half written. A refusal is no failure. */
const char *replace_file(const char *path, const char *text, file_guard guard);
/* Makes the folder and those above it, unless they exist. */
const char *make_folders(const char *path);

/* ---- posix.c or windows.c: the standard streams, in UTF-8 and with line ends as they are ---- */

/* Call it first. Takes main()'s arguments, and gives them as UTF-8 with a NULL after the last.
 * From then on, a closed pipe and a full quota make a write fail, and do not end the program. */
char **open_streams(int *argc, char **argv);
/* `stream` is stdout or stderr. */
void write_text(FILE *stream, const char *text);
/* After a write has failed: whether that is because nobody reads the pipe any more. */
bool reader_has_left(void);
/* The next byte, or EOF. Ctrl-C ends the wait for it. */
int read_byte(FILE *stream);

/* ---- The terminal ---- */

bool is_terminal(FILE *stream);
/* Whether it is a terminal that understands escape sequences. */
bool is_screen(FILE *stream);

typedef struct extent {
    size_t rows, columns;
} extent;

/* The size of standard output, or 24 by 80 if it does not tell. */
extent terminal_size(void);

/* Whether standard output can take characters beyond ASCII. */
bool shows_unicode(void);

/* Drops the line that is being typed. */
void discard_typing(void);

/* They come in pairs, and do nothing unless standard input is a terminal. In between, typing is
 * shown again if the program ends or stops, and the `prompt` is repeated when it goes on. */
void hide_typing(const char *prompt);
void show_typing(void);

/* ---- Signals and time ---- */

/* From now on Ctrl-C is only noted, so that a command can stop its work and report its end. Call it
 * after reading files: until then, Ctrl-C should end the program at once. If the program was
 * started with Ctrl-C ignored, as a script's background job is, it stays ignored. */
void catch_interrupt(void);
bool interrupted(void);
/* Dies of a noted Ctrl-C or closed pipe, because that is how a shell learns what happened. */
void end_by_noted_signal(void);

/* Signals that come after either of these wait until release_signals(). They do not nest. */
void hold_all_signals(void);
void hold_ignored_signals(void); /* for libedit, so not on Windows */
void release_signals(void);

/* Between these two, a resize of the terminal ends a read that is waiting. The second says whether
 * one came. Windows tells of none. */
void watch_resize(void);
bool stop_watching_resize(void);

/* Seconds from some fixed moment. They never run backward. */
double clock_seconds(void);

/* ---- Files, whose paths are UTF-8 on Windows too. A failure sets errno. ---- */

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

typedef struct file_info {
    bool exists, is_regular;
    uint64_t device, number;
    uint64_t written; /* later is greater */
} file_info;

typedef enum link_use { FOLLOW_LINKS, STOP_AT_LINKS } link_use;

file_info inspect(const char *path, link_use links);
/* The caller frees it. NULL if there is no such file. */
char *resolve_links(const char *path);

FILE *open_to_read(const char *path);
/* In one write, so that what other programs add cannot tear it. The file is made if need be. */
bool append_to_file(const char *path, const char *text);
/* Makes a new file with the permissions of an `old` one, if that exists. It fails if the old one is
 * protected from writing, which would not stop a rename. */
FILE *create_to_replace(const char *path, const char *old);
bool sync_to_disk(int descriptor);
bool rename_over(const char *from, const char *to);
void remove_file(const char *path);

/* The folder of this name where the user's programs keep their state, or NULL if the environment
 * does not say where. The caller frees it. */
char *state_folder(const char *name);
bool make_folder(const char *path);
/* Visits each name in the folder. One that does not exist is empty. */
bool list_files(const char *folder, void (*visit)(const char *name));

/* Keeps other copies of this program from renaming there. The `folder` is empty, or ends with its
 * separator. A lock that lasts is not one of ours, and is not waited for. */
void lock_folder(const char *folder);
void unlock_folder(void);

#endif

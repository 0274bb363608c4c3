/* Reading what the user types. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <mastermind.h>

typedef struct line {
    char text[MM_MAX_LINE + 2]; /* of a longer line, only the start */
    size_t size;
} line;

/* Reads a line, after a prompt if a person is there. False at the end of the input, after Ctrl-C,
 * and once output fails. */
bool read_line(const char *prompt, line *typed);
/* Gives the exit status: whether the input could be read. */
int close_input(void);

bool is_blank(const line *typed);
/* Compares with lower-case words, whatever the case and the spaces. */
bool line_is(const line *typed, const char *words);
bool is_help(const line *typed);
bool is_quit(const line *typed);
bool ask_yes(const char *question);

/* Line editing, which editor_libedit.c or editor_none.c provides. */
bool open_editor(void);
/* NULL at the end of the input and after Ctrl-C. */
const char *edit_line(const char *prompt);
void remember_line(const char *text);
void close_editor(void);

#endif

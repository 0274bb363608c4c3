/* Reading what the user types. */
#ifndef CLI_IO_INPUT_H
#define CLI_IO_INPUT_H

#include <mastermind.h>

typedef struct line {
    char text[MM_MAX_LINE + 2]; /* of a longer line, only the start */
    size_t size;
} line;

/* Reads a line, after a prompt if a person is there. False at the end of the input, after Ctrl-C,
 * and once output fails. */
bool read_line(const char *prompt, line *typed);
/* False, with a warning, if the input ended because it could not be read. */
bool close_input(void);

/* Passes over the spaces at the start of a text, Unicode's included. */
const char *skip_spaces(const char *text);
/* What follows these lower-case words and any spaces, or NULL if the text starts otherwise. */
const char *skip_words(const char *text, const char *words);

bool is_blank(const line *typed);
/* Whether the line is these lower-case words or a synonym, whatever the case and the spaces. */
bool line_means(const line *typed, const char *words);
bool ask_yes(const char *question);

#endif

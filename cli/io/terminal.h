/* What is at the other end of the standard streams. */
#ifndef CLI_IO_TERMINAL_H
#define CLI_IO_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool is_terminal(FILE *stream);
/* Whether it is a terminal that understands escape sequences. */
bool is_screen(FILE *stream);

/* The size of standard output, or 24 by 80 if it does not tell. */
size_t terminal_rows(void);
size_t terminal_columns(void);

/* Whether standard output is Linux's own console, which has eight backgrounds and few glyphs. */
bool is_linux_console(void);
/* Whether standard output can take characters beyond ASCII. */
bool shows_unicode(void);

/* Drops the line that is being typed. */
void discard_typing(void);

#endif

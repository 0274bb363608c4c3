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

#endif

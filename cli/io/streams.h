/* The bytes of the standard streams: UTF-8, with no translation of line ends. */
#ifndef CLI_IO_STREAMS_H
#define CLI_IO_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/* Call it before the others. */
void open_streams(void);

/* `stream` is stdout or stderr. A character may be split between calls. */
void write_text(FILE *stream, const char *text);

/* The next byte of standard input, or EOF. Ctrl-C ends the wait for it. */
int read_byte(void);
/* After EOF: whether that was an error, which errno then names. */
bool input_failed(void);

#endif

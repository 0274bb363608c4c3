/* Typing that others must not see. */
#ifndef CLI_IO_ECHO_H
#define CLI_IO_ECHO_H

/* They come in pairs, and do nothing unless standard input is a terminal. */
void hide_typing(void);
void show_typing(void);

#endif

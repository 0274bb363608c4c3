/* Drawing in place on a terminal. No mode is changed, so there is nothing to put back. */
#ifndef CLI_IO_SCREEN_H
#define CLI_IO_SCREEN_H

/* Scrolls what is on the screen into the terminal's history. */
void clear_screen(void);

/* Draws three texts from the top, and leaves a line for a prompt. If they are too tall, the board
 * loses its first lines. */
void draw_screen(const char *head, const char *board, const char *foot);

#endif

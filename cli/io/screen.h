/* Drawing in place on a terminal. No mode is changed, so there is nothing to put back. */
#ifndef CLI_IO_SCREEN_H
#define CLI_IO_SCREEN_H

#include <stdbool.h>
#include <stddef.h>

/* Scrolls what is on the screen into the terminal's history. */
void clear_screen(void);

/* A text in lines that are folded at words to fit the terminal: their number, and the lines. */
size_t folded_lines(const char *text);
void say_folded(const char *text);

/* Draws from the top, folds and frees the text that `compose` makes for the terminal's present
 * size. If that is too tall, it scrolls. */
void draw_screen(char *(*compose)(void));

/* Whether the drawing is the last thing said, so that drawing it again wipes only a prompt. */
bool can_redraw(void);
/* True if it drew, and so wiped the prompt. */
bool redraw_if_resized(void);
/* Call it once a line is typed below the drawing. */
void forget_screen(void);

#endif

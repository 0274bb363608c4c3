/* Line editing, which editor_libedit.c or editor_none.c provides. */
#ifndef CLI_IO_EDITOR_H
#define CLI_IO_EDITOR_H

#include <stdbool.h>

/* False if there is no editor. Opening it again does no harm. */
bool open_editor(void);
/* NULL at the end of the input and after Ctrl-C. */
const char *edit_line(const char *prompt);
/* Lets the up arrow bring the text back. */
void remember_line(const char *text);
void close_editor(void);

#endif

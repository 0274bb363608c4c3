/* Without libedit, the terminal's own line editing has to do. */
#include "io/editor.h"

#include <stddef.h>

bool open_editor(void)
{
    return false;
}

const char *edit_line(const char *prompt)
{
    (void)prompt;
    return NULL;
}

void remember_line(const char *text)
{
    (void)text;
}

void close_editor(void)
{
}

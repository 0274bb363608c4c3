#include "io/streams.h"

void open_streams(void)
{
}

void write_text(FILE *stream, const char *text)
{
    fputs(text, stream);
}

int read_byte(void)
{
    return getc_unlocked(stdin);
}

bool input_failed(void)
{
    return ferror(stdin);
}

#include "game/writer.h"

#include <stdarg.h>
#include <stdio.h>

mm_writer mm_writer_open(char *buf, size_t size)
{
    if (buf && size)
        buf[0] = '\0';
    return (mm_writer){.buf = buf, .size = size, .refused = !buf && size};
}

void mm_put(mm_writer *out, char c)
{
    if (out->refused)
        return;
    if (++out->length < out->size) {
        out->buf[out->length - 1] = c;
        out->buf[out->length] = '\0';
    }
}

void mm_write(mm_writer *out, const char *format, ...)
{
    if (out->refused)
        return;
    size_t room = out->length < out->size ? out->size - out->length : 0;
    va_list arguments;
    va_start(arguments, format);
    out->length += (size_t)vsnprintf(room ? out->buf + out->length : NULL, room, format, arguments);
    va_end(arguments);
}

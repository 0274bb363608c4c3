/* Building text with snprintf's contract. */
#ifndef MM_LIB_WRITER_H
#define MM_LIB_WRITER_H

#include "game/status.h"

typedef struct mm_writer {
    char *buf;
    size_t size, length;
    bool refused; /* room was promised at NULL */
} mm_writer;

/* Leaves an empty string in the buffer. */
mm_writer mm_writer_open(char *buf, size_t size);
void mm_put(mm_writer *out, char c);
void mm_write(mm_writer *out, const char *format, ...) MM_PRINTF(2, 3);

#endif

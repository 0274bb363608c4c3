/* Building text with snprintf's contract, but without printf, which on small systems is large and
 * may lack %zu and %llu. */
#ifndef MM_LIB_WRITER_H
#define MM_LIB_WRITER_H

#include "game/status.h"

#include <stdarg.h>

typedef struct mm_writer {
    char *buf;
    size_t size, length;
    bool refused; /* room was promised at NULL */
} mm_writer;

/* Leaves an empty string in the buffer. */
mm_writer mm_writer_open(char *buf, size_t size);
void mm_put(mm_writer *out, char c);
/* Knows %s, %c and %d as they stand, and %u, %x and %X with a width, a 0, and z or ll. Cast a
 * uint32_t to unsigned and a uint64_t to unsigned long long: their types differ between systems. */
void mm_write(mm_writer *out, const char *format, ...) MM_PRINTF(2, 3);
void mm_write_list(mm_writer *out, const char *format, va_list arguments) MM_PRINTF(2, 0);

#endif

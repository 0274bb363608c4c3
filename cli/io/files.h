/* Reading and writing whole files. Paths are UTF-8 on Windows too. */
#ifndef CLI_IO_FILES_H
#define CLI_IO_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* How a call to the operating system went. It is a struct so that it cannot pass for an exit
 * status. */
typedef struct os_error {
    int number; /* the system's code for the error, or 0 for success */
} os_error;

const char *os_error_text(os_error error);

/* Reads up to `capacity` bytes. A `path` of NULL is standard input. */
os_error read_file(const char *path, char *text, size_t capacity, size_t *size);
/* Replaces the file in one step, so that it is never half written. */
os_error replace_file(const char *path, const char *text, size_t size);

/* A link that leads nowhere exists too. */
bool path_exists(const char *path);
bool is_regular_file(const char *path);

#endif

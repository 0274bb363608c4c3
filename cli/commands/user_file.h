/* A file that the user named, and what to say when it is at fault. */
#ifndef CLI_COMMANDS_USER_FILE_H
#define CLI_COMMANDS_USER_FILE_H

#include "report/failure.h"

typedef struct user_file {
    const char *name; /* for messages */
    char *text;       /* the caller frees it, even after a failure */
    size_t size;
} user_file;

/* A `path` of NULL is standard input. */
exit_status read_user_file(const char *path, user_file *file);
/* Reports an error in the file's text, with its line. */
exit_status fail_in_file(const user_file *file, const mm_error *error);

#endif

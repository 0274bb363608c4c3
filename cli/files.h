/* Reading and writing the user's files. The functions that return an int give an exit status. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <mastermind.h>

typedef struct file {
    const char *name;
    char *text; /* the caller frees it, whatever happens */
    size_t size;
} file;

/* Reads at most one byte more than the library takes. */
int read_file(const char *path, bool dash_is_input, file *contents);
/* Reports an error in a file's text, with its line. */
int fail_in_file(const file *contents, const mm_error *error);

/* Refuses a path unless it is free or holds a finished game. */
int check_save_path(const char *path);
/* Replaces the file in one step, so that it is never half written. Returns an errno value. */
int write_game(const char *path, const mm_game *game);

#endif

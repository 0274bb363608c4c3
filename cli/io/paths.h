/* Paths as text. */
#ifndef CLI_IO_PATHS_H
#define CLI_IO_PATHS_H

/* The caller frees it. */
char *path_in(const char *folder, const char *name);

#endif

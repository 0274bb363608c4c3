/* The folder for the program's own files, and sharing it with other copies of the program. */
#ifndef CLI_IO_FOLDERS_H
#define CLI_IO_FOLDERS_H

#include "io/files.h"

#include <stdint.h>

/* The folder of this name where the user's programs keep their state, or NULL if the environment
 * does not say where. The caller frees it. */
char *state_folder(const char *name);
/* Makes the folder and those above it, unless they exist. */
os_error make_folders(const char *path);
/* Whether both paths lead to one file that exists. */
bool same_file(const char *a, const char *b);

/* Visits each regular file. Of two, the one written later has the greater `written`. A folder that
 * does not exist is empty. */
typedef void file_visitor(void *user, const char *name, uint64_t written);
os_error list_files(const char *folder, file_visitor *visit, void *user);

/* Locks byte `place` of a file, which is made if need be, until unlock_byte() or the program's end.
 * A program holds one lock at a time. False only if another holds this one: where nothing can be
 * locked, nobody is in the way. */
bool lock_byte(const char *path, uint32_t place);
void unlock_byte(void);

#endif

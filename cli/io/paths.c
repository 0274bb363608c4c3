#include "io/paths.h"

#include "io/memory.h"

#include <stdio.h>
#include <string.h>

char *path_in(const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + sizeof "/";
    char *path = allocate(size);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

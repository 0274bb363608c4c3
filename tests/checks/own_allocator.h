/* An MM_CONFIG_FILE. */
#include <stddef.h>

void *own_malloc(size_t size);
void *own_realloc(void *data, size_t size);
void own_free(void *data);

#define MM_MALLOC own_malloc
#define MM_REALLOC own_realloc
#define MM_FREE own_free
#define MM_NO_THREADS

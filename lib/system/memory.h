/* The library's only way to memory. A build may name its own allocator, by defining all of
 * MM_MALLOC(size), MM_REALLOC(data, size) and MM_FREE(data) to act like the C library's. */
#ifndef MM_SYSTEM_MEMORY_H
#define MM_SYSTEM_MEMORY_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(MM_MALLOC) && defined(MM_REALLOC) && defined(MM_FREE)

static inline void *mm_calloc(size_t count, size_t size)
{
    void *data = size && count > SIZE_MAX / size ? NULL : MM_MALLOC(count * size);
    return data ? memset(data, 0, count * size) : NULL;
}

#elif defined(MM_MALLOC) || defined(MM_REALLOC) || defined(MM_FREE)
#error "Define all of MM_MALLOC, MM_REALLOC and MM_FREE, or none."
#else

#define MM_MALLOC(size) malloc(size)
#define MM_REALLOC(data, size) realloc(data, size)
#define MM_FREE(data) free(data)

/* Pages from calloc() take no memory until they are used. */
static inline void *mm_calloc(size_t count, size_t size)
{
    /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): never 0 bytes */
    return calloc(count, size);
}

#endif

static inline void *mm_malloc(size_t size)
{
    return MM_MALLOC(size);
}

static inline void *mm_realloc(void *data, size_t size)
{
    return MM_REALLOC(data, size);
}

static inline void mm_free(void *data)
{
    MM_FREE(data);
}

#endif

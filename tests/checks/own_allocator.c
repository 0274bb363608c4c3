/* Hands out dirty memory that free() would not take, and fails the program if any is not returned.
 */
#include "own_allocator.h"

#include <stdlib.h>
#include <string.h>

#define HEAD sizeof(max_align_t)

static size_t taken, returned;

static void check_balance(void)
{
    if (taken != returned)
        _Exit(EXIT_FAILURE);
}

void *own_malloc(size_t size)
{
    char *block = malloc(HEAD + size);
    if (!block)
        return NULL;
    if (taken++ == 0)
        atexit(check_balance);
    return memset(block + HEAD, 0xA5, size);
}

void *own_realloc(void *data, size_t size)
{
    if (!data)
        return own_malloc(size);
    char *block = realloc((char *)data - HEAD, HEAD + size);
    return block ? block + HEAD : NULL;
}

void own_free(void *data)
{
    returned += data != NULL;
    if (data)
        free((char *)data - HEAD);
}

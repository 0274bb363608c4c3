#include "io/memory.h"

#include <stdlib.h>

static void (*last_words)(void);

void on_out_of_memory(void (*handler)(void))
{
    last_words = handler;
}

_Noreturn void out_of_memory(void)
{
    last_words();
    abort();
}

void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        out_of_memory();
    return memory;
}

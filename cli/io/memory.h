/* Allocation that cannot fail: the program ends instead. */
#ifndef CLI_IO_MEMORY_H
#define CLI_IO_MEMORY_H

#include <stddef.h>

/* `handler` tells the user and ends the program. Set it before anything is allocated. */
void on_out_of_memory(void (*handler)(void));
_Noreturn void out_of_memory(void);

/* The memory is zeroed, and the caller frees it. */
void *allocate(size_t size);

#endif

/* Starts a program on a Cortex-M, and ends its output with the bytes of heap and stack it used. */
#include "device.h"

#include <stddef.h>
#include <stdint.h>

enum { SEMIHOST_WRITE = 0x04, SEMIHOST_EXIT = 0x18, EXIT_PASSED = 0x20026, EXIT_FAILED = 0x20023 };
#define UNTOUCHED 0xA5C3E187U

/* From cortex_m.ld */
extern uint32_t data_in_flash[], data_start[], data_end[], heap_start[], stack_limit[], stack_top[];
/* From vectors.s */
void semihost(uint32_t request, uintptr_t argument);
uint32_t *stack_pointer(void);

int main(void);

static ptrdiff_t heap_used, heap_peak;

void show(const char *text)
{
    semihost(SEMIHOST_WRITE, (uintptr_t)text);
}

static void show_number(ptrdiff_t number)
{
    if (number >= 10)
        show_number(number / 10);
    show((const char[]){(char)('0' + number % 10), '\0'});
}

/* NOLINTBEGIN: newlib fixes the name and the result */
void *_sbrk(ptrdiff_t more)
{
    char *end = (char *)heap_start + heap_used;
    if (more > (char *)stack_limit - end)
        return (void *)-1;
    heap_used += more;
    if (heap_used > heap_peak)
        heap_peak = heap_used;
    return end;
}
/* NOLINTEND */

void on_fault(void)
{
    semihost(SEMIHOST_EXIT, EXIT_FAILED);
}

void on_reset(void)
{
    for (volatile uint32_t *word = data_start; word < heap_start; word++)
        *word = word < data_end ? data_in_flash[word - data_start] : 0;
    for (volatile uint32_t *word = stack_limit; word < stack_pointer(); word++)
        *word = UNTOUCHED;

    const int failed = main();

    const uint32_t *deepest = stack_limit;
    while (*deepest == UNTOUCHED)
        deepest++;
    show_number(heap_peak);
    show(" ");
    show_number((const char *)stack_top - (const char *)deepest);
    show("\n");
    semihost(SEMIHOST_EXIT, failed || deepest == stack_limit ? EXIT_FAILED : EXIT_PASSED);
}

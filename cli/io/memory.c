/* Allocation that cannot fail, and texts that grow. */
#include "io/io.h"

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

void *reallocate(void *memory, size_t size)
{
    void *moved = realloc(memory, size);
    if (!moved)
        out_of_memory();
    return moved;
}

void make_room(buffer *in, size_t more)
{
    if (in->size + more < in->room)
        return;
    in->room = 2 * in->size + more + 512;
    in->text = reallocate(in->text, in->room);
    in->text[in->size] = '\0';
}

void add_formatted(buffer *to, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        out_of_memory();
    make_room(to, (size_t)length);
    to->size += (size_t)vsnprintf(to->text + to->size, to->room - to->size, format, arguments);
}

void add_text(buffer *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(to, format, arguments);
    va_end(arguments);
}

char *text_of(const char *format, ...)
{
    buffer made = {0};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&made, format, arguments);
    va_end(arguments);
    return made.text;
}

char *path_in(const char *folder, const char *name)
{
    return text_of("%s/%s", folder, name);
}

#include "game/game.h"

mm_writer mm_writer_open(char *buf, size_t size)
{
    if (buf && size)
        buf[0] = '\0';
    return (mm_writer){.buf = buf, .size = size, .refused = !buf && size};
}

void mm_put(mm_writer *out, char c)
{
    if (out->refused)
        return;
    if (++out->length < out->size) {
        out->buf[out->length - 1] = c;
        out->buf[out->length] = '\0';
    }
}

/* Divides by a base of at most 16 and gives the remainder. It goes by pieces, because a 64-bit
 * division is a large routine on a 32-bit processor. */
static uint32_t take_last_digit(uint64_t *number, uint32_t base)
{
    const uint32_t high = (uint32_t)(*number >> 32), low = (uint32_t)*number;
    const uint32_t middle = (high % base) << 16 | low >> 16;
    const uint32_t last = (middle % base) << 16 | (low & 0xFFFF);
    *number = (uint64_t)(high / base) << 32 | (middle / base) << 16 | last / base;
    return last % base;
}

typedef struct conversion {
    bool zeros;
    size_t width;
    char size; /* 'z', 'l' for ll, or 0 */
    char letter;
} conversion;

/* Reads what follows a '%', and gives the place of its letter. */
static const char *read_conversion(const char *at, conversion *how)
{
    *how = (conversion){.zeros = *at == '0'};
    for (; mm_is_digit(*at); at++)
        how->width = 10 * how->width + (size_t)(*at - '0');
    if (at[0] == 'z' || (at[0] == 'l' && at[1] == 'l')) {
        how->size = *at;
        at += *at == 'z' ? 1 : 2;
    }
    how->letter = *at;
    return at;
}

static void put_unsigned(mm_writer *out, uint64_t number, const conversion *how)
{
    const uint32_t base = mm_upper(how->letter) == 'X' ? 16 : 10;
    const uint32_t ten = how->letter == 'X' ? 'A' : 'a';
    char digits[20];
    size_t count = 0;
    do {
        const uint32_t digit = take_last_digit(&number, base);
        digits[count++] = (char)(digit < 10 ? '0' + digit : ten + digit - 10);
    } while (number);
    for (size_t filled = count; filled < how->width; filled++)
        mm_put(out, how->zeros ? '0' : ' ');
    while (count)
        mm_put(out, digits[--count]);
}

void mm_write_list(mm_writer *out, const char *format, va_list arguments)
{
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            mm_put(out, *at);
            continue;
        }
        conversion how;
        at = read_conversion(at + 1, &how);
        if (how.letter == 's') {
            for (const char *text = va_arg(arguments, const char *); *text; text++)
                mm_put(out, *text);
        } else if (how.letter == 'c') {
            mm_put(out, (char)va_arg(arguments, int));
        } else if (how.letter == 'd') {
            const int number = va_arg(arguments, int);
            if (number < 0)
                mm_put(out, '-');
            put_unsigned(out, number < 0 ? 0U - (unsigned)number : (unsigned)number, &how);
        } else if (how.letter == 'u' || mm_upper(how.letter) == 'X') {
            uint64_t number;
            if (how.size == 'l')
                number = va_arg(arguments, unsigned long long);
            else
                number = how.size == 'z' ? va_arg(arguments, size_t) : va_arg(arguments, unsigned);
            put_unsigned(out, number, &how);
        } else {
            return; /* there is no telling where the next argument lies */
        }
    }
}

void mm_write(mm_writer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    mm_write_list(out, format, arguments);
    va_end(arguments);
}

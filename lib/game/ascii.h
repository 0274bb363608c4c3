/* Letters and digits, in ASCII alone whatever the locale. */
#ifndef MM_GAME_ASCII_H
#define MM_GAME_ASCII_H

#include <stdbool.h>

static inline bool mm_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char mm_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool mm_is_letter(char c)
{
    return mm_upper(c) >= 'A' && mm_upper(c) <= 'Z';
}

#endif

/* A number that threads share. Without threads it is a plain one, and needs no atomics. */
#ifndef MM_SYSTEM_ATOMIC_H
#define MM_SYSTEM_ATOMIC_H

#include "system/platform.h"

#include <stdbool.h>
#include <stdint.h>

#ifndef MM_NO_THREADS

#include <stdatomic.h>

typedef _Atomic(uint32_t) mm_atomic;

/* It may be a moment out of date. */
static inline uint32_t mm_peek(mm_atomic *number)
{
    return atomic_load_explicit(number, memory_order_relaxed);
}

/* Returns the number as it was. */
static inline uint32_t mm_fetch_add(mm_atomic *number, uint32_t more)
{
    return atomic_fetch_add(number, more);
}

/* Changes the number if it is `from`, and says whether it was. */
static inline bool mm_change(mm_atomic *number, uint32_t from, uint32_t to)
{
    return atomic_compare_exchange_strong(number, &from, to);
}

/* A thread that sees the new number in mm_change() also sees all that was written before it. */
static inline void mm_publish(mm_atomic *number, uint32_t value)
{
    atomic_store_explicit(number, value, memory_order_release);
}

#else

typedef uint32_t mm_atomic;

static inline uint32_t mm_peek(const mm_atomic *number)
{
    return *number;
}

static inline uint32_t mm_fetch_add(mm_atomic *number, uint32_t more)
{
    *number += more;
    return *number - more;
}

static inline bool mm_change(mm_atomic *number, uint32_t from, uint32_t to)
{
    if (*number != from)
        return false;
    *number = to;
    return true;
}

static inline void mm_publish(mm_atomic *number, uint32_t value)
{
    *number = value;
}

#endif

/* Lowers the number to `value`, unless it is lower already. */
static inline void mm_lower(mm_atomic *number, uint32_t value)
{
    uint32_t seen = mm_peek(number);
    while (value < seen && !mm_change(number, seen, value))
        seen = mm_peek(number);
}

#endif

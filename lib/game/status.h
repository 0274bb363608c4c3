/* Filling in an mm_error. Every function takes NULL for it, and returns the status. */
#ifndef MM_LIB_STATUS_H
#define MM_LIB_STATUS_H

#include <mastermind.h>

/* To GCC, plain "printf" means the system's own, which on Windows lacks %zu. */
#if defined(__clang__)
#define MM_PRINTF(string, first) __attribute__((format(printf, string, first)))
#elif defined(__GNUC__)
#define MM_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define MM_PRINTF(string, first)
#endif

void mm_describe(mm_error *error, mm_status status, const char *format, ...) MM_PRINTF(3, 4);
void mm_describe_status(mm_error *error, mm_status status);

/* A failure in words of its own. */
#define MM_FAIL(error, status, ...) (mm_describe(error, status, __VA_ARGS__), status)

/* A status in its standard words; MM_SUCCESS clears the error. */
static inline mm_status mm_report(mm_error *error, mm_status status)
{
    mm_describe_status(error, status);
    return status;
}

/* What a plain game reports in place of mm_report(), whose table of sentences would be a sixth of
 * its firmware. */
#define MM_ARGUMENT_SENTENCE "An argument is NULL or out of range."
#define MM_GAME_OVER_SENTENCE "The game is over."
static inline mm_status mm_succeed(mm_error *error)
{
    if (error)
        *error = (mm_error){.status = MM_SUCCESS};
    return MM_SUCCESS;
}

static inline const char *mm_plural(size_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

#endif

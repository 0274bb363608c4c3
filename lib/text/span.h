/* Walking over text: characters, words and lines. */
#ifndef MM_TEXT_SPAN_H
#define MM_TEXT_SPAN_H

#include "game/status.h"

#include <string.h>

/* A piece of the caller's text, which starts at `origin`. */
typedef struct mm_span {
    const char *origin, *start, *end;
} mm_span;

static inline size_t mm_span_size(mm_span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool mm_span_has(mm_span span, char c)
{
    return memchr(span.start, c, mm_span_size(span)) != NULL;
}

/* The part of `span` from `start` to `end`. */
static inline mm_span mm_slice(mm_span span, const char *start, const char *end)
{
    return (mm_span){span.origin, start, end};
}

/* Gives an error that is already described its place in the text. */
static inline mm_status mm_place(mm_error *error, mm_span span, mm_status status)
{
    if (error && status) {
        error->offset = (uint32_t)(span.start - span.origin);
        error->length = (uint32_t)mm_span_size(span);
    }
    return status;
}

/* The first step of each one-line parser: checks its arguments and its text. */
mm_status mm_begin_line(const mm_rules *given, const char *text, const void *result,
                        mm_rules *rules, mm_span *line, mm_error *error);
/* Refuses a line that is too long, or has bytes that are not text. */
mm_status mm_require_text(mm_span line, mm_error *error);
/* Refuses a text that is too large, or UTF-16. */
mm_status mm_require_document(const char *text, size_t size, mm_error *error);

/* These take a piece off the front of `rest`, and are false when there is none. */
bool mm_take_line(mm_span *rest, mm_span *line);
/* Words lie between spaces and the punctuation that people put between pegs. */
bool mm_take_word(mm_span *rest, mm_span *word);
/* The mark that may follow an emoji, to ask for its picture, goes with it. */
bool mm_take_character(mm_span *rest, uint32_t *character);
/* One of the ASCII characters in `set`. */
bool mm_take_one_of(mm_span *rest, const char *set);
/* A run of ASCII digits or letters. */
bool mm_take_digits(mm_span *rest, mm_span *digits);
bool mm_take_letters(mm_span *rest, mm_span *letters);

bool mm_is_dash(uint32_t character);
/* Whether a character lies between words. */
bool mm_is_separator(uint32_t character);
/* Whether the span has digits and nothing else. */
bool mm_is_number(mm_span span);
/* The value of a run of digits. It stops growing once it is larger than any count of pegs. */
unsigned mm_small_number(mm_span digits);

/* The bytes in the space character at `at`, or 0 if there is none. */
size_t mm_space_at(mm_span span, const char *at);
mm_span mm_trim(mm_span span);
/* Compares with an ASCII word in either case. */
bool mm_span_is(mm_span span, const char *word);
/* The same for a list of words that ends with NULL. */
bool mm_span_is_any(mm_span span, const char *const *words);

/* The start of a span, escaped and short enough for a message. */
typedef struct mm_excerpt {
    char text[48];
} mm_excerpt;
mm_excerpt mm_excerpt_of(mm_span span);

#endif

/* Small texts, returned by value so that they can be used as arguments. */
#ifndef CLI_REPORT_WORDS_H
#define CLI_REPORT_WORDS_H

#include <mastermind.h>

typedef struct word {
    char text[MM_MAX_PEGS + 1];
} word;
word code_word(const mm_rules *rules, const mm_code *code);
/* The same as the board shows it, where an empty hole is not a letter. */
word pegs_word(const mm_rules *rules, const mm_code *code);
word feedback_word(const mm_feedback *feedback);

/* The user's text, escaped and shortened. */
typedef struct quoted {
    char text[512];
} quoted;
quoted quote(const char *text);

/* "a, b or c". `choice` gives each in turn, and NULL past the last. */
typedef struct choices {
    char text[128];
} choices;
choices list_choices(const char *(*choice)(size_t index));

/* The ending, unless the count is 1. */
const char *plural(uint64_t count, const char *ending);

#endif

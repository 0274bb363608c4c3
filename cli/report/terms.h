/* What players call the things on their board. */
#ifndef CLI_REPORT_TERMS_H
#define CLI_REPORT_TERMS_H

#include <mastermind.h>

typedef struct terms {
    const char *game;
    const char *peg;
    const char *palette;              /* the heading of the list of colors */
    const char *repeats, *no_repeats; /* each rule as a sentence */
    const char *scoring;              /* a sentence on what b and w mean */
    const char *black, *white;        /* as in "each black peg and each white one" */
} terms;

/* As in the library's own sentences, a board of digits has no other symbols and no names, and
 * without repeats it is Bulls and Cows. */
terms terms_of(const mm_rules *rules);

#endif

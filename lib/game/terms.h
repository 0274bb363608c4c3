/* What players call the things on their board. Each noun takes an s in the plural. */
#ifndef MM_GAME_TERMS_H
#define MM_GAME_TERMS_H

#include <mastermind.h>

typedef struct mm_terms {
    const char *peg, *color;
    const char *black, *white;   /* one peg of feedback */
    const char *black_and_white; /* both counts, in their order */
    const char *feedback;        /* all of it */
} mm_terms;

/* A board of digits has no other symbols, and no names. Without repeats it is Bulls and Cows. The
 * rules must be valid. */
const mm_terms *mm_terms_of(const mm_rules *rules);

#endif

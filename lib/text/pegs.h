/* Which colors the words of a code stand for. The rules must be valid, and the text checked. */
#ifndef MM_TEXT_PEGS_H
#define MM_TEXT_PEGS_H

#include "text/span.h"

typedef struct mm_pegs {
    mm_code code; /* as many as the board has room for */
    size_t count; /* of all */
    /* After a failure: the word at fault, and the character in it if one is to blame. */
    mm_span word, sign;
} mm_pegs;

/* False if a word is no color of the board. Any number of pegs will do. */
bool mm_read_pegs(const mm_rules *rules, mm_span text, mm_pegs *pegs);

/* Whether the colors' names in a text stand for one peg each. They do, but for a name such as GREY
 * where it also spells a whole code, and the text has too few words for anything else. */
bool mm_uses_names(const mm_rules *rules, mm_span text);
/* How many pegs a word stands for, in a text that uses names or not. */
size_t mm_word_pegs(const mm_rules *rules, mm_span word, bool names);

/* Whether a dash may have been typed for the color `empty`: the board has it, and the dashes do not
 * join all `count` pegs. */
bool mm_has_dash_for_hole(const mm_rules *rules, mm_span text, size_t count);

bool mm_has_digit_symbols(const mm_rules *rules);
/* Whether the colors may be typed as 1, 2, 3 and so on. */
bool mm_numbers_colors(const mm_rules *rules);

#endif

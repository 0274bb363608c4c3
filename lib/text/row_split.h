/* Finds where the guess of a typed row ends, and its feedback begins. */
#ifndef MM_TEXT_ROW_SPLIT_H
#define MM_TEXT_ROW_SPLIT_H

#include "text/span.h"

typedef struct mm_halves {
    mm_span guess, feedback;
} mm_halves;

/* For valid rules and checked text. It fails only for a row that could be split in two ways. If a
 * row is wrong, the halves are those that the writer most likely meant. */
mm_status mm_split_row(const mm_rules *rules, mm_span text, mm_halves *halves, mm_error *error);
/* Whether the text is a row in the library's own notation, whose meaning never changes. */
bool mm_is_own_row(const mm_rules *rules, mm_span text);

#endif

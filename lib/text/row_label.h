/* What people write before a row: "3.", "Guess 3:", "#3" or a bare number. */
#ifndef MM_TEXT_ROW_LABEL_H
#define MM_TEXT_ROW_LABEL_H

#include "text/span.h"

/* Whether the text is a word such as "Guess" or "Turn". */
bool mm_is_label_word(mm_span text);
/* The row without its label. What could be the first pegs is no label. */
mm_span mm_skip_label(const mm_rules *rules, mm_span row);

#endif

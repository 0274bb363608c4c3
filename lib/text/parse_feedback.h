#ifndef MM_TEXT_PARSE_FEEDBACK_H
#define MM_TEXT_PARSE_FEEDBACK_H

#include "text/span.h"

/* These are for valid rules and checked text. */
mm_status mm_read_feedback(const mm_rules *rules, mm_span text, mm_feedback *feedback,
                           mm_error *error);
/* Whether the text is feedback in the library's own notation, the one of release 1.0: bbw, 2b1w,
 * 2,1, 2A1B, 2 black 1 white, -, 0 or none. */
bool mm_is_plain_feedback(const mm_rules *rules, mm_span text);
/* Whether the text has a reading that a guess can get, even if it has two. */
bool mm_could_be_feedback(const mm_rules *rules, mm_span text);

/* Whether a word names one kind of key peg. */
bool mm_names_key_peg(mm_span word);
/* Whether two words name both kinds, and in which order. */
bool mm_names_key_pegs(mm_span first, mm_span second, bool *white_first);

#endif

/* Adds to a refusal what would put it right: the name that was meant, or the flag of mm-cli for the
 * board that the text is from. Each function leaves other failures, and NULL, alone. */
#ifndef MM_TEXT_ADVICE_H
#define MM_TEXT_ADVICE_H

#include "text/span.h"

/* For a `code` that was refused with MM_ERR_COLOR. */
void mm_advise_on_colors(const mm_rules *rules, mm_span code, mm_error *error);
/* For the `code` of a row that was refused with MM_ERR_LENGTH. */
void mm_advise_on_length(const mm_rules *rules, mm_span code, mm_error *error);

#endif

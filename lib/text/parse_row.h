#ifndef MM_TEXT_PARSE_ROW_H
#define MM_TEXT_PARSE_ROW_H

#include "text/span.h"

/* These are for valid rules and checked text. They may write their result on failure too. */

/* A row that is known to be of this board, so that a refusal suggests no other. */
mm_status mm_read_row(const mm_rules *rules, mm_span text, mm_row *row, mm_error *error);
mm_status mm_read_typed_row(const mm_rules *rules, mm_span text, mm_row *row, mm_error *error);

#endif

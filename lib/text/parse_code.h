#ifndef MM_TEXT_PARSE_CODE_H
#define MM_TEXT_PARSE_CODE_H

#include "text/span.h"

/* For valid rules and checked text. It may write its result on failure too. */
mm_status mm_read_code(const mm_rules *rules, mm_span text, mm_code *code, mm_error *error);

#endif

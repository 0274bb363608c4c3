/* What the rules allow. The checks take valid rules. */
#ifndef MM_LIB_RULES_H
#define MM_LIB_RULES_H

#include "status.h"

/* Copies the caller's rules, or the classic ones for NULL, if they are valid. */
mm_status mm_rules_adopt(const mm_rules *given, mm_rules *rules, mm_error *error);

/* The symbols of valid rules; only the first rules->colors of them are on the board. */
const char *mm_alphabet(const mm_rules *rules);

mm_status mm_check_length(const mm_rules *rules, size_t length, mm_error *error);
/* Length and colors. */
mm_status mm_check_shape(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Length, colors and repeats. */
mm_status mm_check_code(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Whether any guess can get this feedback. */
mm_status mm_check_feedback(const mm_rules *rules, unsigned black, unsigned white, mm_error *error);

/* A valid code with the pegs past its length zeroed. */
mm_code mm_code_clean(const mm_code *code);

/* Whether `secret` would have given the row its feedback. */
bool mm_row_fits(const mm_row *row, const mm_code *secret);

/* ASCII alone, whatever the locale. */
static inline bool mm_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char mm_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool mm_is_letter(char c)
{
    return mm_upper(c) >= 'A' && mm_upper(c) <= 'Z';
}

#endif

/* Which codes and feedback a board allows. The rules must be valid. */
#ifndef MM_GAME_CODE_H
#define MM_GAME_CODE_H

#include "game/status.h"

mm_status mm_check_length(const mm_rules *rules, size_t length, mm_error *error);
/* Length and colors. */
mm_status mm_check_shape(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Length, colors and repeats. */
mm_status mm_check_code(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Length, colors, repeats and a leading zero. */
mm_status mm_check_secret(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Whether any guess can get this feedback. */
mm_status mm_check_feedback(const mm_rules *rules, unsigned black, unsigned white, mm_error *error);

/* A valid code with the pegs past its length zeroed. */
mm_code mm_code_clean(const mm_code *code);

/* A valid code or feedback as text, by value, for use as an argument. */
typedef struct mm_word {
    char text[MM_MAX_PEGS + 1];
} mm_word;
mm_word mm_code_word(const mm_rules *rules, const mm_code *code);
mm_word mm_feedback_word(mm_feedback feedback);

#endif

#ifndef MM_GAME_RULES_H
#define MM_GAME_RULES_H

#include "game/status.h"

/* Copies the caller's rules, or the classic ones for NULL, if they are valid. */
mm_status mm_rules_adopt(const mm_rules *given, mm_rules *rules, mm_error *error);
/* How many codes valid rules allow as guesses. */
uint64_t mm_code_count(const mm_rules *rules);
/* The color that no secret starts with, or MM_MAX_COLORS if there is none. */
uint32_t mm_barred_first_color(const mm_rules *rules);

#endif

/* The words and signs for hues. */
#ifndef MM_TEXT_COLOR_NAMES_H
#define MM_TEXT_COLOR_NAMES_H

#include "game/palette.h"
#include "text/span.h"

/* The hue that a whole word names, or NULL. */
const mm_hue *mm_hue_named(mm_span word);
/* The hue that one character depicts, such as a colored circle, or NULL. */
const mm_hue *mm_hue_depicted(uint32_t character);

/* mm_rules_set_colors() for checked text. */
mm_status mm_read_color_list(mm_span text, mm_rules *rules, mm_error *error);

#endif

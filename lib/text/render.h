#ifndef MM_LIB_RENDER_H
#define MM_LIB_RENDER_H

#include "game/writer.h"

/* Valid feedback, as on the board. */
void mm_put_feedback(mm_writer *out, const mm_rules *rules, mm_feedback feedback, unsigned flags);
/* Line `index` of a board, for valid rules and a valid row. */
void mm_put_row(mm_writer *out, const mm_rules *rules, size_t index, const mm_row *row,
                unsigned flags);

#endif

#ifndef MM_GAME_SCORE_H
#define MM_GAME_SCORE_H

#include <mastermind.h>

/* Whether `secret` would have given the row its feedback. */
bool mm_row_fits(const mm_row *row, const mm_code *secret);

#endif

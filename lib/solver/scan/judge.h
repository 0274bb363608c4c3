/* Judging the guesses of one mix, and keeping those that are wanted. */
#ifndef MM_SOLVER_SCAN_JUDGE_H
#define MM_SOLVER_SCAN_JUDGE_H

#include "solver/scan/scanner.h"

/* Why a mix is scanned. */
typedef enum mm_purpose {
    MM_BEAT_RIVAL,
    MM_BEAT_OR_TIE,   /* also to learn, in s->cheapest, whether it ties with the rival */
    MM_LOWER_THE_CODE /* it is known to tie at best, so only codes below the rival's matter */
} mm_purpose;

void mm_judge_mix(mm_scanner *s, const mm_mix *mix, mm_purpose why);

#endif

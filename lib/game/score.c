#include "game/score.h"

mm_status mm_score(const mm_code *secret, const mm_code *guess, mm_feedback *feedback)
{
    if (!secret || !guess || !feedback)
        return MM_ERR_ARGUMENT;
    if (secret->length != guess->length || secret->length < 1 || secret->length > MM_MAX_PEGS)
        return MM_ERR_LENGTH;

    uint8_t unanswered[MM_MAX_COLORS] = {0};
    unsigned black = 0, shared = 0;
    for (size_t i = 0; i < secret->length; i++) {
        if (secret->pegs[i] >= MM_MAX_COLORS || guess->pegs[i] >= MM_MAX_COLORS)
            return MM_ERR_COLOR;
        black += secret->pegs[i] == guess->pegs[i];
        unanswered[secret->pegs[i]]++;
    }
    for (size_t i = 0; i < guess->length; i++) {
        if (unanswered[guess->pegs[i]] > 0) {
            unanswered[guess->pegs[i]]--;
            shared++;
        }
    }
    *feedback = (mm_feedback){(uint8_t)black, (uint8_t)(shared - black)};
    return MM_SUCCESS;
}

bool mm_row_fits(const mm_row *row, const mm_code *secret)
{
    mm_feedback feedback;
    return mm_score(secret, &row->guess, &feedback) == MM_SUCCESS &&
           feedback.black == row->feedback.black && feedback.white == row->feedback.white;
}

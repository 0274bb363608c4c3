/* Puzzles and duels, as text. reporter.h describes the events. */
#ifndef CLI_REPORT_TEXT_MODES_H
#define CLI_REPORT_TEXT_MODES_H

#include "report/reporter.h"

void text_puzzle(const puzzle *asked);
void text_answer(const puzzle *asked, const mm_code *answer, size_t broken,
                 const mm_feedback *instead);
void text_puzzle_end(const puzzle *asked, const char *rule_flags);

void text_round(const mm_rules *rules, const duel *match);
void text_round_end(const duel *match, const mm_game *game, size_t points);
void text_duel_end(const duel *match);

#endif

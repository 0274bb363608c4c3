/* What the solver finds, as text. reporter.h describes the events. */
#ifndef CLI_REPORT_TEXT_SOLVER_H
#define CLI_REPORT_TEXT_SOLVER_H

#include "report/reporter.h"

void text_board(const mm_rules *rules, const mm_solver *solver, const mm_row *more, size_t count);
void text_contradiction(const mm_conflict *conflict, const char *message);
void text_next_guess(const mm_rules *rules, const mm_solver *solver, const suggestion *next);

void text_dialogue_start(const mm_rules *rules, const char *help);
void text_proposal(const mm_rules *rules, const mm_solver *solver, const suggestion *next,
                   row_change change, const mm_row *row);
void text_row_not_taken(size_t number, const row_fix *only);
void text_fix_not_taken(size_t number, const row_fix *only);
void text_dialogue_end(const mm_rules *rules, const mm_solver *solver, mm_state state,
                       const mm_row *last);

void text_strategy(const mm_rules *rules, const strategy_result *result);
void text_review(const mm_rules *rules, const mm_review *review);

#endif

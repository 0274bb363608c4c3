/* How much work auto and a review may do. Every such figure is in budgets.c.
 *
 * Auto goes down a list of attempts, from the strongest to the cheapest, until one finishes within
 * its budget. */
#ifndef MM_SOLVER_BUDGETS_H
#define MM_SOLVER_BUDGETS_H

#include <mastermind.h>

typedef struct mm_attempt {
    mm_strategy strategy;
    uint32_t width; /* for lookahead */
    /* It is skipped at a position that is larger than either of these, as it would not finish. */
    uint32_t most_secrets;
    uint64_t most_pairs; /* candidates times codes */
    uint64_t budget;     /* in the units of mm_spend(); 0 ends a list */
} mm_attempt;

extern const mm_attempt mm_hint_searches[], mm_hint_opening_searches[], mm_hint_openings[],
    mm_hint_one_step[], mm_hint_gambles[], mm_trees_within_limit[];
extern const mm_attempt mm_tree_proof, mm_tree_survey, mm_branch_searches;
/* For comparing openings, besides twice the work of the first round of that. */
extern const uint64_t mm_opening_allowance;
/* Perfect play for one move of a review. */
extern const mm_attempt mm_review_attempt;
extern const uint64_t mm_review_later_budget;
/* The scorings of a hint that is judged on a sample. */
extern const uint64_t mm_climb_scores;
extern const size_t mm_auto_memo_bytes;

/* A unit of work takes longer with more pegs, so they get fewer. */
uint64_t mm_budget_for(const mm_rules *rules, uint64_t budget);
/* The same for long searches, where a unit slows with the square of the pegs. */
uint64_t mm_search_budget_for(const mm_rules *rules, uint64_t budget);

#endif

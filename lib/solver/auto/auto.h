/* Hints, rankings and trees: by a named strategy, or by the strongest that auto's budgets afford.
 */
#ifndef MM_LIB_AUTO_H
#define MM_LIB_AUTO_H

#include "solver/solver.h"

/* ---- budgets.c ---- */

/* How much work auto and a review may do. A hint goes down a list of attempts, from the strongest
 * to the cheapest, until one finishes within its budget. A tree goes by the stages in trees.c, each
 * with a budget from here. How a stage or a review divides its budget is up to its own file, and
 * the limits on searches without a list are in unlisted/fit.c. */

typedef struct mm_attempt {
    mm_strategy strategy;
    uint32_t width; /* for lookahead */
    /* It is skipped at a position that is larger than either of these, as it would not finish. */
    uint32_t most_secrets; /* 0: any number */
    unsigned pair_bits;    /* candidates times codes, as a power of two */
    uint64_t budget;       /* in the units of mm_spend(), on up to five pegs */
} mm_attempt;

/* Lists, which end with a budget of 0. budgets.c says what each figure is enough for. */
extern const mm_attempt mm_hint_searches[], mm_hint_opening_searches[], mm_hint_openings[],
    mm_hint_one_step[], mm_hint_most_wins[], mm_trees_within_limit[];
/* The stages of a tree. */
extern const mm_attempt mm_tree_proof, mm_tree_narrow_search, mm_branch_searches;
/* For comparing openings, besides twice the work up to the end of the first round. */
extern const uint64_t mm_opening_allowance;
/* One proof of a review. Its budget is the smaller one if the board has more codes than the attempt
 * takes secrets. */
extern const mm_attempt mm_review_attempt;
extern const uint64_t mm_review_later_budget;
/* The scorings of a hint that is judged on a sample. */
extern const uint64_t mm_climb_scores;

/* A unit of work takes longer with more pegs, so they get fewer. */
uint64_t mm_budget_for(const mm_rules *rules, uint64_t budget);
/* The same for long searches, where a unit slows with the square of the pegs. */
uint64_t mm_search_budget_for(const mm_rules *rules, uint64_t budget);

/* Whether the position is small enough for the attempt, which it never is without a list. */
bool mm_is_worth_trying(const mm_solver *solver, const mm_attempt *attempt);

/* Goes down a list of attempts for as long as `work` gives MM_ERR_TOO_LARGE, with `guesses` allowed
 * for any secret. The candidates must be up to date. */
typedef mm_status mm_planned_work(const mm_solver *solver, const mm_plan *plan, void *result);
mm_status mm_try_attempts(const mm_solver *solver, const mm_attempt *attempts, uint32_t guesses,
                          mm_planned_work *work, void *result);
/* Each thread takes memory: its stack, its scratch, and with glibc 64 MB of addresses for a heap of
 * its own. So work that runs out of memory is done again on fewer, down to one. */
mm_status mm_work_within_memory(const mm_solver *solver, const mm_plan *plan, mm_planned_work *work,
                                void *result);

/* ---- opening.c ---- */

/* The first guess of auto where no search reaches. The sizes of their parts cannot tell the best
 * few openings apart, so games are played after each. */

/* The plan must look one step ahead. If its budget runs out, the last verdict
 * stands; MM_ERR_TOO_LARGE means that not even one step was within it. */
mm_status mm_choose_opening(const mm_rules *rules, const mm_plan *plan, mm_set set,
                            uint32_t *guess);

/* ---- branches.c ---- */

/* A tree whose branches are searched one by one, each as widely as its share of a budget allows. A
 * search that runs out costs only its own branch, and threads cannot change where that happens. */

/* Opens with `first`. The plan must look one step ahead: it plays wherever no search does better.
 * The guess limit plays no part. */
mm_status mm_tree_by_branches(const mm_rules *rules, const mm_plan *plan, mm_set set,
                              uint32_t first, uint64_t budget, mm_tree **tree);

/* ---- hint.c ---- */

/* The best guess one step ahead: of all if the budget allows, or else by a sample. The candidates
 * must be up to date. */
mm_status mm_one_step_hint(mm_solver *solver, mm_hint *hint);

#endif

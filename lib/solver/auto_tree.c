#include "solver/auto_tree.h"

#include "solver/branches.h"
#include "solver/core/stretch.h"
#include "solver/opening.h"
#include "solver/plan.h"
#include "solver/search/build.h"
#include "solver/search/tree.h"

/* For the progress: the share of the time left that each stage takes. */
#define PROOF_SHARE 0.4
#define SURVEY_SHARE 0.25
#define WIDER_SURVEY_SHARE 0.5
#define OPENING_SHARE 0.2
#define OPENING_SHARE_UNSEARCHED 0.55

/* Twice the width takes about this many times the work. */
#define WIDER_SURVEY_GROWTH 4

typedef struct commission {
    uint32_t first;
    mm_tree **tree;
    mm_stretch stretch;
} commission;

static mm_status build_in_stretch(const mm_solver *solver, const mm_plan *plan, void *result)
{
    commission *wanted = result;
    mm_plan tried = *plan;
    mm_report_within(&wanted->stretch, &tried.settings);
    return mm_tree_build(&solver->rules, &tried, mm_candidate_set(solver), wanted->first,
                         wanted->tree);
}

static mm_status build_without_limit(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_plan unlimited = *plan;
    unlimited.guesses = MM_UNLIMITED;
    return build_in_stretch(solver, &unlimited, result);
}

static mm_status prove_tree(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_plan proof = *plan;
    proof.budget = mm_search_budget_for(&solver->rules, mm_tree_proof.budget);
    mm_status status = build_in_stretch(solver, &proof, result);
    return status == MM_ERR_NO_STRATEGY ? build_without_limit(solver, &proof, result) : status;
}

/* Goes back to the `old` tree if the search for a new one ended without it. */
static mm_status replace_if_built(mm_tree *old, mm_status status, commission *wanted)
{
    if (status == MM_ERR_TOO_LARGE || status == MM_ERR_NO_STRATEGY) {
        *wanted->tree = old;
        return MM_SUCCESS;
    }
    mm_tree_destroy(old);
    return status;
}

static mm_status try_stage(const mm_solver *solver, const mm_attempt *attempt, double share,
                           mm_planned_work *work, commission *wanted)
{
    if (mm_is_worth_trying(solver, attempt))
        mm_next_stretch(&wanted->stretch, share);
    return mm_try_attempts(solver, (mm_attempt[]){*attempt, {.budget = 0}}, work, wanted);
}

/* A narrow search of the whole tree, and then one of twice the width if it may well finish. */
static mm_status survey_tree(const mm_solver *solver, commission *wanted)
{
    mm_attempt attempt = mm_tree_survey;
    mm_status status = try_stage(solver, &attempt, SURVEY_SHARE, build_without_limit, wanted);
    if (status)
        return status;
    mm_tree *narrow = *wanted->tree;
    if (WIDER_SURVEY_GROWTH * narrow->work > mm_budget_for(&solver->rules, attempt.budget))
        return MM_SUCCESS;
    attempt.width *= 2;
    *wanted->tree = NULL;
    status = try_stage(solver, &attempt, WIDER_SURVEY_SHARE, build_without_limit, wanted);
    return replace_if_built(narrow, status, wanted);
}

static mm_status open_and_grow(const mm_solver *solver, const mm_plan *plan, commission *wanted)
{
    const mm_rules *rules = &solver->rules;
    const mm_set set = mm_candidate_set(solver);
    const bool searched = mm_is_worth_trying(solver, &mm_branch_searches);
    uint32_t first = wanted->first;
    if (first == MM_NO_GUESS) {
        mm_next_stretch(&wanted->stretch, searched ? OPENING_SHARE : OPENING_SHARE_UNSEARCHED);
        mm_status status = mm_choose_opening(rules, plan, set, &first);
        if (status)
            return status;
    }
    mm_next_stretch(&wanted->stretch, 1);
    if (!searched)
        return mm_tree_build(rules, plan, set, first, wanted->tree);
    uint64_t budget = mm_search_budget_for(rules, mm_branch_searches.budget);
    if (mm_is_worth_trying(solver, &mm_tree_proof))
        budget /= 4; /* the proof that failed has had most of the time */
    return mm_tree_by_branches(rules, plan, set, first, budget, wanted->tree);
}

static mm_status grow_tree(const mm_solver *solver, commission *wanted)
{
    mm_plan plan = mm_plan_of(solver, MM_STRATEGY_AUTO);
    mm_report_within(&wanted->stretch, &plan.settings);
    mm_status status;
    do {
        status = open_and_grow(solver, &plan, wanted);
    } while (mm_retry_with_fewer_threads(status, &plan.settings, plan.budget));
    return status;
}

/* On a small board a narrow search of the whole tree is the best judge of openings. Its own tree
 * stands unless the branches improve on it. */
static mm_status survey_and_grow(const mm_solver *solver, commission *wanted)
{
    mm_status status = survey_tree(solver, wanted);
    if (status)
        return status == MM_ERR_TOO_LARGE ? grow_tree(solver, wanted) : status;
    mm_tree *surveyed = *wanted->tree;
    *wanted->tree = NULL;
    const uint32_t asked = wanted->first;
    mm_code opening;
    mm_tree_guess(surveyed, 0, &opening);
    wanted->first = mm_space_id(solver->space, opening.pegs);
    status = grow_tree(solver, wanted);
    wanted->first = asked;
    if (status || mm_tree_total(*wanted->tree) < mm_tree_total(surveyed)) {
        mm_tree_destroy(surveyed);
        return status;
    }
    mm_tree_destroy(*wanted->tree);
    *wanted->tree = surveyed;
    return MM_SUCCESS;
}

/* Replaces a tree that exceeds the guess limit, if a search finds one that does not. */
static mm_status keep_the_limit(const mm_solver *solver, commission *wanted)
{
    mm_tree *exceeding = *wanted->tree;
    *wanted->tree = NULL;
    mm_next_stretch(&wanted->stretch, 1);
    mm_status status = mm_try_attempts(solver, mm_trees_within_limit, build_in_stretch, wanted);
    return replace_if_built(exceeding, status, wanted);
}

mm_status mm_auto_tree(const mm_solver *solver, uint32_t first, mm_tree **tree)
{
    commission wanted = {first, tree, mm_stretch_of(&solver->settings)};
    mm_status status = try_stage(solver, &mm_tree_proof, PROOF_SHARE, prove_tree, &wanted);
    if (status != MM_ERR_TOO_LARGE)
        return status;
    status = survey_and_grow(solver, &wanted);
    if (status || mm_tree_worst(*tree) <= mm_plan_of(solver, MM_STRATEGY_AUTO).guesses)
        return status;
    return keep_the_limit(solver, &wanted);
}

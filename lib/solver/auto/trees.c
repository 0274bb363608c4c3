/* Playing a strategy against every secret. */
#include "solver/auto/auto.h"

/* ---- The stages of auto ---- */

/* For the progress: the share of the time left that each stage takes. */
#define PROOF_SHARE 0.4
#define NARROW_SHARE 0.25
#define WIDER_SHARE 0.5
#define OPENING_SHARE 0.2
#define OPENING_SHARE_UNSEARCHED 0.55

/* Twice the width takes about this many times the work. */
#define WIDER_GROWTH 4

/* The tree that is asked for. */
typedef struct tree_request {
    mm_plan plan; /* of the strategy that was named */
    mm_set set;
    uint32_t first; /* the opening, or MM_NO_GUESS */
    mm_tree **tree;
    mm_stretch stretch;
} tree_request;

static mm_status build_in_stretch(const mm_solver *solver, const mm_plan *plan, void *result)
{
    tree_request *wanted = result;
    mm_plan tried = *plan;
    mm_report_within(&wanted->stretch, &tried.settings);
    return mm_tree_build(&solver->rules, &tried, wanted->set, wanted->first, wanted->tree);
}

/* Where it is proved that the guess limit cannot be kept, the tree is the best without one. */
static mm_status prove_tree(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_plan proof = *plan;
    proof.budget = mm_search_budget_for(&solver->rules, mm_tree_proof.budget);
    mm_status status = build_in_stretch(solver, &proof, result);
    proof.guesses = MM_UNLIMITED;
    return status == MM_ERR_NO_STRATEGY ? build_in_stretch(solver, &proof, result) : status;
}

/* Goes back to the `old` tree if the search for a new one ended without it. */
static mm_status replace_if_built(mm_tree *old, mm_status status, tree_request *wanted)
{
    if (status == MM_ERR_TOO_LARGE || status == MM_ERR_NO_STRATEGY) {
        *wanted->tree = old;
        return MM_SUCCESS;
    }
    mm_tree_destroy(old);
    return status;
}

static mm_status try_stage(const mm_solver *solver, const mm_attempt *attempt, uint32_t guesses,
                           double share, mm_planned_work *work, tree_request *wanted)
{
    if (mm_is_worth_trying(solver, attempt))
        mm_next_stretch(&wanted->stretch, share);
    return mm_try_attempts(solver, (mm_attempt[]){*attempt, {.budget = 0}}, guesses, work, wanted);
}

/* A narrow search of the whole tree, and then one of twice the width if it may well finish. */
static mm_status search_whole_tree(const mm_solver *solver, tree_request *wanted)
{
    mm_attempt attempt = mm_tree_narrow_search;
    mm_status status =
        try_stage(solver, &attempt, MM_UNLIMITED, NARROW_SHARE, build_in_stretch, wanted);
    if (status)
        return status;
    mm_tree *narrow = *wanted->tree;
    if (WIDER_GROWTH * narrow->work > mm_budget_for(&solver->rules, attempt.budget))
        return MM_SUCCESS;
    attempt.width *= 2;
    *wanted->tree = NULL;
    status = try_stage(solver, &attempt, MM_UNLIMITED, WIDER_SHARE, build_in_stretch, wanted);
    return replace_if_built(narrow, status, wanted);
}

/* Chooses the opening unless it is given. The branches are searched if the board is small enough,
 * and otherwise played by one step. */
static mm_status open_and_branch(const mm_solver *solver, const mm_plan *plan, void *result)
{
    tree_request *wanted = result;
    uint32_t first = wanted->first;
    const mm_rules *rules = &solver->rules;
    const bool searched = mm_is_worth_trying(solver, &mm_branch_searches);
    if (first == MM_NO_GUESS) {
        mm_next_stretch(&wanted->stretch, searched ? OPENING_SHARE : OPENING_SHARE_UNSEARCHED);
        mm_status status = mm_choose_opening(rules, plan, wanted->set, &first);
        if (status)
            return status;
        /* An opening that needed no play leaves its share of the progress to the tree. */
        wanted->stretch.to = wanted->stretch.reported;
    }
    mm_next_stretch(&wanted->stretch, 1);
    if (!searched)
        return mm_tree_build(rules, plan, wanted->set, first, wanted->tree);
    uint64_t budget = mm_search_budget_for(rules, mm_branch_searches.budget);
    if (mm_is_worth_trying(solver, &mm_tree_proof))
        budget /= 4; /* the proof that failed has had most of the time */
    return mm_tree_by_branches(rules, plan, wanted->set, first, budget, wanted->tree);
}

static mm_status build_by_branches(const mm_solver *solver, tree_request *wanted)
{
    mm_plan plan = wanted->plan;
    mm_report_within(&wanted->stretch, &plan.settings);
    return mm_work_within_memory(solver, &plan, open_and_branch, wanted);
}

/* On a small board a narrow search of the whole tree is the best judge of openings. Its own tree
 * stands unless the branches improve on it. */
static mm_status build_unproved(const mm_solver *solver, tree_request *wanted)
{
    mm_status status = search_whole_tree(solver, wanted);
    if (status)
        return status == MM_ERR_TOO_LARGE ? build_by_branches(solver, wanted) : status;
    mm_tree *whole = *wanted->tree;
    *wanted->tree = NULL;
    mm_code opening;
    mm_tree_guess(whole, 0, &opening);
    const uint32_t asked = wanted->first;
    wanted->first = mm_space_id(wanted->plan.board.space, opening.pegs);
    status = build_by_branches(solver, wanted);
    wanted->first = asked;
    if (status || mm_tree_total(*wanted->tree) < mm_tree_total(whole)) {
        mm_tree_destroy(whole);
        return status;
    }
    mm_tree_destroy(*wanted->tree);
    *wanted->tree = whole;
    return MM_SUCCESS;
}

/* The strongest tree that the budgets afford. On a board that is not listed no search is worth
 * trying, which leaves the opening and play by one step. */
static mm_status build_for_auto(const mm_solver *solver, tree_request *wanted)
{
    /* 1. A proof needs nothing more. */
    const uint32_t guesses = wanted->plan.guesses;
    mm_status status = try_stage(solver, &mm_tree_proof, guesses, PROOF_SHARE, prove_tree, wanted);
    if (status != MM_ERR_TOO_LARGE)
        return status;

    /* 2. Otherwise build a good tree without regard to the guess limit, which it mostly keeps. */
    status = build_unproved(solver, wanted);
    if (status || mm_tree_worst(*wanted->tree) <= guesses)
        return status;

    /* 3. One that exceeds the limit is replaced, if a search finds one that does not. */
    mm_tree *exceeding = *wanted->tree;
    *wanted->tree = NULL;
    mm_next_stretch(&wanted->stretch, 1);
    status = mm_try_attempts(solver, mm_trees_within_limit, guesses, build_in_stretch, wanted);
    return replace_if_built(exceeding, status, wanted);
}

/* ---- Any strategy ---- */

/* `first` is NULL or a legal opening. The tree takes what is left of the stretch. */
static mm_status build_tree(const mm_solver *solver, mm_strategy strategy, const mm_space *space,
                            const mm_code *first, tree_request *wanted)
{
    wanted->first = first ? mm_space_id(space, first->pegs) : MM_NO_GUESS;
    wanted->plan = mm_plan_of(solver, strategy);
    wanted->plan.board.space = space;
    if (!wanted->plan.board.kernel)
        wanted->plan.board.kernel = mm_fastest_kernel();
    if (strategy == MM_STRATEGY_AUTO)
        return build_for_auto(solver, wanted);
    mm_next_stretch(&wanted->stretch, 1);
    return mm_work_within_memory(solver, &wanted->plan, build_in_stretch, wanted);
}

#define MEGABYTE 1048576
/* For the progress: listing a code takes about as long as playing one does on a board of this many.
 * Without a scan, it is a large share of all the work. */
#define LISTING_CODES 10000.0
#define LISTING_SHARE_UNSCANNED 0.25

uint64_t mm_solver_tree_memory(const mm_solver *solver)
{
    const uint64_t codes = solver ? mm_code_count(&solver->rules) : 0;
    if (!solver || codes > MM_MAX_TREE)
        return 0;
    return mm_space_bytes(&solver->rules) + codes * sizeof(uint32_t) +
           mm_tree_bytes(&solver->rules, codes, mm_threads_for(&solver->settings, MM_NO_BUDGET));
}

static mm_set list_fitting(const mm_solver *solver, const mm_space *space, mm_meter *meter,
                           uint32_t *ids)
{
    uint32_t count = 0;
    for (uint32_t i = 0, all = mm_list_secrets(space, &solver->rules, ids);
         i < all && mm_goes_on(meter, i); i++) {
        const mm_code code = solver->turns ? mm_space_code(space, ids[i]) : (mm_code){0};
        if (mm_first_misfit(solver, &code) == solver->turns)
            ids[count++] = ids[i];
    }
    if (count == 0)
        mm_stop(meter, MM_ERR_CONTRADICTION);
    return (mm_set){ids, count};
}

static mm_status list_and_build(const mm_solver *solver, mm_strategy strategy, const mm_code *first,
                                mm_tree **tree)
{
    tree_request wanted = {.tree = tree, .stretch = mm_stretch_of(&solver->settings)};
    mm_settings settings = solver->settings;
    mm_job job;
    mm_report_within(&wanted.stretch, &settings);
    mm_next_stretch(&wanted.stretch, mm_strategy_at(strategy)->method.yardstick
                                         ? LISTING_CODES / (double)mm_code_count(&solver->rules)
                                         : LISTING_SHARE_UNSCANNED);
    mm_meter meter = mm_job_begin(&job, &settings, MM_NO_BUDGET);
    mm_space *space = mm_space_create(&solver->rules, &meter, 1);
    uint32_t *ids = space ? mm_allocate(&meter, space->size * sizeof *ids) : NULL;
    if (ids)
        wanted.set = list_fitting(solver, space, &meter, ids);
    mm_status status = mm_job_status(&job);
    if (ids && !status)
        status = build_tree(solver, strategy, space, first, &wanted);
    mm_free(ids);
    mm_space_destroy(space);
    return status;
}

/* Lists a board that is too large for a solver to keep listed, for as long as it takes to play a
 * one-step strategy on it. A lack of memory shows at once, and not after minutes. */
static mm_status build_on_large_board(const mm_solver *solver, mm_strategy strategy,
                                      const mm_code *first, mm_tree **tree, mm_error *error)
{
    const uint64_t codes = mm_code_count(&solver->rules);
    if (codes > MM_MAX_TREE)
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "This board has %llu codes, and the limit for a tree is %d; only hints by "
                       "auto work beyond it.",
                       (unsigned long long)codes, MM_MAX_TREE);
    if (mm_strategy_at(strategy)->method.searches)
        return mm_check_reach(solver, strategy, error);
    const uint64_t needed = mm_solver_tree_memory(solver), allowed = mm_memory_allowed("");
    if (needed > allowed)
        return MM_FAIL(
            error, MM_ERR_MEMORY,
            "There is not enough memory: a tree of this board takes up to %llu MB, and "
            "%llu MB are available. Free some, raise the limit, or take a smaller board.",
            (unsigned long long)(needed / MEGABYTE + 1), (unsigned long long)(allowed / MEGABYTE));
    return mm_report(error, list_and_build(solver, strategy, first, tree));
}

static mm_status check_opening(const mm_solver *solver, const mm_code *first, mm_error *error)
{
    mm_status status = mm_check_code(&solver->rules, first, error);
    if (status || !(solver->rules.flags & MM_RULE_HARD))
        return status;
    return mm_check_hard(&solver->rules, solver->rows, solver->turns, first, error);
}

mm_status mm_solver_tree(mm_solver *solver, mm_strategy strategy, const mm_code *first,
                         mm_tree **tree, mm_error *error)
{
    if (tree)
        *tree = NULL;
    if (!solver || !tree || !mm_strategy_name(strategy))
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_status status = first ? check_opening(solver, first, error) : MM_SUCCESS;
    if (!status && !mm_is_listed(&solver->rules))
        return build_on_large_board(solver, strategy, first, tree, error);
    if (!status)
        status = mm_report(error, mm_update_candidates(solver));
    if (!status)
        status = mm_check_reach(solver, strategy, error);
    if (status)
        return status;
    tree_request wanted = {
        .set = mm_candidate_set(solver), .tree = tree, .stretch = mm_stretch_of(&solver->settings)};
    status = build_tree(solver, strategy, solver->candidates.space, first, &wanted);
    return mm_report_plan(solver, strategy, status, error);
}

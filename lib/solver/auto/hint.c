/* The next guess, by a named strategy or by auto. */
#include "solver/auto/auto.h"

/* ---- When no sure win is left ---- */

/* A hint keeps its wins in its first reserved word. They are 0 unless it plays for the most. */
static void set_wins(mm_hint *hint, uint32_t wins)
{
    hint->reserved[0] = wins;
}

uint64_t mm_hint_wins(const mm_hint *hint)
{
    return hint ? hint->reserved[0] : 0;
}

/* Whether the secrets are too many for any strategy to find within `guesses`. */
static bool are_too_many(const mm_solver *solver, uint32_t guesses)
{
    return solver->candidates.count >
           mm_wins_at_most(solver->rules.pegs, solver->candidates.count, guesses);
}

static mm_status search_for_wins(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_hint *hint = result;
    mm_set set = mm_candidate_set(solver);
    mm_player player;
    uint32_t id = 0, wins = 0;
    if (mm_player_begin(&player, plan, set.count))
        wins = mm_most_wins(player.team.workers, &player.search, set, plan->guesses, &id);
    mm_status status = mm_player_end(&player);
    if (!status) {
        hint->guess = mm_space_code(solver->candidates.space, id);
        set_wins(hint, wins);
        /* Among sure wins the fewest guesses are best, and those were not counted. */
        hint->proved = plan->guesses == 2 || (plan->method.proves && wins < set.count);
    }
    return status;
}

static mm_status wins_on_a_sample(const mm_solver *solver, uint32_t guesses, mm_hint *hint)
{
    const mm_pool pool = solver->candidates.pool;
    mm_status status =
        mm_climb(&solver->rules, &solver->settings, pool,
                 guesses == 2 ? &mm_by_part_count : &mm_by_estimate, mm_climb_scores, &hint->guess);
    hint->sampled = true;
    if (status)
        return status;
    /* Each part that the guess makes of the candidates at hand holds at least one win. */
    set_wins(hint, (uint32_t)-mm_cost_of_guess(&mm_by_part_count, pool, pool.count,
                                               mm_pack(&hint->guess), solver->rules.pegs));
    return MM_SUCCESS;
}

/* Plays for the most wins within the guesses left, of which there must be some. */
static mm_status play_for_wins(const mm_solver *solver, uint32_t guesses, mm_hint *hint)
{
    mm_status status = MM_SUCCESS;
    if (guesses == 1) { /* any candidate wins against itself, and nothing else can */
        hint->guess = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs);
        set_wins(hint, 1);
        hint->proved = true;
    } else {
        status = mm_try_attempts(solver, mm_hint_most_wins, guesses, search_for_wins, hint);
    }
    if (status == MM_ERR_TOO_LARGE)
        status = wins_on_a_sample(solver, guesses, hint);
    if (solver->candidates.exact && mm_hint_wins(hint) == solver->candidates.count)
        set_wins(hint, 0); /* a sure win after all */
    return status;
}

/* ---- Hints ---- */

static mm_status follow_once(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_hint *hint = result;
    mm_set set = mm_candidate_set(solver);
    mm_player player;
    uint32_t id = 0;
    if (mm_player_begin(&player, plan, set.count) &&
        mm_player_settle_limit(&player, set, MM_NO_GUESS))
        id = mm_player_choose_once(&player, player.team.workers, set);
    mm_status status = mm_player_end(&player);
    if (!status) {
        hint->guess = mm_space_code(solver->candidates.space, id);
        hint->proved = plan->method.proves;
    }
    return status;
}

static mm_status follow(const mm_solver *solver, const mm_plan *plan, void *hint)
{
    return mm_work_within_memory(solver, plan, follow_once, hint);
}

static mm_status look_one_step(const mm_solver *solver, mm_hint *hint)
{
    mm_status status = mm_try_attempts(solver, mm_hint_one_step, MM_UNLIMITED, follow, hint);
    if (status != MM_ERR_TOO_LARGE)
        return status;
    hint->sampled = true;
    return mm_climb(&solver->rules, &solver->settings, solver->candidates.pool, &mm_by_estimate,
                    mm_climb_scores, &hint->guess);
}

mm_status mm_one_step_hint(mm_solver *solver, mm_hint *hint)
{
    const mm_question question = {.topic = MM_ONE_STEP_HINT};
    mm_answer answer = {0};
    if (!mm_recall_answer(solver, &question, &answer)) {
        answer.status = look_one_step(solver, &answer.hint);
        if (!answer.status)
            mm_keep_answer(solver, &question, &answer);
    }
    hint->guess = answer.hint.guess;
    hint->sampled = answer.hint.sampled;
    return answer.status;
}

static mm_status compare_openings(const mm_solver *solver, const mm_plan *plan, void *result)
{
    mm_hint *hint = result;
    uint32_t id;
    mm_status status = mm_choose_opening(&solver->rules, plan, mm_candidate_set(solver), &id);
    if (!status)
        hint->guess = mm_space_code(solver->candidates.space, id);
    return status;
}

/* A game has one opening, so it may take longer than the later hints. */
static mm_status opening_hint(mm_solver *solver, mm_hint *hint)
{
    mm_status status =
        mm_try_attempts(solver, mm_hint_opening_searches, MM_UNLIMITED, follow, hint);
    if (status == MM_ERR_TOO_LARGE)
        status = mm_try_attempts(solver, mm_hint_openings, MM_UNLIMITED, compare_openings, hint);
    return status == MM_ERR_TOO_LARGE ? mm_one_step_hint(solver, hint) : status;
}

/* With one or two candidates, every strategy plays the lowest. */
static bool is_obvious(const mm_solver *solver)
{
    return mm_has_all_candidates(solver) && solver->candidates.count <= 2;
}

static mm_status choose_by_name(const mm_solver *solver, mm_strategy strategy, mm_hint *hint,
                                mm_error *error)
{
    mm_plan plan = mm_plan_of(solver, strategy);
    if (is_obvious(solver)) {
        bool fails = plan.method.searches && plan.guesses < solver->candidates.count;
        hint->proved = true;
        return mm_report_plan(solver, strategy, fails ? MM_ERR_NO_STRATEGY : MM_SUCCESS, error);
    }
    if (mm_strategy_at(strategy)->needs_no_list && mm_has_all_candidates(solver))
        return MM_SUCCESS;
    mm_status status = mm_check_reach(solver, strategy, error);
    return status ? status : mm_report_plan(solver, strategy, follow(solver, &plan, hint), error);
}

static mm_status choose_for_auto(mm_solver *solver, mm_hint *hint)
{
    uint32_t guesses = mm_guesses_left(solver);
    if (guesses > 0 && are_too_many(solver, guesses))
        return play_for_wins(solver, guesses, hint);
    if (is_obvious(solver)) {
        hint->proved = true;
        return MM_SUCCESS;
    }
    /* Once the guesses are used up, a hint is for someone who plays on regardless. */
    mm_status status = mm_try_attempts(solver, mm_hint_searches,
                                       guesses > 0 ? guesses : MM_UNLIMITED, follow, hint);
    bool out_of_reach = status == MM_ERR_TOO_LARGE;
    if (status == MM_ERR_NO_STRATEGY || (out_of_reach && guesses > 0 && guesses <= 2))
        return play_for_wins(solver, guesses, hint);
    if (!out_of_reach)
        return status;
    return solver->turns == 0 ? opening_hint(solver, hint) : mm_one_step_hint(solver, hint);
}

mm_status mm_solver_suggest(mm_solver *solver, mm_strategy strategy, mm_hint *hint, mm_error *error)
{
    if (!solver || !hint || !mm_strategy_name(strategy))
        return mm_report(error, MM_ERR_ARGUMENT);
    const mm_question question = {MM_HINT, {strategy, 0}};
    mm_answer kept;
    if (mm_recall_answer(solver, &question, &kept)) {
        *hint = kept.hint;
        return mm_report(error, MM_SUCCESS);
    }
    mm_status status = mm_report(error, mm_update_candidates(solver));
    if (status)
        return status;
    mm_hint found = {.guess = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs)};
    status = strategy == MM_STRATEGY_AUTO ? mm_report(error, choose_for_auto(solver, &found))
                                          : choose_by_name(solver, strategy, &found, error);
    if (status)
        return status;
    found.left = solver->candidates.count;
    found.exact = solver->candidates.exact;
    found.possible = mm_could_be_secret(solver, &found.guess);
    mm_keep_answer(solver, &question, &(mm_answer){.hint = found});
    *hint = found;
    return MM_SUCCESS;
}

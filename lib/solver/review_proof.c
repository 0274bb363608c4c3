#include "solver/review_proof.h"

#include "solver/plan.h"
#include "solver/review_few.h"

#define MOST_HALVINGS 6

void mm_prover_end(mm_prover *prover)
{
    mm_search_end(&prover->search);
}

static bool is_worth_searching(const mm_prover *prover, const mm_solver *solver)
{
    if (prover->too_many && solver->finds.count >= prover->too_many)
        return false;
    return mm_is_worth_trying(solver, &mm_review_attempt);
}

/* Each failure halves it, so a game of many hard positions does not take many times as long. */
static uint64_t proof_budget(const mm_solver *solver, unsigned failures)
{
    const bool from_start = solver->space->size <= mm_review_attempt.most_secrets;
    const uint64_t budget = from_start ? mm_review_attempt.budget : mm_review_later_budget;
    return mm_search_budget_for(&solver->rules, budget) >>
           (failures < MOST_HALVINGS ? failures : MOST_HALVINGS);
}

/* mm_team_end() is due even if this fails, and says why. */
static bool begin_search(mm_prover *prover, const mm_solver *solver, unsigned failures,
                         mm_team *team)
{
    const mm_settings *settings = &solver->settings;
    if (!mm_team_begin(team, settings, proof_budget(solver, failures)))
        return false;
    if (prover->search.memo)
        return true;
    mm_plan plan = mm_plan_of(solver, mm_review_attempt.strategy);
    return mm_search_begin(&prover->search, team->workers, &plan.board, solver->finds.stored, 0,
                           settings->memo_bytes);
}

static mm_status search_best(mm_prover *prover, const mm_solver *solver, uint64_t *total,
                             mm_code *guess)
{
    mm_team team;
    if (begin_search(prover, solver, prover->failed_bests, &team)) {
        uint32_t id = 0;
        *total = mm_search_best(team.workers, &prover->search, mm_candidate_set(solver),
                                MM_UNLIMITED, 0, &id);
        *guess = mm_unpack(solver->space->codes[id], solver->rules.pegs);
    }
    return mm_team_end(&team);
}

static mm_status search_after(mm_prover *prover, const mm_solver *solver, const mm_code *guess,
                              uint64_t *total)
{
    mm_team team;
    if (begin_search(prover, solver, prover->failed_bests + prover->failed_moves, &team))
        *total =
            mm_search_after(team.workers, &prover->search, mm_candidate_set(solver), MM_UNLIMITED,
                            0, mm_space_id(solver->space, guess->pegs), MM_NEVER);
    return mm_team_end(&team);
}

mm_status mm_prove_best(mm_prover *prover, const mm_solver *solver, uint64_t *total, mm_code *guess)
{
    if (is_worth_searching(prover, solver)) {
        mm_status status = search_best(prover, solver, total, guess);
        if (status != MM_ERR_TOO_LARGE)
            return status;
        prover->failed_bests++;
        prover->too_many = solver->finds.count;
    }
    return mm_few_best(solver, total, guess);
}

mm_status mm_prove_after(mm_prover *prover, const mm_solver *solver, const mm_code *guess,
                         uint64_t *total)
{
    if (is_worth_searching(prover, solver)) {
        mm_status status = search_after(prover, solver, guess, total);
        if (status != MM_ERR_TOO_LARGE)
            return status;
        prover->failed_moves++;
    }
    return mm_few_after(solver, guess, total);
}

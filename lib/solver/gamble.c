#include "solver/gamble.h"

#include "solver/plan.h"
#include "solver/search/chance.h"

/* Where a hint keeps its wins. They are 0 unless it gambles. */
#define WINS 0

bool mm_are_too_many(const mm_solver *solver, uint32_t guesses)
{
    return solver->finds.count > mm_wins_at_most(solver->rules.pegs, solver->finds.count, guesses);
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
        hint->guess = mm_unpack(solver->space->codes[id], solver->rules.pegs);
        hint->reserved[WINS] = wins;
        /* Among sure wins the fewest guesses are best, and those were not counted. */
        hint->proved = plan->guesses == 2 || (plan->method.proves && wins < set.count);
    }
    return status;
}

/* Each part that the guess makes of the candidates at hand holds at least one win. */
static uint32_t count_parts(const mm_solver *solver, const mm_code *guess)
{
    const mm_packed packed = mm_pack(guess);
    bool seen[MM_REPLIES] = {false};
    uint32_t parts = 0;
    for (uint32_t i = 0; i < solver->finds.stored; i++) {
        unsigned reply = mm_reply(packed, mm_candidate(solver, i), guess->length);
        parts += !seen[reply];
        seen[reply] = true;
    }
    return parts;
}

static mm_status gamble_on_a_sample(const mm_solver *solver, uint32_t guesses, mm_hint *hint)
{
    mm_status status =
        mm_climb(&solver->rules, mm_candidate_pool(solver),
                 guesses == 2 ? mm_by_part_count : mm_by_estimate, mm_climb_scores, &hint->guess);
    hint->sampled = true;
    if (!status)
        hint->reserved[WINS] = count_parts(solver, &hint->guess);
    return status;
}

mm_status mm_gamble(const mm_solver *solver, mm_hint *hint)
{
    uint32_t guesses = mm_plan_of(solver, MM_STRATEGY_AUTO).guesses;
    mm_status status = MM_SUCCESS;
    if (guesses == 1) { /* any candidate wins against itself, and nothing else can */
        hint->guess = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs);
        hint->reserved[WINS] = 1;
        hint->proved = true;
    } else {
        status = mm_try_attempts(solver, mm_hint_gambles, search_for_wins, hint);
    }
    if (status == MM_ERR_TOO_LARGE)
        status = gamble_on_a_sample(solver, guesses, hint);
    if (solver->finds.exact && hint->reserved[WINS] == solver->finds.count)
        hint->reserved[WINS] = 0; /* a sure win after all */
    return status;
}

uint64_t mm_hint_wins(const mm_hint *hint)
{
    return hint ? hint->reserved[WINS] : 0;
}

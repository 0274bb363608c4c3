/* The totals of perfect play that a review can afford to prove. */
#include "solver/analysis/analysis.h"

/* ---- Among a few candidates ---- */

/* Only candidates are tried as guesses. In hard mode no other guess is legal. Otherwise, any other
 * guess costs each of n secrets two guesses at least, so a total of up to 2n is still the least. */

/* A set of candidates has a bit for each. */
typedef uint64_t few_set;
#define MOST_CANDIDATES 64

/* A few milliseconds of work. */
#define MOST_SPLITS 20000
/* More than any real total, and small enough to add up. */
#define UNPROVED 1000000U

typedef struct few_search {
    const mm_solver *solver;
    unsigned splits;
} few_search;

/* Takes the first candidate out of `set`, with all that give the guess the same reply. */
static few_set take_part(const mm_solver *solver, few_set *set, mm_packed guess, bool *wins)
{
    const unsigned pegs = solver->rules.pegs;
    const unsigned reply = mm_reply(guess, mm_candidate(solver, mm_lowest_bit(*set)), pegs);
    few_set part = 0;
    for (few_set rest = *set; rest; rest &= rest - 1) {
        unsigned index = mm_lowest_bit(rest);
        if (mm_reply(guess, mm_candidate(solver, index), pegs) == reply)
            part |= (few_set)1 << index;
    }
    *set &= ~part;
    *wins = reply == mm_winning_reply(pegs);
    return part;
}

static unsigned least_total(few_search *search, few_set set, unsigned *best_index);

/* The total if `guess` is played, or any number from `bar` up if it is not below that. */
static unsigned total_after(few_search *search, few_set set, mm_packed guess, unsigned bar)
{
    if (++search->splits > MOST_SPLITS)
        return UNPROVED;
    few_set parts[MOST_CANDIDATES];
    unsigned count = 0, total = mm_count_bits(set), unused;
    /* At best, a part's first guess finds one secret and tells all the others apart. */
    while (set) {
        bool wins;
        parts[count] = take_part(search->solver, &set, guess, &wins);
        if (!wins)
            total += 2 * mm_count_bits(parts[count++]) - 1;
    }
    for (unsigned i = 0; i < count && total < bar; i++)
        total += least_total(search, parts[i], &unused) - (2 * mm_count_bits(parts[i]) - 1);
    return total;
}

static unsigned least_total(few_search *search, few_set set, unsigned *best_index)
{
    const unsigned size = mm_count_bits(set), floor = 2 * size - 1;
    *best_index = mm_lowest_bit(set);
    if (size <= 2)
        return floor;
    const unsigned bar = search->solver->rules.flags & MM_RULE_HARD ? UNPROVED : 2 * size + 1;
    unsigned best = bar;
    for (few_set rest = set; rest && best > floor; rest &= rest - 1) {
        unsigned index = mm_lowest_bit(rest);
        unsigned total = total_after(search, set, mm_candidate(search->solver, index), best);
        if (total < best) {
            best = total;
            *best_index = index;
        }
    }
    return best < bar ? best : UNPROVED;
}

/* Empty unless they are few, and all at hand. */
static few_set all_candidates(const mm_solver *solver)
{
    uint64_t count = solver->candidates.count;
    if (!mm_has_all_candidates(solver) || count == 0 || count > MOST_CANDIDATES)
        return 0;
    return ~(few_set)0 >> (MOST_CANDIDATES - count);
}

static mm_status outcome(const few_search *search, uint64_t total)
{
    return search->splits <= MOST_SPLITS && total < UNPROVED ? MM_SUCCESS : MM_ERR_TOO_LARGE;
}

mm_status mm_few_best(const mm_solver *solver, uint64_t *total, mm_code *guess)
{
    few_search search = {.solver = solver};
    few_set set = all_candidates(solver);
    if (!set)
        return MM_ERR_TOO_LARGE;
    unsigned index;
    *total = least_total(&search, set, &index);
    *guess = mm_unpack(mm_candidate(solver, index), solver->rules.pegs);
    return outcome(&search, *total);
}

mm_status mm_few_after(const mm_solver *solver, const mm_code *guess, uint64_t *total)
{
    few_search search = {.solver = solver};
    few_set set = all_candidates(solver);
    if (!set)
        return MM_ERR_TOO_LARGE;
    *total = total_after(&search, set, mm_pack(guess), UNPROVED);
    return outcome(&search, *total);
}

/* ---- By a search ---- */

#define MOST_HALVINGS 6

static bool is_worth_searching(const mm_prover *prover, const mm_solver *solver)
{
    if (prover->too_many && solver->candidates.count >= prover->too_many)
        return false;
    return mm_is_worth_trying(solver, &mm_review_attempt);
}

/* Each failure halves it, so a game of many hard positions does not take many times as long. */
static uint64_t proof_budget(const mm_solver *solver, unsigned failures)
{
    const bool from_start = solver->candidates.space->size <= mm_review_attempt.most_secrets;
    const uint64_t budget = from_start ? mm_review_attempt.budget : mm_review_later_budget;
    return mm_search_budget_for(&solver->rules, budget) >>
           (failures < MOST_HALVINGS ? failures : MOST_HALVINGS);
}

/* The least total if `first` is played. For MM_NO_GUESS it is the least of all, with a guess that
 * reaches it. */
static mm_answer search_total(const mm_solver *solver, uint32_t first, uint64_t budget)
{
    const mm_set set = mm_candidate_set(solver);
    mm_plan plan = mm_plan_of(solver, mm_review_attempt.strategy);
    mm_answer answer = {0};
    mm_player player;
    plan.budget = budget;
    const bool ready = mm_player_begin(&player, &plan, set.count);
    if (ready && first != MM_NO_GUESS)
        answer.total = mm_search_after(player.team.workers, &player.search, set, MM_UNLIMITED, 0,
                                       first, MM_NEVER);
    else if (ready)
        answer.total =
            mm_search_best(player.team.workers, &player.search, set, MM_UNLIMITED, 0, &first);
    answer.work = ready ? mm_team_work(&player.team) : 0;
    answer.status = mm_player_end(&player);
    if (!answer.status)
        answer.hint.guess = mm_space_code(solver->candidates.space, first);
    return answer;
}

static mm_answer least_total_after(mm_solver *solver, uint32_t first, unsigned failures)
{
    const uint64_t budget = proof_budget(solver, failures);
    const mm_question question = {MM_LEAST_TOTAL, {first, budget}};
    mm_answer answer;
    if (mm_recall_answer(solver, &question, &answer))
        return answer;
    answer = search_total(solver, first, budget);
    if (!answer.status || answer.status == MM_ERR_TOO_LARGE)
        mm_keep_answer(solver, &question, &answer);
    return answer;
}

/* A low guess that a symmetry makes as good as this one, so that their games share a proof. */
static mm_status lower_by_symmetries(const mm_solver *solver, uint32_t *id)
{
    const mm_space *space = solver->candidates.space;
    mm_symmetries found = {0};
    mm_team team;
    if (mm_team_begin(&team, &(mm_settings){.threads = 1}, MM_NO_BUDGET))
        mm_find_symmetries(team.workers, space, mm_candidate_set(solver), &found);
    *id = mm_low_image(space, &found, *id);
    return mm_team_end(&team);
}

mm_status mm_prove_best(mm_prover *prover, mm_solver *solver, uint64_t *total, mm_code *guess)
{
    prover->best_is_hint = false;
    if (is_worth_searching(prover, solver)) {
        const mm_answer answer = least_total_after(solver, MM_NO_GUESS, prover->failed_bests);
        prover->best_is_hint =
            !answer.status && mm_is_worth_trying(solver, mm_hint_searches) &&
            answer.work <= mm_budget_for(&solver->rules, mm_hint_searches->budget);
        *total = answer.total;
        *guess = answer.hint.guess;
        if (answer.status != MM_ERR_TOO_LARGE)
            return answer.status;
        prover->failed_bests++;
        prover->too_many = solver->candidates.count;
    }
    return mm_few_best(solver, total, guess);
}

mm_status mm_prove_after(mm_prover *prover, mm_solver *solver, const mm_code *guess,
                         uint64_t *total)
{
    if (is_worth_searching(prover, solver)) {
        uint32_t first = mm_space_id(solver->candidates.space, guess->pegs);
        const mm_status status = lower_by_symmetries(solver, &first);
        if (status)
            return status;
        const mm_answer answer =
            least_total_after(solver, first, prover->failed_bests + prover->failed_moves);
        *total = answer.total;
        if (answer.status != MM_ERR_TOO_LARGE)
            return answer.status;
        prover->failed_moves++;
    }
    return mm_few_after(solver, guess, total);
}

/* Grading moves. A second solver replays the rows, so each move is judged on what was known then.
 */
#include "solver/review.h"

#include "solver/hint.h"
#include "solver/plan.h"

#include <stdlib.h>

typedef struct critic {
    mm_solver *replay;
    mm_search search;  /* its memo serves every move */
    uint64_t too_many; /* secrets, for perfect play */
    double next;       /* the guesses to expect after the feedback of the move just graded */
} critic;

/* The rest of the game, had this guess got this reply. */
static double perfect_rest(critic *c, mm_worker *worker, mm_set set, const mm_row *row)
{
    const mm_space *space = c->replay->space;
    uint32_t *ids = mm_allocate(&worker->meter, set.count * sizeof *ids), count = 0, guess;
    if (!ids)
        return 0;
    for (uint32_t i = 0; i < set.count; i++)
        if (mm_reply(mm_pack(&row->guess), space->codes[set.ids[i]], space->pegs) ==
            mm_reply_of(row->feedback))
            ids[count++] = set.ids[i];
    double total =
        mm_search_best(worker, &c->search, (mm_set){ids, count}, MM_UNLIMITED, 0, &guess);
    free(ids);
    return total / count;
}

static mm_status grade_exactly(critic *c, mm_move *move)
{
    const mm_solver *replay = c->replay;
    if (move->before >= c->too_many || !mm_is_worth_trying(replay, &mm_review_attempt))
        return MM_ERR_TOO_LARGE;
    const mm_space *space = replay->space;
    mm_set set = mm_candidate_set(replay);
    mm_team team;
    mm_plan plan = mm_plan_of(replay, mm_review_attempt.strategy);
    bool ready = mm_team_begin(&team, &plan.settings,
                               mm_budget_for(&replay->rules, mm_review_attempt.budget));
    if (ready && !c->search.memo)
        ready = mm_search_begin(&c->search, team.workers, &plan.board, set.count, 0,
                                plan.settings.memo_bytes);
    if (ready) {
        uint32_t best = 0, played = mm_space_id(space, move->row.guess.pegs);
        move->best_total = mm_search_best(team.workers, &c->search, set, MM_UNLIMITED, 0, &best);
        move->total = mm_search_after(team.workers, &c->search, set, MM_UNLIMITED, 0, played);
        move->best = mm_unpack(space->codes[best], space->pegs);
        move->expected = (double)move->total / set.count;
        move->best_expected = (double)move->best_total / set.count;
        c->next = perfect_rest(c, team.workers, set, &move->row);
    }
    mm_status status = mm_team_end(&team);
    if (status == MM_ERR_TOO_LARGE)
        c->too_many = move->before;
    move->exact = !status;
    return status;
}

static double estimate_each(double secrets)
{
    return secrets > 1 ? mm_estimate(secrets) / secrets : 1;
}

static double estimate_after(const mm_solver *replay, const mm_code *guess)
{
    const mm_finds *finds = &replay->finds;
    const mm_packed packed = mm_pack(guess);
    const unsigned win = mm_winning_reply(guess->length);
    uint32_t sizes[MM_REPLIES] = {0};
    for (uint32_t i = 0; i < finds->stored; i++)
        sizes[mm_reply(packed, mm_candidate(replay, i), guess->length)]++;
    double expected = 1;
    for (unsigned reply = 0; reply < win; reply++) {
        double share = (double)sizes[reply] / finds->stored;
        expected += share * estimate_each(share * (double)finds->count);
    }
    return expected;
}

static mm_status grade_one_step(const critic *c, mm_move *move)
{
    mm_hint hint = {0};
    mm_status status = mm_one_step_hint(c->replay, &hint);
    if (status)
        return status;
    move->best = hint.guess;
    move->expected = estimate_after(c->replay, &move->row.guess);
    move->best_expected = estimate_after(c->replay, &move->best);
    move->total = (uint64_t)(move->expected * (double)move->before + 0.5);
    move->best_total = (uint64_t)(move->best_expected * (double)move->before + 0.5);
    return MM_SUCCESS;
}

static mm_status grade(critic *c, const mm_row *row, mm_move *move)
{
    mm_solver *replay = c->replay;
    size_t misfit = mm_first_misfit(replay, &row->guess);
    *move = (mm_move){.row = *row, .possible = misfit == replay->turns};
    move->ruled_out_by = move->possible ? 0 : (uint32_t)misfit;
    move->before = replay->finds.count;
    move->counted = replay->finds.exact;
    mm_status status = grade_exactly(c, move);
    if (status == MM_ERR_TOO_LARGE)
        status = grade_one_step(c, move);
    if (status || (status = mm_append_row(replay, row)) || (status = mm_update_candidates(replay)))
        return status;
    move->after = replay->finds.count;
    move->counted &= replay->finds.exact;
    if (move->total <= move->best_total) {
        move->best = row->guess;
        move->best_total = move->total;
        move->best_expected = move->expected;
    }
    if (row->feedback.black == replay->rules.pegs)
        c->next = 0;
    else if (!move->exact)
        c->next = estimate_each((double)move->after);
    move->luck = move->expected - 1 - c->next;
    return MM_SUCCESS;
}

static mm_status grade_all(critic *c, const mm_solver *solver, mm_review *review)
{
    mm_summary sum = {.turns = (uint32_t)solver->turns, .exact = true};
    c->replay->settings = solver->settings;
    mm_status status = mm_update_candidates(c->replay);
    for (size_t i = 0; !status && i < solver->turns; i++) {
        mm_move *move = &review->moves[i];
        status = grade(c, &solver->rows[i], move);
        sum.lost += move->expected - move->best_expected;
        sum.luck += move->luck;
        sum.exact &= move->exact;
    }
    sum.remaining = c->next;
    sum.par = sum.turns + sum.remaining - sum.lost + sum.luck;
    review->rules = solver->rules;
    review->summary = sum;
    return status;
}

mm_status mm_solver_review(mm_solver *solver, mm_review **review, mm_error *error)
{
    if (review)
        *review = NULL;
    if (!solver || !review)
        return mm_report(error, MM_ERR_ARGUMENT);
    for (size_t i = 1; i < solver->turns; i++)
        if (solver->rows[i - 1].feedback.black == solver->rules.pegs)
            return MM_FAIL(error, MM_ERR_GAME_OVER, "Row %zu comes after the win.", i + 1);
    critic c = {.too_many = UINT64_MAX};
    mm_review *graded = malloc(sizeof *graded + solver->turns * sizeof *graded->moves);
    mm_status status = graded ? mm_solver_create(&solver->rules, &c.replay) : MM_ERR_MEMORY;
    if (!status)
        status = grade_all(&c, solver, graded);
    mm_search_end(&c.search);
    mm_solver_destroy(c.replay);
    if (status)
        free(graded);
    else
        *review = graded;
    return mm_report(error, status);
}

void mm_review_destroy(mm_review *review)
{
    free(review);
}

mm_status mm_review_move(const mm_review *review, size_t index, mm_move *move)
{
    if (!review || !move)
        return MM_ERR_ARGUMENT;
    if (index >= review->summary.turns)
        return MM_ERR_NOT_FOUND;
    *move = review->moves[index];
    return MM_SUCCESS;
}

mm_status mm_review_summary(const mm_review *review, mm_summary *summary)
{
    if (!review || !summary)
        return MM_ERR_ARGUMENT;
    *summary = review->summary;
    return MM_SUCCESS;
}

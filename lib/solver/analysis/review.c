/* Grading moves. A second solver replays the rows, so each move is judged on what was known then.
 *
 * Each position is valued once. The move that is played there is measured against that value, and
 * the luck of the move before it is too, which is why skill and luck add up to the game. */
#include "solver/analysis/analysis.h"

/* Positions shrink with each row, so every step is taken to need this share of the time left. */
#define STEP_SHARE 0.3
/* Without a guess limit, no hint seems to lose this many guesses. */
#define WORST_HINT 0.5

/* What a position is worth. */
typedef struct position_value {
    double expected; /* the guesses that the best play still needs */
    uint64_t total;  /* the same over all secrets */
    bool proved;
    mm_code best; /* only if proved */
} position_value;

typedef struct reviewer {
    mm_solver *replay;
    mm_prover prover;
    mm_par_model model;
    mm_stretch stretch;
    position_value now; /* of the position that the replay has reached */
} reviewer;

static uint64_t total_of(double expected, uint64_t secrets)
{
    return (uint64_t)(expected * (double)secrets + 0.5);
}

static mm_status value_position(reviewer *r)
{
    mm_next_stretch(&r->stretch, STEP_SHARE);
    const uint64_t secrets = r->replay->candidates.count;
    position_value *now = &r->now;
    mm_status status = mm_prove_best(&r->prover, r->replay, &now->total, &now->best);
    now->proved = !status;
    if (now->proved) {
        now->expected = (double)now->total / (double)secrets;
    } else if (status == MM_ERR_TOO_LARGE) {
        now->expected = mm_guesses_to_expect(&r->model, (double)secrets);
        now->total = total_of(now->expected, secrets);
        status = MM_SUCCESS;
    }
    return status;
}

/* The guesses that a move saves over one that tells nothing, by the model and the sizes of its
 * parts. */
static double progress_of(const reviewer *r, const mm_code *guess)
{
    const mm_candidates *left = &r->replay->candidates;
    const unsigned win = mm_winning_reply(guess->length);
    uint32_t sizes[MM_REPLIES];
    mm_count_parts(left->pool, mm_pack(guess), guess->length, sizes);
    double progress = mm_guesses_to_expect(&r->model, (double)left->count);
    for (unsigned reply = 0; reply < win; reply++) {
        double share = (double)sizes[reply] / left->pool.count;
        progress -= share * mm_guesses_to_expect(&r->model, share * (double)left->count);
    }
    return progress;
}

/* The best move is worth one guess, and a move that tells nothing is worth none. So a move loses
 * the share of the best one's progress that it fails to make. */
static mm_status grade_by_estimate(const reviewer *r, mm_move *move)
{
    if (!r->now.proved) {
        mm_hint hint = {0};
        mm_status status = mm_one_step_hint(r->replay, &hint);
        if (status)
            return status;
        move->best = hint.guess;
    }
    double made = progress_of(r, &move->row.guess), most = progress_of(r, &move->best);
    double lost = made < most && most > 0 ? 1 - made / most : 0;
    move->expected = move->best_expected + lost;
    move->total = total_of(move->expected, move->before);
    return MM_SUCCESS;
}

/* A hint may keep to the guess limit, or see further than an estimate does. Its move is never
 * marked down, and what it may have lost is left to count as luck. */
static mm_status spare_a_hint(reviewer *r, mm_move *move)
{
    mm_hint hint;
    const bool is_far_off = move->expected - move->best_expected > WORST_HINT;
    if (!r->replay->rules.max_guesses && (is_far_off || r->prover.best_is_hint))
        return MM_SUCCESS;
    mm_next_stretch(&r->stretch, STEP_SHARE);
    const mm_status status = mm_solver_suggest(r->replay, MM_STRATEGY_AUTO, &hint, NULL);
    if (!status && memcmp(&hint.guess, &move->row.guess, sizeof hint.guess) == 0) {
        move->total = move->best_total;
        move->exact = false;
    }
    return status;
}

/* Compares the guess with the best one, before its feedback is known. */
static mm_status grade_choice(reviewer *r, mm_move *move)
{
    mm_next_stretch(&r->stretch, STEP_SHARE);
    move->best = r->now.best;
    move->best_total = r->now.total;
    move->best_expected = r->now.expected;
    move->total = r->now.total;
    mm_status status = r->now.proved ? MM_SUCCESS : MM_ERR_TOO_LARGE;
    if (r->now.proved && memcmp(&move->best, &move->row.guess, sizeof move->best) != 0)
        status = mm_prove_after(&r->prover, r->replay, &move->row.guess, &move->total);
    move->exact = !status;
    if (move->exact)
        move->expected = (double)move->total / (double)move->before;
    else if (status == MM_ERR_TOO_LARGE)
        status = grade_by_estimate(r, move);
    if (!status && move->total > move->best_total)
        status = spare_a_hint(r, move);
    if (status || move->total > move->best_total)
        return status;

    /* A move that breaks hard mode can beat every legal one. That gain is left to count as luck. */
    move->total = move->best_total;
    move->expected = move->best_expected;
    if (!mm_broke_hard_mode(&r->replay->rules, move))
        move->best = move->row.guess;
    return MM_SUCCESS;
}

/* Plays the row, and values the position that it leads to. */
static mm_status advance(reviewer *r, const mm_row *row)
{
    mm_solver *replay = r->replay;
    const mm_candidates before = replay->candidates;
    mm_status status = mm_append_row(replay, row);
    if (!status)
        status = mm_update_candidates(replay);
    if (status)
        return status;
    if (row->feedback.black == replay->rules.pegs) {
        r->now = (position_value){.proved = true};
        return MM_SUCCESS;
    }
    bool same_position =
        before.exact && replay->candidates.exact && before.count == replay->candidates.count;
    return same_position ? MM_SUCCESS : value_position(r);
}

static mm_split_summary summarize_split(const mm_solver *replay, const mm_code *guess)
{
    const mm_candidates *left = &replay->candidates;
    mm_split_summary split = {0};
    uint32_t sizes[MM_REPLIES];
    mm_count_parts(left->pool, mm_pack(guess), guess->length, sizes);
    for (unsigned reply = 0; reply <= mm_winning_reply(guess->length); reply++) {
        const double share = (double)sizes[reply] / left->pool.count;
        split.parts += sizes[reply] > 0;
        split.left +=
            reply < mm_winning_reply(guess->length) ? share * share * (double)left->count : 0;
    }
    return split;
}

static mm_status grade(reviewer *r, const mm_row *row, mm_graded_move *graded)
{
    const mm_solver *replay = r->replay;
    mm_move *move = &graded->move;
    *move = (mm_move){.row = *row, .possible = mm_could_be_secret(replay, &row->guess)};
    /* A guess that only the rules bar fits all earlier rows, and not its own, which is no win. */
    move->ruled_out_by = move->possible ? 0 : (uint32_t)mm_first_misfit(replay, &row->guess);
    move->before = replay->candidates.count;
    graded->before_counted = replay->candidates.exact;
    mm_status status = grade_choice(r, move);
    if (status)
        return status;
    graded->split = summarize_split(replay, &row->guess);
    graded->best_split = summarize_split(replay, &move->best);
    graded->sampled = !mm_has_all_candidates(replay);
    graded->best_possible = mm_could_be_secret(replay, &move->best);
    status = advance(r, row);
    if (status)
        return status;
    move->after = replay->candidates.count;
    graded->after_counted = replay->candidates.exact;
    move->counted = graded->before_counted && graded->after_counted;
    move->exact &= r->now.proved;
    move->luck = move->expected - 1 - r->now.expected;
    return MM_SUCCESS;
}

/* Values the position before the first row. Destroy the replay even if this fails. */
static mm_status begin_reviewer(reviewer *r, const mm_solver *solver)
{
    *r = (reviewer){.stretch = mm_stretch_of(&solver->settings)};
    mm_status status = mm_solver_create(&solver->rules, &r->replay);
    if (status)
        return status;
    r->replay->settings = solver->settings;
    r->replay->answers = solver->answers;
    mm_report_within(&r->stretch, &r->replay->settings);
    status = mm_update_candidates(r->replay);
    if (status)
        return status;
    r->model = mm_par_model_of(&solver->rules, r->replay->candidates.count);
    return value_position(r);
}

mm_status mm_solver_par(mm_solver *solver, double *par, bool *proved, mm_error *error)
{
    if (!solver || !par)
        return mm_report(error, MM_ERR_ARGUMENT);
    reviewer r;
    const mm_status status = begin_reviewer(&r, solver);
    mm_solver_destroy(r.replay);
    if (!status)
        *par = r.now.expected;
    if (!status && proved)
        *proved = r.now.proved;
    return mm_report(error, status);
}

static mm_status grade_all(reviewer *r, const mm_solver *solver, mm_review *review)
{
    review->rules = solver->rules;
    review->par_proved = r->now.proved;

    mm_summary sum = {
        .par = r->now.expected, .turns = (uint32_t)solver->turns, .exact = r->now.proved};
    for (size_t i = 0; i < solver->turns; i++) {
        const mm_status status = grade(r, &solver->rows[i], &review->moves[i]);
        if (status)
            return status;
        const mm_move *move = &review->moves[i].move;
        sum.lost += move->expected - move->best_expected;
        sum.luck += move->luck;
        sum.exact &= move->exact;
    }
    sum.remaining = r->now.expected;
    review->summary = sum;
    mm_next_stretch(&r->stretch, 1);
    return mm_report_stretch(&r->stretch, 1) ? MM_SUCCESS : MM_ERR_CANCELLED;
}

static size_t review_bytes(size_t turns)
{
    return sizeof(mm_review) + turns * sizeof(mm_graded_move);
}

static mm_status update_review(mm_solver *solver)
{
    if (solver->review)
        return MM_SUCCESS;
    mm_review *graded = mm_malloc(review_bytes(solver->turns));
    if (!graded)
        return MM_ERR_MEMORY;
    reviewer r;
    mm_status status = begin_reviewer(&r, solver);
    if (!status)
        status = grade_all(&r, solver, graded);
    mm_solver_destroy(r.replay);
    if (status)
        mm_free(graded);
    else
        solver->review = graded;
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
            return mm_blame_row(
                error, i, MM_FAIL(error, MM_ERR_GAME_OVER, "Row %zu comes after the win.", i + 1));
    mm_status status = update_review(solver);
    if (status)
        return mm_report(error, status);
    if (!(*review = mm_malloc(review_bytes(solver->turns))))
        return mm_report(error, MM_ERR_MEMORY);
    memcpy(*review, solver->review, review_bytes(solver->turns));
    (*review)->taken_back = solver->taken_back;
    return mm_report(error, MM_SUCCESS);
}

void mm_review_destroy(mm_review *review)
{
    mm_free(review);
}

mm_status mm_review_move(const mm_review *review, size_t index, mm_move *move)
{
    if (!review || !move)
        return MM_ERR_ARGUMENT;
    if (index >= review->summary.turns)
        return MM_ERR_NOT_FOUND;
    *move = review->moves[index].move;
    return MM_SUCCESS;
}

mm_status mm_review_summary(const mm_review *review, mm_summary *summary)
{
    if (!review || !summary)
        return MM_ERR_ARGUMENT;
    *summary = review->summary;
    return MM_SUCCESS;
}

/* A solver, its settings, and the answers that it keeps. */
#include "solver/solver.h"

#define DEFAULT_WIDTH 8
#define DEFAULT_MEMO_BYTES 268435456

/* ---- What is kept between calls ---- */

static void forget_review(mm_solver *solver)
{
    mm_free(solver->review);
    solver->review = NULL;
    solver->deep_position = 0;
}

static void forget_answers(mm_solver *solver)
{
    forget_review(solver);
    mm_free_answers(solver->own_answers);
    solver->own_answers = NULL;
}

static void forget_what_candidates_told(mm_solver *solver)
{
    solver->facts.known = false;
    solver->lineup.asked = solver->lineup.ready = false;
}

void mm_note_changed_row(mm_solver *solver, size_t index)
{
    forget_review(solver);
    solver->taken_back = 0;
    if (index < solver->rows_seen) {
        solver->obvious = (mm_clue_set){0};
        solver->rows_seen = 0;
    }
    if (index >= solver->candidates.applied)
        return;
    forget_what_candidates_told(solver);
    mm_unapply_rows(&solver->candidates, index);
}

mm_status mm_update_candidates(mm_solver *solver)
{
    if (solver->candidates.applied == solver->turns)
        return MM_SUCCESS;
    forget_what_candidates_told(solver);
    /* Asking the processor takes longer than making a solver, so it waits until here. */
    if (!solver->settings.kernel && mm_is_listed(&solver->rules))
        solver->settings.kernel = mm_fastest_kernel();
    const mm_demands demands = mm_demands_of(solver);
    return mm_apply_rows(&solver->candidates, &demands, &solver->settings);
}

/* ---- A solver and its settings ---- */

mm_status mm_solver_create(const mm_rules *rules, mm_solver **solver)
{
    if (!solver)
        return MM_ERR_ARGUMENT;
    *solver = NULL;
    mm_rules board;
    mm_status status = mm_rules_adopt(rules, &board, NULL);
    if (status)
        return status;
    if (!(*solver = mm_malloc(sizeof **solver)))
        return MM_ERR_MEMORY;
    **solver = (mm_solver){
        .rules = board,
        .settings = {.threads = 1, .width = DEFAULT_WIDTH, .memo_bytes = DEFAULT_MEMO_BYTES},
        .candidates = {.applied = MM_STALE},
        .answers = &(*solver)->own_answers};
    return MM_SUCCESS;
}

void mm_solver_destroy(mm_solver *solver)
{
    if (!solver)
        return;
    mm_free_candidates(&solver->candidates);
    mm_free(solver->lineup.lines);
    forget_answers(solver);
    mm_free(solver->rows);
    mm_free(solver);
}

/* Threads and kernels change no answer, but whoever switches them wants to see them at work. */
static void forget_if_changed(mm_solver *solver, bool changed)
{
    if (changed)
        forget_answers(solver);
}

mm_status mm_solver_set_progress(mm_solver *solver, mm_progress progress, void *user)
{
    if (!solver)
        return MM_ERR_ARGUMENT;
    solver->settings.progress = progress;
    solver->settings.user = user;
    return MM_SUCCESS;
}

mm_status mm_solver_set_threads(mm_solver *solver, uint32_t threads)
{
    if (!solver || threads > MM_MAX_THREADS)
        return MM_ERR_ARGUMENT;
    forget_if_changed(solver, threads != solver->settings.threads);
    solver->settings.threads = threads;
    return MM_SUCCESS;
}

mm_status mm_solver_set_width(mm_solver *solver, uint32_t width)
{
    if (!solver || width > MM_MAX_WIDTH)
        return MM_ERR_ARGUMENT;
    width = width ? width : DEFAULT_WIDTH;
    forget_if_changed(solver, width != solver->settings.width);
    solver->settings.width = width;
    return MM_SUCCESS;
}

mm_status mm_solver_set_memo(mm_solver *solver, size_t bytes)
{
    if (!solver)
        return MM_ERR_ARGUMENT;
    forget_if_changed(solver, bytes != solver->settings.memo_bytes);
    solver->settings.memo_bytes = bytes;
    return MM_SUCCESS;
}

mm_status mm_solver_set_kernel(mm_solver *solver, const char *name)
{
    if (!solver || !name)
        return MM_ERR_ARGUMENT;
    for (size_t i = 0; mm_kernel_at(i); i++) {
        if (strcmp(name, mm_kernel_name(i)) == 0) {
            forget_if_changed(solver, mm_kernel_at(i) != solver->settings.kernel);
            solver->settings.kernel = mm_kernel_at(i);
            return MM_SUCCESS;
        }
    }
    return MM_ERR_NAME;
}

const char *mm_solver_kernel(const mm_solver *solver)
{
    if (!solver)
        return NULL;
    return (solver->settings.kernel ? solver->settings.kernel : mm_fastest_kernel())->name;
}

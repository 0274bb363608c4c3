#include "solver/candidates.h"

#include "solver/kernels/dispatch.h"
#include "system/memory.h"

#include <stdlib.h>

/* The codes that are kept of a board that is not listed. */
#define MAX_FINDS 8192

static mm_status list_board(mm_solver *solver)
{
    mm_space *space = mm_space_create(&solver->rules);
    if (space && (solver->ids = mm_calloc(space->size, sizeof *solver->ids))) {
        solver->space = space;
        if (!solver->settings.kernel)
            solver->settings.kernel = mm_fastest_kernel();
        return MM_SUCCESS;
    }
    mm_space_destroy(space);
    return MM_ERR_MEMORY;
}

static void apply_row(mm_solver *solver, const mm_row *row)
{
    const mm_packed guess = mm_pack(&row->guess), *codes = solver->space->codes;
    const unsigned reply = mm_reply_of(row->feedback), pegs = solver->rules.pegs;
    uint32_t *ids = solver->ids, kept = 0;
    for (uint32_t i = 0, count = solver->finds.stored; i < count; i++) {
        uint32_t id = ids[kept] = ids[i];
        kept += mm_reply(guess, codes[id], pegs) == reply;
    }
    solver->finds.count = solver->finds.stored = kept;
}

/* Every color starts equally many codes, so those that the rules bar are one stretch of ids. */
static void list_all_secrets(mm_solver *solver)
{
    const uint32_t barred = mm_barred_first_color(&solver->rules);
    const uint32_t stretch = solver->space->size / solver->rules.colors;
    uint32_t *ids = solver->ids, count = 0;
    for (uint32_t color = 0; color < solver->rules.colors; color++)
        for (uint32_t i = 0; color != barred && i < stretch; i++)
            ids[count++] = color * stretch + i;
    solver->finds = (mm_finds){.stored = count, .count = count, .exact = true};
}

static mm_status filter(mm_solver *solver)
{
    if (!solver->space && list_board(solver))
        return MM_ERR_MEMORY;
    if (solver->applied == MM_STALE) {
        list_all_secrets(solver);
        solver->applied = 0;
    }
    while (solver->applied < solver->turns)
        apply_row(solver, &solver->rows[solver->applied++]);
    return MM_SUCCESS;
}

static int compare_codes(const void *a, const void *b)
{
    uint64_t left = ((const mm_packed *)a)->pegs, right = ((const mm_packed *)b)->pegs;
    return (left > right) - (left < right);
}

static mm_status survey(mm_solver *solver)
{
    mm_finds *finds = &solver->finds;
    mm_demands demands = mm_demands_of(solver);
    if (!finds->codes && !(finds->codes = mm_malloc(MAX_FINDS * sizeof *finds->codes)))
        return MM_ERR_MEMORY;
    finds->capacity = MAX_FINDS;
    mm_status status = mm_fit_survey(&demands, &solver->settings, finds);
    solver->applied = status ? MM_STALE : solver->turns;
    if (!status)
        qsort(finds->codes, finds->stored, sizeof *finds->codes, compare_codes);
    return status;
}

mm_status mm_update_candidates(mm_solver *solver)
{
    if (solver->applied == solver->turns)
        return MM_SUCCESS;
    solver->facts.known = false;
    return mm_is_listed(&solver->rules) ? filter(solver) : survey(solver);
}

mm_status mm_solver_count(mm_solver *solver, uint64_t *count, bool *exact, mm_error *error)
{
    mm_status status = solver && count && exact ? mm_update_candidates(solver) : MM_ERR_ARGUMENT;
    if (!status) {
        *count = solver->finds.count;
        *exact = solver->finds.exact;
    }
    return mm_report(error, status);
}

mm_status mm_solver_list(mm_solver *solver, mm_code *codes, size_t capacity, size_t *stored,
                         mm_error *error)
{
    mm_status status = solver && codes && stored ? mm_update_candidates(solver) : MM_ERR_ARGUMENT;
    if (!status) {
        *stored = capacity < solver->finds.stored ? capacity : solver->finds.stored;
        for (uint32_t i = 0; i < *stored; i++)
            codes[i] = mm_unpack(mm_candidate(solver, i), solver->rules.pegs);
    }
    return mm_report(error, status);
}

mm_status mm_solver_sampled(mm_solver *solver, bool *sampled, mm_error *error)
{
    mm_status status = solver && sampled ? mm_update_candidates(solver) : MM_ERR_ARGUMENT;
    if (!status)
        *sampled = !mm_has_all_candidates(solver);
    return mm_report(error, status);
}

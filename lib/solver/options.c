#include "solver/options.h"

#include "solver/kernels/dispatch.h"
#include "solver/solver.h"

#include <string.h>

#define DEFAULT_WIDTH 8
#define DEFAULT_MEMO_BYTES 268435456

mm_settings mm_default_settings(void)
{
    return (mm_settings){.threads = 1, .width = DEFAULT_WIDTH, .memo_bytes = DEFAULT_MEMO_BYTES};
}

/* Threads and kernels change no answer, but whoever switches them wants to see them at work. */
static void forget_if_changed(mm_solver *solver, bool changed)
{
    if (changed)
        mm_forget_answers(&solver->answers);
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

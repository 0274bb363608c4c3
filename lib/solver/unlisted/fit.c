#include "solver/unlisted/fit.h"

#include "solver/core/space.h"
#include "solver/unlisted/refute.h"
#include "solver/unlisted/sample.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    uint32_t width;
    uint64_t budget; /* of a walk */
} efforts[] = {
    [MM_GLANCE] = {32, 1000000},
    [MM_LOOK] = {512, 15000000},
    [MM_SEARCH] = {8192, 200000000},
    [MM_HUNT] = {131072, 3000000000},
};

static mm_status verdict(const mm_finds *finds)
{
    return finds->stored ? MM_SUCCESS : finds->exact ? MM_ERR_CONTRADICTION : MM_ERR_TOO_LARGE;
}

/* Running out of budget is no failure here: it only leaves the finds inexact. */
static mm_status walk(const mm_demands *demands, const mm_settings *settings, uint64_t budget,
                      uint64_t enough, mm_finds *finds)
{
    mm_sieve sieve;
    if (mm_sieve_begin(&sieve, demands, settings, budget))
        mm_sieve_walk(&sieve, enough, finds);
    mm_status status = mm_sieve_end(&sieve);
    return status == MM_ERR_TOO_LARGE ? MM_SUCCESS : status;
}

/* Walks the tree, and keeps what is better than the sample in `finds`. */
static mm_status improve(const mm_demands *demands, const mm_settings *settings, uint64_t budget,
                         uint64_t enough, mm_finds *finds)
{
    mm_finds all = {.codes = malloc(finds->capacity * sizeof *all.codes),
                    .capacity = finds->capacity};
    mm_status status = all.codes ? walk(demands, settings, budget, enough, &all) : MM_ERR_MEMORY;
    if (!status && (finds->stored == 0 || (all.exact && all.stored == all.count))) {
        memcpy(finds->codes, all.codes, all.stored * sizeof *all.codes);
        finds->stored = all.stored;
    }
    if (all.exact || all.count > finds->count)
        finds->count = all.count;
    finds->exact = all.exact;
    free(all.codes);
    return status;
}

/* A sample comes first, and tells whether a walk has a chance to finish. */
static mm_status attempt(const mm_demands *demands, const mm_settings *settings, mm_effort effort,
                         uint64_t enough, mm_finds *finds)
{
    mm_sieve sieve;
    double work = 0;
    if (mm_sieve_begin(&sieve, demands, settings, MM_NO_BUDGET)) {
        work = mm_sieve_sample(&sieve, efforts[effort].width, finds);
        if (verdict(finds) == MM_ERR_TOO_LARGE)
            finds->exact = mm_sieve_refute(&sieve);
    }
    mm_status status = mm_sieve_end(&sieve);
    uint64_t budget = efforts[effort].budget;
    if (!status && !finds->exact && finds->stored < enough && work < 0.8 * (double)budget)
        status = improve(demands, settings, budget, enough, finds);
    return status ? status : verdict(finds);
}

mm_status mm_fit_any(const mm_demands *demands, const mm_settings *settings, mm_effort effort,
                     mm_packed *witness)
{
    mm_finds finds = {.codes = witness, .capacity = 1};
    mm_status status = MM_ERR_TOO_LARGE;
    if (mm_is_listed(demands->rules)) {
        status = walk(demands, settings, MM_NO_BUDGET, 1, &finds);
        return status ? status : verdict(&finds);
    }
    for (mm_effort step = MM_GLANCE; step <= effort && status == MM_ERR_TOO_LARGE; step++)
        status = attempt(demands, settings, step, 1, &finds);
    return status;
}

mm_status mm_fit_survey(const mm_demands *demands, const mm_settings *settings, mm_finds *finds)
{
    mm_status status = attempt(demands, settings, MM_SEARCH, UINT64_MAX, finds);
    if (status == MM_ERR_TOO_LARGE)
        status = attempt(demands, settings, MM_HUNT, UINT64_MAX, finds);
    if (demands->count == 0) {
        finds->count = mm_code_count(demands->rules);
        finds->exact = true;
    }
    return status;
}

/* Choosing how to answer: by a census where its table is small enough, else by a sample, and by a
 * walk if the sample shows that one may finish. */
#include "solver/unlisted/unlisted.h"

/* The largest table for a census takes 32 MB and under 0.1 s. */
#define CENSUS_CELLS (UINT64_C(1) << 22)

/* A search takes about 0.1 s for its sample, and up to 0.3 s for its walk. */
static const struct {
    uint64_t cells;  /* of a census */
    uint32_t width;  /* of a sample */
    uint64_t budget; /* of a walk */
} efforts[] = {
    [MM_GLANCE] = {.cells = CENSUS_CELLS / 256, .width = 32, .budget = 500000},
    [MM_LOOK] = {.cells = CENSUS_CELLS, .width = 512, .budget = 8000000},
    [MM_SEARCH] = {.cells = CENSUS_CELLS, .width = 8192, .budget = 120000000},
    [MM_HUNT] = {.cells = CENSUS_CELLS, .width = 65536, .budget = 2000000000},
};

static mm_status status_of_finds(const mm_finds *finds)
{
    if (finds->stored)
        return MM_SUCCESS;
    return finds->exact ? MM_ERR_CONTRADICTION : MM_ERR_TOO_LARGE;
}

/* Walks the tree, and keeps what is better than the sample in `finds`. */
static void improve(const mm_guide *guide, uint64_t enough, uint64_t budget, mm_finds *finds)
{
    mm_finds all = {.capacity = finds->capacity};
    all.codes = mm_allocate(&guide->sieve->meter, all.capacity * sizeof *all.codes);
    if (!all.codes)
        return;
    mm_guide_walk(guide, enough, budget, &all);
    if (finds->stored == 0 || (all.exact && all.stored == all.count)) {
        memcpy(finds->codes, all.codes, all.stored * sizeof *all.codes);
        finds->stored = all.stored;
    }
    if (all.exact || all.count > finds->count)
        finds->count = all.count;
    finds->exact = all.exact;
    mm_free(all.codes);
}

/* A sample comes first, and tells whether a walk has a chance to finish. */
static void explore(const mm_guide *guide, mm_effort effort, uint64_t enough, mm_finds *finds)
{
    double work = mm_guide_sample(guide, efforts[effort].width, finds);
    uint64_t budget = efforts[effort].budget;
    if (!finds->exact && finds->stored < enough && work < 0.8 * (double)budget)
        improve(guide, enough, budget, finds);
}

/* Raises the effort from `least` to `most`, until a code is found or there is known to be none. */
static void search(mm_sieve *sieve, mm_effort least, mm_effort most, uint64_t enough,
                   mm_finds *finds)
{
    mm_guide guide = {0};
    for (mm_effort effort = least; effort <= most && status_of_finds(finds) == MM_ERR_TOO_LARGE;
         effort++) {
        /* The guide of a glance and the largest table are not kept side by side. */
        if (effort == MM_LOOK) {
            mm_guide_end(&guide);
            guide = (mm_guide){0};
        }
        if (mm_take_census(sieve, efforts[effort].cells, finds))
            break;
        if (mm_stopped(&sieve->meter) || (!guide.sieve && !mm_guide_begin(&guide, sieve)))
            break;
        if (mm_is_listed(sieve->demands->rules))
            mm_guide_walk(&guide, enough, MM_NO_BUDGET, finds);
        else
            explore(&guide, effort, enough, finds);
    }
    mm_guide_end(&guide);
}

static mm_status ask(const mm_demands *demands, const mm_settings *settings, mm_effort least,
                     mm_effort most, uint64_t enough, mm_finds *finds)
{
    mm_sieve sieve;
    finds->count = finds->stored = 0;
    finds->exact = !mm_sieve_begin(&sieve, demands, settings);
    if (!finds->exact)
        search(&sieve, least, most, enough, finds);
    mm_status status = mm_sieve_end(&sieve);
    return status ? status : status_of_finds(finds);
}

mm_status mm_fit_any(const mm_demands *demands, const mm_settings *settings, mm_effort effort,
                     mm_packed *witness)
{
    mm_finds finds = {.codes = witness, .capacity = 1};
    return ask(demands, settings, MM_GLANCE, effort, 1, &finds);
}

/* To two significant digits, since an estimate knows no more. */
static uint64_t rounded(uint64_t count)
{
    uint64_t unit = 1;
    while (count / unit >= 100)
        unit *= 10;
    return (count + unit / 2) / unit * unit;
}

mm_status mm_fit_survey(const mm_demands *demands, const mm_settings *settings, mm_finds *finds)
{
    mm_status status = ask(demands, settings, MM_SEARCH, MM_HUNT, UINT64_MAX, finds);
    if (!finds->exact)
        finds->count = rounded(finds->count);
    return status;
}

mm_status mm_fit_pick(const mm_demands *demands, const mm_settings *settings, uint64_t index,
                      mm_packed *code)
{
    mm_sieve sieve;
    mm_guide guide = {0};
    if (mm_sieve_begin(&sieve, demands, settings) &&
        !mm_census_pick(&sieve, CENSUS_CELLS, index, code) && !mm_stopped(&sieve.meter) &&
        mm_guide_begin(&guide, &sieve))
        mm_guide_pick(&guide, index, code);
    mm_guide_end(&guide);
    return mm_sieve_end(&sieve);
}

/* Turning rows into the two diagrams of a sieve. */
#include "solver/unlisted/unlisted.h"

/* Bounds the guide's memory to 14 MB. By the time that rows need this many nodes, so few codes are
 * left in the diagram that the other rows can be checked code by code. */
#define MAX_BLACK_NODES 16384
/* After this many rows that were too much, the others are left out untried. */
#define MAX_REFUSALS 16

static bool is_known(const mm_sieve *sieve, const mm_packed_row *packed)
{
    for (const mm_packed_row *each = sieve->rows; each < sieve->rows + sieve->count; each++)
        if (each->guess.pegs == packed->guess.pegs && each->black == packed->black &&
            each->shared == packed->shared)
            return true;
    return false;
}

static void take_rows(mm_sieve *sieve)
{
    const mm_demands *demands = sieve->demands;
    for (size_t i = 0; i < demands->count; i++) {
        const mm_row *row = &demands->rows[i];
        mm_packed_row packed = {.guess = mm_pack(&row->guess),
                                .black = row->feedback.black,
                                .shared = (unsigned)row->feedback.black + row->feedback.white};
        if (!is_known(sieve, &packed))
            sieve->rows[sieve->count++] = packed;
    }
}

/* The colors that the demands or the rules keep out of a place. */
static unsigned banned_at(const mm_demands *demands, unsigned place)
{
    return demands->banned[place] | ~mm_secret_colors(demands->rules, place);
}

/* Keeps the mixes that have `shared` pegs in common with these counts. */
static void demand_shared(mm_sieve *sieve, uint64_t counts, unsigned shared)
{
    mm_sum sum = {.target = shared};
    for (unsigned color = 0; color < sieve->colors; color++) {
        unsigned guessed = mm_nibble(counts, color);
        for (unsigned uses = 0; uses <= sieve->pegs; uses++)
            sum.gain[color][uses] = (uint8_t)(uses < guessed ? uses : guessed);
    }
    mm_diagram_restrict(&sieve->meter, &sieve->mixes, &sum, UINT32_MAX);
}

static void build_mixes(mm_sieve *sieve)
{
    const mm_demands *demands = sieve->demands;
    uint16_t allowed[MM_MAX_COLORS];
    unsigned banned[MM_MAX_PEGS];
    for (unsigned place = 0; place < sieve->pegs; place++)
        banned[place] = banned_at(demands, place);
    for (unsigned color = 0; color < sieve->colors; color++) {
        unsigned places = 0;
        for (unsigned place = 0; place < sieve->pegs; place++)
            places += !(banned[place] >> color & 1);
        if (places > 1 && !mm_secret_repeats(demands->rules))
            places = 1;
        allowed[color] = (uint16_t)((2U << places) - 1); /* from no use up to so many */
        allowed[color] &= (uint16_t)(~(demands->required >> color & 1));
    }
    sieve->mixes = mm_diagram_of(&sieve->meter, sieve->colors, sieve->pegs + 1, allowed);
    demand_shared(sieve, UINT64_MAX, sieve->pegs); /* every peg has some color */
    for (size_t i = 0; i < sieve->count; i++)
        demand_shared(sieve, sieve->rows[i].guess.counts, sieve->rows[i].shared);
}

static void find_most_uses(mm_sieve *sieve)
{
    const mm_diagram *mixes = &sieve->mixes;
    for (unsigned color = 0; color < sieve->colors; color++)
        for (uint32_t node = mixes->first[color]; node < mixes->first[color + 1]; node++)
            for (unsigned uses = sieve->most[color]; uses <= sieve->pegs; uses++)
                if (mm_exits(mixes, node)[uses] != MM_NOWHERE)
                    sieve->most[color] = (uint8_t)uses;
}

static bool demand_black(mm_sieve *sieve, const mm_packed_row *packed)
{
    mm_sum sum = {.target = packed->black};
    mm_code guess = mm_unpack(packed->guess, sieve->pegs);
    for (unsigned place = 0; place < sieve->pegs; place++)
        sum.gain[place][guess.pegs[place]] = 1;
    return mm_diagram_restrict(&sieve->meter, &sieve->blacks, &sum, MAX_BLACK_NODES);
}

static void build_blacks(mm_sieve *sieve)
{
    uint16_t allowed[MM_MAX_PEGS];
    unsigned usable = 0;
    for (unsigned color = 0; color < sieve->colors; color++)
        usable |= (unsigned)(sieve->most[color] > 0) << color;
    for (unsigned place = 0; place < sieve->pegs; place++)
        allowed[place] = (uint16_t)(usable & ~banned_at(sieve->demands, place));
    sieve->blacks = mm_diagram_of(&sieve->meter, sieve->pegs, sieve->colors, allowed);
    for (size_t i = 0; i < sieve->count; i++) {
        mm_packed_row packed = sieve->rows[i];
        if (sieve->left_out < MAX_REFUSALS && demand_black(sieve, &packed))
            continue;
        sieve->rows[i] = sieve->rows[sieve->left_out];
        sieve->rows[sieve->left_out++] = packed;
    }
}

bool mm_sieve_begin(mm_sieve *sieve, const mm_demands *demands, const mm_settings *settings)
{
    *sieve = (mm_sieve){
        .demands = demands, .pegs = demands->rules->pegs, .colors = demands->rules->colors};
    sieve->meter = mm_job_begin(&sieve->job, settings, MM_NO_BUDGET);
    sieve->rows = mm_allocate(&sieve->meter, (demands->count + 1) * sizeof *sieve->rows);
    if (!sieve->rows)
        return false;
    take_rows(sieve);
    build_mixes(sieve);
    if (!sieve->mixes.next)
        return false;
    find_most_uses(sieve);
    build_blacks(sieve);
    return sieve->blacks.next && !mm_stopped(&sieve->meter);
}

mm_status mm_sieve_end(mm_sieve *sieve)
{
    mm_free(sieve->rows);
    mm_free(sieve->mixes.next);
    mm_free(sieve->blacks.next);
    return mm_job_status(&sieve->job);
}

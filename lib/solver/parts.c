/* How a guess splits the candidates.
 *
 * A bot asks this of every guess at every position, so the second call at a position lines the
 * candidates up. After that, a block of them is scored with two additions for each peg, which
 * makes a bot twice as fast. */
#include "solver/solver.h"

#define LINEUP_BLOCK 8
/* Enough for all of 5x8 or 6x6, and for any sample. More candidates are scored one by one. */
#define LINEUP_MAX_BYTES 4194304

/* A cell numbers a feedback by its place in mm_parts.secrets. That is `black * (MM_MAX_PEGS + 1) +
 * white`, and so MM_MAX_PEGS for each black peg and one for each shared peg. */
#define CELLS_PER_BLACK (MM_MAX_PEGS + 1)
#define PARTS_CELLS (CELLS_PER_BLACK * CELLS_PER_BLACK)

static uint64_t *part_at(mm_parts *parts, size_t cell)
{
    return (uint64_t *)((char *)parts->secrets + cell * sizeof(uint64_t));
}

/* For each color, a block has a line for each place and then one for each k. */
static size_t lines_per_block(size_t pegs, size_t colors)
{
    return 2 * pegs * colors;
}

static void enter_candidate(size_t pegs, mm_packed code, uint64_t *block, unsigned lane)
{
    uint64_t seen = 0;
    for (size_t place = pegs; place-- > 0; code.pegs >>= 4) {
        const unsigned color = code.pegs & 15;
        uint64_t *lines = block + 2 * pegs * color;
        lines[place] |= (uint64_t)MM_MAX_PEGS << 8 * lane;
        lines[pegs + mm_nibble(seen, color)] |= UINT64_C(1) << 8 * lane;
        seen += mm_one_of(color);
    }
}

/* Without the memory there is no lineup, which costs only time. */
static void line_up(mm_solver *solver)
{
    mm_lineup *lineup = &solver->lineup;
    const mm_pool pool = solver->candidates.pool;
    const size_t stride = lines_per_block(solver->rules.pegs, solver->rules.colors);
    const size_t lines = (pool.count + LINEUP_BLOCK - 1) / LINEUP_BLOCK * stride;
    if (lines > LINEUP_MAX_BYTES / sizeof *lineup->lines)
        return;
    if (lines > lineup->capacity) {
        uint64_t *larger = mm_realloc(lineup->lines, lines * sizeof *larger);
        if (!larger)
            return;
        lineup->lines = larger;
        lineup->capacity = lines;
    }
    memset(lineup->lines, 0, lines * sizeof *lineup->lines);
    for (uint32_t i = 0; i < pool.count; i++)
        enter_candidate(solver->rules.pegs, mm_pool_code(pool, i),
                        lineup->lines + i / LINEUP_BLOCK * stride, i % LINEUP_BLOCK);
    lineup->ready = true;
}

static void clear_parts(mm_parts *parts)
{
    /* Given a constant size, compilers clear with a string instruction that is slow to start. */
    const volatile size_t size = sizeof *parts;
    memset(parts, 0, size);
}

/* False, with nothing written, for a guess that mm_check_code() refuses. */
static inline bool count_lineup_of(const mm_solver *solver, const mm_code *guess, mm_parts *parts,
                                   size_t pegs)
{
    const size_t colors = solver->rules.colors;
    size_t placed[MM_MAX_PEGS], shared[MM_MAX_PEGS], repeats = 0;
    for (size_t place = 0; place < pegs; place++) {
        const size_t color = guess->pegs[place];
        size_t earlier = 0;
        if (color >= colors)
            return false;
        for (size_t other = 0; other < place; other++)
            earlier += guess->pegs[other] == color;
        placed[place] = 2 * pegs * color + place;
        shared[place] = 2 * pegs * color + pegs + earlier;
        repeats |= earlier;
    }
    if ((solver->rules.flags & MM_RULE_NO_REPEATS) && repeats)
        return false;

    clear_parts(parts);
    const uint64_t *block = solver->lineup.lines;
    for (size_t left = solver->candidates.pool.count;; left -= LINEUP_BLOCK) {
        uint64_t cells = 0;
        for (size_t place = 0; place < pegs; place++)
            cells += block[placed[place]] + block[shared[place]];
        if (left <= LINEUP_BLOCK) {
            for (; left > 0; left--, cells >>= 8)
                ++*part_at(parts, cells & UINT8_MAX);
            return true;
        }
        for (size_t i = 0; i < LINEUP_BLOCK; i++, cells >>= 8)
            ++*part_at(parts, cells & UINT8_MAX);
        block += lines_per_block(pegs, colors);
    }
}

/* With a constant for the usual lengths, the loops over the pegs unroll. */
static bool count_lineup(const mm_solver *solver, const mm_code *guess, mm_parts *parts)
{
    if (guess->length != solver->rules.pegs)
        return false;
    if (guess->length == 4)
        return count_lineup_of(solver, guess, parts, 4);
    if (guess->length == 5)
        return count_lineup_of(solver, guess, parts, 5);
    return count_lineup_of(solver, guess, parts, guess->length);
}

static void count_one_by_one(const mm_solver *solver, const mm_code *guess, mm_parts *parts)
{
    uint32_t sizes[MM_REPLIES];
    mm_count_parts(solver->candidates.pool, mm_pack(guess), guess->length, sizes);
    clear_parts(parts);
    for (unsigned shared = 0; shared <= guess->length; shared++)
        for (unsigned black = 0; black <= shared; black++)
            parts->secrets[black][shared - black] = sizes[MM_REPLY(shared, black)];
}

/* Whether the guess can win is known. The other secrets are shared out as the sample's are, and
 * rounding the running sum makes the parts add up. */
static void scale_to_count(const mm_solver *solver, const mm_code *guess, mm_parts *parts)
{
    uint64_t *win = &parts->secrets[guess->length][0];
    const uint64_t sample = solver->candidates.pool.count - *win;
    if (sample == 0) {
        *win = solver->candidates.count;
        return;
    }
    const bool can_win = mm_could_be_secret(solver, guess);
    const uint64_t others = solver->candidates.count - can_win;
    uint64_t seen = 0, given = 0;
    *win = 0;
    for (size_t cell = 0; cell < (size_t)PARTS_CELLS; cell++) {
        uint64_t *part = part_at(parts, cell);
        seen += *part;
        *part = seen * others / sample - given;
        given += *part;
    }
    *win = can_win;
}

/* The way of the first calls at a position, and of every call that fails. */
static mm_status count_with_care(mm_solver *solver, const mm_code *guess, mm_parts *parts,
                                 mm_error *error)
{
    mm_status status = mm_check_code(&solver->rules, guess, error);
    if (!status)
        status = mm_report(error, mm_update_candidates(solver));
    if (status)
        return status;
    count_one_by_one(solver, guess, parts);
    if (solver->lineup.asked)
        line_up(solver);
    solver->lineup.asked = true;
    return MM_SUCCESS;
}

mm_status mm_solver_split(mm_solver *solver, const mm_code *guess, mm_parts *parts, mm_error *error)
{
    if (!solver || !guess || !parts)
        return mm_report(error, MM_ERR_ARGUMENT);
    const bool lined_up = solver->lineup.ready && solver->candidates.applied == solver->turns;
    if (!lined_up || !count_lineup(solver, guess, parts)) {
        mm_status status = count_with_care(solver, guess, parts, error);
        if (status)
            return status;
    }
    parts->exact = mm_has_all_candidates(solver);
    if (!parts->exact)
        scale_to_count(solver, guess, parts);
    return mm_succeed(error);
}

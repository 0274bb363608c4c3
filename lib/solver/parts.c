/* How a guess splits the candidates.
 *
 * A bot asks this of every guess at every position, so the second call at a position lines the
 * candidates up. After that, a block of them is scored with two additions for each peg. */
#include "solver/parts.h"

#include "game/code.h"
#include "solver/candidates.h"
#include "system/memory.h"

#define LINEUP_BLOCK 16
/* Enough for all of 5x8 or 6x6, and for any sample. More candidates are scored one by one. */
#define LINEUP_MAX_BYTES 4194304

/* A cell numbers a feedback by its place in mm_parts.secrets. That is `black * (MM_MAX_PEGS + 1) +
 * white`, and so MM_MAX_PEGS for each black peg and one for each shared peg. */
#define CELLS_PER_BLACK (MM_MAX_PEGS + 1)
#define PARTS_CELLS (CELLS_PER_BLACK * CELLS_PER_BLACK)

typedef struct mm_lineup_line {
    uint8_t adds[LINEUP_BLOCK]; /* to the cell of each candidate */
} lineup_line;

static uint64_t *part_at(mm_parts *parts, size_t cell)
{
    return (uint64_t *)((char *)parts->secrets + cell * sizeof(uint64_t));
}

/* A block has a line for each place and color, and then one for each k and color. */
static size_t lines_per_block(const mm_rules *rules)
{
    return (size_t)2 * rules->pegs * rules->colors;
}

static void enter_candidate(const mm_rules *rules, mm_packed code, lineup_line *block, size_t lane)
{
    const size_t pegs = rules->pegs, colors = rules->colors;
    uint64_t seen = 0;
    for (size_t place = pegs; place-- > 0; code.pegs >>= 4) {
        const unsigned color = code.pegs & 15;
        block[place * colors + color].adds[lane] = MM_MAX_PEGS;
        block[(pegs + mm_nibble(seen, color)) * colors + color].adds[lane] = 1;
        seen += mm_one_of(color);
    }
}

/* Without the memory there is no lineup, which costs only time. */
static void line_up(mm_solver *solver)
{
    mm_lineup *lineup = &solver->lineup;
    const mm_pool pool = mm_candidate_pool(solver);
    const size_t stride = lines_per_block(&solver->rules);
    const size_t lines = (pool.count + LINEUP_BLOCK - 1) / LINEUP_BLOCK * stride;
    if (lines > LINEUP_MAX_BYTES / sizeof *lineup->lines)
        return;
    if (lines > lineup->capacity) {
        lineup_line *larger = mm_realloc(lineup->lines, lines * sizeof *larger);
        if (!larger)
            return;
        lineup->lines = larger;
        lineup->capacity = lines;
    }
    memset(lineup->lines, 0, lines * sizeof *lineup->lines);
    for (uint32_t i = 0; i < pool.count; i++)
        enter_candidate(&solver->rules, mm_pool_code(pool, i),
                        lineup->lines + i / LINEUP_BLOCK * stride, i % LINEUP_BLOCK);
    lineup->ready = true;
}

static inline void count_lineup_of(const mm_solver *solver, const mm_code *guess, mm_parts *parts,
                                   size_t pegs)
{
    const size_t colors = solver->rules.colors;
    size_t placed[MM_MAX_PEGS], shared[MM_MAX_PEGS];
    for (size_t place = 0; place < pegs; place++) {
        size_t earlier = 0;
        for (size_t other = 0; other < place; other++)
            earlier += guess->pegs[other] == guess->pegs[place];
        placed[place] = place * colors + guess->pegs[place];
        shared[place] = (pegs + earlier) * colors + guess->pegs[place];
    }
    const lineup_line *block = solver->lineup.lines;
    for (size_t left = solver->finds.stored;; left -= LINEUP_BLOCK, block += 2 * pegs * colors) {
        uint8_t cells[LINEUP_BLOCK] = {0};
        for (size_t place = 0; place < pegs; place++)
            for (size_t i = 0; i < LINEUP_BLOCK; i++)
                cells[i] += (uint8_t)(block[placed[place]].adds[i] + block[shared[place]].adds[i]);
        if (left <= LINEUP_BLOCK) {
            for (size_t i = 0; i < left; i++)
                ++*part_at(parts, cells[i]);
            return;
        }
        for (size_t i = 0; i < LINEUP_BLOCK; i++)
            ++*part_at(parts, cells[i]);
    }
}

/* With a constant for the usual lengths, the loops over the pegs unroll. */
static void count_lineup(const mm_solver *solver, const mm_code *guess, mm_parts *parts)
{
    if (guess->length == 4)
        count_lineup_of(solver, guess, parts, 4);
    else if (guess->length == 5)
        count_lineup_of(solver, guess, parts, 5);
    else
        count_lineup_of(solver, guess, parts, guess->length);
}

static void count_one_by_one(const mm_solver *solver, const mm_code *guess, mm_parts *parts)
{
    const mm_pool pool = mm_candidate_pool(solver);
    const mm_packed packed = mm_pack(guess);
    for (uint32_t i = 0; i < pool.count; i++) {
        const mm_packed code = mm_pool_code(pool, i);
        const unsigned black = guess->length - mm_differing(packed.pegs, code.pegs);
        parts->secrets[black][mm_shared(packed.counts, code.counts) - black]++;
    }
}

/* Whether the guess can win is known. The other secrets are shared out as the sample's are, and
 * rounding the running sum makes the parts add up. */
static void scale_to_count(const mm_solver *solver, const mm_code *guess, mm_parts *parts)
{
    uint64_t *win = &parts->secrets[guess->length][0];
    const uint64_t sample = solver->finds.stored - *win;
    if (sample == 0) {
        *win = solver->finds.count;
        return;
    }
    const bool can_win = mm_could_be_secret(solver, guess);
    const uint64_t others = solver->finds.count - can_win;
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

/* Says what mm_check_code() would, in a fraction of the time. */
static bool is_legal_guess(const mm_rules *rules, const mm_code *guess)
{
    if (guess->length != rules->pegs)
        return false;
    uint32_t used = 0, repeated = 0;
    for (size_t place = 0; place < guess->length; place++) {
        if (guess->pegs[place] >= rules->colors)
            return false;
        repeated |= used & 1U << guess->pegs[place];
        used |= 1U << guess->pegs[place];
    }
    return !repeated || !(rules->flags & MM_RULE_NO_REPEATS);
}

mm_status mm_solver_split(mm_solver *solver, const mm_code *guess, mm_parts *parts, mm_error *error)
{
    if (!solver || !guess || !parts)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (!is_legal_guess(&solver->rules, guess))
        return mm_check_code(&solver->rules, guess, error);
    if (!solver->lineup.ready || solver->applied != solver->turns) {
        mm_status status = mm_update_candidates(solver);
        if (status)
            return mm_report(error, status);
        if (solver->lineup.asked)
            line_up(solver);
        solver->lineup.asked = true;
    }

    /* Given a constant size, compilers clear with a string instruction that is slow to start. */
    const volatile size_t size = sizeof *parts;
    memset(parts, 0, size);
    if (solver->lineup.ready)
        count_lineup(solver, guess, parts);
    else
        count_one_by_one(solver, guess, parts);
    parts->exact = mm_has_all_candidates(solver);
    if (!parts->exact)
        scale_to_count(solver, guess, parts);
    return mm_succeed(error);
}

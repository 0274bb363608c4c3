#include "puzzle.h"

#include <stdlib.h>

/* Only this many rows are checked half-way, so that thousands cost no more than a few. Any other
 * row that turns out to matter changes places with one of them. */
#define FRONT 32
#define WORK_PER_CLAUSE 4

static mm_clause clause_of(const mm_row *row)
{
    mm_clause clause = {.pegs = mm_pack(&row->guess).pegs,
                        .black = row->feedback.black,
                        .shared = (unsigned)row->feedback.black + row->feedback.white};
    for (unsigned place = row->guess.length; place-- > 0;) {
        unsigned color = row->guess.pegs[place];
        uint64_t counts = clause.counts[place] = clause.counts[place + 1] + mm_one_of(color);
        if (mm_nibble(counts, color) > mm_nibble(counts, clause.commonest))
            clause.commonest = color;
    }
    return clause;
}

/* The colors that the rows say most about come first, so that branches are cut early. */
static void order_colors(mm_puzzle *puzzle)
{
    const mm_demands *demands = puzzle->demands;
    uint32_t weights[MM_MAX_COLORS] = {0};
    for (unsigned color = 0; color < puzzle->colors; color++) {
        for (size_t i = 0; i < demands->count; i++) {
            unsigned uses = mm_nibble(puzzle->clauses[i].counts[0], color);
            weights[color] += uses * uses;
        }
        for (unsigned place = 0; place < puzzle->pegs; place++)
            if (!(demands->banned[place] >> color & 1))
                puzzle->most[color]++;
        if (puzzle->most[color] > 1 && (demands->rules->flags & MM_RULE_NO_REPEATS))
            puzzle->most[color] = 1;
        if (puzzle->most[color] == 0 || (demands->required >> color & 1))
            weights[color] = UINT32_MAX;
        unsigned at = color;
        for (; at > 0 && weights[puzzle->order[at - 1]] < weights[color]; at--)
            puzzle->order[at] = puzzle->order[at - 1];
        puzzle->order[at] = (uint8_t)color;
    }
    for (unsigned level = puzzle->colors; level-- > 0;)
        puzzle->open[level] = puzzle->open[level + 1] + 15 * mm_one_of(puzzle->order[level]);
}

bool mm_puzzle_begin(mm_puzzle *puzzle, const mm_demands *demands, const mm_settings *settings,
                     uint64_t budget)
{
    const mm_rules *rules = demands->rules;
    *puzzle = (mm_puzzle){.demands = demands,
                          .pegs = rules->pegs,
                          .colors = rules->colors,
                          .depth = rules->colors + rules->pegs};
    mm_team_begin(&puzzle->team, settings, NULL, false, budget);
    if (mm_stopped(&puzzle->team))
        return false;
    puzzle->clauses = mm_allocate(puzzle->team.workers, (demands->count + 1) * sizeof(mm_clause));
    if (!puzzle->clauses)
        return false;
    for (size_t i = 0; i < demands->count; i++)
        puzzle->clauses[i] = clause_of(&demands->rows[demands->count - 1 - i]);
    order_colors(puzzle);
    return true;
}

mm_status mm_puzzle_end(mm_puzzle *puzzle)
{
    free(puzzle->clauses);
    return mm_team_end(&puzzle->team);
}

/* What one row still asks of a node. `wanted` wraps around if the row has got too much already. */
typedef struct debt {
    unsigned wanted, possible;
} debt;

/* If a guess and a code have more of one color than there are places, some must be black. */
static inline bool forces_blacks(const mm_clause *clause, unsigned place, unsigned places,
                                 uint64_t counts, unsigned black)
{
    unsigned color = clause->commonest;
    return mm_nibble(clause->counts[place], color) + mm_nibble(counts, color) > places + black;
}

static inline debt color_debt(const mm_puzzle *puzzle, const mm_clause *clause, unsigned level,
                              unsigned left, mm_packed node)
{
    debt owed = {clause->shared - mm_shared(clause->counts[0], node.counts),
                 mm_nibble_sum(clause->counts[0] & puzzle->open[level])};
    if (owed.wanted > left || forces_blacks(clause, 0, puzzle->pegs, node.counts, clause->black))
        owed.wanted = UINT32_MAX;
    return owed;
}

static inline debt place_debt(const mm_clause *clause, unsigned placed, unsigned left,
                              mm_packed node)
{
    debt owed = {clause->black - placed + mm_differing(clause->pegs >> 4 * left, node.pegs),
                 mm_shared(clause->counts[placed], node.counts)};
    if (forces_blacks(clause, placed, left, node.counts, owed.wanted))
        owed.wanted = UINT32_MAX;
    return owed;
}

static void bring_forward(mm_puzzle *puzzle, size_t index)
{
    mm_clause *front = &puzzle->clauses[puzzle->victim++ % FRONT], kept = *front;
    *front = puzzle->clauses[index];
    puzzle->clauses[index] = kept;
}

static inline bool is_viable(mm_puzzle *puzzle, unsigned level, unsigned left, mm_odds *odds,
                             mm_branch *node)
{
    size_t count = puzzle->demands->count, i = 0;
    if (count > FRONT && level != puzzle->colors && level != puzzle->depth)
        count = FRONT;
    for (; i < count; i++) {
        const mm_clause *clause = &puzzle->clauses[i];
        debt owed = level <= puzzle->colors
                        ? color_debt(puzzle, clause, level, left, node->code)
                        : place_debt(clause, level - puzzle->colors, left, node->code);
        if (owed.wanted > owed.possible)
            break;
        if (odds && i < FRONT)
            node->promise *= (*odds)[left][owed.possible][owed.wanted];
    }
    puzzle->team.workers->work += WORK_PER_CLAUSE * (i + 1);
    if (i < count && i >= FRONT)
        bring_forward(puzzle, i);
    return i == count;
}

static unsigned choose_count(mm_puzzle *puzzle, unsigned level, mm_packed node, mm_odds *odds,
                             mm_branch *children)
{
    unsigned color = puzzle->order[level], left = puzzle->pegs - mm_nibble_sum(node.counts);
    unsigned uses = puzzle->demands->required >> color & 1, count = 0;
    if (level + 1 == puzzle->colors && uses < left)
        uses = left;
    for (; uses <= left && uses <= puzzle->most[color]; uses++) {
        children[count] = (mm_branch){{0, node.counts + uses * mm_one_of(color)}, 1};
        count += is_viable(puzzle, level + 1, left - uses, odds, &children[count]);
    }
    return count;
}

static unsigned fill_place(mm_puzzle *puzzle, unsigned level, mm_packed node, mm_odds *odds,
                           mm_branch *children)
{
    unsigned banned = puzzle->demands->banned[level - puzzle->colors], count = 0;
    for (unsigned color = 0; color < puzzle->colors; color++) {
        if (!mm_nibble(node.counts, color) || (banned >> color & 1))
            continue;
        children[count] = (mm_branch){{node.pegs << 4 | color, node.counts - mm_one_of(color)}, 1};
        count += is_viable(puzzle, level + 1, puzzle->depth - level - 1, odds, &children[count]);
    }
    return count;
}

unsigned mm_puzzle_expand(mm_puzzle *puzzle, unsigned level, mm_packed node, mm_odds *odds,
                          mm_branch *children)
{
    if (!mm_spend(puzzle->team.workers, puzzle->colors))
        return 0;
    return (level < puzzle->colors ? choose_count : fill_place)(puzzle, level, node, odds,
                                                                children);
}

static void walk(mm_puzzle *puzzle, unsigned level, mm_packed node, uint64_t enough,
                 mm_finds *finds)
{
    if (level == puzzle->depth) {
        finds->count++;
        if (finds->stored < finds->capacity)
            finds->codes[finds->stored++] = mm_leaf(puzzle, node);
        return;
    }
    mm_branch children[MM_MAX_COLORS];
    unsigned count = mm_puzzle_expand(puzzle, level, node, NULL, children);
    for (unsigned i = 0; i < count && finds->count < enough; i++)
        walk(puzzle, level + 1, children[i].code, enough, finds);
}

void mm_puzzle_walk(mm_puzzle *puzzle, uint64_t enough, mm_finds *finds)
{
    finds->count = finds->stored = 0;
    walk(puzzle, 0, (mm_packed){0, 0}, enough, finds);
    finds->exact = finds->count < enough && !mm_stopped(&puzzle->team);
}

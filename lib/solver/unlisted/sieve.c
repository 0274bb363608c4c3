#include "solver/unlisted/sieve.h"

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
static void order_colors(mm_sieve *sieve)
{
    const mm_demands *demands = sieve->demands;
    uint32_t weights[MM_MAX_COLORS] = {0};
    for (unsigned color = 0; color < sieve->colors; color++) {
        for (size_t i = 0; i < demands->count; i++) {
            unsigned uses = mm_nibble(sieve->clauses[i].counts[0], color);
            weights[color] += uses * uses;
        }
        for (unsigned place = 0; place < sieve->pegs; place++)
            if (!(demands->banned[place] >> color & 1))
                sieve->most[color]++;
        if (sieve->most[color] > 1 && (demands->rules->flags & MM_RULE_NO_REPEATS))
            sieve->most[color] = 1;
        if (sieve->most[color] == 0 || (demands->required >> color & 1))
            weights[color] = UINT32_MAX;
        unsigned at = color;
        for (; at > 0 && weights[sieve->order[at - 1]] < weights[color]; at--)
            sieve->order[at] = sieve->order[at - 1];
        sieve->order[at] = (uint8_t)color;
    }
    for (unsigned level = sieve->colors; level-- > 0;)
        sieve->open[level] = sieve->open[level + 1] + 15 * mm_one_of(sieve->order[level]);
}

bool mm_sieve_begin(mm_sieve *sieve, const mm_demands *demands, const mm_settings *settings,
                    uint64_t budget)
{
    const mm_rules *rules = demands->rules;
    *sieve = (mm_sieve){.demands = demands,
                        .pegs = rules->pegs,
                        .colors = rules->colors,
                        .depth = rules->colors + rules->pegs};
    sieve->meter = mm_job_begin(&sieve->job, settings, budget);
    if (mm_stopped(&sieve->meter))
        return false;
    sieve->clauses = mm_allocate(&sieve->meter, (demands->count + 1) * sizeof(mm_clause));
    if (!sieve->clauses)
        return false;
    for (size_t i = 0; i < demands->count; i++)
        sieve->clauses[i] = clause_of(&demands->rows[demands->count - 1 - i]);
    order_colors(sieve);
    return true;
}

mm_status mm_sieve_end(mm_sieve *sieve)
{
    free(sieve->clauses);
    return mm_job_status(&sieve->job);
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

static inline debt color_debt(const mm_sieve *sieve, const mm_clause *clause, unsigned level,
                              unsigned left, mm_packed node)
{
    debt owed = {clause->shared - mm_shared(clause->counts[0], node.counts),
                 mm_nibble_sum(clause->counts[0] & sieve->open[level])};
    if (owed.wanted > left || forces_blacks(clause, 0, sieve->pegs, node.counts, clause->black))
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

static void bring_forward(mm_sieve *sieve, size_t index)
{
    mm_clause *front = &sieve->clauses[sieve->victim++ % FRONT], kept = *front;
    *front = sieve->clauses[index];
    sieve->clauses[index] = kept;
}

static inline bool is_viable(mm_sieve *sieve, unsigned level, unsigned left, mm_odds *odds,
                             mm_branch *node)
{
    size_t count = sieve->demands->count, i = 0;
    if (count > FRONT && level != sieve->colors && level != sieve->depth)
        count = FRONT;
    for (; i < count; i++) {
        const mm_clause *clause = &sieve->clauses[i];
        debt owed = level <= sieve->colors
                        ? color_debt(sieve, clause, level, left, node->code)
                        : place_debt(clause, level - sieve->colors, left, node->code);
        if (owed.wanted > owed.possible)
            break;
        if (odds && i < FRONT)
            node->promise *= (*odds)[left][owed.possible][owed.wanted];
    }
    sieve->meter.work += WORK_PER_CLAUSE * (i + 1);
    if (i < count && i >= FRONT)
        bring_forward(sieve, i);
    return i == count;
}

static unsigned choose_count(mm_sieve *sieve, unsigned level, mm_packed node, mm_odds *odds,
                             mm_branch *children)
{
    unsigned color = sieve->order[level], left = sieve->pegs - mm_nibble_sum(node.counts);
    unsigned uses = sieve->demands->required >> color & 1, count = 0;
    if (level + 1 == sieve->colors && uses < left)
        uses = left;
    for (; uses <= left && uses <= sieve->most[color]; uses++) {
        children[count] = (mm_branch){{0, node.counts + uses * mm_one_of(color)}, 1};
        count += is_viable(sieve, level + 1, left - uses, odds, &children[count]);
    }
    return count;
}

static unsigned fill_place(mm_sieve *sieve, unsigned level, mm_packed node, mm_odds *odds,
                           mm_branch *children)
{
    unsigned banned = sieve->demands->banned[level - sieve->colors], count = 0;
    for (unsigned color = 0; color < sieve->colors; color++) {
        if (!mm_nibble(node.counts, color) || (banned >> color & 1))
            continue;
        children[count] = (mm_branch){{node.pegs << 4 | color, node.counts - mm_one_of(color)}, 1};
        count += is_viable(sieve, level + 1, sieve->depth - level - 1, odds, &children[count]);
    }
    return count;
}

unsigned mm_sieve_expand(mm_sieve *sieve, unsigned level, mm_packed node, mm_odds *odds,
                         mm_branch *children)
{
    if (!mm_spend(&sieve->meter, sieve->colors))
        return 0;
    return (level < sieve->colors ? choose_count : fill_place)(sieve, level, node, odds, children);
}

static void walk(mm_sieve *sieve, unsigned level, mm_packed node, uint64_t enough, mm_finds *finds)
{
    if (level == sieve->depth) {
        finds->count++;
        if (finds->stored < finds->capacity)
            finds->codes[finds->stored++] = mm_leaf(sieve, node);
        return;
    }
    mm_branch children[MM_MAX_COLORS];
    unsigned count = mm_sieve_expand(sieve, level, node, NULL, children);
    for (unsigned i = 0; i < count && finds->count < enough; i++)
        walk(sieve, level + 1, children[i].code, enough, finds);
}

void mm_sieve_walk(mm_sieve *sieve, uint64_t enough, mm_finds *finds)
{
    finds->count = finds->stored = 0;
    walk(sieve, 0, (mm_packed){0, 0}, enough, finds);
    finds->exact = finds->count < enough && !mm_stopped(&sieve->meter);
}

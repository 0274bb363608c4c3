/* Walking the codes of a sieve, and guessing how many lie below each branch.
 *
 * How many arrangements of the colors in hand are paths from a node of the black pegs? The guide
 * starts from the share of all arrangements that are, and corrects it for each color: by how much
 * more often the node's paths use that color that many times than codes without rows would. If no
 * path does, the answer is none for certain. */
#include "solver/unlisted/unlisted.h"

/* In the units of mm_spend(). */
#define WORK_PER_CHILD 12

static size_t shares_per_node(const mm_sieve *sieve)
{
    return (size_t)sieve->colors * (sieve->pegs + 1);
}

static float *shares_of(const mm_guide *guide, uint32_t node)
{
    return guide->shares + node * shares_per_node(guide->sieve);
}

/* A path through `child` uses the color `taken` once more than it does from there. */
static void add_shares(const mm_guide *guide, uint32_t node, uint32_t child, unsigned taken)
{
    const unsigned width = guide->sieve->pegs + 1;
    const float weight = (float)(guide->paths[child] / guide->paths[node]);
    const float *from = shares_of(guide, child);
    float *to = shares_of(guide, node);
    for (unsigned color = 0; color < guide->sieve->colors; color++, from += width, to += width) {
        unsigned more = color == taken;
        for (unsigned uses = more; uses < width; uses++)
            to[uses] += weight * from[uses - more];
    }
}

static void study_blacks(const mm_guide *guide)
{
    mm_sieve *sieve = guide->sieve;
    const uint32_t end = mm_end_node(&sieve->blacks);
    memset(guide->shares, 0, (end + 1) * shares_per_node(sieve) * sizeof *guide->shares);
    guide->paths[MM_NOWHERE] = 0;
    guide->paths[end] = 1;
    for (size_t color = 0; color < sieve->colors; color++)
        shares_of(guide, end)[color * (sieve->pegs + 1)] = 1;
    for (uint32_t node = end; node-- > MM_ROOT;) {
        const uint32_t *exits = mm_exits(&sieve->blacks, node);
        guide->paths[node] = 0;
        for (unsigned color = 0; color < sieve->colors; color++)
            guide->paths[node] += guide->paths[exits[color]];
        for (unsigned color = 0; color < sieve->colors; color++)
            if (exits[color] != MM_NOWHERE)
                add_shares(guide, node, exits[color], color);
    }
    mm_spend(&sieve->meter, end * shares_per_node(sieve));
}

/* Without rows, the uses of a color in `left` places are binomial, and a mix has a number of
 * arrangements that each color divides by the factorial of its uses. The two factorials cancel, and
 * so do the powers of the chance, since the uses of all colors add up to `left`. */
static void fill_scale(mm_guide *guide)
{
    for (unsigned left = 0; left <= guide->sieve->pegs; left++) {
        guide->scale[left][0] = 1;
        for (unsigned uses = 1; uses <= left; uses++)
            guide->scale[left][uses] = guide->scale[left][uses - 1] / (left - uses + 1);
    }
}

static double color_factor(const mm_guide *guide, uint32_t node, unsigned left, unsigned color,
                           unsigned uses)
{
    return shares_of(guide, node)[color * (guide->sieve->pegs + 1) + uses] *
           guide->scale[left][uses];
}

static double factor_in_mix(const mm_guide *guide, unsigned color, unsigned uses)
{
    return color_factor(guide, MM_ROOT, guide->sieve->pegs, color, uses);
}

static void study_mixes(const mm_guide *guide)
{
    const mm_diagram *mixes = &guide->sieve->mixes;
    double *promise = guide->mix_promise;
    promise[MM_NOWHERE] = 0;
    promise[mm_end_node(mixes)] = 1;
    for (unsigned color = mixes->levels; color-- > 0;) {
        for (uint32_t node = mixes->first[color]; node < mixes->first[color + 1]; node++) {
            promise[node] = 0;
            for (unsigned uses = 0; uses < mixes->choices; uses++)
                promise[node] +=
                    factor_in_mix(guide, color, uses) * promise[mm_exits(mixes, node)[uses]];
        }
    }
}

bool mm_guide_begin(mm_guide *guide, mm_sieve *sieve)
{
    const mm_meter *meter = &sieve->meter;
    size_t nodes = mm_end_node(&sieve->blacks) + 1, mix_nodes = mm_end_node(&sieve->mixes) + 1;
    *guide = (mm_guide){.sieve = sieve, .depth = sieve->colors + sieve->pegs};
    guide->paths = mm_allocate(meter, nodes * sizeof *guide->paths);
    guide->shares = mm_allocate(meter, nodes * shares_per_node(sieve) * sizeof *guide->shares);
    guide->mix_promise = mm_allocate(meter, mix_nodes * sizeof *guide->mix_promise);
    if (!guide->paths || !guide->shares || !guide->mix_promise)
        return false;
    fill_scale(guide);
    study_blacks(guide);
    study_mixes(guide);
    return !mm_stopped(meter);
}

void mm_guide_end(mm_guide *guide)
{
    mm_free(guide->paths);
    mm_free(guide->shares);
    mm_free(guide->mix_promise);
}

static unsigned choose_uses(const mm_guide *guide, unsigned color, const mm_branch *parent,
                            mm_branch *children)
{
    const mm_sieve *sieve = guide->sieve;
    const uint32_t *exits = mm_exits(&sieve->mixes, parent->node);
    double so_far = 1;
    unsigned count = 0;
    for (unsigned earlier = 0; earlier < color; earlier++)
        so_far *= factor_in_mix(guide, earlier, mm_nibble(parent->code.counts, earlier));
    for (unsigned uses = 0; uses <= sieve->most[color]; uses++) {
        mm_branch child = {.code = {0, parent->code.counts + uses * mm_one_of(color)},
                           .node = color + 1 < sieve->colors ? exits[uses] : MM_ROOT,
                           .promise = so_far * factor_in_mix(guide, color, uses) *
                                      guide->mix_promise[exits[uses]]};
        if (child.promise > 0)
            children[count++] = child;
    }
    return count;
}

static bool fits_rows_left_out(const mm_sieve *sieve, uint64_t pegs)
{
    for (const mm_packed_row *each = sieve->rows; each < sieve->rows + sieve->left_out; each++)
        if (sieve->pegs - mm_differing(each->guess.pegs, pegs) != each->black)
            return false;
    return true;
}

static unsigned fill_place(const mm_guide *guide, unsigned place, const mm_branch *parent,
                           mm_branch *children)
{
    const mm_sieve *sieve = guide->sieve;
    const uint32_t *exits = mm_exits(&sieve->blacks, parent->node);
    const unsigned left = sieve->pegs - place - 1;
    unsigned count = 0;
    for (unsigned color = 0; color < sieve->colors; color++) {
        if (exits[color] == MM_NOWHERE || mm_nibble(parent->code.counts, color) == 0)
            continue;
        mm_branch child = {
            .code = {parent->code.pegs << 4 | color, parent->code.counts - mm_one_of(color)},
            .node = exits[color],
            .promise = guide->paths[exits[color]]};
        for (unsigned each = 0; each < sieve->colors; each++)
            child.promise *=
                color_factor(guide, child.node, left, each, mm_nibble(child.code.counts, each));
        guide->sieve->meter.work += WORK_PER_CHILD;
        if (child.promise > 0 && (left > 0 || fits_rows_left_out(sieve, child.code.pegs)))
            children[count++] = child;
    }
    return count;
}

unsigned mm_guide_expand(const mm_guide *guide, unsigned level, const mm_branch *parent,
                         mm_branch *children)
{
    const unsigned colors = guide->sieve->colors;
    if (!mm_spend(&guide->sieve->meter, WORK_PER_CHILD))
        return 0;
    if (level < colors)
        return choose_uses(guide, level, parent, children);
    return fill_place(guide, level - colors, parent, children);
}

typedef struct walker {
    const mm_guide *guide;
    uint64_t enough, until;
    uint64_t skipped; /* the first codes, which are counted and not stored */
    mm_finds *finds;
} walker;

/* False if it ended early. */
static bool walk(const walker *w, unsigned level, const mm_branch *branch)
{
    mm_finds *finds = w->finds;
    if (level == w->guide->depth) {
        if (finds->stored < finds->capacity && finds->count >= w->skipped)
            finds->codes[finds->stored++] = mm_leaf(w->guide, branch);
        return ++finds->count < w->enough;
    }
    mm_branch children[MM_MAX_CHOICES];
    unsigned count = mm_guide_expand(w->guide, level, branch, children);
    for (unsigned i = 0; i < count; i++)
        if (!walk(w, level + 1, &children[i]))
            return false;
    return w->guide->sieve->meter.work < w->until;
}

void mm_guide_walk(const mm_guide *guide, uint64_t enough, uint64_t budget, mm_finds *finds)
{
    const mm_meter *meter = &guide->sieve->meter;
    walker w = {guide, enough, budget == MM_NO_BUDGET ? budget : meter->work + budget, 0, finds};
    finds->count = finds->stored = 0;
    finds->exact = walk(&w, 0, &MM_TRUNK) && !mm_stopped(meter);
}

void mm_guide_pick(const mm_guide *guide, uint64_t index, mm_packed *code)
{
    mm_finds finds = {.codes = code, .capacity = 1};
    walker w = {.guide = guide,
                .enough = index + 1,
                .until = MM_NO_BUDGET,
                .skipped = index,
                .finds = &finds};
    walk(&w, 0, &MM_TRUNK);
}

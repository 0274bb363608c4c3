/* Counting the codes that fit, exactly.
 *
 * Once the first places of a code are filled, two things decide how it can go on: its node in the
 * diagram of black pegs, and its *tally*, which is how often it has used each color. Uses beyond
 * those of any guess make no difference to a row, so the tally stops there, which keeps tallies
 * few.
 *
 * A table holds, for each node and tally, the number of ways to finish a code that fits. It is
 * filled from the last place back to the first. */
#include "solver/unlisted/unlisted.h"

/* A tally is a number with one digit for each color. */
typedef struct color_digit {
    unsigned top;
    size_t worth;
    bool stays; /* at the top, the color may be used again */
} color_digit;

typedef struct census {
    mm_sieve *sieve;
    color_digit digits[MM_MAX_COLORS];
    size_t tallies;
    uint64_t *ways; /* by node, then tally */
} census;

static color_digit digit_for(const mm_sieve *sieve, unsigned color)
{
    /* Without repeats the first use of a color matters, whatever was guessed. */
    unsigned top = mm_secret_repeats(sieve->demands->rules) ? 0 : 1;
    const unsigned most = sieve->most[color];
    for (size_t i = 0; i < sieve->count; i++)
        if (mm_nibble(sieve->rows[i].guess.counts, color) > top)
            top = mm_nibble(sieve->rows[i].guess.counts, color);
    return (color_digit){.top = top < most ? top : most, .stays = top < most};
}

/* False if the table would be too large. */
static bool plan_table(census *c, uint64_t most_cells)
{
    uint64_t nodes = mm_end_node(&c->sieve->blacks) + 1, tallies = 1;
    for (unsigned color = 0; color < c->sieve->colors; color++) {
        c->digits[color] = digit_for(c->sieve, color);
        c->digits[color].worth = (size_t)tallies;
        tallies *= c->digits[color].top + 1;
        if (nodes * tallies > most_cells)
            return false;
    }
    c->tallies = (size_t)tallies;
    return true;
}

static uint64_t *ways_from(const census *c, uint32_t node)
{
    return c->ways + node * c->tallies;
}

static bool counts_fit(const mm_sieve *sieve, uint64_t counts)
{
    for (size_t i = 0; i < sieve->count; i++)
        if (mm_shared(sieve->rows[i].guess.counts, counts) != sieve->rows[i].shared)
            return false;
    return true;
}

/* A whole code counts if its tally gives every row its shared pegs. */
static void fill_end(const census *c)
{
    uint64_t *ways = ways_from(c, mm_end_node(&c->sieve->blacks)), counts = 0;
    for (size_t tally = 0; tally < c->tallies; tally++) {
        ways[tally] = counts_fit(c->sieve, counts);
        /* Count up by one, carrying from color to color. */
        for (unsigned color = 0; color < c->sieve->colors; color++) {
            if (mm_nibble(counts, color) < c->digits[color].top) {
                counts += mm_one_of(color);
                break;
            }
            counts -= c->digits[color].top * mm_one_of(color);
        }
    }
}

/* Adds, for every tally, the ways that go on with one color. Within each stretch of tallies that
 * agree in the higher digits, those with this digit at its top come last. */
static void add_ways(const census *c, color_digit color, const uint64_t *later, uint64_t *ways)
{
    const size_t below_top = color.top * color.worth, stretch = below_top + color.worth;
    for (size_t start = 0, tallies = c->tallies; start < tallies; start += stretch) {
        for (size_t tally = start; tally < start + below_top; tally++)
            ways[tally] += later[tally + color.worth];
        for (size_t tally = start + below_top; color.stays && tally < start + stretch; tally++)
            ways[tally] += later[tally];
    }
}

static bool fill_table(const census *c)
{
    const mm_diagram *blacks = &c->sieve->blacks;
    fill_end(c);
    for (uint32_t node = mm_end_node(blacks); node-- > MM_ROOT;) {
        const uint32_t *exits = mm_exits(blacks, node);
        memset(ways_from(c, node), 0, c->tallies * sizeof *c->ways);
        for (unsigned color = 0; color < blacks->choices; color++)
            if (exits[color] != MM_NOWHERE)
                add_ways(c, c->digits[color], ways_from(c, exits[color]), ways_from(c, node));
        if (!mm_spend(&c->sieve->meter, c->tallies * blacks->choices / 4))
            return false;
    }
    return true;
}

/* The code that has `rank` lower ones among those that fit. */
static mm_packed code_at(const census *c, uint64_t rank)
{
    mm_packed code = {0, 0};
    uint32_t node = MM_ROOT;
    size_t tally = 0;
    for (unsigned place = 0; place < c->sieve->pegs; place++) {
        const uint32_t *exits = mm_exits(&c->sieve->blacks, node);
        for (unsigned color = 0; color < c->sieve->colors; color++) {
            const color_digit *own = &c->digits[color];
            bool at_top = mm_nibble(code.counts, color) >= own->top;
            if (exits[color] == MM_NOWHERE || (at_top && !own->stays))
                continue;
            size_t next = at_top ? tally : tally + own->worth;
            uint64_t ways = ways_from(c, exits[color])[next];
            if (rank < ways) {
                code = (mm_packed){code.pegs << 4 | color, code.counts + mm_one_of(color)};
                node = exits[color];
                tally = next;
                break;
            }
            rank -= ways;
        }
    }
    return code;
}

/* One code from each of as many equal stretches as there is room for. */
static void draw_codes(const census *c, mm_finds *finds)
{
    const uint64_t count = ways_from(c, MM_ROOT)[0];
    const uint32_t stored = count < finds->capacity ? (uint32_t)count : finds->capacity;
    uint64_t random = 0;
    for (uint32_t i = 0; i < stored; i++) {
        uint64_t from = count * i / stored, to = count * (i + 1) / stored;
        finds->codes[i] = code_at(c, from + mm_rng_next(&random) % (to - from));
    }
    finds->stored = stored;
    finds->count = count;
    finds->exact = true;
}

/* The caller frees `ways` either way. */
static bool make_table(census *c, uint64_t most_cells)
{
    mm_sieve *sieve = c->sieve;
    if (sieve->left_out || !plan_table(c, most_cells))
        return false;
    c->ways = mm_allocate(&sieve->meter,
                          (mm_end_node(&sieve->blacks) + 1) * c->tallies * sizeof *c->ways);
    return c->ways && fill_table(c);
}

bool mm_census_pick(mm_sieve *sieve, uint64_t most_cells, uint64_t index, mm_packed *code)
{
    census c = {.sieve = sieve};
    bool done = make_table(&c, most_cells);
    if (done)
        *code = code_at(&c, index);
    mm_free(c.ways);
    return done;
}

bool mm_take_census(mm_sieve *sieve, uint64_t most_cells, mm_finds *finds)
{
    census c = {.sieve = sieve};
    bool done = make_table(&c, most_cells);
    if (done)
        draw_codes(&c, finds);
    mm_free(c.ways);
    return done;
}

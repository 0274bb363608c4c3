/* The fewest rows that prove a fact. They do if no code fits them and breaks the fact.
 *
 * On a listed board, a set of bits has the codes that break the fact, and another those that fit a
 * row. Otherwise each choice of rows is a search. */
#include "solver/analysis/analysis.h"

#define LOGIC_BUDGET 125000000 /* in words of a set: about a quarter of a second */
/* The sets take at most 64 MB. */
#define MOST_SET_WORDS (UINT64_C(1) << 23)
/* About what a search takes at each effort, in words of a set. */
#define GLANCE_WORK 12000
#define LOOK_WORK 4000000

typedef struct prover_of_fact {
    const mm_solver *solver;
    const mm_rules *rules;
    mm_facts denial; /* the rules, and the opposite of the fact */
    mm_job job;
    mm_meter meter;
    uint64_t *sets; /* of `words` each, or NULL if the codes are not listed */
    size_t code_count, words;
} prover_of_fact;

/* ---- Facts ---- */

mm_facts mm_facts_of_rules(const mm_rules *rules)
{
    const bool repeats = mm_secret_repeats(rules);
    mm_facts facts = {0};
    for (unsigned peg = 0; peg < rules->pegs; peg++) {
        facts.possible[peg] = (uint16_t)mm_secret_colors(rules, peg);
        if (mm_count_bits(facts.possible[peg]) == 1)
            facts.certain |= facts.possible[peg];
    }
    for (unsigned peg = 0; peg < rules->pegs && !repeats; peg++)
        if (mm_count_bits(facts.possible[peg]) > 1)
            facts.possible[peg] &= (uint16_t)~facts.certain;
    if (!repeats && mm_count_bits(mm_secret_palette(rules)) == rules->pegs)
        facts.certain = (uint16_t)mm_secret_palette(rules);
    return facts;
}

static void add_fact(mm_facts *facts, mm_fact fact)
{
    const uint16_t color = (uint16_t)(1U << fact.color);
    for (unsigned peg = 0; peg < MM_MAX_PEGS; peg++)
        if (fact.kind == MM_CLUE_OUT || (fact.kind == MM_CLUE_NOT_AT && peg == fact.peg))
            facts->possible[peg] &= (uint16_t)~color;
    if (fact.kind == MM_CLUE_SETTLED)
        facts->possible[fact.peg] &= color;
    if (fact.kind == MM_CLUE_SETTLED || fact.kind == MM_CLUE_IN)
        facts->certain |= color;
}

static mm_fact opposite_of(mm_fact fact)
{
    static const uint8_t opposites[] = {[MM_CLUE_OUT] = MM_CLUE_IN,
                                        [MM_CLUE_IN] = MM_CLUE_OUT,
                                        [MM_CLUE_SETTLED] = MM_CLUE_NOT_AT,
                                        [MM_CLUE_NOT_AT] = MM_CLUE_SETTLED};
    return (mm_fact){opposites[fact.kind], fact.color, fact.peg};
}

bool mm_has_fact(const mm_facts *facts, mm_fact fact)
{
    mm_facts more = *facts;
    add_fact(&more, fact);
    return more.certain == facts->certain &&
           memcmp(more.possible, facts->possible, sizeof more.possible) == 0;
}

/* Moves on to the next choice among `rows`, and then to those of more rows. False past the last. */
static bool next_choice(mm_choice *choice, size_t rows)
{
    unsigned moved = choice->count;
    while (moved > 0 && choice->rows[moved - 1] == rows - 1 - (choice->count - moved))
        moved--;
    if (moved > 0)
        choice->rows[moved - 1]++;
    else if (choice->count < rows && choice->count < MM_MOST_CHOSEN)
        choice->count++;
    else
        return false;
    for (unsigned i = moved; i < choice->count; i++)
        choice->rows[i] = (uint16_t)(i ? choice->rows[i - 1] + 1 : 0);
    return true;
}

/* ---- The list ---- */

/* There is a set for each color at each peg, for each trait, and for each row. Only codes that
 * break the fact are listed. */
static uint64_t *set_at(const prover_of_fact *p, unsigned peg, unsigned color)
{
    return p->sets + (peg * p->rules->colors + color) * p->words;
}

static uint64_t *set_with_more(const prover_of_fact *p, unsigned color, unsigned than)
{
    return set_at(p, p->rules->pegs + than, color);
}

static uint64_t *row_set(const prover_of_fact *p, size_t row)
{
    return set_at(p, 2 * p->rules->pegs, 0) + row * p->words;
}

static void list_from(prover_of_fact *p, const mm_facts *kept, mm_code *code, unsigned peg,
                      unsigned used)
{
    if (peg == code->length) {
        if (kept->certain & ~used)
            return;
        const size_t word = p->code_count / 64;
        const uint64_t bit = UINT64_C(1) << p->code_count++ % 64;
        uint8_t uses[MM_MAX_COLORS] = {0};
        for (unsigned each = 0; each < peg; each++) {
            const unsigned color = code->pegs[each];
            set_at(p, each, color)[word] |= bit;
            set_with_more(p, color, uses[color]++)[word] |= bit;
        }
        return;
    }
    const unsigned barred = mm_secret_repeats(p->rules) ? 0 : used;
    for (unsigned left = kept->possible[peg] & ~barred; left; left &= left - 1) {
        code->pegs[peg] = (uint8_t)mm_lowest_bit(left);
        list_from(p, kept, code, peg + 1, used | 1U << code->pegs[peg]);
    }
}

/* The codes of one word that are in exactly `wanted` of the sets. */
static uint64_t in_exactly(const uint64_t *const *sets, unsigned count, size_t word,
                           unsigned wanted)
{
    uint64_t digits[4] = {0}, equal = UINT64_MAX; /* a binary number for each code */
    for (unsigned i = 0; i < count; i++) {
        uint64_t carry = sets[i][word];
        for (unsigned digit = 0; digit < 4; digit++) {
            digits[digit] ^= carry;
            carry &= ~digits[digit];
        }
    }
    for (unsigned digit = 0; digit < 4; digit++)
        equal &= wanted >> digit & 1 ? digits[digit] : ~digits[digit];
    return equal;
}

/* A code has a black peg for each place that it shares with the guess, and a key peg for each
 * trait. */
static void find_fitting(const prover_of_fact *p, const mm_row *row, uint64_t *set)
{
    const unsigned pegs = p->rules->pegs, black = row->feedback.black;
    const uint64_t *places[MM_MAX_PEGS], *traits[MM_MAX_PEGS];
    unsigned uses[MM_MAX_COLORS] = {0};
    for (unsigned peg = 0; peg < pegs; peg++) {
        const unsigned color = row->guess.pegs[peg];
        places[peg] = set_at(p, peg, color);
        traits[peg] = set_with_more(p, color, uses[color]++);
    }
    for (size_t word = 0; 64 * word < p->code_count; word++)
        set[word] = in_exactly(places, pegs, word, black) &
                    in_exactly(traits, pegs, word, black + row->feedback.white);
}

/* Does nothing if there are too many codes or rows. */
static void list_codes(prover_of_fact *p)
{
    const mm_rules *rules = p->rules;
    const size_t rows = p->solver->turns;
    const uint64_t words = mm_code_count(rules) / 64 + 1,
                   sets = (size_t)2 * rules->pegs * rules->colors + rows;
    if (!mm_is_listed(rules) || sets * words > MOST_SET_WORDS)
        return;
    p->words = (size_t)words;
    p->sets = mm_calloc((size_t)(sets * words), sizeof *p->sets);
    if (!p->sets) {
        mm_stop(&p->meter, MM_ERR_MEMORY);
        return;
    }
    list_from(p, &p->denial, &(mm_code){.length = (uint8_t)rules->pegs}, 0, 0);
    for (size_t row = 0; row < rows && mm_spend(&p->meter, p->code_count); row++)
        find_fitting(p, &p->solver->rows[row], row_set(p, row));
}

/* ---- Whether a code fits the chosen rows and breaks the fact. Once the job is stopped, one may.
 * ---- */

static bool list_has_code(prover_of_fact *p, const mm_choice *choice)
{
    uint64_t bits = 0;
    size_t word = 0;
    for (; !bits && 64 * word < p->code_count; word++) {
        bits = mm_all_lanes((uint32_t)(p->code_count - 64 * word));
        for (unsigned i = 0; i < choice->count; i++)
            bits &= row_set(p, choice->rows[i])[word];
    }
    return !mm_spend(&p->meter, 64 + 2 * word) || bits;
}

/* A search that stays open stops the job, since fewer rows might have done. */
static bool search_finds_code(prover_of_fact *p, const mm_choice *choice)
{
    mm_row chosen[MM_MOST_CHOSEN];
    mm_packed code;
    for (unsigned i = 0; i < choice->count; i++)
        chosen[i] = p->solver->rows[choice->rows[i]];
    mm_demands demands = {p->rules, chosen, choice->count, .required = p->denial.certain};
    for (unsigned peg = 0; peg < p->rules->pegs; peg++)
        demands.banned[peg] = (uint16_t)~p->denial.possible[peg];
    mm_status status = MM_ERR_TOO_LARGE;
    if (mm_spend(&p->meter, GLANCE_WORK))
        status = mm_fit_any(&demands, &(mm_settings){0}, MM_GLANCE, &code);
    if (status == MM_ERR_TOO_LARGE && mm_spend(&p->meter, LOOK_WORK))
        status = mm_fit_any(&demands, &(mm_settings){0}, MM_LOOK, &code);
    if (status && status != MM_ERR_CONTRADICTION)
        mm_stop(&p->meter, status);
    return status != MM_ERR_CONTRADICTION;
}

mm_status mm_find_proof(const mm_solver *solver, mm_fact fact, mm_choice *choice)
{
    prover_of_fact p = {solver, &solver->rules, .sets = NULL};
    p.meter = mm_job_begin(&p.job, &solver->settings, LOGIC_BUDGET);
    for (unsigned peg = 0; peg < p.rules->pegs; peg++)
        p.denial.possible[peg] = (uint16_t)mm_secret_colors(p.rules, peg);
    add_fact(&p.denial, opposite_of(fact));
    list_codes(&p);
    *choice = (mm_choice){0};
    while (!mm_stopped(&p.meter) && (p.sets ? list_has_code : search_finds_code)(&p, choice))
        if (!next_choice(choice, solver->turns))
            mm_stop(&p.meter, MM_ERR_TOO_LARGE);
    mm_free(p.sets);
    return mm_job_status(&p.job);
}

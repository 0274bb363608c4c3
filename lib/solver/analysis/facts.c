/* What the rows prove about single colors and pegs.
 *
 * A fact is proved if no candidate contradicts it. Where only a sample is at hand, a search must
 * also show that nothing fits the opposite. */
#include "solver/analysis/analysis.h"

/* After this many searches that settled nothing, the others are shorter. */
#define MAX_VAIN_LOOKS 3

typedef struct fact_finder {
    const mm_solver *solver;
    /* The pegs of a draft, packed, and 15 for each that is filled. What is found out about a place
     * holds for the candidates that agree with the draft in all other places. */
    uint64_t draft, filled;
    uint16_t seen[MM_MAX_PEGS]; /* by place, the colors that a known candidate has there */
    uint16_t always;            /* the colors that every known candidate has */
    unsigned vain_looks;
    mm_facts facts;
    mm_status status;
} fact_finder;

static void note_candidate(fact_finder *p, mm_packed code)
{
    uint64_t clashes = (code.pegs ^ p->draft) & p->filled;
    if (mm_differing(clashes, 0) > 1)
        return;
    const bool agrees = !clashes;
    unsigned colors = 0;
    for (unsigned place = p->solver->rules.pegs; place-- > 0; code.pegs >>= 4, clashes >>= 4) {
        unsigned color = 1U << (code.pegs & 15);
        if (agrees || (clashes & 15))
            p->seen[place] |= (uint16_t)color;
        colors |= color;
    }
    p->always &= (uint16_t)colors;
}

/* As mm_fit_any(). A code that is found counts as a candidate from then on. */
static mm_status look_for(fact_finder *p, const mm_demands *demands)
{
    mm_packed witness;
    if (p->status)
        return p->status;
    mm_effort effort = p->vain_looks < MAX_VAIN_LOOKS ? MM_SEARCH : MM_LOOK;
    mm_status status = mm_fit_any(demands, &p->solver->settings, effort, &witness);
    if (status == MM_SUCCESS)
        note_candidate(p, witness);
    else if (status == MM_ERR_TOO_LARGE)
        p->vain_looks++;
    else if (status != MM_ERR_CONTRADICTION)
        p->status = status;
    return status;
}

/* Looks for a code with one of these colors in the place. If there is none, they are ruled out. */
static mm_status try_colors(fact_finder *p, unsigned place, unsigned colors)
{
    mm_demands demands = mm_demands_of(p->solver);
    for (unsigned pegs = p->solver->rules.pegs, i = 0; i < pegs; i++)
        if (mm_nibble(p->filled, i))
            demands.banned[pegs - 1 - i] = (uint16_t)(~(1U << mm_nibble(p->draft, i)));
    demands.banned[place] = (uint16_t)~colors;
    mm_status status = look_for(p, &demands);
    if (status == MM_ERR_CONTRADICTION)
        p->facts.possible[place] &= (uint16_t)~colors;
    return status;
}

static unsigned in_doubt(const fact_finder *p, unsigned place)
{
    return p->facts.possible[place] & ~(unsigned)p->seen[place];
}

/* One search usually rules out all doubtful colors. If it is cut short, each gets its own. */
static void settle_place(fact_finder *p, unsigned place)
{
    mm_status status = MM_SUCCESS;
    while (in_doubt(p, place) && status == MM_SUCCESS)
        status = try_colors(p, place, in_doubt(p, place));
    for (unsigned color = 0; color < p->solver->rules.colors; color++)
        if ((in_doubt(p, place) >> color & 1) &&
            try_colors(p, place, 1U << color) == MM_ERR_TOO_LARGE)
            p->facts.exact = false;
}

static void settle_color(fact_finder *p, unsigned color)
{
    mm_demands without = mm_demands_of(p->solver);
    for (unsigned place = 0; place < p->solver->rules.pegs; place++)
        without.banned[place] = (uint16_t)(1U << color);
    mm_status status = look_for(p, &without);
    if (status == MM_ERR_CONTRADICTION)
        p->facts.certain |= (uint16_t)(1U << color);
    if (status == MM_ERR_TOO_LARGE)
        p->facts.exact = false;
}

static void prove_beyond_the_sample(fact_finder *p)
{
    const mm_rules *rules = &p->solver->rules;
    for (unsigned place = 0; place < rules->pegs; place++) {
        p->facts.possible[place] = (uint16_t)((1U << rules->colors) - 1);
        settle_place(p, place);
    }
    for (unsigned color = 0; color < rules->colors; color++)
        if (p->always >> color & 1)
            settle_color(p, color);
}

static void find_facts(fact_finder *p)
{
    const mm_solver *solver = p->solver;
    p->facts = (mm_facts){.exact = true, .known = true};
    for (uint32_t i = 0; i < solver->candidates.pool.count; i++)
        note_candidate(p, mm_candidate(solver, i));
    if (mm_has_all_candidates(solver)) {
        for (unsigned place = 0; place < solver->rules.pegs; place++)
            p->facts.possible[place] = p->seen[place];
        p->facts.certain = p->always;
    } else {
        prove_beyond_the_sample(p);
    }
}

mm_status mm_update_facts(mm_solver *solver)
{
    mm_status status = mm_update_candidates(solver);
    if (status || solver->facts.known)
        return status;
    fact_finder p = {.solver = solver, .always = UINT16_MAX};
    find_facts(&p);
    if (!p.status)
        solver->facts = p.facts;
    return p.status;
}

/* Works out `possible` and `exact`: for each place, among the candidates that agree with a valid
 * draft in the other places. */
static mm_status draft_facts(mm_solver *solver, const mm_code *draft, mm_facts *facts)
{
    fact_finder p = {.solver = solver};
    for (unsigned place = 0; place < draft->length; place++) {
        const bool filled = draft->pegs[place] != MM_UNFILLED;
        p.draft = p.draft << 4 | (filled ? draft->pegs[place] : 0U);
        p.filled = p.filled << 4 | (filled ? 15U : 0U);
    }
    p.status = p.filled ? mm_update_candidates(solver) : mm_update_facts(solver);
    if (!p.status && p.filled)
        find_facts(&p);
    *facts = p.filled ? p.facts : solver->facts;
    return p.status;
}

mm_status mm_solver_possible(mm_solver *solver, uint32_t masks[MM_MAX_PEGS], bool *exact,
                             mm_error *error)
{
    mm_status status = solver && masks && exact ? mm_update_facts(solver) : MM_ERR_ARGUMENT;
    if (!status) {
        for (unsigned place = 0; place < MM_MAX_PEGS; place++)
            masks[place] = solver->facts.possible[place];
        *exact = solver->facts.exact;
    }
    return mm_report(error, status);
}

/* ---- The colors that may go into each hole of a half-filled guess ---- */

static mm_status check_draft(const mm_rules *rules, const mm_code *draft, mm_error *error)
{
    mm_code filled = *draft;
    for (unsigned place = 0; place < rules->pegs; place++)
        if (filled.pegs[place] == MM_UNFILLED)
            filled.pegs[place] = 0;
    return mm_check_shape(rules, &filled, error);
}

/* Outside hard mode only a repeat can be in the way, for there are always enough colors to fill the
 * other holes. */
static uint16_t free_choices(const mm_rules *rules, const mm_code *draft, unsigned place)
{
    unsigned left = (1U << rules->colors) - 1;
    for (unsigned other = 0; (rules->flags & MM_RULE_NO_REPEATS) && other < rules->pegs; other++) {
        if (other == place || draft->pegs[other] == MM_UNFILLED)
            continue;
        if (!(left >> draft->pegs[other] & 1))
            return 0;
        left &= ~(1U << draft->pegs[other]);
    }
    return (uint16_t)left;
}

mm_status mm_solver_choices(mm_solver *solver, const mm_code *draft, uint32_t masks[MM_MAX_PEGS],
                            bool *exact, mm_error *error)
{
    if (!solver || !draft || !masks || !exact)
        return mm_report(error, MM_ERR_ARGUMENT);
    const mm_rules *rules = &solver->rules;
    mm_status status = check_draft(rules, draft, error);
    if (status)
        return status;
    mm_facts facts = {.exact = true};
    if (rules->flags & MM_RULE_HARD)
        status = draft_facts(solver, draft, &facts);
    else
        for (unsigned place = 0; place < rules->pegs; place++)
            facts.possible[place] = free_choices(rules, draft, place);
    if (!status) {
        for (unsigned place = 0; place < MM_MAX_PEGS; place++)
            masks[place] = facts.possible[place];
        *exact = facts.exact;
    }
    return mm_report(error, status);
}

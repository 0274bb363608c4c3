/* A clue is proved if no candidate contradicts it. Where only a sample is at hand, a short search
 * must also show that nothing fits the opposite. */
#include "solver/candidates.h"

#include <stdio.h>

typedef struct prover {
    const mm_solver *solver;
    uint16_t seen[MM_MAX_PEGS]; /* by place, the colors that a candidate has there */
    unsigned somewhere, always; /* the colors that some candidate has, and that every one has */
    unsigned out, settled_colors, settled_pegs; /* proved so far */
    mm_status status;
} prover;

static void gather(prover *p)
{
    const unsigned pegs = p->solver->rules.pegs;
    p->always = UINT16_MAX;
    for (uint32_t i = 0; i < p->solver->finds.stored; i++) {
        uint64_t code = mm_candidate(p->solver, i).pegs;
        unsigned colors = 0;
        for (unsigned place = pegs; place-- > 0; code >>= 4) {
            p->seen[place] |= (uint16_t)(1U << (code & 15));
            colors |= 1U << (code & 15);
        }
        p->somewhere |= colors;
        p->always &= colors;
    }
}

/* Also false for what follows from an earlier clue. */
static bool seems_true(const prover *p, const mm_clue *clue)
{
    unsigned color = 1U << clue->color;
    switch (clue->kind) {
    case MM_CLUE_OUT:
        return !(p->somewhere & color);
    case MM_CLUE_IN:
        return p->always & ~p->settled_colors & color;
    case MM_CLUE_SETTLED:
        return p->seen[clue->peg] == color;
    default:
        return !((p->seen[clue->peg] | p->out) & color) && !(p->settled_pegs >> clue->peg & 1);
    }
}

static bool is_proved(prover *p, const mm_clue *clue)
{
    if (mm_has_all_candidates(p->solver))
        return true;
    mm_demands opposite = mm_demands_of(p->solver);
    uint16_t color = (uint16_t)(1U << clue->color);
    if (clue->kind == MM_CLUE_OUT || clue->kind == MM_CLUE_NOT_AT)
        opposite.required = color;
    for (unsigned place = 0; place < p->solver->rules.pegs; place++)
        if (clue->kind == MM_CLUE_IN || (clue->kind == MM_CLUE_SETTLED && place == clue->peg))
            opposite.banned[place] = color;
    if (clue->kind == MM_CLUE_NOT_AT)
        opposite.banned[clue->peg] = (uint16_t)~color;
    mm_packed witness;
    mm_status status = mm_fit_any(&opposite, &p->solver->settings, MM_GLANCE, &witness);
    if (status != MM_ERR_CONTRADICTION && status != MM_ERR_TOO_LARGE)
        p->status = status;
    return status == MM_ERR_CONTRADICTION;
}

static void put_in_words(const mm_rules *rules, mm_clue *clue)
{
    char symbol[] = {mm_color_symbol(rules, clue->color), '\0'};
    const char *name = mm_color_name(rules, clue->color);
    name = name ? name : symbol;
    if (clue->kind == MM_CLUE_OUT || clue->kind == MM_CLUE_IN)
        snprintf(clue->message, sizeof clue->message, "The secret has %s %s.",
                 clue->kind == MM_CLUE_OUT ? "no" : "at least one", name);
    else
        snprintf(clue->message, sizeof clue->message, "Peg %u is %s%s.", clue->peg + 1,
                 clue->kind == MM_CLUE_NOT_AT ? "not " : "", name);
}

/* Notes a clue that is proved, so that what follows from it is not told as well. */
static void note_told(prover *p, const mm_clue *clue)
{
    if (clue->kind == MM_CLUE_OUT)
        p->out |= 1U << clue->color;
    if (clue->kind == MM_CLUE_SETTLED) {
        p->settled_colors |= 1U << clue->color;
        p->settled_pegs |= 1U << clue->peg;
    }
}

/* Goes through the clues of one kind, and passes over `*skip` of those that are proved. */
static bool find_of_kind(prover *p, mm_clue_kind kind, size_t *skip, mm_clue *found)
{
    const mm_rules *rules = &p->solver->rules;
    bool about_a_peg = kind == MM_CLUE_SETTLED || kind == MM_CLUE_NOT_AT;
    for (uint32_t peg = 0; peg < (about_a_peg ? rules->pegs : 1); peg++) {
        for (uint32_t color = 0; color < rules->colors && !p->status; color++) {
            mm_clue clue = {.kind = kind, .color = color, .peg = peg};
            if (!seems_true(p, &clue) || !is_proved(p, &clue))
                continue;
            if (*skip == 0) {
                put_in_words(rules, &clue);
                *found = clue;
                return true;
            }
            --*skip;
            note_told(p, &clue);
        }
    }
    return false;
}

static mm_status find_clue(prover *p, size_t index, mm_clue *found)
{
    /* Each kind comes before those that it makes needless. */
    static const mm_clue_kind kinds[] = {MM_CLUE_OUT, MM_CLUE_SETTLED, MM_CLUE_IN, MM_CLUE_NOT_AT};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (find_of_kind(p, kinds[i], &index, found))
            return MM_SUCCESS;
    return p->status ? p->status : MM_ERR_NOT_FOUND;
}

mm_status mm_solver_clue(mm_solver *solver, size_t index, mm_clue *clue, mm_error *error)
{
    mm_status status = solver && clue ? mm_update_candidates(solver) : MM_ERR_ARGUMENT;
    if (status)
        return mm_report(error, status);
    prover p = {.solver = solver};
    gather(&p);
    status = find_clue(&p, index, clue);
    if (status == MM_ERR_NOT_FOUND)
        return MM_FAIL(error, status, "The rows prove nothing %sabout a single color or peg yet.",
                       index ? "more " : "");
    return mm_report(error, status);
}

/* The facts that the rows prove, one at a time and in words. */
#include "solver/analysis/analysis.h"

/* What a clue keeps in its reserved words. Only the next three functions touch them. */
enum { OBVIOUS, FURTHER_PEGS };

static void set_details(mm_clue *clue, unsigned count, bool obvious)
{
    clue->reserved[FURTHER_PEGS] = count > 1 ? count - 1 : 0;
    clue->reserved[OBVIOUS] = obvious;
}

uint32_t mm_clue_count(const mm_clue *clue)
{
    const bool counts = clue && (clue->kind == MM_CLUE_IN || clue->kind == MM_CLUE_AT_MOST);
    return counts ? 1 + clue->reserved[FURTHER_PEGS] : 0;
}

bool mm_clue_obvious(const mm_clue *clue)
{
    return clue && clue->reserved[OBVIOUS];
}

static bool is_settled(const mm_facts *facts, unsigned place, unsigned color)
{
    return facts->possible[place] == 1U << color;
}

static bool has_clue(const mm_clue_set *set, const mm_clue *clue)
{
    return set->colors[clue->kind][clue->peg] >> clue->color & 1;
}

static void add_clue(mm_clue_set *set, mm_fact fact)
{
    set->colors[fact.kind][fact.peg] |= (uint16_t)(1U << fact.color);
}

/* Also false for what follows from a clue of an earlier kind. */
static bool is_worth_telling(const mm_solver *solver, const mm_clue *clue)
{
    const mm_facts *facts = &solver->facts;
    const unsigned color = 1U << clue->color, here = facts->possible[clue->peg];
    bool somewhere = false, settled_somewhere = false;
    for (unsigned place = 0; place < solver->rules.pegs; place++) {
        somewhere |= (facts->possible[place] & color) != 0;
        settled_somewhere |= is_settled(facts, place, clue->color);
    }
    switch (clue->kind) {
    case MM_CLUE_OUT:
        return !somewhere;
    case MM_CLUE_SETTLED:
        return is_settled(facts, clue->peg, clue->color);
    case MM_CLUE_IN:
        return (facts->certain & color) && !settled_somewhere;
    default:
        return somewhere && !(here & color) && !is_settled(facts, clue->peg, mm_lowest_bit(here));
    }
}

bool mm_row_shows(const mm_row *row, mm_fact fact)
{
    const unsigned pegs = row->guess.length, scored = row->feedback.black + row->feedback.white;
    unsigned others = 0;
    for (unsigned peg = 0; peg < pegs; peg++)
        others += row->guess.pegs[peg] != fact.color;
    switch (fact.kind) {
    case MM_CLUE_OUT:
        return mm_row_excludes(row, fact.color);
    case MM_CLUE_IN:
        return scored > others;
    case MM_CLUE_SETTLED:
        return row->feedback.black == pegs;
    default:
        return row->feedback.black == 0 && row->guess.pegs[fact.peg] == fact.color;
    }
}

static unsigned pegs_for(const mm_rules *rules, unsigned kind)
{
    return kind == MM_CLUE_SETTLED || kind == MM_CLUE_NOT_AT ? rules->pegs : 1;
}

static void look_at_new_rows(mm_solver *solver)
{
    const mm_rules *rules = &solver->rules;
    for (; solver->rows_seen < solver->turns; solver->rows_seen++) {
        const mm_row *row = &solver->rows[solver->rows_seen];
        for (mm_fact fact = {0}; fact.kind <= MM_CLUE_NOT_AT; fact.kind++)
            for (fact.peg = 0; fact.peg < pegs_for(rules, fact.kind); fact.peg++)
                for (fact.color = 0; fact.color < rules->colors; fact.color++)
                    if (mm_row_shows(row, fact))
                        add_clue(&solver->obvious, fact);
    }
}

/* A place among digits is spelled out, since "Digit 1 is not 3" has two readings. */
static void put_place(mm_writer *out, const mm_rules *rules, uint32_t peg)
{
    if (mm_speaks_of_digits(rules))
        mm_write(out, "The %s %s", mm_ordinal(peg), mm_terms_of(rules)->peg);
    else
        mm_write(out, "Peg %u", (unsigned)peg + 1);
}

static void put_in_words(const mm_rules *rules, mm_clue *clue)
{
    mm_writer out = mm_writer_open(clue->message, sizeof clue->message);
    const mm_look look = mm_look_of(rules, clue->color);
    const char symbol[] = {look.symbol, '\0'}, *name = look.hue ? look.hue->name : symbol;
    const char *hole = look.hue == &mm_palette[MM_HUE_EMPTY] ? " hole" : "";
    const unsigned count = mm_clue_count(clue);
    if (clue->kind == MM_CLUE_OUT) {
        mm_write(&out, "The secret has no %s%s.", name, hole);
    } else if (count) {
        mm_write(&out, "The secret has at %s %s %s%s%s.",
                 clue->kind == MM_CLUE_IN ? "least" : "most", mm_numeral(count), name, hole,
                 mm_plural(count, "s"));
    } else {
        put_place(&out, rules, clue->peg);
        mm_write(&out, " is %s%s.", clue->kind == MM_CLUE_NOT_AT ? "not " : "", name);
    }
}

mm_clue mm_clue_of(const mm_rules *rules, mm_fact fact, unsigned count)
{
    mm_clue clue = {.kind = (mm_clue_kind)fact.kind, .color = fact.color, .peg = fact.peg};
    set_details(&clue, count, false);
    put_in_words(rules, &clue);
    return clue;
}

/* Goes through the clues of one kind that are `obvious` or are not, and passes over the first
 * `*skip`. */
static bool find_of_kind(const mm_solver *solver, mm_clue_kind kind, bool obvious, size_t *skip,
                         mm_clue *found)
{
    const mm_facts by_the_rules = mm_facts_of_rules(&solver->rules);
    for (uint32_t peg = 0; peg < pegs_for(&solver->rules, kind); peg++) {
        for (uint32_t color = 0; color < solver->rules.colors; color++) {
            mm_clue clue = {.kind = kind, .color = color, .peg = peg};
            if (!is_worth_telling(solver, &clue) || has_clue(&solver->obvious, &clue) != obvious ||
                mm_has_fact(&by_the_rules, mm_fact_of(&clue)))
                continue;
            if (*skip == 0) {
                *found = clue;
                set_details(found, 1, obvious);
                return true;
            }
            --*skip;
        }
    }
    return false;
}

mm_status mm_solver_clue(mm_solver *solver, size_t index, mm_clue *clue, mm_error *error)
{
    static const mm_clue_kind kinds[] = {MM_CLUE_OUT, MM_CLUE_SETTLED, MM_CLUE_IN, MM_CLUE_NOT_AT};
    mm_status status = solver && clue ? mm_update_facts(solver) : MM_ERR_ARGUMENT;
    if (status)
        return mm_report(error, status);
    look_at_new_rows(solver);
    size_t skip = index;
    for (int obvious = 0; obvious <= 1; obvious++) {
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
            if (find_of_kind(solver, kinds[i], obvious, &skip, clue)) {
                put_in_words(&solver->rules, clue);
                return mm_report(error, MM_SUCCESS);
            }
        }
    }
    const mm_terms *terms = mm_terms_of(&solver->rules);
    const char *more = skip < index ? "more " : "";
    if (!solver->facts.exact)
        return MM_FAIL(error, MM_ERR_NOT_FOUND,
                       "The search was cut short: the rows may prove something %sthat it missed.",
                       more);
    return MM_FAIL(error, MM_ERR_NOT_FOUND, "The rows prove nothing %sabout a single %s or %s yet.",
                   more, terms->color, mm_speaks_of_digits(&solver->rules) ? "place" : terms->peg);
}

/* ---- Telling each clue once ---- */

static mm_status find_untold(mm_solver *solver, const mm_clue_set *told, mm_clue *clue,
                             mm_error *error)
{
    for (size_t i = 0;; i++) {
        mm_clue found;
        const mm_status status = mm_solver_clue(solver, i, &found, error);
        if (status)
            return status;
        if (!has_clue(told, &found)) {
            *clue = found;
            return MM_SUCCESS;
        }
    }
}

mm_status mm_solver_next_clue(mm_solver *solver, mm_clue *clue, bool *news, mm_error *error)
{
    const mm_status status = solver && clue ? find_untold(solver, &solver->told, clue, error)
                                            : mm_report(error, MM_ERR_ARGUMENT);
    if (status)
        return status;
    add_clue(&solver->told, mm_fact_of(clue));
    if (news)
        *news = !mm_clue_obvious(clue);
    return MM_SUCCESS;
}

mm_status mm_game_next_clue(mm_game *game, mm_solver *solver, mm_clue *clue, mm_error *error)
{
    mm_status status =
        clue ? mm_solver_set_game(solver, game, error) : mm_report(error, MM_ERR_ARGUMENT);
    if (status)
        return status;
    mm_clue_set told = {0};
    told.colors[MM_CLUE_OUT][0] = told.colors[MM_CLUE_IN][0] = game->clues[0];
    for (size_t peg = 0; peg < game->rules.pegs; peg++)
        told.colors[MM_CLUE_SETTLED][peg] = told.colors[MM_CLUE_NOT_AT][peg] = game->clues[1 + peg];
    status = find_untold(solver, &told, clue, error);
    if (status)
        return status;
    const bool is_of_peg = clue->kind == MM_CLUE_SETTLED || clue->kind == MM_CLUE_NOT_AT;
    game->clues[is_of_peg ? 1 + clue->peg : 0] |= (uint16_t)(1U << clue->color);
    if (!mm_clue_obvious(clue))
        mm_game_note_hint(game);
    return MM_SUCCESS;
}

/* ---- The rows behind a clue ---- */

mm_status mm_solver_clue_rows(mm_solver *solver, const mm_clue *clue, size_t *rows, size_t capacity,
                              size_t *count, bool *exact, mm_error *error)
{
    if (!solver || !clue || !count || (!rows && capacity) ||
        (unsigned)clue->kind > MM_CLUE_NOT_AT || mm_clue_count(clue) > 1 ||
        clue->color >= solver->rules.colors || clue->peg >= solver->rules.pegs)
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_status status = mm_update_facts(solver);
    if (status || !mm_has_fact(&solver->facts, mm_fact_of(clue)))
        return mm_report(error, status ? status : MM_ERR_NOT_FOUND);
    mm_choice choice;
    status = mm_find_proof(solver, mm_fact_of(clue), &choice);
    if (status && status != MM_ERR_TOO_LARGE)
        return mm_report(error, status);
    const bool found = !status;
    *count = found ? choice.count : solver->turns;
    for (size_t i = 0; i < *count && i < capacity; i++)
        rows[i] = found ? choice.rows[i] : i;
    if (exact)
        *exact = found;
    return mm_succeed(error);
}

size_t mm_clue_render(const mm_clue *clue, const size_t *rows, size_t count, bool exact, char *buf,
                      size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!clue || (!rows && count) || !memchr(clue->message, '\0', sizeof clue->message))
        return 0;
    mm_write(&out, "%s", clue->message);
    if (count && !exact) {
        mm_write(&out, " The rows together show that.");
    } else if (count) {
        mm_write(&out, " Row%s ", mm_plural(count, "s"));
        for (size_t i = 0; i < count; i++)
            mm_write(&out, "%s%zu", mm_joint(i, count, " and "), rows[i] + 1);
        mm_write(&out, " show%s that.", count == 1 ? "s" : "");
    }
    return out.length;
}

/* What the rows prove, as steps and their parts. */
#include "solver/reasons/reasons.h"

#define REASONS_BUDGET 300000000 /* about a second */
/* On a large board, the steps stop where a reader would. */
#define MOST_CODES_TOLD_IN_FULL 100000
#define MOST_WORDS 1100
#define SUPPOSITIONS_FOR_MOST_WORDS 40

typedef struct told_step {
    const mm_deduction *parts;
    const char *text;
} told_step;

struct mm_reasons {
    told_step *steps; /* and after them the conclusion */
    size_t count;
    mm_level level;
    bool exact;
    /* What the steps point to. */
    mm_deduction *parts;
    mm_clue *facts;
    char *text;
};

/* ---- The goal ---- */

/* The settled pegs, and unless that is all of them the colors that are in or out. */
static void set_goal(const mm_solver *solver, mm_goal *goal)
{
    const mm_rules *rules = &solver->rules;
    const mm_facts *facts = &solver->facts, by_the_rules = mm_facts_of_rules(rules);
    const bool is_solved = solver->candidates.exact && solver->candidates.count == 1;
    *goal = (mm_goal){0};
    for (uint32_t i = 0; i < solver->candidates.pool.count; i++) {
        const mm_code secret = mm_unpack(mm_candidate(solver, i), rules->pegs);
        mm_note_secret(rules, &secret, goal);
    }
    goal->has_seen_all = mm_has_all_candidates(solver);
    for (uint8_t color = 0; color < rules->colors; color++) {
        const mm_fact in = {MM_CLUE_IN, color, 0}, out = {MM_CLUE_OUT, color, 0};
        for (uint8_t peg = 0; peg < rules->pegs; peg++)
            if (mm_has_fact(facts, (mm_fact){MM_CLUE_SETTLED, color, peg}))
                goal->wanted[mm_claim_at(color, peg)] = MM_TRUE;
        if (!is_solved && mm_has_fact(facts, in) && !mm_has_fact(&by_the_rules, in))
            goal->wanted[mm_claim_more(color, 0)] = MM_TRUE;
        if (!is_solved && mm_has_fact(facts, out) && !mm_has_fact(&by_the_rules, out))
            goal->wanted[mm_claim_more(color, 0)] = MM_FALSE;
    }
}

/* ---- Parts ---- */

typedef struct part_maker {
    const mm_reasoner *r;
    mm_deduction *next_part;
    mm_clue *next_fact;
} part_maker;

static const mm_clue *add_fact_of(part_maker *maker, const mm_finding *finding)
{
    const bool holds = finding->truth == MM_TRUE;
    mm_fact fact = {holds ? MM_CLUE_SETTLED : MM_CLUE_NOT_AT,
                    (uint8_t)mm_claim_color(finding->claim),
                    (uint8_t)mm_claim_number(finding->claim)};
    unsigned count = 0;
    if (!mm_claims_a_peg(finding->claim)) {
        count = holds ? fact.peg + 1U : fact.peg;
        fact.kind = holds ? MM_CLUE_IN : MM_CLUE_AT_MOST;
        fact.kind = count ? fact.kind : MM_CLUE_OUT;
        fact.peg = 0;
    }
    *maker->next_fact = mm_clue_of(maker->r->rules, fact, count);
    return maker->next_fact++;
}

static void add_news(part_maker *maker, const mm_reasoning_move *move, mm_deduction *part)
{
    part->facts = maker->next_fact;
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++)
        if (maker->r->findings[i].is_needed)
            add_fact_of(maker, &maker->r->findings[i]);
    part->fact_count = (size_t)(maker->next_fact - part->facts);
}

static void add_counting(part_maker *maker, const mm_reasoning_move *move, mm_deduction *part)
{
    part->uses = maker->next_fact;
    for (; part->use_count < move->uses; part->use_count++)
        add_fact_of(maker, mm_used(maker->r, move, (unsigned)part->use_count));
    add_news(maker, move, part);
}

/* Makes parts of the moves up to the `end`, or to the one that closes an open supposition. */
static const uint16_t *add_parts(part_maker *maker, const uint16_t *at, const uint16_t *end,
                                 const mm_deduction **link)
{
    for (; at < end && maker->r->moves[*at].kind != MM_CONCLUDING; at++) {
        const mm_reasoning_move *move = &maker->r->moves[*at];
        mm_deduction *part = maker->next_part++;
        *part = (mm_deduction){.row = mm_has_row(move) ? maker->r->row_numbers[move->count->subject]
                                                       : MM_NO_ROW};
        *link = part;
        link = &part->next;
        if (move->kind != MM_SUPPOSING) {
            add_counting(maker, move, part);
            continue;
        }
        part->supposed = add_fact_of(maker, &maker->r->findings[move->first_finding]);
        at = add_parts(maker, at + 1, end, &part->parts);
        add_news(maker, &maker->r->moves[*at], part);
    }
    return at;
}

/* ---- Steps ---- */

typedef struct solution {
    mm_reasoner r;
    mm_script script;
    uint64_t left; /* secrets that fit, or 0 if that is not known */
    mm_ending ending;
} solution;

static void cut_to_most_words(solution *s)
{
    size_t words = 0;
    for (unsigned i = 0; i < s->script.count; i = mm_end_of_step(&s->r, &s->script, i)) {
        char text[8 * MOST_WORDS];
        mm_writer out = mm_writer_open(text, sizeof text);
        mm_put_step(&out, &s->r, &s->script, i);
        for (const char *at = text; at; at = strchr(at + 1, ' '))
            words++;
        if (words > MOST_WORDS) {
            s->script.count = i;
            s->ending = MM_TOO_MANY_WORDS;
            return;
        }
    }
}

/* Each text ends with a zero. Until there is room for them, this only measures. */
static size_t write_texts(const solution *s, mm_reasons *made, size_t size)
{
    mm_writer out = mm_writer_open(made->text, size);
    made->count = 0;
    for (unsigned i = 0;; i = mm_end_of_step(&s->r, &s->script, i), made->count++) {
        if (made->text)
            made->steps[made->count].text = made->text + out.length;
        if (i == s->script.count)
            break;
        mm_put_step(&out, &s->r, &s->script, i);
        mm_put(&out, '\0');
    }
    mm_put_conclusion(&out, &s->r, &s->script, s->left, s->ending);
    return out.length + 1;
}

static bool make_steps(const solution *s, mm_reasons *made)
{
    const mm_script *script = &s->script;
    size_t facts = 1;
    for (unsigned i = 0; i < script->count; i++)
        facts += (size_t)s->r.moves[script->moves[i]].uses + s->r.moves[script->moves[i]].findings;
    const size_t size = write_texts(s, made, 0);
    made->steps = mm_calloc(made->count + 1, sizeof *made->steps);
    made->parts = mm_malloc((script->count + 1) * sizeof *made->parts);
    made->facts = mm_malloc(facts * sizeof *made->facts);
    made->text = mm_malloc(size);
    if (!made->steps || !made->parts || !made->facts || !made->text)
        return false;
    write_texts(s, made, size);
    part_maker maker = {&s->r, made->parts, made->facts};
    for (unsigned i = 0, step = 0, end; i < script->count; i = end, step++) {
        end = mm_end_of_step(&s->r, script, i);
        add_parts(&maker, script->moves + i, script->moves + end, &made->steps[step].parts);
    }
    return true;
}

static void solve_by_the_ladder(const mm_solver *solver, solution *s, mm_reasons *made)
{
    const bool is_large = mm_code_count(&solver->rules) >= MOST_CODES_TOLD_IN_FULL;
    mm_goal goal;
    set_goal(solver, &goal);
    s->left = solver->candidates.exact ? solver->candidates.count : 0;
    if (s->left == 1) {
        const mm_code secret = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs);
        made->level = mm_grade(&s->r, &secret, MM_LEVEL_HARD);
    }
    mm_find_script(&s->r, &goal, is_large ? SUPPOSITIONS_FOR_MOST_WORDS : UINT32_MAX, &s->script);
    s->ending = s->script.reaches_goal && solver->facts.exact ? MM_ALL_IS_TOLD : MM_SEARCH_STOPPED;
    if (is_large)
        cut_to_most_words(s);
    made->exact = s->ending == MM_ALL_IS_TOLD;
}

static mm_status find_steps(const mm_solver *solver, solution *s, mm_reasons *made)
{
    s->script.moves = mm_malloc(MM_MOST_MOVES * sizeof *s->script.moves);
    bool has_memory = mm_reasoner_begin(&s->r, solver, REASONS_BUDGET) && s->script.moves;
    if (has_memory) {
        solve_by_the_ladder(solver, s, made);
        has_memory = make_steps(s, made);
    }
    mm_free(s->script.moves);
    const mm_status status = mm_reasoner_end(&s->r);
    if (status && status != MM_ERR_TOO_LARGE) /* at the end of the budget, the steps so far stand */
        return status;
    return has_memory ? MM_SUCCESS : MM_ERR_MEMORY;
}

mm_status mm_solver_reasons(mm_solver *solver, mm_reasons **reasons, mm_error *error)
{
    if (reasons)
        *reasons = NULL;
    mm_status status = solver && reasons ? mm_update_facts(solver) : MM_ERR_ARGUMENT;
    if (status)
        return mm_report(error, status);
    mm_reasons *made = mm_calloc(1, sizeof *made);
    solution *found = mm_malloc(sizeof *found);
    status = made && found ? find_steps(solver, found, made) : MM_ERR_MEMORY;
    mm_free(found);
    if (status)
        mm_reasons_destroy(made);
    else
        *reasons = made;
    return mm_report(error, status);
}

/* ---- Reading them ---- */

void mm_reasons_destroy(mm_reasons *reasons)
{
    if (!reasons)
        return;
    mm_free(reasons->steps);
    mm_free(reasons->parts);
    mm_free(reasons->facts);
    mm_free(reasons->text);
    mm_free(reasons);
}

size_t mm_reasons_steps(const mm_reasons *reasons)
{
    return reasons ? reasons->count : 0;
}

const mm_deduction *mm_reasons_parts(const mm_reasons *reasons, size_t step)
{
    return step < mm_reasons_steps(reasons) ? reasons->steps[step].parts : NULL;
}

/* The lowest row of these parts that is not below `least`, or MM_NO_ROW. */
static size_t lowest_row(const mm_deduction *part, size_t least)
{
    size_t lowest = MM_NO_ROW;
    for (; part; part = part->next) {
        const size_t row = part->supposed ? lowest_row(part->parts, least) : part->row;
        if (row >= least && row < lowest)
            lowest = row;
    }
    return lowest;
}

mm_status mm_reasons_row(const mm_reasons *reasons, size_t step, size_t index, size_t *row)
{
    if (!reasons || !row)
        return MM_ERR_ARGUMENT;
    size_t found = lowest_row(mm_reasons_parts(reasons, step), 0);
    for (; index > 0 && found != MM_NO_ROW; index--)
        found = lowest_row(mm_reasons_parts(reasons, step), found + 1);
    if (found == MM_NO_ROW)
        return MM_ERR_NOT_FOUND;
    *row = found;
    return MM_SUCCESS;
}

mm_status mm_reasons_fact(const mm_reasons *reasons, size_t step, size_t index, mm_clue *fact)
{
    if (!reasons || !fact)
        return MM_ERR_ARGUMENT;
    for (const mm_deduction *part = mm_reasons_parts(reasons, step); part; part = part->next) {
        if (index < part->fact_count) {
            *fact = part->facts[index];
            return MM_SUCCESS;
        }
        index -= part->fact_count;
    }
    return MM_ERR_NOT_FOUND;
}

size_t mm_reasons_render(const mm_reasons *reasons, size_t step, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (reasons && step <= reasons->count)
        mm_write(&out, "%s", reasons->steps[step].text);
    return out.length;
}

bool mm_reasons_exact(const mm_reasons *reasons)
{
    return reasons && reasons->exact;
}

mm_level mm_reasons_level(const mm_reasons *reasons)
{
    return reasons ? reasons->level : MM_LEVEL_NONE;
}

/* The shortest of several ways to what the rows prove, as steps and their parts. */
#include "solver/reasons/reasons.h"

/* The work for a first way, about a second, and that after which no other is tried. */
#define REASONS_BUDGET 1000000000
#define POLISHING_BUDGET 60000000
/* The search ends after so many ways in a row that are no shorter, and more for each supposition.
 */
#define PATIENCE 20
#define PATIENCE_PER_SUPPOSITION 40
/* A supposition is as much trouble as so many more words. */
#define SUPPOSITION_WEIGHT 4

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

/* ---- The way ---- */

static void note_secret(const mm_rules *rules, mm_packed code, mm_goal *goal)
{
    const mm_code secret = mm_unpack(code, rules->pegs);
    for (unsigned color = 0; color < rules->colors; color++) {
        for (unsigned i = 0; i < rules->pegs; i++) {
            const bool has_more = mm_nibble(code.counts, color) > i;
            goal->seen[mm_claim_at(color, i)] |= 1
                                                 << (secret.pegs[i] == color ? MM_TRUE : MM_FALSE);
            goal->seen[mm_claim_more(color, i)] |= 1 << (has_more ? MM_TRUE : MM_FALSE);
        }
    }
}

/* The settled pegs, and unless that is all of them the colors that are in or out. */
static void set_goal(const mm_solver *solver, mm_goal *goal)
{
    const mm_rules *rules = &solver->rules;
    const mm_facts *facts = &solver->facts, by_the_rules = mm_facts_of_rules(rules);
    const bool is_solved = solver->candidates.exact && solver->candidates.count == 1;
    *goal = (mm_goal){0};
    for (uint32_t i = 0; i < solver->candidates.pool.count; i++)
        note_secret(rules, mm_candidate(solver, i), goal);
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

/* About its words. */
static size_t weigh_script(const mm_reasoner *r, const mm_script *script)
{
    size_t weight = 0;
    for (unsigned i = 0; i < script->count; i = mm_end_of_step(r, script, i)) {
        char text[2048];
        mm_writer out = mm_writer_open(text, sizeof text);
        mm_put_step(&out, r, script, i);
        weight += 2 + (out.length - strlen(text)) / 4;
        for (const char *at = text; *at; at++)
            weight += *at == ' ';
    }
    for (unsigned i = 0; i < script->count; i++)
        weight += r->moves[script->moves[i]].kind == MM_SUPPOSING ? SUPPOSITION_WEIGHT : 0;
    return weight;
}

/* Mostly a few costs change. Now and then the later suppositions are chosen anew. */
static void vary_way(const mm_reasoner *r, mm_way *way, uint64_t *random)
{
    for (unsigned i = 0; i < r->count_total; i++)
        if (mm_rng_below(random, 12) == 0)
            way->whims.costs[i] = (uint8_t)mm_rng_below(random, 80);
    way->whims.cites_first ^= mm_rng_below(random, 8) == 0;
    mm_suppositions *plan = &way->plan;
    if (plan->count && mm_rng_below(random, 8) == 0) {
        plan->count = mm_rng_below(random, plan->count);
        way->random = mm_rng_next(random);
    }
}

/* Varies the shortest way so far again and again. Leaves the reasoner and the script at its end. */
static void find_shortest_way(mm_reasoner *r, const mm_goal *goal, mm_script *script)
{
    const mm_knowledge start = r->now;
    mm_way best = {0}, way = best;
    size_t least = SIZE_MAX;
    uint64_t random = 0;
    for (unsigned in_vain = 0; in_vain < PATIENCE + PATIENCE_PER_SUPPOSITION * best.plan.count;) {
        mm_follow_way(r, goal, &way, script);
        const bool is_spent = r->meter.work > POLISHING_BUDGET || mm_stopped(&r->meter);
        if (least == SIZE_MAX && (is_spent || !script->reaches_goal))
            return;
        const size_t weight = script->reaches_goal ? weigh_script(r, script) : SIZE_MAX;
        in_vain = weight < least ? 0 : in_vain + 1;
        if (weight <= least) {
            least = weight;
            best = way;
        }
        r->now = start;
        if (is_spent)
            break;
        way = best;
        vary_way(r, &way, &random);
    }
    if (mm_job_status(&r->job) != MM_ERR_CANCELLED)
        r->meter = mm_job_begin(&r->job, r->settings, REASONS_BUDGET);
    mm_follow_way(r, goal, &best, script);
}

/* ---- Its parts ---- */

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

/* Hangs a new part on the `link`, and moves that on. */
static mm_deduction *add_part(part_maker *maker, const mm_reasoning_move *move,
                              const mm_deduction ***link)
{
    mm_deduction *part = maker->next_part++;
    *part =
        (mm_deduction){.row = mm_has_row(move) ? maker->r->row_numbers[move->subject] : MM_NO_ROW};
    **link = part;
    *link = &part->next;
    return part;
}

static void add_news(part_maker *maker, const mm_reasoning_move *move, mm_deduction *part)
{
    part->facts = maker->next_fact;
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++)
        if (maker->r->findings[i].is_needed)
            add_fact_of(maker, &maker->r->findings[i]);
    part->fact_count = (size_t)(maker->next_fact - part->facts);
}

/* What a move uses at sight gets a part of its own, just before it. Such a part has only the
 * finding that is `seen`. */
static void add_counting(part_maker *maker, const mm_reasoning_move *move, const mm_finding *seen,
                         const mm_deduction ***link)
{
    const mm_reasoner *r = maker->r;
    for (unsigned i = 0; i < move->uses; i++)
        if (r->moves[mm_used(r, move, i)->move].is_at_sight)
            add_counting(maker, &r->moves[mm_used(r, move, i)->move], mm_used(r, move, i), link);
    mm_deduction *part = add_part(maker, move, link);
    part->uses = maker->next_fact;
    for (; part->use_count < move->uses; part->use_count++)
        add_fact_of(maker, mm_used(r, move, (unsigned)part->use_count));
    if (seen) {
        part->facts = add_fact_of(maker, seen);
        part->fact_count = 1;
        part->at_sight = true;
    } else {
        add_news(maker, move, part);
    }
}

/* No more parts than this come of a move, and no more facts. */
static size_t room_for(const mm_reasoner *r, const mm_reasoning_move *move)
{
    size_t room = 1U + move->uses + move->findings;
    for (unsigned i = 0; i < move->uses; i++)
        if (r->moves[mm_used(r, move, i)->move].is_at_sight)
            room += room_for(r, &r->moves[mm_used(r, move, i)->move]);
    return room;
}

/* Makes parts of the moves up to the `end`, or to the one that closes an open supposition. */
static const uint16_t *add_parts(part_maker *maker, const uint16_t *at, const uint16_t *end,
                                 const mm_deduction **link)
{
    for (; at < end && maker->r->moves[*at].kind != MM_CONCLUDING; at++) {
        const mm_reasoning_move *move = &maker->r->moves[*at];
        if (move->kind != MM_SUPPOSING) {
            add_counting(maker, move, NULL, &link);
            continue;
        }
        mm_deduction *part = add_part(maker, move, &link);
        part->supposed = add_fact_of(maker, &maker->r->findings[move->first_finding]);
        at = add_parts(maker, at + 1, end, &part->parts);
        add_news(maker, &maker->r->moves[*at], part);
    }
    return at;
}

/* Each text ends with a zero. Until there is room for them, this only measures. */
static size_t write_texts(const mm_reasoner *r, const mm_script *script, const mm_goal *goal,
                          uint64_t left, mm_reasons *made, size_t size)
{
    mm_writer out = mm_writer_open(made->text, size);
    made->count = 0;
    for (unsigned i = 0;; i = mm_end_of_step(r, script, i), made->count++) {
        if (made->text)
            made->steps[made->count].text = made->text + out.length;
        if (i == script->count)
            break;
        mm_put_step(&out, r, script, i);
        mm_put(&out, '\0');
    }
    mm_put_conclusion(&out, r, goal, left, made->exact);
    return out.length + 1;
}

static bool make_steps(const mm_reasoner *r, const mm_script *script, const mm_goal *goal,
                       uint64_t left, mm_reasons *made)
{
    size_t room = 1; /* for parts, and for facts */
    for (unsigned i = 0; i < script->count; i++)
        room += room_for(r, &r->moves[script->moves[i]]);
    const size_t size = write_texts(r, script, goal, left, made, 0);
    made->steps = mm_calloc(made->count + 1, sizeof *made->steps);
    made->parts = mm_malloc(room * sizeof *made->parts);
    made->facts = mm_malloc(room * sizeof *made->facts);
    made->text = mm_malloc(size);
    if (!made->steps || !made->parts || !made->facts || !made->text)
        return false;
    write_texts(r, script, goal, left, made, size);
    part_maker maker = {r, made->parts, made->facts};
    for (unsigned i = 0, step = 0, end; i < script->count; i = end, step++) {
        end = mm_end_of_step(r, script, i);
        add_parts(&maker, script->moves + i, script->moves + end, &made->steps[step].parts);
    }
    return true;
}

static mm_status find_steps(const mm_solver *solver, mm_reasoner *r, mm_reasons *made)
{
    const uint64_t left = solver->candidates.exact ? solver->candidates.count : 0;
    mm_script script = {.moves = mm_malloc(MM_MOST_MOVES * sizeof *script.moves)};
    mm_goal goal;
    bool has_memory = mm_reasoner_begin(r, solver, REASONS_BUDGET) && script.moves;
    if (has_memory) {
        set_goal(solver, &goal);
        find_shortest_way(r, &goal, &script);
        made->exact = script.reaches_goal && solver->facts.exact;
        has_memory = make_steps(r, &script, &goal, left, made);
    }
    mm_free(script.moves);
    const mm_status status = mm_reasoner_end(r);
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
    mm_reasoner *reasoner = mm_malloc(sizeof *reasoner);
    status = made && reasoner ? find_steps(solver, reasoner, made) : MM_ERR_MEMORY;
    if (!status)
        status = mm_find_level(solver, &made->level);
    mm_free(reasoner);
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
        const size_t count = part->at_sight ? 0 : part->fact_count;
        if (index < count) {
            *fact = part->facts[index];
            return MM_SUCCESS;
        }
        index -= count;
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

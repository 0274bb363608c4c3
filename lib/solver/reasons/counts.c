/* The counts of a board and its rows, and the record of the moves that are made with them. */
#include "solver/reasons/reasons.h"

#define MOST_FINDINGS 65000
#define MOST_USES 262144
/* About the words of a sentence, and of one more fact in it. */
#define SENTENCE_COST 12
#define FACT_COST 3

/* ---- The table ---- */

static unsigned copies_in(const mm_code *code, unsigned color)
{
    unsigned copies = 0;
    for (unsigned peg = 0; peg < code->length; peg++)
        copies += code->pegs[peg] == color;
    return copies;
}

static bool belongs_to(const mm_reasoner *r, const mm_count *count, unsigned claim)
{
    const unsigned color = mm_claim_color(claim), number = mm_claim_number(claim);
    const bool of_peg = mm_claims_a_peg(claim);
    const mm_code *guess = &r->rows[count->subject].guess;
    const bool can_be = mm_secret_palette(r->rules) >> color & 1;
    switch (count->kind) {
    case MM_RIGHT_COLORS:
        return !of_peg && number < copies_in(guess, color);
    case MM_WELL_PLACED:
        return of_peg && guess->pegs[number] == color;
    case MM_OTHER_COLORS:
        return !of_peg && can_be && number >= copies_in(guess, color);
    case MM_COLORS_OF_PEG:
        return of_peg && can_be && number == count->subject;
    case MM_PLACES_OF_COLOR:
        return of_peg && color == count->subject;
    case MM_PEGS_OF_CODE:
        return !of_peg && can_be;
    default: /* what these count takes several claims each, so they look at their row */
        return false;
    }
}

static void list_count(mm_reasoner *r, mm_move_kind kind, unsigned subject, unsigned target)
{
    mm_count *count = &r->counts[r->count_total++];
    uint16_t *claims = r->members + r->first_count_of[0];
    *count = (mm_count){kind, subject, target, .claims = claims};
    for (unsigned color = 0; color < r->rules->colors; color++) {
        for (unsigned i = 0; i < r->rules->pegs + r->copies; i++) {
            const unsigned pegs = r->rules->pegs;
            const unsigned claim =
                i < pegs ? mm_claim_at(color, i) : mm_claim_more(color, i - pegs);
            if (belongs_to(r, count, claim))
                claims[count->size++] = (uint16_t)claim;
        }
    }
    for (unsigned i = 1; i < count->size && kind <= MM_WELL_PLACED; i++)
        count->has_repeats |= mm_claim_color(claims[i]) == mm_claim_color(claims[i - 1]);
    r->first_count_of[0] += count->size;
}

static void add_counts_of_row(mm_reasoner *r, unsigned row)
{
    const unsigned black = r->rows[row].feedback.black, white = r->rows[row].feedback.white;
    list_count(r, MM_RIGHT_COLORS, row, black + white);
    /* Each of the others would otherwise say the same as one that is there already. */
    if (black + white > 0) {
        list_count(r, MM_WELL_PLACED, row, black);
        list_count(r, MM_FREE_PLACES, row, black + white);
        list_count(r, MM_OTHER_COLORS, row, r->rules->pegs - black - white);
    }
    if (black > 0)
        list_count(r, MM_MISPLACED, row, white);
}

/* Lists the counts of each claim, after the claims of all counts. */
static void index_counts(mm_reasoner *r)
{
    uint32_t next[MM_CLAIMS] = {0};
    for (uint32_t i = 0; i < r->first_count_of[0]; i++)
        next[r->members[i]]++;
    for (unsigned claim = 0; claim < MM_CLAIMS; claim++) {
        r->first_count_of[claim + 1] = r->first_count_of[claim] + next[claim];
        next[claim] = r->first_count_of[claim];
    }
    for (unsigned count = 0; count < r->count_total; count++)
        for (unsigned i = 0; i < r->counts[count].size; i++)
            r->members[next[r->counts[count].claims[i]]++] = (uint16_t)count;
}

static void take_different_rows(mm_reasoner *r, const mm_solver *solver)
{
    for (size_t i = 0; i < solver->turns && r->row_count < MM_REASONED_ROWS; i++) {
        unsigned twin = 0;
        r->rows[r->row_count] = solver->rows[i];
        while (memcmp(&r->rows[twin], &solver->rows[i], sizeof(mm_row)) != 0)
            twin++;
        if (twin == r->row_count)
            r->row_numbers[r->row_count++] = (uint16_t)i;
    }
}

/* ---- Findings ---- */

static void decide(mm_reasoner *r, unsigned claim, mm_truth truth, unsigned source)
{
    mm_knowledge *now = &r->now;
    const bool is_new = !now->truth[claim];
    if (is_new || (now->truth[claim] == truth && now->depth == 0 && !r->whims->cites_first))
        now->source[claim] = (uint16_t)source;
    if (!is_new)
        return;
    now->truth[claim] = (uint8_t)truth;
    now->decided++;
    uint8_t *tally = truth == MM_TRUE ? now->trues : now->falses;
    for (uint32_t i = r->first_count_of[claim]; i < r->first_count_of[claim + 1]; i++)
        tally[r->members[i]]++;
}

static void decide_copies(mm_reasoner *r, unsigned color, unsigned than, mm_truth truth,
                          unsigned source)
{
    uint8_t *least = &r->now.least[color], *most = &r->now.most[color];
    while (truth == MM_TRUE && *least <= than)
        decide(r, mm_claim_more(color, (*least)++), MM_TRUE, source);
    while (truth == MM_FALSE && *most > than)
        decide(r, mm_claim_more(color, --*most), MM_FALSE, source);
}

void mm_learn(mm_reasoner *r, unsigned index)
{
    const unsigned claim = r->findings[index].claim;
    const unsigned color = mm_claim_color(claim), number = mm_claim_number(claim);
    const mm_truth truth = r->findings[index].truth;
    const bool is_settled = mm_claims_a_peg(claim) && truth == MM_TRUE;
    const bool is_out = claim == mm_claim_more(color, 0) && truth == MM_FALSE;
    if (mm_claims_a_peg(claim))
        decide(r, claim, truth, index);
    else
        decide_copies(r, color, number, truth, index);
    if (is_settled) {
        r->now.settled[number] = (uint8_t)(color + 1);
        r->now.settled_count++;
        decide_copies(r, color, 0, MM_TRUE, index);
        for (unsigned other = 0; other < r->rules->colors; other++)
            decide(r, mm_claim_at(other, number), MM_FALSE, index);
    }
    if (is_out || (is_settled && r->copies == 1))
        for (unsigned peg = 0; peg < r->rules->pegs; peg++)
            decide(r, mm_claim_at(color, peg), MM_FALSE, index);
    if (is_settled && r->now.depth == 0)
        r->now.paid = mm_joint_support(r->now.paid, r->moves[r->findings[index].move].support);
}

/* Adds a finding to the last move, unless an earlier one of it has decided the claim. */
static void establish(mm_reasoner *r, unsigned claim, mm_truth truth)
{
    if (r->now.truth[claim])
        return;
    r->findings[r->now.findings] = (mm_finding){(uint16_t)claim, (uint16_t)(r->now.moves - 1),
                                                (uint8_t)truth, .is_at_top = r->now.depth == 0};
    r->moves[r->now.moves - 1].findings++;
    mm_learn(r, r->now.findings++);
}

/* NULL, with the job stopped, if there is no room. */
static mm_reasoning_move *add_move(mm_reasoner *r, mm_move_kind kind)
{
    mm_knowledge *now = &r->now;
    if (now->moves == MM_MOST_MOVES || now->findings + MM_CLAIMS > MOST_FINDINGS ||
        now->uses + MM_CLAIMS > MOST_USES) {
        mm_stop(&r->meter, MM_ERR_TOO_LARGE);
        return NULL;
    }
    mm_reasoning_move *move = &r->moves[now->moves];
    *move = (mm_reasoning_move){.first_use = now->uses,
                                .first_finding = (uint16_t)now->findings,
                                .opening = (uint16_t)now->moves,
                                .kind = (uint8_t)kind};
    move->support.bits[now->moves % 2] = UINT64_C(1) << now->moves / 2 % 64;
    now->moves++;
    return move;
}

static void find_what_the_rules_say(mm_reasoner *r)
{
    r->moves[r->now.moves++] = (mm_reasoning_move){.kind = MM_BY_THE_RULES};
    memset(r->now.most, (int)r->copies, sizeof r->now.most);
    for (unsigned color = 0; color < r->rules->colors; color++) {
        if (!(mm_secret_palette(r->rules) >> color & 1))
            establish(r, mm_claim_more(color, 0), MM_FALSE);
        for (unsigned peg = 0; peg < r->rules->pegs; peg++)
            if (!(mm_secret_colors(r->rules, peg) >> color & 1))
                establish(r, mm_claim_at(color, peg), MM_FALSE);
    }
}

bool mm_reasoner_begin(mm_reasoner *r, const mm_solver *solver, uint64_t budget)
{
    const mm_rules *rules = &solver->rules;
    static const mm_whims none = {0};
    *r = (mm_reasoner){rules, &solver->settings, .whims = &none,
                       .copies = mm_secret_repeats(rules) ? rules->pegs : 1};
    r->meter = mm_job_begin(&r->job, &solver->settings, budget);
    take_different_rows(r, solver);
    /* A claim is in two counts at most besides one of each row, and each is listed both ways. */
    const size_t members = (size_t)2 * MM_CLAIMS * (r->row_count + 2);
    r->moves = mm_allocate(&r->meter, MM_MOST_MOVES * sizeof *r->moves +
                                          MOST_FINDINGS * sizeof *r->findings +
                                          (MOST_USES + members) * sizeof(uint16_t));
    if (!r->moves)
        return false;
    r->findings = (mm_finding *)(r->moves + MM_MOST_MOVES);
    r->uses = (uint16_t *)(r->findings + MOST_FINDINGS);
    r->members = r->uses + MOST_USES;
    for (unsigned row = 0; row < r->row_count; row++)
        add_counts_of_row(r, row);
    for (unsigned color = 0; color < rules->colors; color++)
        list_count(r, MM_PLACES_OF_COLOR, color, 0);
    for (unsigned peg = 0; peg < rules->pegs; peg++)
        list_count(r, MM_COLORS_OF_PEG, peg, 1);
    list_count(r, MM_PEGS_OF_CODE, 0, rules->pegs);
    index_counts(r);
    find_what_the_rules_say(r);
    return true;
}

mm_status mm_reasoner_end(mm_reasoner *r)
{
    mm_free(r->moves);
    return mm_job_status(&r->job);
}

/* ---- Making moves ---- */

static mm_support support_of(const mm_reasoner *r, const mm_offered_move *o)
{
    mm_support support = {0};
    for (unsigned i = 0; i < o->use_count; i++)
        support = mm_joint_support(support, r->moves[r->findings[o->uses[i]].move].support);
    return support;
}

static unsigned count_unpaid(const mm_reasoner *r, mm_support support)
{
    const mm_support paid = r->now.paid;
    return mm_support_size(
        (mm_support){{support.bits[0] & ~paid.bits[0], support.bits[1] & ~paid.bits[1]}});
}

/* Whether the second finding is plain from the first. */
static bool is_plain_from(const mm_finding *strong, const mm_finding *weak)
{
    const unsigned color = mm_claim_color(strong->claim), number = mm_claim_number(strong->claim);
    const bool same_color = color == mm_claim_color(weak->claim);
    if (mm_claims_a_peg(strong->claim) && mm_claims_a_peg(weak->claim))
        return strong->truth == MM_TRUE && number == mm_claim_number(weak->claim) && !same_color;
    if (mm_claims_a_peg(strong->claim))
        return strong->truth == MM_TRUE && weak->claim == mm_claim_more(color, 0);
    if (mm_claims_a_peg(weak->claim))
        return strong->truth == MM_FALSE && same_color && number == 0;
    if (!same_color || strong->truth != weak->truth)
        return false;
    return strong->truth == MM_TRUE ? weak->claim < strong->claim : weak->claim > strong->claim;
}

bool mm_is_at_sight(const mm_reasoner *r, const mm_reasoning_move *move, bool as_needed)
{
    if (move->kind == MM_BY_THE_RULES)
        return true;
    if (!move->is_full || !move->findings || move->kind == MM_MISPLACED ||
        move->kind == MM_PEGS_OF_CODE)
        return false;
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++) {
        const mm_finding *finding = &r->findings[i];
        if (finding->claim == mm_claim_more(mm_claim_color(finding->claim), 0) &&
            (finding->is_needed || !as_needed))
            return false;
    }
    return true;
}

static void make_move(mm_reasoner *r, const mm_count *count, const mm_offered_move *o)
{
    mm_reasoning_move *move = add_move(r, count->kind);
    if (!move)
        return;
    move->subject = (uint16_t)count->subject;
    move->target = (uint8_t)count->target;
    move->is_full = o->is_full;
    move->is_exact = o->is_exact;
    for (unsigned i = 0; i < o->use_count; i++) {
        bool is_spare = false;
        for (unsigned other = 0; other < o->use_count; other++)
            is_spare |= is_plain_from(&r->findings[o->uses[other]], &r->findings[o->uses[i]]);
        if (!is_spare)
            r->uses[move->first_use + move->uses++] = o->uses[i];
    }
    r->now.uses += move->uses;
    move->support = mm_joint_support(move->support, support_of(r, o));
    for (unsigned i = 0; i < o->news_count; i++)
        establish(r, o->news[i].claim, o->news[i].truth);
    r->now.is_broken = o->news_count == 0;
    if (mm_is_at_sight(r, move, false))
        move->support = support_of(r, o);
}

void mm_count_on(mm_reasoner *r)
{
    mm_offered_move offers[2], *best = &offers[0], *next = &offers[1];
    while (!r->now.is_broken && mm_spend(&r->meter, UINT64_C(16) * r->count_total)) {
        unsigned least_cost = UINT32_MAX, chosen = 0;
        for (unsigned i = 0; i < r->count_total; i++) {
            if (!mm_make_offer(r, i, next))
                continue;
            unsigned cost = SENTENCE_COST * count_unpaid(r, support_of(r, next)) +
                            FACT_COST * next->use_count + r->whims->costs[i];
            if (next->news_count) /* any contradiction comes first */
                cost += UINT16_MAX;
            if (cost < least_cost) {
                mm_offered_move *spare = best;
                best = next;
                next = spare;
                least_cost = cost;
                chosen = i;
            }
        }
        if (least_cost == UINT32_MAX)
            return;
        make_move(r, &r->counts[chosen], best);
    }
}

void mm_suppose(mm_reasoner *r, unsigned claim, mm_truth truth)
{
    r->now.depth++;
    if (add_move(r, MM_SUPPOSING))
        establish(r, claim, truth);
}

void mm_forget(mm_reasoner *r, const mm_knowledge *before)
{
    const unsigned moves = r->now.moves, findings = r->now.findings, uses = r->now.uses;
    r->now = *before;
    r->now.moves = moves;
    r->now.findings = findings;
    r->now.uses = uses;
}

void mm_conclude(mm_reasoner *r, const mm_knowledge *before)
{
    const mm_finding supposed = r->findings[before->findings];
    mm_forget(r, before);
    mm_reasoning_move *move = add_move(r, MM_CONCLUDING);
    if (!move)
        return;
    move->opening = supposed.move;
    move->support = mm_joint_support(move->support, move[-1].support);
    r->now.paid = mm_joint_support(r->now.paid, move->support);
    establish(r, supposed.claim, supposed.truth == MM_TRUE ? MM_FALSE : MM_TRUE);
}

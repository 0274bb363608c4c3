/* The counts of a board and its rows, and the record of the moves that are made with them. */
#include "solver/reasons/reasons.h"

#define MOST_FINDINGS 65000
#define MOST_USES 262144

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

static mm_rung rung_of(mm_move_kind kind, unsigned target)
{
    if (kind == MM_RIGHT_COLORS && target == 0)
        return MM_NOTHING_RIGHT;
    return kind == MM_OTHER_COLORS || kind == MM_PEGS_OF_CODE ? MM_COLORS_OUTSIDE : MM_OWN_COLORS;
}

static void list_count(mm_reasoner *r, mm_move_kind kind, unsigned subject, unsigned target)
{
    mm_count *count = &r->counts[r->count_total++];
    uint16_t *claims = r->members + r->first_count_of[0];
    *count = (mm_count){kind, rung_of(kind, target), subject, target, .claims = claims};
    for (unsigned color = 0; color < r->rules->colors; color++) {
        for (unsigned i = 0; i < r->rules->pegs + r->copies; i++) {
            const unsigned pegs = r->rules->pegs;
            const unsigned claim =
                i < pegs ? mm_claim_at(color, i) : mm_claim_more(color, i - pegs);
            if (belongs_to(r, count, claim))
                claims[count->size++] = (uint16_t)claim;
        }
    }
    for (unsigned i = 1; i < count->size && kind <= MM_OTHER_COLORS; i++)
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
    for (size_t i = 0; i < solver->turns && !r->lacks_rows; i++) {
        unsigned twin = 0;
        while (twin < r->row_count && memcmp(&r->rows[twin], &solver->rows[i], sizeof(mm_row)) != 0)
            twin++;
        r->lacks_rows = twin == MM_REASONED_ROWS;
        if (twin == r->row_count && !r->lacks_rows) {
            r->rows[r->row_count] = solver->rows[i];
            r->row_numbers[r->row_count++] = (uint16_t)i;
        }
    }
}

/* ---- Findings ---- */

/* The latest finding that makes a claim plain is its source, since that is the strongest: a step
 * then says "5 is out", and no longer "5 is not last". */
static void decide(mm_reasoner *r, unsigned claim, mm_truth truth, unsigned source)
{
    mm_knowledge *now = &r->now;
    if (now->truth[claim] == truth)
        now->source[claim] = (uint16_t)source;
    if (now->truth[claim])
        return;
    now->source[claim] = (uint16_t)source;
    now->truth[claim] = (uint8_t)truth;
    now->decided++;
    uint8_t *tally = truth == MM_TRUE ? now->trues : now->falses;
    for (uint32_t i = r->first_count_of[claim]; i < r->first_count_of[claim + 1]; i++)
        tally[r->members[i]]++;
}

static void decide_at_least(mm_reasoner *r, unsigned color, unsigned least, unsigned source)
{
    if (least < r->now.least[color])
        return;
    r->now.least[color] = (uint8_t)least;
    for (unsigned than = 0; than < least; than++)
        decide(r, mm_claim_more(color, than), MM_TRUE, source);
}

static void decide_at_most(mm_reasoner *r, unsigned color, unsigned most, unsigned source)
{
    r->now.most[color] = (uint8_t)most;
    for (unsigned than = most; than < r->copies; than++)
        decide(r, mm_claim_more(color, than), MM_FALSE, source);
    for (unsigned peg = 0; most == 0 && peg < r->rules->pegs; peg++)
        decide(r, mm_claim_at(color, peg), MM_FALSE, source);
}

static void settle(mm_reasoner *r, unsigned color, unsigned peg, unsigned source)
{
    decide(r, mm_claim_at(color, peg), MM_TRUE, source);
    decide_at_least(r, color, 1, source);
    r->now.settled |= 1U << color;
    for (unsigned other = 0; other < r->rules->colors; other++)
        if (r->now.most[other])
            decide(r, mm_claim_at(other, peg), MM_FALSE, source);
    for (unsigned other = 0; r->copies == 1 && other < r->rules->pegs; other++)
        decide(r, mm_claim_at(color, other), MM_FALSE, source);
}

/* Adds a finding to the last move, unless an earlier one has decided the claim, and decides all
 * that is plain from it. */
static void establish(mm_reasoner *r, unsigned claim, mm_truth truth)
{
    if (r->now.truth[claim])
        return;
    const unsigned color = mm_claim_color(claim), number = mm_claim_number(claim);
    const unsigned index = r->now.findings++;
    const bool settles = mm_claims_a_peg(claim) && truth == MM_TRUE;
    r->findings[index] = (mm_finding){(uint16_t)claim, (uint16_t)(r->now.moves - 1), (uint8_t)truth,
                                      .is_further_peg = settles && (r->now.settled >> color & 1)};
    r->moves[r->now.moves - 1].findings++;
    if (settles)
        settle(r, color, number, index);
    else if (mm_claims_a_peg(claim))
        decide(r, claim, MM_FALSE, index);
    else if (truth == MM_TRUE)
        decide_at_least(r, color, number + 1, index);
    else
        decide_at_most(r, color, number, index);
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
    *move =
        (mm_reasoning_move){kind, .first_use = now->uses, .first_finding = (uint16_t)now->findings,
                            .weight = 1, .depth = (uint8_t)now->depth};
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
    *r = (mm_reasoner){rules, .copies = mm_secret_repeats(rules) ? rules->pegs : 1};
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

/* Within a supposition, only its own moves count. */
static uint16_t weight_of(const mm_reasoner *r, const mm_offered_move *o)
{
    unsigned weight = 1;
    for (unsigned i = 0; i < o->use_count; i++)
        if (r->findings[o->uses[i]].move > r->now.opening)
            weight += r->moves[r->findings[o->uses[i]].move].weight;
    return weight < UINT16_MAX ? (uint16_t)weight : UINT16_MAX;
}

static void make_move(mm_reasoner *r, const mm_count *count, const mm_offered_move *o)
{
    mm_reasoning_move *move = add_move(r, count->kind);
    if (!move)
        return;
    move->count = count;
    move->how = o->how;
    move->weight = weight_of(r, o);
    move->uses = (uint16_t)o->use_count;
    memcpy(r->uses + move->first_use, o->uses, o->use_count * sizeof *o->uses);
    r->now.uses += move->uses;
    for (unsigned i = 0; i < o->news_count; i++)
        establish(r, o->news[i].claim, o->news[i].truth);
    r->now.is_broken = o->news_count == 0;
}

/* A contradiction comes first, then the lowest rung, and then the move that rests on the least. */
void mm_deduce(mm_reasoner *r)
{
    mm_offered_move offer;
    while (!r->now.is_broken && mm_spend(&r->meter, UINT64_C(16) * r->count_total)) {
        unsigned least_effort = UINT32_MAX, easiest = 0;
        for (unsigned i = 0; i < r->count_total; i++) {
            if (!mm_make_offer(r, i, &offer))
                continue;
            const unsigned rung = offer.news_count ? r->counts[i].rung : 0;
            const unsigned effort = rung << 16 | weight_of(r, &offer);
            if (effort < least_effort) {
                least_effort = effort;
                easiest = i;
            }
        }
        if (!mm_make_offer(r, easiest, &offer))
            return;
        make_move(r, &r->counts[easiest], &offer);
    }
}

void mm_rush(mm_reasoner *r, mm_rung top)
{
    mm_offered_move offer;
    for (unsigned before = 0; before != r->now.moves;) {
        before = r->now.moves;
        if (!mm_spend(&r->meter, UINT64_C(16) * r->count_total))
            return;
        for (unsigned i = 0; i < r->count_total && !r->now.is_broken; i++)
            if (r->counts[i].rung <= top && mm_make_offer(r, i, &offer))
                make_move(r, &r->counts[i], &offer);
    }
}

void mm_suppose(mm_reasoner *r, unsigned claim, mm_truth truth)
{
    r->now.depth++;
    r->now.opening = r->now.moves;
    if (add_move(r, MM_SUPPOSING))
        establish(r, claim, truth);
}

void mm_conclude(mm_reasoner *r, const mm_knowledge *before)
{
    const mm_finding supposed = r->findings[before->findings];
    const unsigned moves = r->now.moves, findings = r->now.findings, uses = r->now.uses;
    r->now = *before;
    r->now.moves = moves;
    r->now.findings = findings;
    r->now.uses = uses;
    mm_reasoning_move *move = add_move(r, MM_CONCLUDING);
    if (!move)
        return;
    move->partner = supposed.move;
    move->weight = move[-1].weight;
    r->moves[supposed.move].partner = (uint16_t)moves;
    establish(r, supposed.claim, supposed.truth == MM_TRUE ? MM_FALSE : MM_TRUE);
}

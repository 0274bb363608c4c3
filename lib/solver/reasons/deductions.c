/* What one count allows, given what is known: the deductions that a person makes. */
#include "solver/reasons/reasons.h"

static void offer_use(const mm_reasoner *r, mm_offered_move *o, unsigned claim)
{
    for (unsigned i = o->how.uses_before_color; i < o->use_count; i++)
        if (o->uses[i] == r->now.source[claim])
            return;
    o->uses[o->use_count++] = r->now.source[claim];
}

static void offer_news(const mm_reasoner *r, mm_offered_move *o, unsigned claim, mm_truth truth)
{
    if (r->now.truth[claim])
        return;
    o->news[o->news_count].claim = (uint16_t)claim;
    o->news[o->news_count++].truth = (uint8_t)truth;
}

/* Uses the first `most` claims of the count that have this truth. */
static void use_claims(const mm_reasoner *r, const mm_count *count, mm_truth truth, unsigned most,
                       mm_offered_move *o)
{
    o->how.is_full = truth == MM_TRUE;
    for (unsigned i = 0; i < count->size && most > 0; i++) {
        if (r->now.truth[count->claims[i]] == truth) {
            offer_use(r, o, count->claims[i]);
            most--;
        }
    }
}

/* From `least` to `most` of the claims are true. Once that many are, the others are false, and once
 * only that many can be, they are true. */
static bool count_claims(const mm_reasoner *r, unsigned index, unsigned least, unsigned most,
                         mm_offered_move *o)
{
    const mm_count *count = &r->counts[index];
    const unsigned trues = r->now.trues[index], possible = count->size - r->now.falses[index];
    if (trues > most) {
        use_claims(r, count, MM_TRUE, most + 1, o);
    } else if (possible < least) {
        use_claims(r, count, MM_FALSE, count->size + 1 - least, o);
    } else if (trues < possible && trues == most) {
        use_claims(r, count, MM_TRUE, most, o);
        for (unsigned i = 0; i < count->size; i++)
            offer_news(r, o, count->claims[i], MM_FALSE);
    } else if (trues < possible && possible == least) {
        use_claims(r, count, MM_FALSE, count->size, o);
        for (unsigned i = count->size; i-- > 0;) /* "twice" first, since it says "once" too */
            offer_news(r, o, count->claims[i], MM_TRUE);
    } else {
        return false;
    }
    return true;
}

/* A color that a count has more than once makes several claims true or false at a stroke. So the
 * count can tell of it before it tells of the others. */
static bool count_repeats(const mm_reasoner *r, unsigned index, mm_offered_move *o)
{
    const mm_count *count = &r->counts[index];
    const unsigned room = count->target - r->now.trues[index];
    const unsigned spare = count->size - r->now.falses[index] - count->target;
    /* The claims of a color stand together, the true ones first. */
    for (unsigned i = 0; i < count->size && !o->news_count;) {
        const unsigned color = mm_claim_color(count->claims[i]), first = count->claims[i];
        unsigned trues = 0, open = 0;
        for (; i < count->size && mm_claim_color(count->claims[i]) == color; i++) {
            trues += r->now.truth[count->claims[i]] == MM_TRUE;
            open += r->now.truth[count->claims[i]] == MM_OPEN;
        }
        if (open > spare && count->kind != MM_OTHER_COLORS) {
            const unsigned than = count->kind == MM_RIGHT_COLORS ? trues + open - spare - 1 : 0;
            offer_news(r, o, mm_claim_more(color, than), MM_TRUE);
            o->how = (mm_arithmetic){.color = color, .most = count->target + spare - open - trues};
        } else if (open > room && count->kind != MM_WELL_PLACED) {
            offer_news(r, o, first + trues + room, MM_FALSE);
            o->how = (mm_arithmetic){.is_full = true, .color = color, .most = trues + room};
        }
    }
    if (o->news_count)
        use_claims(r, count, o->how.is_full ? MM_TRUE : MM_FALSE, count->size, o);
    return o->news_count;
}

/* A color's places and its number of pegs each limit the other. */
static bool count_places(const mm_reasoner *r, unsigned index, mm_offered_move *o)
{
    const mm_count *count = &r->counts[index];
    const unsigned color = count->subject, least = r->now.least[color], most = r->now.most[color];
    const unsigned trues = r->now.trues[index], possible = count->size - r->now.falses[index];
    if (count_claims(r, index, least, most, o)) {
        offer_use(r, o, mm_claim_more(color, o->how.is_full ? most : least - 1));
    } else if (trues > least) {
        use_claims(r, count, MM_TRUE, trues, o);
        offer_news(r, o, mm_claim_more(color, trues - 1), MM_TRUE);
    } else if (possible < most) {
        use_claims(r, count, MM_FALSE, count->size, o);
        offer_news(r, o, mm_claim_more(color, possible), MM_FALSE);
    } else {
        return false;
    }
    return true;
}

/* One color of a row, with a bit for each of its pegs there. */
typedef struct row_color {
    unsigned color, pegs, settled, open;
    mm_truth is_in;
} row_color;

static unsigned colors_of_row(const mm_reasoner *r, const mm_code *guess, row_color *colors)
{
    unsigned count = 0;
    for (unsigned peg = 0; peg < guess->length; peg++) {
        const unsigned color = guess->pegs[peg], truth = r->now.truth[mm_claim_at(color, peg)];
        row_color *each = colors;
        colors[count] = (row_color){color, .is_in = r->now.truth[mm_claim_more(color, 0)]};
        while (each->color != color)
            each++;
        count += each == colors + count;
        each->pegs |= 1U << peg;
        each->settled |= (unsigned)(truth == MM_TRUE) << peg;
        each->open |= (unsigned)(truth == MM_OPEN) << peg;
    }
    return count;
}

static void use_pegs(const mm_reasoner *r, mm_offered_move *o, unsigned color, unsigned pegs)
{
    for (; pegs; pegs &= pegs - 1)
        offer_use(r, o, mm_claim_at(color, mm_lowest_bit(pegs)));
}

static bool is_misplaced(const row_color *each)
{
    return each->is_in == MM_TRUE && !each->settled && !each->open;
}

/* Where no more can be misplaced, a color is either well placed or out. Only without repeats does
 * that keep it from the other places. */
static bool bar_misplaced(const mm_reasoner *r, const row_color *each, mm_offered_move *o)
{
    if (each->settled || each->is_in == MM_FALSE || is_misplaced(each))
        return false;
    o->how.color = each->color;
    o->how.uses_before_color = o->use_count;
    if (!each->open) {
        offer_news(r, o, mm_claim_more(each->color, 0), MM_FALSE);
    } else if (each->is_in == MM_TRUE && mm_count_bits(each->open) == 1) {
        offer_use(r, o, mm_claim_more(each->color, 0));
        offer_news(r, o, mm_claim_at(each->color, mm_lowest_bit(each->open)), MM_TRUE);
    } else {
        for (unsigned peg = 0; r->copies == 1 && peg < r->rules->pegs; peg++)
            if (!(each->pegs >> peg & 1))
                offer_news(r, o, mm_claim_at(each->color, peg), MM_FALSE);
        return o->news_count;
    }
    use_pegs(r, o, each->color, each->pegs & ~each->open);
    return true;
}

/* A color is misplaced if it is in, but not where the row has it. */
static bool count_misplaced(const mm_reasoner *r, const mm_count *count, mm_offered_move *o)
{
    row_color colors[MM_MAX_PEGS + 1];
    const row_color *end = colors + colors_of_row(r, &r->rows[count->subject].guess, colors);
    unsigned sure = 0, possible = 0;
    for (const row_color *each = colors; each < end; each++) {
        sure += is_misplaced(each);
        possible += each->is_in == MM_FALSE ? 0 : mm_count_bits(each->pegs & ~each->settled);
    }
    o->how.is_full = sure >= count->target && possible > count->target;
    if (o->how.is_full) {
        for (const row_color *each = colors; each < end; each++) {
            if (is_misplaced(each)) {
                o->how.misplaced |= 1U << each->color;
                offer_use(r, o, mm_claim_more(each->color, 0));
                use_pegs(r, o, each->color, each->pegs);
            }
        }
        for (const row_color *each = colors; each < end && sure == count->target; each++)
            if (bar_misplaced(r, each, o))
                return true;
        return sure > count->target;
    }
    for (const row_color *each = colors; each < end && possible <= count->target; each++) {
        if (each->is_in == MM_FALSE)
            offer_use(r, o, mm_claim_more(each->color, 0));
        use_pegs(r, o, each->color, each->settled);
        if (each->is_in == MM_FALSE || possible < count->target)
            continue;
        offer_news(r, o, mm_claim_more(each->color, 0), MM_TRUE);
        for (unsigned pegs = each->open; pegs; pegs &= pegs - 1)
            offer_news(r, o, mm_claim_at(each->color, mm_lowest_bit(pegs)), MM_FALSE);
    }
    return possible < count->target || o->news_count;
}

bool mm_make_offer(const mm_reasoner *r, unsigned index, mm_offered_move *o)
{
    const mm_count *count = &r->counts[index];
    o->use_count = o->news_count = 0;
    o->how = (mm_arithmetic){.is_exact = true};
    if (count->kind == MM_MISPLACED)
        return count_misplaced(r, count, o);
    if (count->kind == MM_PLACES_OF_COLOR)
        return count_places(r, index, o);
    return count_claims(r, index, count->target, count->target, o) ||
           (count->has_repeats && count_repeats(r, index, o));
}

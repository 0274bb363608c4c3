/* Moves in words. A sentence says its move's count, the findings that it uses and those that it
 * makes, so it cannot say anything else. */
#include "solver/reasons/reasons.h"

typedef struct teller {
    mm_writer *out;
    const mm_reasoner *r;
    bool begins_sentence;
    /* The moves of the sentence before, whose findings need not be said again. */
    const uint16_t *before;
    unsigned before_count;
    unsigned it; /* the color that was spoken of last, if it was the only one */
    uint64_t rows_shown;
    unsigned said_in; /* a bit for each color that this step has found to be in */
} teller;

/* Takes words in lower case. */
static void tell(teller *t, const char *words)
{
    if (t->begins_sentence && *words) {
        mm_put(t->out, mm_upper(*words++));
        t->begins_sentence = false;
    }
    mm_write(t->out, "%s", words);
}

static void open_sentence(teller *t)
{
    mm_write(t->out, ". ");
    t->begins_sentence = true;
}

static void tell_color(teller *t, unsigned color)
{
    const mm_look look = mm_look_of(t->r->rules, color);
    if (look.hue)
        tell(t, look.hue->name);
    else
        mm_put(t->out, look.symbol);
    t->begins_sentence = false;
}

static const char *place_name(const mm_rules *rules, unsigned peg)
{
    return peg && peg + 1 == rules->pegs ? "last" : mm_ordinal(peg);
}

/* "5 (314)", or once the step has shown that guess, "5" */
static void tell_row(teller *t, unsigned row)
{
    mm_write(t->out, "%u", t->r->row_numbers[row] + 1U);
    if (!(t->rows_shown >> row & 1))
        mm_write(t->out, " (%s)", mm_shown_word(t->r->rules, &t->r->rows[row].guess).text);
    t->rows_shown |= UINT64_C(1) << row;
}

/* ---- Lists of findings ---- */

/* What a list says of one color. Colors of which it says the same share a clause. */
typedef struct color_facts {
    uint16_t at, not_at;
    uint16_t least, fewer_than;      /* pegs of it; 0 if that is not said */
    uint16_t sight[MM_MAX_PEGS + 1]; /* 1 more than the move that shows it at sight; the last is for
                                        `fewer_than` */
} color_facts;

typedef struct fact_list {
    color_facts of[MM_MAX_COLORS];
    uint8_t colors[MM_MAX_COLORS]; /* those that it speaks of, in order */
    unsigned count;
} fact_list;

static void list_color(fact_list *list, unsigned color)
{
    if (!memchr(list->colors, (int)color, list->count))
        list->colors[list->count++] = (uint8_t)color;
}

static void list_finding(const mm_reasoner *r, const mm_finding *finding, fact_list *list)
{
    const unsigned number = mm_claim_number(finding->claim);
    const unsigned spot = mm_claims_a_peg(finding->claim) ? number : MM_MAX_PEGS;
    color_facts *facts = &list->of[mm_claim_color(finding->claim)];
    list_color(list, mm_claim_color(finding->claim));
    if (r->moves[finding->move].is_at_sight)
        facts->sight[spot] = (uint16_t)(finding->move + 1);
    if (mm_claims_a_peg(finding->claim))
        *(finding->truth == MM_TRUE ? &facts->at : &facts->not_at) |= (uint16_t)(1U << number);
    else
        *(finding->truth == MM_TRUE ? &facts->least : &facts->fewer_than) = (uint16_t)(number + 1);
}

/* Puts the colors of a move's row, or its own color, first. */
static void order_list(const mm_reasoner *r, const mm_reasoning_move *move, fact_list *list)
{
    fact_list sorted = {.count = 0};
    for (unsigned peg = 0; mm_has_row(move) && peg < r->rules->pegs; peg++)
        if (memchr(list->colors, r->rows[move->subject].guess.pegs[peg], list->count))
            list_color(&sorted, r->rows[move->subject].guess.pegs[peg]);
    if (move->kind == MM_PLACES_OF_COLOR && memchr(list->colors, move->subject, list->count))
        list_color(&sorted, move->subject);
    for (unsigned i = 0; i < list->count; i++)
        list_color(&sorted, list->colors[i]);
    memcpy(list->colors, sorted.colors, sizeof list->colors);
}

/* Whether it was said so lately that "then" can stand for it. A sentence about one color always
 * names the others that it needs. */
static bool is_fresh(const teller *t, const mm_reasoning_move *move, const mm_finding *use)
{
    const unsigned color = mm_claim_color(use->claim);
    if (move->kind == MM_PLACES_OF_COLOR && color != move->subject)
        return false;
    if (move->kind == MM_MISPLACED &&
        (!move->findings || color != mm_claim_color(t->r->findings[move->first_finding].claim)))
        return false;
    for (unsigned i = 0; i < t->before_count; i++)
        if (use->move == t->before[i])
            return true;
    return move->kind == MM_PLACES_OF_COLOR && use->claim == mm_claim_more(color, 0) &&
           use->truth == MM_TRUE && (t->said_in >> color & 1);
}

/* Lists the uses that are not fresh, and says whether any is. One that is seen from others is told
 * by those. */
static bool list_uses(const teller *t, const mm_reasoning_move *move, fact_list *list)
{
    bool has_fresh = false;
    for (unsigned i = 0; i < move->uses; i++) {
        const mm_finding *use = mm_used(t->r, move, i);
        const mm_reasoning_move *source = &t->r->moves[use->move];
        if (source->is_at_sight && source->uses)
            has_fresh |= list_uses(t, source, list);
        if (is_fresh(t, move, use))
            has_fresh = true;
        else if (!source->is_at_sight || source->kind != MM_PLACES_OF_COLOR)
            list_finding(t->r, use, list);
    }
    order_list(t->r, move, list);
    return has_fresh;
}

static void list_news(const mm_reasoner *r, const mm_reasoning_move *move, fact_list *list)
{
    fact_list own = {.count = 0};
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++)
        if (r->findings[i].is_needed)
            list_color(&own, mm_claim_color(r->findings[i].claim));
    order_list(r, move, &own);
    for (unsigned i = 0; i < own.count; i++)
        list_color(list, own.colors[i]);
    for (unsigned i = move->first_finding; i < move->first_finding + move->findings; i++)
        if (r->findings[i].is_needed)
            list_finding(r, &r->findings[i], list);
}

static void tell_sight(teller *t, unsigned sight)
{
    if (!sight)
        return;
    const mm_reasoning_move *move = &t->r->moves[sight - 1];
    if (mm_has_row(move))
        mm_write(t->out, " (row %u)", t->r->row_numbers[move->subject] + 1U);
    else
        tell(t, " (by the rules)");
}

/* Places that one row shows share its mention. */
static void tell_places(teller *t, unsigned pegs, const uint16_t *sight, const char *last)
{
    for (unsigned i = 0, count = mm_count_bits(pegs); pegs; i++) {
        const unsigned peg = mm_lowest_bit(pegs);
        pegs &= pegs - 1;
        tell(t, mm_joint(i, count, last));
        tell(t, place_name(t->r->rules, peg));
        if (!pegs || sight[mm_lowest_bit(pegs)] != sight[peg])
            tell_sight(t, sight[peg]);
    }
}

static void tell_times(teller *t, unsigned least, unsigned most)
{
    if (least == 1)
        tell(t, "in");
    else if (least == 2)
        tell(t, "repeated");
    else if (least)
        mm_write(t->out, "used at least %s times", mm_numeral(least));
    else if (most <= 2)
        tell(t, most == 1 ? "not repeated" : "used at most twice");
    else
        mm_write(t->out, "used at most %s times", mm_numeral(most));
}

/* "in but not last (row 2)" */
static void tell_predicate(teller *t, const color_facts *facts)
{
    const size_t start = t->out->length;
    if (facts->fewer_than == 1) {
        tell(t, "out");
        tell_sight(t, facts->sight[MM_MAX_PEGS]);
        return;
    }
    tell_places(t, facts->at, facts->sight, " and ");
    if (facts->least) {
        tell(t, t->out->length > start ? " and " : "");
        tell_times(t, facts->least, 0);
    }
    if (facts->fewer_than) {
        tell(t, t->out->length > start ? " and " : "");
        tell_times(t, 0, facts->fewer_than - 1U);
        tell_sight(t, facts->sight[MM_MAX_PEGS]);
    }
    if (facts->not_at) {
        tell(t, t->out->length > start ? " but not " : "not ");
        tell_places(t, facts->not_at, facts->sight, " or ");
    }
}

typedef enum manner { AS_CLAUSES, WITHOUT_VERBS, AS_NEEDS } manner;

/* "7 and 8 are out, and 0 is first", or "7 and 8 out and 0 first", or what a row needs: "5 and 4",
 * "0 second". */
static void tell_list(teller *t, const fact_list *list, manner how)
{
    uint8_t clause_of[MM_MAX_COLORS], sizes[MM_MAX_COLORS] = {0};
    unsigned clauses = 0;
    for (unsigned i = 0; i < list->count; i++) {
        unsigned twin = 0;
        while (memcmp(&list->of[list->colors[twin]], &list->of[list->colors[i]],
                      sizeof(color_facts)) != 0)
            twin++;
        clause_of[i] = twin < i ? clause_of[twin] : (uint8_t)clauses++;
        sizes[clause_of[i]]++;
    }
    for (unsigned clause = 0; clause < clauses; clause++) {
        unsigned told = 0, color = 0;
        tell(t,
             mm_joint(clause, clauses, list->count > 2 && how == AS_CLAUSES ? ", and " : " and "));
        for (unsigned i = 0; i < list->count; i++) {
            if (clause_of[i] != clause)
                continue;
            color = list->colors[i];
            tell(t, mm_joint(told++, sizes[clause], " and "));
            if (color == t->it && list->count == 1 && how == AS_CLAUSES)
                tell(t, "it");
            else
                tell_color(t, color);
        }
        if (how == AS_NEEDS && list->of[color].least == 1 && !list->of[color].not_at)
            continue;
        if (how == AS_CLAUSES)
            tell(t, told == 1 ? " is" : " are");
        tell(t, " ");
        tell_predicate(t, &list->of[color]);
    }
    if (list->count)
        t->it = list->count == 1 ? list->colors[0] : MM_MAX_COLORS;
}

/* ---- The sentences of the counts ---- */

/* What one sentence is made of. */
typedef struct move_sentence {
    const mm_reasoning_move *move;
    const uint16_t *moves; /* that one, and others of the same form */
    unsigned count;
    fact_list uses, news;
    bool follows; /* it also uses what the sentence before found */
} move_sentence;

/* "Then, with 7 out, " */
static void tell_grounds(teller *t, const move_sentence *s)
{
    if (s->follows && (s->news.count || !s->uses.count))
        tell(t, s->uses.count ? "then, " : "then ");
    if (s->uses.count) {
        tell(t, "with ");
        tell_list(t, &s->uses, WITHOUT_VERBS);
        tell(t, ", ");
    }
}

/* What follows from a count that has just been named. */
static void tell_outcome(teller *t, const move_sentence *s)
{
    if (s->uses.count) {
        open_sentence(t);
        tell_grounds(t, s);
    } else {
        tell(t, ", so ");
    }
    tell_list(t, &s->news, AS_CLAUSES);
}

static void tell_rows(teller *t, const move_sentence *s)
{
    tell(t, s->count == 1 ? "row " : "rows ");
    for (unsigned i = 0; i < s->count; i++) {
        tell(t, mm_joint(i, s->count, " and "));
        tell_row(t, t->r->moves[s->moves[i]].subject);
    }
}

/* The colors that a move uses, as often as they count in its row. */
static void tell_used_colors(teller *t, const move_sentence *s)
{
    const mm_code *guess = &t->r->rows[s->move->subject].guess;
    fact_list all = {.count = 0};
    unsigned copies[MM_MAX_COLORS] = {0}, told = 0;
    for (unsigned i = 0; i < s->move->uses; i++)
        list_finding(t->r, mm_used(t->r, s->move, i), &all);
    for (unsigned peg = 0; peg < guess->length; peg++) {
        const unsigned color = guess->pegs[peg];
        if (copies[color]++ >= (all.of[color].least ? all.of[color].least : all.of[color].at != 0))
            continue;
        tell(t, mm_joint(told++, s->move->target, " and "));
        if (color == t->it && s->move->target == 1)
            tell(t, "it");
        else
            tell_color(t, color);
    }
}

/* "3 is the right digit of rows 1 (973) and 5 (314), so 9 and 4 are out", or "Row 2 (BGOO) has
 * green right, so ...". With digits, the second would read as a number. */
static void tell_right_colors(teller *t, const move_sentence *s)
{
    const unsigned right = s->move->target;
    if (mm_has_names(t->r->rules)) {
        tell_rows(t, s);
        tell(t, s->count == 1 ? " has only " : " have only ");
        t->it = MM_MAX_COLORS;
        tell_used_colors(t, s);
        tell(t, " right");
    } else {
        tell_used_colors(t, s);
        mm_write(t->out, " %s the right %s%s of ", right == 1 ? "is" : "are",
                 mm_terms_of(t->r->rules)->peg, mm_plural(right, "s"));
        tell_rows(t, s);
    }
    tell(t, ", so ");
    t->it = MM_MAX_COLORS;
    tell_list(t, &s->news, AS_CLAUSES);
}

static void tell_comparison(teller *t, const move_sentence *s)
{
    const mm_finding *use = mm_used(t->r, s->move, 0);
    t->it = mm_claim_color(use->claim);
    tell_color(t, t->it);
    mm_write(t->out, " is %s in rows ", place_name(t->r->rules, mm_claim_number(use->claim)));
    tell_row(t, s->move->subject);
    tell(t, " and ");
    tell_row(t, t->r->moves[use->move].subject);
    tell(t, ", but cannot be both well placed and misplaced, so ");
    tell_list(t, &s->news, AS_CLAUSES);
}

/* Whether a row with nothing misplaced meets one with nothing well placed, in one peg. */
static bool compares_rows(const mm_reasoner *r, const mm_reasoning_move *move)
{
    if (move->kind != MM_MISPLACED || move->target || move->uses != 1 || !move->findings)
        return false;
    const mm_reasoning_move *other = &r->moves[mm_used(r, move, 0)->move];
    return other->kind == MM_WELL_PLACED && other->target == 0;
}

/* Whether the colors that a move uses are all the right ones of its row. */
static bool names_right_colors(const mm_reasoning_move *move)
{
    return move->kind == MM_RIGHT_COLORS && move->is_full && move->is_exact && move->uses &&
           move->findings;
}

/* The right colors of a row, its well placed ones or its misplaced ones. */
static void tell_count_of_row(teller *t, const move_sentence *s)
{
    static const char *const qualities[] = {[MM_RIGHT_COLORS] = "right",
                                            [MM_WELL_PLACED] = "well placed",
                                            [MM_MISPLACED] = "misplaced",
                                            [MM_FREE_PLACES] = "right"};
    const mm_reasoning_move *move = s->move;
    const char *quality = qualities[move->kind];
    const char *number = move->target ? mm_numeral(move->target) : "nothing";
    if (!move->findings) {
        tell_grounds(t, s);
        tell_rows(t, s);
        if (!move->is_full)
            mm_write(t->out, " cannot have %s %s", number, quality);
        else
            mm_write(t->out, " has %s %s", move->target ? "too many" : "something", quality);
    } else if (names_right_colors(move)) {
        tell_right_colors(t, s);
    } else if (compares_rows(t->r, move)) {
        tell_comparison(t, s);
    } else if (!move->is_full && move->is_exact && move->uses && move->kind != MM_MISPLACED) {
        tell_grounds(t, s);
        tell_rows(t, s);
        tell(t, mm_has_names(t->r->rules) ? " needs " : " needs its ");
        tell_list(t, &s->news, AS_NEEDS);
    } else {
        tell_rows(t, s);
        mm_write(t->out, " has %s%s %s", move->is_full && move->target ? "only " : "", number,
                 quality);
        t->it = MM_MAX_COLORS; /* which would now mean the row */
        tell_outcome(t, s);
    }
}

static void tell_no_room(teller *t, const move_sentence *s)
{
    const unsigned right = t->r->rules->pegs - s->move->target;
    if (!s->news.count) {
        mm_write(t->out, " has no room for %s right", mm_numeral(right));
        return;
    }
    tell(t, " leaves no room for ");
    for (unsigned i = 0; i < s->news.count; i++) {
        const unsigned color = s->news.colors[i], most = s->news.of[color].fewer_than - 1U;
        tell(t, mm_joint(i, s->news.count, " or "));
        if (most)
            mm_write(t->out, "a %s ", mm_ordinal(most));
        tell_color(t, color);
    }
    t->it = MM_MAX_COLORS;
}

/* The pegs of the code, or those of them that a row does not match. */
static void tell_count_of_code(teller *t, const move_sentence *s)
{
    const mm_reasoning_move *move = s->move;
    const mm_rules *rules = t->r->rules;
    const mm_terms *terms = mm_terms_of(rules);
    const char *only = move->is_full && move->target ? "only " : "";
    if (move->kind == MM_OTHER_COLORS && move->is_full && move->target) {
        tell_grounds(t, s);
        tell_rows(t, s);
        tell_no_room(t, s);
        return;
    }
    if (move->kind == MM_PEGS_OF_CODE) {
        tell(t, "the code has ");
        const bool repeats = mm_secret_repeats(rules);
        mm_write(t->out, "%s%s %s", only, mm_numeral(rules->pegs), repeats ? "" : "different ");
        mm_write(t->out, "%s%s", repeats ? terms->peg : terms->color, mm_plural(rules->pegs, "s"));
    } else {
        tell_rows(t, s);
        mm_write(t->out, " has %s right, which leaves %s%s other %s%s",
                 mm_numeral(rules->pegs - move->target), only, mm_numeral(move->target), terms->peg,
                 move->target > 1 ? "s" : "");
    }
    if (move->findings) {
        tell_outcome(t, s);
        return;
    }
    open_sentence(t);
    tell_grounds(t, s);
    tell(t, move->is_full ? "there would be more" : "too few are left");
}

static void tell_colors_of_peg(teller *t, const move_sentence *s)
{
    tell_grounds(t, s);
    if (s->news.count) {
        tell(t, "only ");
        tell_color(t, t->it = s->news.colors[0]);
    } else {
        tell(t, "nothing");
    }
    mm_write(t->out, " can be %s", place_name(t->r->rules, s->move->subject));
}

static void tell_places_of_color(teller *t, const move_sentence *s)
{
    const unsigned color = s->move->subject;
    if (s->uses.count == 1 && s->uses.colors[0] == color && s->news.count) {
        tell_list(t, &s->uses, AS_CLAUSES);
        tell(t, ", so ");
    } else {
        tell_grounds(t, s);
    }
    if (s->news.count) {
        tell_list(t, &s->news, AS_CLAUSES);
        return;
    }
    tell_color(t, color);
    tell(t, s->move->is_full ? " would be used too often" : " runs out of places");
}

/* The table of sentences. */
static void (*const sentence_for[])(teller *, const move_sentence *) = {
    [MM_RIGHT_COLORS] = tell_count_of_row,   [MM_WELL_PLACED] = tell_count_of_row,
    [MM_MISPLACED] = tell_count_of_row,      [MM_FREE_PLACES] = tell_count_of_row,
    [MM_OTHER_COLORS] = tell_count_of_code,  [MM_PEGS_OF_CODE] = tell_count_of_code,
    [MM_COLORS_OF_PEG] = tell_colors_of_peg, [MM_PLACES_OF_COLOR] = tell_places_of_color};

/* ---- Steps ---- */

#define PLEASANT_SENTENCES 3

static bool shares_sentence(const mm_reasoner *r, const mm_reasoning_move *a,
                            const mm_reasoning_move *b)
{
    return names_right_colors(a) && names_right_colors(b) && a->target == 1 && b->target == 1 &&
           mm_used(r, a, 0) == mm_used(r, b, 0);
}

static bool uses_move(const mm_reasoner *r, const mm_reasoning_move *move, unsigned earlier)
{
    for (unsigned i = 0; i < move->uses; i++)
        if (mm_used(r, move, i)->move == earlier)
            return true;
    return false;
}

/* A step goes on while a supposition is open, with moves that need no row, and for a few sentences
 * with those that use the one before. */
unsigned mm_end_of_step(const mm_reasoner *r, const mm_script *script, unsigned first)
{
    unsigned end = first, depth = 0;
    for (; end < script->count; end++) {
        const mm_reasoning_move *move = &r->moves[script->moves[end]];
        if (end > first && depth == 0) {
            const unsigned last = script->moves[end - 1];
            const bool follows = end - first < PLEASANT_SENTENCES && uses_move(r, move, last);
            if (move->kind == MM_SUPPOSING ||
                (mm_has_row(move) && !follows && !shares_sentence(r, &r->moves[last], move)))
                break;
        }
        depth += move->kind == MM_SUPPOSING;
        depth -= move->kind == MM_CONCLUDING;
    }
    return end;
}

static void tell_news(teller *t, const char *lead, const mm_reasoning_move *move)
{
    fact_list news = {.count = 0};
    list_news(t->r, move, &news);
    tell(t, lead);
    t->it = MM_MAX_COLORS;
    tell_list(t, &news, AS_CLAUSES);
}

/* Tells the first of the moves, and those that share its sentence, and counts them. */
static unsigned tell_counting(teller *t, const uint16_t *moves, unsigned available)
{
    const mm_reasoner *r = t->r;
    move_sentence s = {&r->moves[moves[0]], moves, .count = 1};
    while (s.count < available && shares_sentence(r, s.move, &r->moves[moves[s.count]]))
        s.count++;
    s.follows = list_uses(t, s.move, &s.uses);
    for (unsigned i = 0; i < s.count; i++)
        list_news(r, &r->moves[moves[i]], &s.news);
    if (!s.move->findings)
        tell(t, "but ");
    sentence_for[s.move->kind](t, &s);
    for (unsigned i = 0; i < s.news.count; i++)
        t->said_in |= (unsigned)(s.news.of[s.news.colors[i]].least > 0) << s.news.colors[i];
    return s.count;
}

void mm_put_step(mm_writer *out, const mm_reasoner *r, const mm_script *script, unsigned first)
{
    teller t = {out, r, .begins_sentence = true, .it = MM_MAX_COLORS};
    const mm_reasoning_move *open[MM_DEEPEST_SUPPOSITION] = {NULL};
    unsigned depth = 0;
    for (unsigned i = first, end = mm_end_of_step(r, script, first); i < end; i += t.before_count) {
        const mm_reasoning_move *move = &r->moves[script->moves[i]];
        unsigned count = 1;
        if (i > first)
            open_sentence(&t);
        if (move->kind == MM_SUPPOSING) {
            tell_news(&t, depth ? "suppose also that " : "suppose ", move);
            open[depth++] = move;
        } else if (move->kind == MM_CONCLUDING) {
            depth -= depth > 0;
            if (depth)
                tell_news(&t, "so if ", open[depth - 1]);
            tell_news(&t, depth ? ", then " : "so ", move);
            t.said_in = 0;
        } else {
            count = tell_counting(&t, &script->moves[i], end - i);
        }
        t.before = &script->moves[i];
        t.before_count = count;
    }
    mm_put(out, '.');
}

void mm_put_conclusion(mm_writer *out, const mm_reasoner *r, const mm_goal *goal, uint64_t left,
                       bool exact)
{
    teller t = {out, r, .begins_sentence = true, .it = MM_MAX_COLORS};
    fact_list known = {.count = 0};
    mm_code secret = {.length = (uint8_t)r->rules->pegs};
    for (unsigned claim = 0; claim < MM_CLAIMS; claim++) {
        const unsigned color = mm_claim_color(claim);
        if (!goal->wanted[claim] || !r->now.truth[claim])
            continue;
        if (mm_claims_a_peg(claim))
            secret.pegs[mm_claim_number(claim)] = (uint8_t)color;
        if (mm_claims_a_peg(claim) || !known.of[color].at)
            list_finding(r,
                         &(mm_finding){(uint16_t)claim, r->findings[r->now.source[claim]].move,
                                       .truth = r->now.truth[claim]},
                         &known);
    }
    if (exact && left == 1) {
        mm_write(out, "So the code is %s.", mm_shown_word(r->rules, &secret).text);
        return;
    }
    if (known.count) {
        tell(&t, "we know that ");
        tell_list(&t, &known, AS_CLAUSES);
        open_sentence(&t);
    }
    if (!exact) {
        tell(&t, "the search stopped early, so more may follow.");
        return;
    }
    const char *other = known.count ? "other " : "";
    mm_write(out, "No %s%s is sure to be in or out, and no %splace is settled", other,
             mm_terms_of(r->rules)->color, other);
    if (left)
        mm_write(out, ": %llu codes fit the rows", (unsigned long long)left);
    mm_put(out, '.');
}

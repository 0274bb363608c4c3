/* Moves in words. A move's words are its count, the findings that it uses and those that it makes,
 * so they cannot say anything else. */
#include "solver/reasons/reasons.h"

typedef struct teller {
    mm_writer *out;
    const mm_reasoner *r;
    bool begins_sentence;
    bool is_supposing; /* so what follows "would be" */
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

static void tell_places(teller *t, unsigned pegs, const char *last)
{
    for (unsigned i = 0, count = mm_count_bits(pegs); pegs; i++, pegs &= pegs - 1) {
        tell(t, mm_joint(i, count, last));
        tell(t, place_name(t->r->rules, mm_lowest_bit(pegs)));
    }
}

/* ---- Lists of findings ---- */

/* What a list says of one color. Colors of which it says the same share a clause. */
typedef struct color_facts {
    uint16_t at, not_at;
    uint8_t least, fewer_than; /* pegs of it; 0 if that is not said */
    uint16_t is_further_peg;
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

/* Of two findings on how often a color is used, the stronger one is told. */
static void list_finding(const mm_finding *finding, fact_list *list)
{
    const unsigned number = mm_claim_number(finding->claim);
    color_facts *facts = &list->of[mm_claim_color(finding->claim)];
    list_color(list, mm_claim_color(finding->claim));
    if (mm_claims_a_peg(finding->claim))
        *(finding->truth == MM_TRUE ? &facts->at : &facts->not_at) |= (uint16_t)(1U << number);
    else if (finding->truth == MM_TRUE && number >= facts->least)
        facts->least = (uint8_t)(number + 1);
    else if (finding->truth == MM_FALSE && (!facts->fewer_than || number < facts->fewer_than))
        facts->fewer_than = (uint8_t)(number + 1);
}

/* Puts the colors of a move's row, or its own color, first. */
static void order_list(const mm_reasoner *r, const mm_reasoning_move *move, fact_list *list)
{
    fact_list sorted = {.count = 0};
    for (unsigned peg = 0; mm_has_row(move) && peg < r->rules->pegs; peg++) {
        const unsigned color = r->rows[move->count->subject].guess.pegs[peg];
        if (memchr(list->colors, (int)color, list->count))
            list_color(&sorted, color);
    }
    if (move->kind == MM_PLACES_OF_COLOR &&
        memchr(list->colors, (int)move->count->subject, list->count))
        list_color(&sorted, move->count->subject);
    for (unsigned color = 0; color < r->rules->colors; color++)
        if (memchr(list->colors, (int)color, list->count))
            list_color(&sorted, color);
    memcpy(list->colors, sorted.colors, sizeof list->colors);
}

static fact_list list_uses(const mm_reasoner *r, const mm_reasoning_move *move, unsigned first,
                           unsigned end)
{
    fact_list list = {.count = 0};
    for (unsigned i = first; i < end; i++)
        list_finding(mm_used(r, move, i), &list);
    order_list(r, move, &list);
    return list;
}

static fact_list list_news(const mm_reasoner *r, const mm_reasoning_move *move)
{
    fact_list list = {.count = 0};
    for (const mm_finding *each = &r->findings[move->first_finding];
         each < &r->findings[move->first_finding + move->findings]; each++) {
        color_facts *facts = &list.of[mm_claim_color(each->claim)];
        if (each->is_needed && !facts->at)
            facts->is_further_peg = each->is_further_peg;
        if (each->is_needed)
            list_finding(each, &list);
    }
    order_list(r, move, &list);
    return list;
}

static void tell_times(teller *t, const char *bound, unsigned times)
{
    if (times <= 2)
        mm_write(t->out, "used %s %s", bound, times == 1 ? "once" : "twice");
    else
        mm_write(t->out, "used %s %s times", bound, mm_numeral(times));
}

/* "in but not last" */
static void tell_predicate(teller *t, const color_facts *facts)
{
    const size_t start = t->out->length;
    if (facts->fewer_than == 1) {
        tell(t, "out");
        return;
    }
    tell_places(t, facts->at, " and ");
    if (facts->least == 1 && !facts->at) {
        tell(t, "in");
    } else if (facts->least > 1) {
        tell(t, facts->at ? " and " : "");
        tell_times(t, "at least", facts->least);
    }
    if (facts->fewer_than) {
        tell(t, t->out->length > start ? " and " : "");
        tell_times(t, "at most", facts->fewer_than - 1U);
    }
    if (facts->not_at) {
        tell(t, t->out->length > start ? " but not " : "not ");
        tell_places(t, facts->not_at, " or ");
    }
}

static void tell_verb(teller *t, unsigned subjects, const color_facts *facts)
{
    const bool only_denies = !facts->at && !facts->least && !facts->fewer_than;
    if (t->is_supposing && only_denies) {
        tell(t, " could not be ");
        tell_places(t, facts->not_at, " or ");
        return;
    }
    if (t->is_supposing)
        tell(t, facts->is_further_peg ? " would also be " : " would be ");
    else
        tell(t, subjects == 1 ? " is " : " are ");
    tell(t, facts->is_further_peg && !t->is_supposing ? "also " : "");
    tell_predicate(t, facts);
}

typedef enum manner { AS_CLAUSES, WITHOUT_VERBS } manner;

/* "7 and 8 are out, and 0 is first", or "7 and 8 out, and 0 first". */
static void tell_list(teller *t, const fact_list *list, manner how)
{
    uint8_t clause_of[MM_MAX_COLORS], sizes[MM_MAX_COLORS] = {0};
    unsigned clauses = 0;
    bool is_simple = list->count <= 2, has_commas = false;
    for (unsigned i = 0; i < list->count; i++) {
        const color_facts *facts = &list->of[list->colors[i]];
        unsigned twin = 0;
        while (memcmp(&list->of[list->colors[twin]], facts, sizeof *facts) != 0)
            twin++;
        clause_of[i] = twin < i ? clause_of[twin] : (uint8_t)clauses++;
        has_commas |= ++sizes[clause_of[i]] > 2;
        is_simple &= mm_count_bits(facts->at) + mm_count_bits(facts->not_at) + (facts->least > 0) +
                         (facts->fewer_than > 0) ==
                     1;
    }
    for (unsigned clause = 0; clause < clauses; clause++) {
        unsigned told = 0, color = 0;
        if (clause && has_commas && clauses > 2)
            tell(t, clause + 1 < clauses ? "; " : "; and ");
        else
            tell(t, mm_joint(clause, clauses, is_simple ? " and " : ", and "));
        for (unsigned i = 0; i < list->count; i++) {
            if (clause_of[i] != clause)
                continue;
            color = list->colors[i];
            tell(t, mm_joint(told++, sizes[clause], " and "));
            tell_color(t, color);
        }
        if (how == AS_CLAUSES) {
            tell_verb(t, told, &list->of[color]);
        } else {
            tell(t, " ");
            tell_predicate(t, &list->of[color]);
        }
    }
}

/* ---- The words of the counts ---- */

typedef struct told_move {
    const mm_reasoning_move *move;
    const mm_count *count;
    fact_list uses, news;
} told_move;

/* "with 7 out, " */
static void tell_grounds(teller *t, const fact_list *uses)
{
    if (uses->count) {
        tell(t, "with ");
        tell_list(t, uses, WITHOUT_VERBS);
        tell(t, ", ");
    }
}

static const char *const qualities[] = {[MM_RIGHT_COLORS] = "right",
                                        [MM_WELL_PLACED] = "well placed",
                                        [MM_MISPLACED] = "misplaced",
                                        [MM_OTHER_COLORS] = "right"};

static void tell_row_has(teller *t, const told_move *m, unsigned number, bool is_limit)
{
    tell(t, "row ");
    mm_write(t->out, "%u (%s) has %s%s %s", t->r->row_numbers[m->count->subject] + 1U,
             mm_shown_word(t->r->rules, &t->r->rows[m->count->subject].guess).text,
             is_limit && number ? "only " : "", number ? mm_numeral(number) : "nothing",
             qualities[m->count->kind]);
}

/* Whether a claim of a count over colors is one of those that make up its number. */
static bool is_counted(const told_move *m, unsigned claim)
{
    const color_facts *facts = &m->uses.of[mm_claim_color(claim)];
    const unsigned than = mm_claim_number(claim);
    if (m->move->how.is_full)
        return than < facts->least || (than == 0 && facts->at);
    return !facts->fewer_than || than + 1 < facts->fewer_than;
}

/* A color that the row has can also be one of the others, if the secret has it once more. */
static bool counts_a_repeat(const teller *t, const told_move *m)
{
    bool found = false;
    for (unsigned i = 0; i < m->count->size; i++) {
        const unsigned claim = m->count->claims[i], color = mm_claim_color(claim);
        const bool is_told = is_counted(m, claim) || m->news.of[color].fewer_than > 1;
        found |= is_told && mm_claim_number(claim) > 0;
    }
    return found && t->r->copies > 1;
}

/* "Row 3 (706) has two right, so only one digit comes from outside it" */
static void tell_count(teller *t, const told_move *m)
{
    const mm_rules *rules = t->r->rules;
    const mm_terms *terms = mm_terms_of(rules);
    const unsigned target = m->count->target;
    const char *only = m->move->how.is_full && target ? "only " : "";
    if (m->count->kind == MM_PEGS_OF_CODE) {
        tell(t, "the code has ");
        mm_write(t->out, "%s%s %s%s%s", only, mm_numeral(target),
                 t->r->copies > 1 ? "" : "different ", t->r->copies > 1 ? terms->peg : terms->color,
                 mm_plural(target, "s"));
    } else if (m->count->kind == MM_OTHER_COLORS) {
        tell_row_has(t, m, rules->pegs - target, false);
        mm_write(t->out, ", so %s%s %s", only, mm_numeral(target), terms->peg);
        if (counts_a_repeat(t, m))
            tell(t, target > 1 ? "s of the code have no match in it"
                               : " of the code has no match in it");
        else
            tell(t, target > 1 ? "s come from outside it" : " comes from outside it");
    } else {
        tell_row_has(t, m, target, m->move->how.is_full);
    }
}

/* "green, red and a second green". Says whether the news is just that these are in. */
static bool tell_counted(teller *t, const told_move *m)
{
    fact_list colors = {.count = 0};
    bool is_told[MM_CLAIMS] = {false};
    for (unsigned i = 0; i < m->count->size; i++) {
        list_color(&colors, mm_claim_color(m->count->claims[i]));
        is_told[m->count->claims[i]] = is_counted(m, m->count->claims[i]);
    }
    order_list(t->r, m->move, &colors);
    unsigned told = 0, new_ins = 0;
    for (unsigned than = 0; than < t->r->copies; than++) {
        for (const uint8_t *color = colors.colors; color < colors.colors + colors.count; color++) {
            if (!is_told[mm_claim_more(*color, than)])
                continue;
            tell(t, mm_joint(told++, m->count->target, " and "));
            if (than)
                mm_write(t->out, "%s %s ", *mm_ordinal(than) == 'e' ? "an" : "a", mm_ordinal(than));
            tell_color(t, *color);
            new_ins += m->news.of[*color].least == 1;
        }
    }
    return new_ins == told;
}

static void tell_to_be(teller *t, const char *one, const char *many, bool is_one)
{
    tell(t, is_one ? one : many);
    if (t->is_supposing)
        tell(t, " would be ");
    else
        tell(t, is_one ? " is " : " are ");
}

/* For the right colors of a row, those outside it, and those of the whole code. */
static void tell_exact_count(teller *t, const told_move *m)
{
    const bool is_one = m->count->target == 1;
    tell_count(t, m);
    if (!m->count->target && m->count->kind == MM_OTHER_COLORS) {
        open_sentence(t);
        tell(t, "so ");
    } else if (!m->uses.count && m->count->kind != MM_OTHER_COLORS) {
        tell(t, ", so ");
    } else if (m->move->how.is_full) {
        open_sentence(t);
        tell_to_be(t, "that", "those", is_one);
        tell_counted(t, m);
        tell(t, ", so ");
    } else {
        open_sentence(t);
        tell_grounds(t, &m->uses);
        tell(t, t->is_supposing ? "that would leave only " : "that leaves only ");
        if (tell_counted(t, m)) {
            tell_to_be(t, ", so it", ", so they", is_one);
            tell(t, "in");
            return;
        }
        tell(t, ", so ");
    }
    tell_list(t, &m->news, AS_CLAUSES);
}

/* "too" stands for those of its colors that an earlier row has crossed out. */
static void tell_nothing_right(teller *t, const told_move *m)
{
    unsigned colors = 0;
    for (unsigned i = 0; i < m->count->size; i++)
        colors |= 1U << mm_claim_color(m->count->claims[i]);
    tell_exact_count(t, m);
    if (m->news.count < mm_count_bits(colors & mm_secret_palette(t->r->rules)))
        tell(t, " too");
}

/* "Row 3 (703) has one well placed. With 0 and 3 out, the rest of it is well placed, so 7 is
 * first." */
static void tell_rest_of_row(teller *t, const told_move *m)
{
    tell_count(t, m);
    if (m->uses.count) {
        open_sentence(t);
        tell_grounds(t, &m->uses);
        tell_to_be(t, m->move->how.is_full ? "no other" : "the rest of the row", NULL, true);
        tell(t, qualities[m->count->kind]);
    }
    tell(t, ", so ");
    tell_list(t, &m->news, AS_CLAUSES);
}

/* "Row 1 (GGPW) has three right. It could have at most two right without green, so green is in." */
static void tell_of_repeat(teller *t, const told_move *m)
{
    const mm_arithmetic *how = &m->move->how;
    tell_count(t, m);
    open_sentence(t);
    tell_grounds(t, &m->uses);
    if (how->is_full) {
        tell(t, t->is_supposing ? "that would leave" : "that leaves");
        mm_write(t->out, " at most %s of them for ", mm_numeral(how->most));
    } else {
        tell(t, "it could have ");
        mm_write(t->out, "%s%s %s without ", how->most ? "at most " : "",
                 how->most ? mm_numeral(how->most) : "nothing", qualities[m->count->kind]);
    }
    tell_color(t, how->color);
    tell(t, ", so ");
    tell_list(t, &m->news, AS_CLAUSES);
}

/* "Row 1 (682) has nothing misplaced, so 6 is either first or out. With 6 not first, 6 is out." */
static void tell_bar_on_misplaced(teller *t, const told_move *m)
{
    const mm_code *guess = &t->r->rows[m->count->subject].guess;
    const unsigned color = m->move->how.color, split = m->move->how.uses_before_color;
    const fact_list misplaced = list_uses(t->r, m->move, 0, split);
    const fact_list own = list_uses(t->r, m->move, split, m->move->uses);
    unsigned pegs = 0;
    for (unsigned peg = 0; peg < guess->length; peg++)
        pegs |= (unsigned)(guess->pegs[peg] == color) << peg;
    tell_count(t, m);
    if (misplaced.count) {
        open_sentence(t);
        tell_grounds(t, &misplaced);
        tell_to_be(t, "the misplaced one", "the misplaced ones", m->count->target == 1);
        unsigned told = 0;
        for (unsigned left = m->move->how.misplaced; left; left &= left - 1) {
            tell(t, mm_joint(told++, m->count->target, " and "));
            tell_color(t, mm_lowest_bit(left));
        }
    }
    tell(t, ", so ");
    tell_color(t, color);
    tell(t, misplaced.count && t->is_supposing ? " would be either " : " is either ");
    tell_places(t, pegs, ", ");
    tell(t, " or out");
    open_sentence(t);
    tell(t, own.count ? "" : "either way, ");
    tell_grounds(t, &own);
    tell_list(t, &m->news, AS_CLAUSES);
}

static void tell_colors_of_peg(teller *t, const told_move *m)
{
    tell_grounds(t, &m->uses);
    if (m->news.count) {
        tell(t, "only ");
        tell_color(t, m->news.colors[0]);
    } else {
        tell(t, "nothing");
    }
    mm_write(t->out, " %s be %s", t->is_supposing ? "could" : "can",
             place_name(t->r->rules, m->count->subject));
}

/* The color has too few places left, or just enough. */
static void tell_places_left(teller *t, const told_move *m)
{
    const unsigned color = m->count->subject, least = m->uses.of[color].least;
    const color_facts *news = &m->news.of[color];
    const unsigned places = news->fewer_than ? news->fewer_than - 1U : least;
    if (news->at && least == 1) {
        tell(t, "the only place left for ");
        tell_color(t, color);
        tell_to_be(t, "", NULL, true);
        tell_places(t, news->at, "");
        return;
    }
    if (m->news.count && places) {
        tell(t, "only ");
        mm_write(t->out, "%s place%s", mm_numeral(places), mm_plural(places, "s"));
    } else {
        tell(t, places > 1 ? "too few places" : "no place");
    }
    tell_to_be(t, "", "", places <= 1);
    tell(t, "left for ");
    tell_color(t, color);
    tell(t, m->news.count ? ", so " : "");
    tell_list(t, &m->news, AS_CLAUSES);
}

static void tell_places_of_color(teller *t, const told_move *m)
{
    tell_grounds(t, &m->uses);
    if (!m->move->how.is_full) {
        tell_places_left(t, m);
    } else if (m->news.count) {
        tell_list(t, &m->news, AS_CLAUSES);
    } else {
        tell_color(t, m->count->subject);
        tell(t, " would be used too often");
    }
}

/* "Row 1 (973) has only one right, and with 9 and 3 in, it would have more." */
static void tell_broken_count(teller *t, const told_move *m)
{
    const bool is_of_row = m->count->kind <= MM_MISPLACED;
    tell_count(t, m);
    if (m->count->kind == MM_OTHER_COLORS)
        open_sentence(t);
    else
        tell(t, ", and ");
    tell_grounds(t, &m->uses);
    tell(t, is_of_row ? "it would have " : "there would be ");
    if (!m->move->how.is_full)
        tell(t, is_of_row ? "fewer" : "too few left");
    else if (m->count->target || !is_of_row)
        tell(t, m->count->target ? "more" : "one");
    else
        mm_write(t->out, "something %s", qualities[m->count->kind]);
}

static void tell_counting(teller *t, const mm_reasoning_move *move)
{
    const told_move m = {move, move->count, list_uses(t->r, move, 0, move->uses),
                         list_news(t->r, move)};
    if (!move->findings)
        tell(t, "but ");
    if (move->kind == MM_COLORS_OF_PEG) {
        tell_colors_of_peg(t, &m);
    } else if (move->kind == MM_PLACES_OF_COLOR) {
        tell_places_of_color(t, &m);
    } else if (!move->findings) {
        tell_broken_count(t, &m);
    } else if (move->kind == MM_MISPLACED && move->how.is_full) {
        tell_bar_on_misplaced(t, &m);
    } else if (!move->how.is_exact) {
        tell_of_repeat(t, &m);
    } else if (move->count->rung == MM_NOTHING_RIGHT) {
        tell_nothing_right(t, &m);
    } else if (move->kind != MM_WELL_PLACED && move->kind != MM_MISPLACED) {
        tell_exact_count(t, &m);
    } else {
        tell_rest_of_row(t, &m);
    }
}

/* ---- Steps ---- */

static void tell_news(teller *t, const char *lead, const mm_reasoning_move *move)
{
    const fact_list news = list_news(t->r, move);
    tell(t, lead);
    tell_list(t, &news, AS_CLAUSES);
}

void mm_put_step(mm_writer *out, const mm_reasoner *r, const mm_script *script, unsigned first)
{
    const mm_reasoning_move *open[MM_DEEPEST_SUPPOSITION + 1] = {NULL};
    teller t = {out, r, .begins_sentence = true};
    for (unsigned i = first, end = mm_end_of_step(r, script, first); i < end; i++) {
        const mm_reasoning_move *move = &r->moves[script->moves[i]];
        if (i > first)
            open_sentence(&t);
        t.is_supposing = move->count && move->depth;
        if (move->count) {
            tell_counting(&t, move);
        } else if (move->kind == MM_BY_THE_RULES) {
            tell_news(&t, "by the rules, ", move);
        } else if (move->kind == MM_SUPPOSING) {
            tell_news(&t, move->depth > 1 ? "suppose also that " : "suppose ", move);
            open[move->depth] = move;
        } else if (open[move->depth]) {
            tell_news(&t, "so if ", open[move->depth]);
            tell_news(&t, ", then ", move);
        } else {
            tell_news(&t, "so ", move);
        }
    }
    mm_put(out, '.');
}

/* The colors that are in or out, and the settled pegs. */
static fact_list list_what_is_shown(const mm_reasoner *r, const mm_script *script, mm_code *secret)
{
    fact_list shown = {.count = 0};
    for (unsigned i = 0; i < script->count; i++) {
        const mm_reasoning_move *move = &r->moves[script->moves[i]];
        for (unsigned j = 0; move->kind != MM_BY_THE_RULES && !move->depth && j < move->findings;
             j++) {
            mm_finding finding = r->findings[move->first_finding + j];
            const unsigned color = mm_claim_color(finding.claim);
            const bool of_peg = mm_claims_a_peg(finding.claim), holds = finding.truth == MM_TRUE;
            if (of_peg && holds)
                secret->pegs[mm_claim_number(finding.claim)] = (uint8_t)color;
            else if (!of_peg && holds)
                finding.claim = (uint16_t)mm_claim_more(color, 0);
            if (finding.is_needed && (holds || finding.claim == mm_claim_more(color, 0)))
                list_finding(&finding, &shown);
        }
    }
    order_list(r, &r->moves[0], &shown);
    return shown;
}

void mm_put_conclusion(mm_writer *out, const mm_reasoner *r, const mm_script *script, uint64_t left,
                       mm_ending ending)
{
    teller t = {out, r, .begins_sentence = true};
    mm_code secret = {.length = (uint8_t)r->rules->pegs};
    const fact_list known = list_what_is_shown(r, script, &secret);
    if (ending == MM_ALL_IS_TOLD && left == 1) {
        mm_write(out, "So the code is %s.", mm_shown_word(r->rules, &secret).text);
        return;
    }
    if (known.count) {
        tell(&t, "we know that ");
        tell_list(&t, &known, AS_CLAUSES);
        open_sentence(&t);
    }
    if (ending != MM_ALL_IS_TOLD) {
        tell(&t, ending == MM_SEARCH_STOPPED
                     ? "the search stopped early, so more may follow."
                     : "the steps are stopped early, since the rest would be too long to read.");
        return;
    }
    const char *other = known.count ? "other " : "";
    mm_write(out, "No %s%s is sure to be in or out, and no %splace is settled", other,
             mm_terms_of(r->rules)->color, other);
    if (left)
        mm_write(out, ": %llu codes fit the rows", (unsigned long long)left);
    mm_put(out, '.');
}

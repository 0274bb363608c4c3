/* Which facts follow from a few of the rows, given other facts. */
#include "solver/analysis/analysis.h"

/* The sets take at most 64 MB. */
#define MOST_SET_WORDS (UINT64_C(1) << 23)
/* About what a search takes at each effort, in words of a set. */
#define GLANCE_WORK 12000
#define LOOK_WORK 4000000

typedef struct mm_live_word {
    uint64_t bits;
    size_t at;
} mm_live_word;

/* ---- Facts ---- */

mm_facts mm_no_facts(const mm_rules *rules)
{
    mm_facts facts = {0};
    for (unsigned peg = 0; peg < rules->pegs; peg++)
        facts.possible[peg] = (uint16_t)((1U << rules->colors) - 1);
    return facts;
}

mm_facts mm_facts_of_rules(const mm_rules *rules)
{
    const bool repeats = mm_secret_repeats(rules);
    mm_facts facts = {0};
    for (unsigned peg = 0; peg < rules->pegs; peg++) {
        facts.possible[peg] = (uint16_t)mm_secret_colors(rules, peg);
        if (mm_count_bits(facts.possible[peg]) == 1)
            facts.certain |= facts.possible[peg];
    }
    for (unsigned peg = 0; peg < rules->pegs && !repeats; peg++)
        if (mm_count_bits(facts.possible[peg]) > 1)
            facts.possible[peg] &= (uint16_t)~facts.certain;
    if (!repeats && mm_count_bits(mm_secret_palette(rules)) == rules->pegs)
        facts.certain = (uint16_t)mm_secret_palette(rules);
    return facts;
}

void mm_add_fact(mm_facts *facts, mm_fact fact)
{
    const uint16_t color = (uint16_t)(1U << fact.color);
    for (unsigned peg = 0; peg < MM_MAX_PEGS; peg++)
        if (fact.kind == MM_CLUE_OUT || (fact.kind == MM_CLUE_NOT_AT && peg == fact.peg))
            facts->possible[peg] &= (uint16_t)~color;
    if (fact.kind == MM_CLUE_SETTLED)
        facts->possible[fact.peg] &= color;
    if (fact.kind == MM_CLUE_SETTLED || fact.kind == MM_CLUE_IN)
        facts->certain |= color;
}

static mm_fact opposite_of(mm_fact fact)
{
    static const uint8_t opposites[] = {[MM_CLUE_OUT] = MM_CLUE_IN,
                                        [MM_CLUE_IN] = MM_CLUE_OUT,
                                        [MM_CLUE_SETTLED] = MM_CLUE_NOT_AT,
                                        [MM_CLUE_NOT_AT] = MM_CLUE_SETTLED};
    return (mm_fact){opposites[fact.kind], fact.color, fact.peg};
}

bool mm_has_fact(const mm_facts *facts, mm_fact fact)
{
    mm_facts more = *facts;
    mm_add_fact(&more, fact);
    return mm_news_between(facts, &more) == 0;
}

unsigned mm_news_between(const mm_facts *before, const mm_facts *after)
{
    unsigned pegs = 0, news = 0;
    for (unsigned peg = 0; peg < MM_MAX_PEGS; peg++) {
        pegs += before->possible[peg] != 0;
        news += mm_count_bits(before->possible[peg] & ~(unsigned)after->possible[peg]);
    }
    return news + pegs * mm_count_bits(after->certain & ~(unsigned)before->certain);
}

bool mm_next_choice(mm_choice *choice, size_t rows)
{
    unsigned moved = choice->count;
    while (moved > 0 && choice->rows[moved - 1] == rows - 1 - (choice->count - moved))
        moved--;
    if (moved > 0)
        choice->rows[moved - 1]++;
    else if (choice->count < rows && choice->count < MM_MOST_CHOSEN)
        choice->count++;
    else
        return false;
    for (unsigned i = moved; i < choice->count; i++)
        choice->rows[i] = (uint16_t)(i ? choice->rows[i - 1] + 1 : 0);
    return true;
}

/* ---- The list ---- */

/* There is a set for each color at each peg, for each trait, for the given facts, and for each row.
 */
static uint64_t *set_at(const mm_logic *logic, unsigned peg, unsigned color)
{
    return logic->sets + (peg * logic->rules->colors + color) * logic->words;
}

static uint64_t *set_with_more(const mm_logic *logic, unsigned color, unsigned than)
{
    return set_at(logic, logic->rules->pegs + than, color);
}

static uint64_t *given_set(const mm_logic *logic)
{
    return set_at(logic, 2 * logic->rules->pegs, 0);
}

static uint64_t *row_set(const mm_logic *logic, size_t row)
{
    return given_set(logic) + (row + 1) * logic->words;
}

static void list_from(mm_logic *logic, mm_code *code, unsigned peg, unsigned used)
{
    if (peg == code->length) {
        if (logic->listed.certain & ~used)
            return;
        const size_t word = logic->code_count / 64;
        const uint64_t bit = UINT64_C(1) << logic->code_count % 64;
        logic->codes[logic->code_count++] = mm_pack(code);
        uint8_t uses[MM_MAX_COLORS] = {0};
        for (unsigned each = 0; each < peg; each++) {
            const unsigned color = code->pegs[each];
            set_at(logic, each, color)[word] |= bit;
            set_with_more(logic, color, uses[color]++)[word] |= bit;
        }
        return;
    }
    const unsigned barred = mm_secret_repeats(logic->rules) ? 0 : used;
    const unsigned open = logic->listed.possible[peg] & mm_secret_colors(logic->rules, peg);
    for (unsigned left = open & ~barred; left; left &= left - 1) {
        code->pegs[peg] = (uint8_t)mm_lowest_bit(left);
        list_from(logic, code, peg + 1, used | 1U << code->pegs[peg]);
    }
}

void mm_logic_list(mm_logic *logic, const mm_facts *facts, size_t row_room)
{
    const mm_rules *rules = logic->rules;
    uint64_t most = 1;
    for (unsigned peg = 0; peg < rules->pegs; peg++)
        most *= mm_count_bits(facts->possible[peg] & mm_secret_palette(rules));
    most = most < mm_code_count(rules) ? most : mm_code_count(rules);
    const uint64_t words = most / 64 + 1, sets = 2 * rules->pegs * rules->colors + 1 + row_room;
    if (logic->sets || mm_stopped(&logic->meter) || most > MM_MAX_LISTED ||
        sets * words > MOST_SET_WORDS)
        return;
    logic->sets = mm_calloc((size_t)(sets * words), sizeof *logic->sets);
    logic->live = mm_malloc((size_t)words * sizeof *logic->live);
    if (logic->sets && logic->live)
        logic->codes = mm_malloc((size_t)(most + 1) * sizeof *logic->codes);
    if (!logic->codes) {
        mm_stop(&logic->meter, MM_ERR_MEMORY);
        return;
    }
    logic->words = (size_t)words;
    logic->listed = *facts;
    list_from(logic, &(mm_code){.length = (uint8_t)rules->pegs}, 0, 0);
    mm_logic_set_rows(logic, logic->rows, logic->count, 0);
}

/* The codes of one word that are in exactly `wanted` of the sets. */
static uint64_t in_exactly(const uint64_t *const *sets, unsigned count, size_t word,
                           unsigned wanted)
{
    uint64_t digits[4] = {0}, equal = UINT64_MAX; /* a binary number for each code */
    for (unsigned i = 0; i < count; i++) {
        uint64_t carry = sets[i][word];
        for (unsigned digit = 0; digit < 4; digit++) {
            digits[digit] ^= carry;
            carry &= ~digits[digit];
        }
    }
    for (unsigned digit = 0; digit < 4; digit++)
        equal &= wanted >> digit & 1 ? digits[digit] : ~digits[digit];
    return equal;
}

/* A code has a black peg for each place that it shares with the guess, and a key peg for each
 * trait. */
static void find_fitting(const mm_logic *logic, const mm_row *row, uint64_t *set)
{
    const unsigned pegs = logic->rules->pegs, black = row->feedback.black;
    const uint64_t *places[MM_MAX_PEGS], *traits[MM_MAX_PEGS];
    unsigned uses[MM_MAX_COLORS] = {0};
    for (unsigned peg = 0; peg < pegs; peg++) {
        const unsigned color = row->guess.pegs[peg];
        places[peg] = set_at(logic, peg, color);
        traits[peg] = set_with_more(logic, color, uses[color]++);
    }
    for (size_t word = 0; word < logic->words; word++)
        set[word] = in_exactly(places, pegs, word, black) &
                    in_exactly(traits, pegs, word, black + row->feedback.white);
}

void mm_logic_set_rows(mm_logic *logic, const mm_row *rows, size_t count, size_t first)
{
    logic->rows = rows;
    logic->count = count;
    for (size_t row = first;
         logic->codes && row < count && mm_spend(&logic->meter, logic->code_count); row++)
        find_fitting(logic, &rows[row], row_set(logic, row));
}

void mm_logic_begin(mm_logic *logic, const mm_rules *rules, const mm_settings *settings,
                    uint64_t budget)
{
    *logic = (mm_logic){.rules = rules};
    logic->meter = mm_job_begin(&logic->job, settings, budget);
}

mm_status mm_logic_end(mm_logic *logic)
{
    mm_free(logic->codes);
    mm_free(logic->sets);
    mm_free(logic->live);
    const mm_status status = mm_job_status(&logic->job);
    return status == MM_ERR_TOO_LARGE ? MM_SUCCESS : status;
}

/* ---- Questions ---- */

void mm_logic_give(mm_logic *logic, const mm_facts *facts)
{
    const unsigned pegs = logic->rules->pegs;
    logic->given = *facts;
    if (!logic->codes)
        return;
    uint64_t *set = given_set(logic);
    for (size_t i = 0; i < logic->words; i++) {
        const size_t codes = logic->code_count > 64 * i ? logic->code_count - 64 * i : 0;
        set[i] = mm_all_lanes((uint32_t)codes);
    }
    /* After the last peg come the colors that are certain. */
    for (unsigned peg = 0; peg <= pegs; peg++) {
        unsigned colors = peg < pegs ? logic->listed.possible[peg] & ~(unsigned)facts->possible[peg]
                                     : facts->certain;
        for (; colors && mm_spend(&logic->meter, logic->words); colors &= colors - 1) {
            const uint64_t *other = set_at(logic, peg, mm_lowest_bit(colors));
            const uint64_t flip = peg < pegs ? UINT64_MAX : 0;
            for (size_t i = 0; i < logic->words; i++)
                set[i] &= other[i] ^ flip;
        }
    }
}

void mm_logic_choose(mm_logic *logic, const mm_choice *choice)
{
    const uint64_t *sets[MM_MOST_CHOSEN];
    logic->chosen_count = choice->count;
    logic->live_count = 0;
    for (unsigned i = 0; i < choice->count; i++) {
        logic->chosen[i] = logic->rows[choice->rows[i]];
        sets[i] = logic->codes ? row_set(logic, choice->rows[i]) : NULL;
    }
    if (!logic->codes || !mm_spend(&logic->meter, 64 + 2 * logic->words))
        return;
    const uint64_t *given = given_set(logic);
    for (size_t at = 0; at < logic->words; at++) {
        uint64_t bits = given[at];
        for (unsigned i = 0; i < choice->count; i++)
            bits &= sets[i][at];
        logic->live[logic->live_count] = (mm_live_word){bits, at};
        logic->live_count += bits != 0;
    }
}

/* A search that stays open stops the job, since fewer rows might have done. */
static bool search_code(mm_logic *logic, const mm_facts *facts, mm_packed *code)
{
    mm_demands demands = {logic->rules, logic->chosen, logic->chosen_count,
                          .required = facts->certain};
    for (unsigned peg = 0; peg < logic->rules->pegs; peg++)
        demands.banned[peg] = (uint16_t)~facts->possible[peg];
    mm_status status = MM_ERR_TOO_LARGE;
    if (mm_spend(&logic->meter, GLANCE_WORK))
        status = mm_fit_any(&demands, &(mm_settings){0}, MM_GLANCE, code);
    if (status == MM_ERR_TOO_LARGE && mm_spend(&logic->meter, LOOK_WORK))
        status = mm_fit_any(&demands, &(mm_settings){0}, MM_LOOK, code);
    if (status && status != MM_ERR_CONTRADICTION)
        mm_stop(&logic->meter, status);
    return status != MM_ERR_CONTRADICTION;
}

/* Whether one of the codes keeps this fact too. If the job is stopped, that may be, and `code`
 * stays. */
static bool find_code(mm_logic *logic, mm_fact fact, mm_packed *code)
{
    if (!logic->codes) {
        mm_facts facts = logic->given;
        mm_add_fact(&facts, fact);
        return search_code(logic, &facts, code);
    }
    const bool has_peg = fact.kind == MM_CLUE_SETTLED || fact.kind == MM_CLUE_NOT_AT;
    const uint64_t *set =
        has_peg ? set_at(logic, fact.peg, fact.color) : set_with_more(logic, fact.color, 0);
    const uint64_t flip = fact.kind == MM_CLUE_OUT || fact.kind == MM_CLUE_NOT_AT ? UINT64_MAX : 0;
    size_t looked = 0;
    for (; looked < logic->live_count; looked++) {
        const mm_live_word *live = &logic->live[looked];
        const uint64_t bits = live->bits & (set[live->at] ^ flip);
        if (bits) {
            *code = logic->codes[64 * live->at + mm_lowest_bit(bits)];
            break;
        }
    }
    return !mm_spend(&logic->meter, 8 + looked) || looked < logic->live_count;
}

bool mm_logic_proves(mm_logic *logic, mm_fact fact)
{
    mm_packed code;
    return !find_code(logic, opposite_of(fact), &code);
}

/* A code that breaks one fact often breaks others, and they are no longer `hoped` for. */
static void try_fact(mm_logic *logic, mm_fact fact, mm_facts *found, mm_facts *hoped)
{
    mm_packed packed = {0};
    if (!find_code(logic, opposite_of(fact), &packed)) {
        mm_add_fact(found, fact);
        return;
    }
    const mm_code code = mm_unpack(packed, logic->rules->pegs);
    unsigned colors = 0;
    for (unsigned peg = 0; peg < code.length; peg++) {
        hoped->possible[peg] |= (uint16_t)(1U << code.pegs[peg]);
        colors |= 1U << code.pegs[peg];
    }
    hoped->certain &= (uint16_t)colors;
}

mm_facts mm_logic_narrow(mm_logic *logic, const mm_facts *goal)
{
    const unsigned pegs = logic->rules->pegs;
    mm_facts found = logic->given, hoped = *goal;
    for (uint8_t peg = 0; peg < pegs; peg++)
        for (uint8_t color = 0; color < logic->rules->colors; color++)
            if ((found.possible[peg] & ~hoped.possible[peg]) >> color & 1)
                try_fact(logic, (mm_fact){MM_CLUE_NOT_AT, color, peg}, &found, &hoped);
    for (uint8_t color = 0; color < logic->rules->colors; color++)
        if ((hoped.certain & ~found.certain) >> color & 1)
            try_fact(logic, (mm_fact){MM_CLUE_IN, color, 0}, &found, &hoped);
    return found;
}

size_t mm_logic_codes(const mm_logic *logic, mm_packed *codes, size_t capacity)
{
    size_t count = 0;
    for (const mm_live_word *live = logic->live; live < logic->live + logic->live_count; live++)
        for (uint64_t bits = live->bits; bits && count < capacity; bits &= bits - 1)
            codes[count++] = logic->codes[64 * live->at + mm_lowest_bit(bits)];
    return count;
}

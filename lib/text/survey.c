/* Choosing how to read a text, before it is read: on the board, and in the order of guess and clue,
 * in which most of its lines are rows. */
#include "text/text.h"

/* So that the survey of a long text takes no longer than reading it. */
#define ROWS_THAT_VOTE 50
#define LONGEST_VOTER 200 /* bytes, unless it is a line of a table */
#define MOST_VOTER_TOKENS 36

/* One way to read the text. */
typedef struct candidate {
    mm_rules rules;
    mm_row_form form;
    const char *next; /* the first line that it has not taken */
    size_t votes;
    size_t near_votes; /* of lines that only start as a row does; they help to word a refusal */
} candidate;

/* A header may be in a comment, with or without a column for the '#'. */
typedef struct headers {
    mm_table tables[2];
    size_t count;
} headers;

static void look_for_header(headers *found, mm_span here, mm_span whole)
{
    mm_span named = mm_without_hashes(whole);
    headers seen = {0};
    seen.count += mm_read_header(&here, &seen.tables[0]);
    seen.count += mm_is_comment(whole) && mm_read_header(&named, &seen.tables[seen.count]);
    if (seen.count)
        *found = seen;
}

static bool is_table_line(candidate *c, const headers *above, mm_span here)
{
    if (mm_span_size(here) > MM_MAX_LINE)
        here.end = here.start + MM_MAX_LINE;
    for (size_t i = 0; i < above->count; i++) {
        mm_table_line found;
        mm_span rest = here;
        if (!mm_read_table_line(&c->rules, &above->tables[i], &rest, &found, NULL) &&
            found.is_played)
            return true;
        c->near_votes += found.read.has_guess;
    }
    return false;
}

/* A line of a table counts twice, since its cells may also read as a row of another board. */
static bool vote(candidate *c, const headers *above, mm_span here, mm_span line, mm_span below,
                 bool is_short)
{
    mm_row_read found;
    mm_row_form form = c->form;
    if (!form.clue_first && is_table_line(c, above, here)) {
        c->votes += 2;
        return true;
    }
    if (here.start < c->next || !is_short)
        return false;
    if (mm_take_row(&c->rules, line, &below, &form, &found, NULL)) {
        c->near_votes += found.has_guess && c->rules.pegs > 2;
        return false;
    }
    c->votes += found.is_half ? 2 : 1;
    c->form = form;
    c->next = below.start;
    return true;
}

static void take_votes(candidate *all, size_t count, mm_span text)
{
    headers above = {0};
    size_t rows = 0, others = 0, comments = 0;
    for (size_t i = 0; i < count; i++)
        all[i].next = text.start;
    mm_span here = text, whole;
    for (; rows < ROWS_THAT_VOTE && others <= MM_MOST_PROSE && mm_take_line(&text, &whole);
         here = text) {
        if (mm_says_nothing(whole))
            continue;
        const mm_span line = mm_without_comment(whole);
        const bool may_vote = !mm_is_comment(whole) && !mm_is_heading(&all->rules, line);
        const bool is_short = may_vote && mm_span_size(line) <= LONGEST_VOTER &&
                              mm_count_tokens(line, MOST_VOTER_TOKENS + 1) <= MOST_VOTER_TOKENS;
        bool is_row = false;
        for (size_t i = 0; i < count && may_vote; i++)
            is_row |= vote(&all[i], &above, here, line, text, is_short);
        if (!is_row && rows == 0 && (may_vote || comments++ < MM_MOST_PROSE))
            look_for_header(&above, here, whole);
        rows += is_row;
        others += !is_row && may_vote;
    }
}

/* Positive if `a` is the better. A number is a label only if the rows do not read without that. */
static int compare_candidates(const candidate *a, const candidate *b)
{
    if (a->votes != b->votes)
        return a->votes > b->votes ? 1 : -1;
    if (a->votes)
        return (b->form.bare_labels > 0) - (a->form.bare_labels > 0);
    return (a->near_votes > b->near_votes) - (a->near_votes < b->near_votes);
}

/* Of the two orders for one board. */
static const candidate *better_order(const candidate *pair)
{
    return pair[1].votes > pair[0].votes ? &pair[1] : &pair[0];
}

bool mm_has_clues_first(const mm_rules *rules, mm_span text)
{
    candidate pair[2] = {{.rules = *rules}, {*rules, .form.clue_first = true}};
    take_votes(pair, 2, text);
    return better_order(pair)->form.clue_first;
}

mm_survey mm_survey_boards(mm_span text)
{
    /* A pair for the classic board, and then one for each number of digits. */
    candidate all[2 * (1 + MM_MAX_PEGS)];
    for (uint32_t i = 0; i < sizeof all / sizeof *all; i++) {
        all[i] = (candidate){{i / 2, 10, .symbols = "0123456789"}, .form.clue_first = i % 2};
        if (i < 2)
            mm_rules_adopt(NULL, &all[i].rules, NULL);
    }
    take_votes(all, sizeof all / sizeof *all, text);

    const candidate *classic = better_order(all), *digits = &all[2 * (size_t)classic->rules.pegs];
    uint32_t rival = 0;
    for (size_t pegs = 1; pegs <= MM_MAX_PEGS; pegs++) {
        const candidate *each = better_order(&all[2 * pegs]);
        const int better = compare_candidates(each, digits);
        if (each == digits || better < 0 || (!each->votes && !each->near_votes))
            continue;
        rival = better == 0 && each->votes ? digits->rules.pegs : 0;
        digits = each;
    }
    const bool is_classic =
        classic->votes ? classic->votes >= digits->votes : compare_candidates(classic, digits) >= 0;
    return (mm_survey){.classic = {classic->rules, classic->form.clue_first},
                       .digits = {digits->rules, digits->form.clue_first},
                       .is_classic = is_classic,
                       .rival_length = rival};
}

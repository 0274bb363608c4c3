/* Steps, the rows behind a clue, and graded puzzles, against brute force. */
#include "support.h"

#define MOST_ROWS 12

static const char *const small_boards[] = {
    "--pegs 3 --colors 4",
    "--pegs 3 --colors 5 --no-repeats",
    "--pegs 4 --colors 4 --no-repeats",
    "--pegs 4 --colors 3 --hard",
    "--pegs 3 --symbols 0123 --no-leading-zero",
    "--pegs 3 --colors 4 --blanks",
    "--pegs 3 --colors 5 --distinct-secret",
    "--pegs 2 --symbols 01 --no-leading-zero",
    "--pegs 1 --colors 4",
    "--pegs 5 --colors 3",
    "--pegs 6 --colors 2",
    "--pegs 4 --symbols 01234 --distinct-secret --blanks --no-leading-zero",
    "--digits 3",
    ""};

/* The secrets that keep all facts so far. */
typedef struct reader {
    mm_rules rules;
    mm_row rows[MOST_ROWS];
    size_t turns, count;
    mm_code *codes;
} reader;

static reader reader_of(const mm_rules *rules, const mm_solver *solver)
{
    reader r = {.rules = *rules};
    mm_solver *empty;
    while (mm_solver_row(solver, r.turns, &r.rows[r.turns]) == MM_SUCCESS)
        ck_assert_uint_lt(++r.turns, MOST_ROWS);
    OK(mm_solver_create(rules, &empty));
    r.codes = fitting_codes(rules, empty, &r.count);
    mm_solver_destroy(empty);
    return r;
}

static bool keeps(const mm_code *code, const mm_clue *fact)
{
    unsigned pegs = 0;
    for (size_t peg = 0; peg < code->length; peg++)
        pegs += code->pegs[peg] == fact->color;
    if (fact->kind == MM_CLUE_IN)
        return pegs >= mm_clue_count(fact);
    if (fact->kind == MM_CLUE_OUT || fact->kind == MM_CLUE_AT_MOST)
        return pegs <= mm_clue_count(fact);
    return (code->pegs[fact->peg] == fact->color) == (fact->kind == MM_CLUE_SETTLED);
}

/* A set of rows has a bit for each. */
static bool follows(const reader *r, unsigned rows, const mm_clue *fact)
{
    for (const mm_code *code = r->codes; code < r->codes + r->count; code++) {
        bool fits = !keeps(code, fact);
        for (size_t row = 0; row < r->turns && fits; row++)
            fits = !(rows >> row & 1) || slow_fits(&r->rows[row], 1, code);
        if (fits)
            return false;
    }
    return true;
}

static void learn(reader *r, const mm_clue *fact)
{
    size_t kept = 0;
    for (size_t i = 0; i < r->count; i++)
        if (keeps(&r->codes[i], fact))
            r->codes[kept++] = r->codes[i];
    r->count = kept;
}

/* The first two rungs for a secret and guesses without repeats, stated a second time. `at` has the
 * colors that each peg may have. Says whether they changed anything. */
static bool climb_two_rungs(const reader *r, unsigned *at, unsigned *in)
{
    const unsigned pegs = r->rules.pegs, in_before = *in;
    unsigned before[MM_MAX_PEGS], may_be_in = 0;
    memcpy(before, at, sizeof before);
    for (unsigned peg = 0; peg < pegs; peg++)
        may_be_in |= at[peg];
    for (const mm_row *row = r->rows; row < r->rows + r->turns; row++) {
        const unsigned black = row->feedback.black, white = row->feedback.white;
        unsigned sure[3] = {0}, possible[3] = {0}; /* right, well placed, misplaced */
        for (unsigned peg = 0; peg < pegs; peg++) {
            const unsigned color = 1U << row->guess.pegs[peg];
            sure[0] += (in_before & color) != 0;
            possible[0] += (may_be_in & color) != 0;
            sure[1] += before[peg] == color;
            possible[1] += (before[peg] & color) != 0;
            sure[2] += (in_before & color) && !(before[peg] & color);
            possible[2] += (may_be_in & color) && before[peg] != color;
        }
        for (unsigned peg = 0; peg < pegs; peg++) {
            const unsigned color = 1U << row->guess.pegs[peg];
            const bool is_misplaced = (in_before & color) && !(before[peg] & color);
            const bool must_be_misplaced = possible[2] == white && before[peg] != color;
            for (unsigned other = 0; other < pegs; other++)
                if ((sure[0] == black + white && !(in_before & color)) ||
                    (other != peg && sure[2] == white && !is_misplaced))
                    at[other] &= ~color;
            if (possible[0] == black + white || must_be_misplaced)
                *in |= color & may_be_in;
            if ((sure[1] == black && before[peg] != color) || must_be_misplaced)
                at[peg] &= ~color;
            if (possible[1] == black && (before[peg] & color))
                at[peg] = color;
        }
    }
    for (unsigned peg = 0; peg < pegs; peg++) {
        unsigned elsewhere = 0;
        for (unsigned other = 0; other < pegs; other++)
            elsewhere |= other != peg ? at[other] : 0;
        if (at[peg] & *in & ~elsewhere)
            at[peg] &= *in & ~elsewhere;
        for (unsigned other = 0; __builtin_popcount(at[peg]) == 1 && other < pegs; other++)
            at[other] &= other != peg ? ~at[peg] : ~0U;
        *in |= __builtin_popcount(at[peg]) == 1 ? at[peg] : 0;
    }
    return *in != in_before || memcmp(before, at, sizeof before) != 0;
}

static bool slow_is_easy(const reader *r)
{
    unsigned at[MM_MAX_PEGS] = {0}, in = 0, options = 0;
    for (unsigned peg = 0; peg < r->rules.pegs; peg++)
        at[peg] = (1U << r->rules.colors) - 1;
    while (climb_two_rungs(r, at, &in))
        continue;
    for (unsigned peg = 0; peg < r->rules.pegs; peg++)
        options += (unsigned)__builtin_popcount(at[peg]);
    return options == r->rules.pegs;
}

static unsigned count_suppositions(const mm_deduction *part)
{
    unsigned count = 0;
    for (; part; part = part->next)
        count += part->supposed ? 1 + count_suppositions(part->parts) : 0;
    return count;
}

/* The level is what the steps need, and the same for the rows in another order. */
static void check_level(const reader *all, const mm_reasons *reasons)
{
    const mm_level level = mm_reasons_level(reasons);
    unsigned suppositions = 0;
    for (size_t step = 0; step < mm_reasons_steps(reasons); step++)
        suppositions += count_suppositions(mm_reasons_parts(reasons, step));
    HOLDS(level && (level == MM_LEVEL_HARD) == (suppositions > 1));
    HOLDS(level != MM_LEVEL_EASY || suppositions == 0);
    if (all->rules.flags == MM_RULE_NO_REPEATS)
        HOLDS((level == MM_LEVEL_EASY) == slow_is_easy(all));
    mm_solver *solver;
    mm_reasons *reversed;
    OK(mm_solver_create(&all->rules, &solver));
    for (size_t i = all->turns; i-- > 0;)
        OK(mm_solver_add(solver, &all->rows[i], NULL));
    OK(mm_solver_reasons(solver, &reversed, NULL));
    HOLDS(mm_reasons_level(reversed) == level);
    mm_reasons_destroy(reversed);
    mm_solver_destroy(solver);
}

/* After the first step, no color is left of a row with nothing right. */
static void check_first_rung(const reader *after)
{
    for (const mm_row *row = after->rows; row < after->rows + after->turns; row++)
        for (size_t peg = 0;
             !row->feedback.black && !row->feedback.white && peg < after->rules.pegs; peg++)
            HOLDS(follows(after, 0, &(mm_clue){MM_CLUE_OUT, .color = row->guess.pegs[peg]}));
}

/* The facts of the parts so far, as far as they hold at one point of a step. */
typedef struct known_facts {
    const mm_clue *facts[4096];
    size_t count;
} known_facts;

/* Given nothing but its row and its uses. */
static void check_count(const reader *all, const mm_deduction *part, const known_facts *known)
{
    for (const mm_clue *use = part->uses; use < part->uses + part->use_count; use++) {
        size_t earlier = 0;
        while (earlier < known->count && memcmp(known->facts[earlier], use, sizeof *use) != 0)
            earlier++;
        HOLDS(earlier < known->count);
    }
    for (const mm_code *code = all->codes; code < all->codes + all->count; code++) {
        bool is_left = true;
        for (size_t i = 0; i < part->use_count && is_left; i++)
            is_left = keeps(code, &part->uses[i]);
        if (!is_left || (part->row != MM_NO_ROW && !slow_fits(&all->rows[part->row], 1, code)))
            continue;
        HOLDS(part->fact_count > 0);
        for (size_t i = 0; i < part->fact_count; i++)
            HOLDS(keeps(code, &part->facts[i]));
    }
}

/* Returns the last part. */
static const mm_deduction *check_parts(const reader *all, const mm_deduction *part,
                                       known_facts *known)
{
    for (;; part = part->next) {
        const size_t outside = known->count;
        if (part->supposed) {
            known->facts[known->count++] = part->supposed;
            HOLDS(check_parts(all, part->parts, known)->fact_count == 0 && part->fact_count == 1);
            for (const mm_code *code = all->codes; code < all->codes + all->count; code++)
                HOLDS(keeps(code, part->supposed) != keeps(code, part->facts));
        } else {
            check_count(all, part, known);
        }
        known->count = outside;
        for (size_t i = 0; i < part->fact_count; i++) {
            HOLDS(mm_clue_count(&part->facts[i]) <= all->rules.pegs);
            known->facts[known->count++] = &part->facts[i];
        }
        if (!part->next)
            return part;
        HOLDS(part->fact_count > 0);
    }
}

/* The words name every row and color that the parts have. */
static void check_words(const mm_rules *rules, const mm_deduction *part, const char *text)
{
    for (; part; part = part->next) {
        check_words(rules, part->parts, text);
        HOLDS(part->row > 8 || strchr(text, (int)('1' + part->row)));
        for (size_t i = 0; i < part->use_count + part->fact_count; i++) {
            const mm_clue *fact =
                i < part->use_count ? &part->uses[i] : &part->facts[i - part->use_count];
            const char *name = mm_color_name(rules, fact->color);
            ck_assert_msg(name ? strstr(text, name + 1)
                               : strchr(text, mm_color_symbol(rules, fact->color)),
                          "%s lacks: %s", text, fact->message);
        }
    }
}

static void check_steps(const mm_rules *rules, mm_solver *solver)
{
    static known_facts known;
    static char text[65536];
    reader all = reader_of(rules, solver), r = reader_of(rules, solver);
    mm_reasons *reasons;
    mm_clue fact;
    known.count = 0;
    OK(mm_solver_reasons(solver, &reasons, NULL));
    for (size_t step = 0; step < mm_reasons_steps(reasons); step++) {
        unsigned rows = 0;
        size_t facts = 0;
        HOLDS(check_parts(&all, mm_reasons_parts(reasons, step), &known)->fact_count > 0);
        mm_reasons_render(reasons, step, text, sizeof text);
        check_words(rules, mm_reasons_parts(reasons, step), text);
        for (size_t i = 0, row; mm_reasons_row(reasons, step, i, &row) == MM_SUCCESS; i++)
            rows |= 1U << row;
        for (; mm_reasons_fact(reasons, step, facts, &fact) == MM_SUCCESS; facts++)
            HOLDS(follows(&r, rows, &fact));
        HOLDS(facts > 0);
        for (size_t i = 0; mm_reasons_fact(reasons, step, i, &fact) == MM_SUCCESS; i++)
            learn(&r, &fact);
        if (step == 0)
            check_first_rung(&r);
    }
    for (size_t i = 0; mm_solver_clue(solver, i, &fact, NULL) == MM_SUCCESS; i++)
        HOLDS(fact.kind == MM_CLUE_NOT_AT || follows(&r, 0, &fact));
    HOLDS(mm_reasons_exact(reasons) && !mm_reasons_parts(reasons, mm_reasons_steps(reasons)));
    if (count_of(solver) == 1)
        check_level(&all, reasons);
    else
        HOLDS(mm_reasons_level(reasons) == MM_LEVEL_NONE);
    mm_reasons_destroy(reasons);
    free(all.codes);
    free(r.codes);
}

/* A few true rows, which may leave any number of secrets. */
static mm_solver *some_rows(const mm_rules *rules, uint32_t count)
{
    const mm_code secret = random_secret(rules);
    mm_solver *solver;
    OK(mm_solver_create(rules, &solver));
    while (mm_solver_turns(solver) < count) {
        const mm_code guess = random_code(rules);
        OK(mm_solver_add(solver, &(mm_row){guess, slow_score(&secret, &guess)}, NULL));
    }
    return solver;
}

START_TEST(each_part_follows_from_its_row_and_its_uses)
{
    for (size_t i = 0; i < 40 * COUNT(small_boards); i++) {
        const mm_rules rules = rules_of(small_boards[i % COUNT(small_boards)]);
        mm_solver *solver = some_rows(&rules, draw(7));
        check_steps(&rules, solver);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(a_clue_has_the_fewest_rows_that_prove_it)
{
    for (size_t i = 0; i < 10 * COUNT(small_boards); i++) {
        const mm_rules rules = rules_of(small_boards[i % COUNT(small_boards)]);
        mm_solver *solver = some_rows(&rules, 1 + draw(4));
        reader r = reader_of(&rules, solver);
        mm_clue clue;
        for (size_t index = 0; mm_solver_clue(solver, index, &clue, NULL) == MM_SUCCESS; index++) {
            size_t rows[MOST_ROWS], count;
            unsigned set = 0;
            bool exact;
            OK(mm_solver_clue_rows(solver, &clue, rows, MOST_ROWS, &count, &exact, NULL));
            for (size_t row = 0; row < count; row++)
                set |= 1U << rows[row];
            HOLDS(exact && follows(&r, set, &clue));
            for (set = 0; set < 1U << r.turns; set++)
                HOLDS((size_t)__builtin_popcount(set) >= count || !follows(&r, set, &clue));
            clue.kind = (mm_clue_kind)(clue.kind ^ 1);
            IS(mm_solver_clue_rows(solver, &clue, NULL, 0, &count, NULL, NULL), MM_ERR_NOT_FOUND);
        }
        free(r.codes);
        mm_solver_destroy(solver);
    }
}
END_TEST

/* The step has these. */
static void expect_words(const char *flags, const char *rows, size_t step, const char *words)
{
    char text[1024];
    mm_solver *solver = solver_of(flags, rows);
    mm_reasons *reasons;
    OK(mm_solver_reasons(solver, &reasons, NULL));
    mm_reasons_render(reasons, step == SIZE_MAX ? mm_reasons_steps(reasons) : step, text,
                      sizeof text);
    CONTAINS(text, words);
    mm_reasons_destroy(reasons);
    mm_solver_destroy(solver);
}

START_TEST(steps_in_words)
{
    static const char riddle[] = "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1";
    static const char lock[] = "973:0,1 806:1,0 942:0,1 182:0,0 314:0,1";
    expect_words("--digits 3", riddle, 0, "Row 4 (738) has nothing right, so 7, 3 and 8 are out.");
    expect_words("--digits 3", riddle, SIZE_MAX, "So the code is 042.");
    expect_words("--digits 3", lock, 0, "Row 4 (182) has nothing right, so 1, 8 and 2 are out.");
    expect_words("--digits 3", "829:0,0 187:0,0", 0,
                 "Row 1 (829) has nothing right, so 8, 2 and 9 are out. Row 2 (187) has nothing "
                 "right, so 1 and 7 are out too.");
    expect_words("--digits 3 --no-repeats", "123:0,0 124:0,1 706:0,2", 1,
                 "Row 3 (706) has two right, so only one digit comes from outside it. That is 4, "
                 "so 5, 8 and 9 are out.");
    expect_words("", "PGGW:1,2", 0,
                 "Row 1 (PGGW) has three right. It could have at most two right without green, so "
                 "green is in.");
    expect_words("--preset bulls-and-cows", "4658:0,0", 0,
                 "Row 1 (4658) has nothing right, so 4, 6, 5 and 8 are out.");
    expect_words("", "BBWW:bw RRGG:-", SIZE_MAX,
                 "We know that red and green are out. No other color is sure to be in or out, and "
                 "no other place is settled: 56 codes fit the rows.");
}
END_TEST

static bool cancel_soon(void *calls, double done)
{
    (void)done;
    return ++*(unsigned *)calls < 2;
}

START_TEST(on_large_boards_no_step_is_wrong)
{
    static const char *const boards[] = {"--digits 7", "--pegs 8 --colors 12 --no-repeats",
                                         "--pegs 10 --colors 12"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        const mm_rules rules = rules_of(boards[i]);
        mm_row rows[MM_MAX_PUZZLE_ROWS];
        size_t count;
        mm_code secret;
        mm_solver *solver;
        mm_reasons *reasons;
        mm_clue fact;
        char text[16384];
        OK(mm_puzzle_make(&rules, 1, rows, &count, NULL));
        OK(mm_seed_secret(&rules, 1, &secret));
        OK(mm_solver_create(&rules, &solver));
        OK(mm_solver_set_rows(solver, rows, count, NULL));
        OK(mm_solver_reasons(solver, &reasons, NULL));
        for (size_t step = 0; step < mm_reasons_steps(reasons); step++)
            for (size_t index = 0; mm_reasons_fact(reasons, step, index, &fact) == MM_SUCCESS;
                 index++)
                HOLDS(keeps(&secret, &fact));
        size_t words = 0;
        for (size_t step = 0; step <= mm_reasons_steps(reasons); step++) {
            mm_reasons_render(reasons, step, text, sizeof text);
            for (const char *at = text; at; at = strchr(at + 1, ' '))
                words++;
        }
        CONTAINS(text, mm_reasons_exact(reasons) ? text_of(&rules, &secret) : "stopped early");
        HOLDS(words > 100 && words < 1200 && mm_reasons_level(reasons));
        mm_reasons_destroy(reasons);
        /* Only the last board takes long enough to be cancelled after the start. */
        OK(mm_solver_set_progress(solver, cancel_soon, &(unsigned){i + 1 < COUNT(boards)}));
        IS(mm_solver_reasons(solver, &reasons, NULL), MM_ERR_CANCELLED);
        mm_solver_destroy(solver);
    }
}
END_TEST

/* Only the last of these rows tells of the digit 9. */
START_TEST(a_search_that_stops_early_says_so)
{
    mm_solver *solver = solver_of("--digits 3", "");
    mm_reasons *reasons;
    char text[256];
    for (uint8_t i = 0; i <= 64; i++)
        OK(mm_solver_add(solver, &(mm_row){.guess = {3, {i < 64 ? i / 16 : 9, i / 4 % 4, i % 4}}},
                         NULL));
    OK(mm_solver_reasons(solver, &reasons, NULL));
    mm_reasons_render(reasons, mm_reasons_steps(reasons), text, sizeof text);
    ck_assert_str_eq(
        text, "We know that 0, 1, 2 and 3 are out. The search stopped early, so more may follow.");
    ck_assert(!mm_reasons_exact(reasons));
    mm_reasons_destroy(reasons);
    mm_solver_destroy(solver);
}
END_TEST

/* ---- Graded puzzles ---- */

static mm_solver *graded(const mm_rules *rules, uint64_t seed, mm_level level)
{
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    size_t count;
    mm_code secret;
    mm_solver *solver;
    OK(mm_puzzle_make_graded(rules, seed, level, rows, &count, &secret, NULL));
    OK(mm_solver_create(rules, &solver));
    for (size_t spared = 0; spared <= count; spared++) {
        OK(mm_solver_set_rows(solver, rows, count, NULL));
        mm_solver_remove(solver, spared);
        HOLDS((count_of(solver) == 1) == (spared == count));
    }
    HOLDS(slow_fits(rows, count, &secret) && !slow_is_barred(rules, &secret));
    for (const mm_row *row = rows; row < rows + count; row++) {
        unsigned uses[MM_MAX_COLORS] = {0};
        for (size_t peg = 0; peg < rules->pegs; peg++)
            HOLDS(++uses[row->guess.pegs[peg]] <= (rules->colors == 10 ? 1U : 2U));
        HOLDS(row->feedback.black < rules->pegs);
    }
    return solver;
}

START_TEST(a_graded_puzzle_has_its_level)
{
    static const char *const boards[] = {"--digits 3",
                                         "",
                                         "--digits 3 --no-repeats",
                                         "--digits 4 --no-repeats",
                                         "--digits 3 --no-leading-zero --no-repeats",
                                         "--digits 3 --blanks",
                                         "--digits 3 --distinct-secret"};
    for (unsigned i = 0; i < 30 * COUNT(boards); i++) {
        const mm_rules rules = rules_of(boards[i % COUNT(boards)]);
        const mm_level level = (mm_level)(1 + i % 3);
        mm_solver *solver = graded(&rules, i, level);
        mm_reasons *reasons;
        OK(mm_solver_reasons(solver, &reasons, NULL));
        HOLDS(mm_reasons_level(reasons) == level);
        check_steps(&rules, solver);
        mm_reasons_destroy(reasons);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(a_seed_keeps_its_graded_puzzles)
{
    for (cases table = {0}; next_case("graded", &table);) {
        const mm_rules rules = rules_of(table.fields[0]);
        unsigned level = MM_LEVEL_EASY;
        while (strcmp(mm_level_name((mm_level)level), table.fields[1]) != 0)
            level++;
        mm_solver *made = graded(&rules, strtoull(table.fields[2], NULL, 10), (mm_level)level);
        mm_solver *listed = solver_of(table.fields[0], table.fields[3]);
        ck_assert_uint_eq(mm_solver_turns(made), mm_solver_turns(listed));
        mm_row one, other;
        for (size_t i = 0; !mm_solver_row(made, i, &one) && !mm_solver_row(listed, i, &other); i++)
            ck_assert_mem_eq(&one, &other, sizeof one);
        mm_solver_destroy(made);
        mm_solver_destroy(listed);
    }
}
END_TEST

START_TEST(what_is_refused)
{
    const mm_rules tiny = rules_of("--pegs 2 --colors 2"), huge = rules_of("--digits 7");
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    mm_solver *solver = solver_of("", "BBWW:-");
    mm_reasons *reasons;
    mm_code secret;
    mm_clue fact = {.color = 6};
    size_t count;
    IS(mm_puzzle_make_graded(&tiny, 1, MM_LEVEL_HARD, rows, &count, &secret, NULL),
       MM_ERR_NOT_FOUND);
    IS(mm_puzzle_make_graded(&huge, 1, MM_LEVEL_EASY, rows, &count, &secret, NULL),
       MM_ERR_TOO_LARGE);
    IS(mm_puzzle_make_graded(NULL, 1, MM_LEVEL_NONE, rows, &count, &secret, NULL), MM_ERR_ARGUMENT);
    IS(mm_solver_clue_rows(solver, &fact, NULL, 0, &count, NULL, NULL), MM_ERR_ARGUMENT);
    IS(mm_solver_reasons(NULL, &reasons, NULL), MM_ERR_ARGUMENT);
    IS(mm_reasons_row(reasons, 0, 0, &count), MM_ERR_ARGUMENT);
    IS(mm_reasons_fact(reasons, 0, 0, &fact), MM_ERR_ARGUMENT);
    ck_assert(!mm_reasons_steps(NULL) && !mm_reasons_exact(NULL) && !mm_reasons_level(NULL));
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(every_description_is_read_back)
{
    static const char *const boards[] = {"--pegs 1", "--digits 3", "--preset bulls-and-cows",
                                         "--pegs 12"};
    for (size_t i = 0; i < COUNT(boards) * 13 * 13; i++) {
        const mm_rules rules = rules_of(boards[i % 4]);
        const mm_feedback feedback = {(uint8_t)(i / 4 % 13), (uint8_t)(i / 4 / 13)};
        const bool can_be = feedback.black + feedback.white <= (int)rules.pegs &&
                            !(feedback.black + 1U == rules.pegs && feedback.white == 1);
        mm_feedback again;
        char text[96];
        HOLDS((mm_feedback_describe(&rules, &feedback, text, sizeof text) > 0) == can_be);
        HOLDS(!can_be || (!mm_feedback_parse(&rules, text, &again, NULL) &&
                          !memcmp(&again, &feedback, sizeof again)));
    }
}
END_TEST

SUITE(reasons, each_part_follows_from_its_row_and_its_uses,
      a_clue_has_the_fewest_rows_that_prove_it, steps_in_words, a_search_that_stops_early_says_so,
      on_large_boards_no_step_is_wrong, a_graded_puzzle_has_its_level,
      a_seed_keeps_its_graded_puzzles, what_is_refused, every_description_is_read_back)

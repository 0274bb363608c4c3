/* Drawing a secret, the choices for a hole, and changing a game's secret. */
#include "game/game.h"
#include "solver/solver.h"
#include "support.h"

static uint32_t answer_given(void *user, uint32_t bound)
{
    (void)bound;
    return *(const uint32_t *)user;
}

static uint32_t answer_highest(void *user, uint32_t bound)
{
    (void)user;
    return bound - 1;
}

START_TEST(each_answer_of_the_generator_draws_its_own_secret)
{
    const mm_rules rules = rules_of("--pegs 7 --colors 8");
    mm_solver *solver = solver_of("--pegs 7 --colors 8", "BBWWRRG:1,2");
    size_t count;
    mm_code *codes = fitting_codes(&rules, solver, &count), secret;
    ck_assert_uint_gt(count, 8192);
    uint32_t index;
    const mm_rng rng = {answer_given, &index};
    for (index = 0; index < count; index += 997) {
        OK(mm_solver_draw(solver, &rng, &secret, NULL));
        HOLDS(same_code(&secret, &codes[index]));
    }
    index = (uint32_t)count;
    IS(mm_solver_draw(solver, &rng, &secret, NULL), MM_ERR_RNG);
    free(codes);
    mm_solver_destroy(solver);
}
END_TEST

/* Pearson's test on the color at one place, which the rows must leave evenly spread. */
static void expect_even_colors(const char *flags, const char *rows, unsigned place, unsigned colors)
{
    enum { EACH = 100 };
    mm_solver *solver = solver_of(flags, rows);
    uint64_t seed = 1;
    double seen[MM_MAX_COLORS] = {0}, squares = 0;
    for (unsigned i = 0; i < EACH * colors; i++) {
        mm_code secret;
        OK(mm_solver_draw(solver, &(mm_rng){mm_rng_below, &seed}, &secret, NULL));
        HOLDS(slow_fits(solver->rows, solver->turns, &secret));
        seen[secret.pegs[place]]++;
    }
    for (unsigned color = 0; color < colors; color++)
        squares += (seen[color] - (double)EACH) * (seen[color] - (double)EACH) / (double)EACH;
    ck_assert_double_lt(squares, 2 * colors + 10); /* chance passes this 999 times in 1,000 */
    mm_solver_destroy(solver);
}

START_TEST(draws_are_even)
{
    expect_even_colors("--preset classic", "OOOO:0,0", 0, 5);
    expect_even_colors("--pegs 12 --colors 16", "", 0, 16);
    expect_even_colors("--pegs 12 --colors 11", "", 0, 11);
    expect_even_colors("--pegs 12 --colors 11", "", 11, 11);
}
END_TEST

START_TEST(a_count_that_took_a_walk_is_drawn_from_in_full)
{
    const char *flags = "--pegs 8 --symbols 0123456789ABCDEF";
    mm_solver *solver = solver_of(flags, "00112233:1,1 44556677:1,1 8899AABB:1,1 CCDDEEFF:2,0 "
                                         "048C159D:2,2");
    const mm_demands demands = mm_demands_of(solver);
    mm_sieve sieve;
    mm_packed unused;
    ck_assert(mm_sieve_begin(&sieve, &demands, &solver->settings));
    ck_assert(!mm_census_pick(&sieve, 1 << 22, 0, &unused));
    OK(mm_sieve_end(&sieve));
    const uint64_t count = count_of(solver);
    ck_assert(solver->candidates.exact && count > 8192);
    mm_code drawn[8];
    for (uint32_t i = 0; i < COUNT(drawn); i++) {
        uint32_t index = (uint32_t)count - 1 - i;
        OK(mm_solver_draw(solver, &(mm_rng){answer_given, &index}, &drawn[i], NULL));
        HOLDS(slow_fits(solver->rows, solver->turns, &drawn[i]));
        for (uint32_t earlier = 0; earlier < i; earlier++)
            HOLDS(!same_code(&drawn[earlier], &drawn[i]));
    }
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(huge_counts_refuse_a_bad_generator_and_estimates_still_draw)
{
    mm_solver *solver = solver_of("--pegs 12 --colors 11", "");
    mm_code secret;
    uint32_t wild = UINT32_MAX;
    IS(mm_solver_draw(solver, &(mm_rng){answer_given, &wild}, &secret, NULL), MM_ERR_RNG);
    IS(mm_solver_draw(solver, &(mm_rng){answer_highest, NULL}, &secret, NULL), MM_ERR_RNG);
    mm_solver_destroy(solver);
    solver = solver_of("--pegs 12 --colors 16", UNCOUNTED_ROWS);
    OK(mm_solver_draw(solver, NULL, &secret, NULL));
    HOLDS(slow_fits(solver->rows, solver->turns, &secret));
    mm_solver_destroy(solver);
}
END_TEST

static void check_choices(mm_solver *solver, const mm_code *draft, const mm_code *legal,
                          size_t count)
{
    uint32_t masks[MM_MAX_PEGS], wanted[MM_MAX_PEGS] = {0};
    for (const mm_code *code = legal; code < legal + count; code++) {
        unsigned clashes = 0;
        for (unsigned i = 0; i < draft->length; i++)
            if (draft->pegs[i] != MM_UNFILLED && draft->pegs[i] != code->pegs[i])
                clashes |= 1U << i;
        for (unsigned i = 0; i < draft->length; i++)
            if (!(clashes & ~(1U << i)))
                wanted[i] |= 1U << code->pegs[i];
    }
    bool exact;
    OK(mm_solver_choices(solver, draft, masks, &exact, NULL));
    ck_assert(exact);
    ck_assert_mem_eq(masks, wanted, sizeof masks);
}

START_TEST(choices_match_brute_force)
{
    static const char *const positions[][2] = {
        {"--preset classic", "BBWW:1,1"},
        {"--preset classic --hard", "BBWW:1,1"},
        {"--pegs 4 --colors 4 --no-repeats", ""},
        {"--preset bulls-and-cows --no-leading-zero", "1234:1,1"},
        {"--blanks --hard", "BBW_:1,1"},
        {"--distinct-secret", "BBWR:1,1"},
        {"--distinct-secret --hard", "BBWR:1,1"},
        {"--preset bulls-and-cows --no-leading-zero --hard", "1234:1,1"},
        {"--pegs 7 --symbols 01234567 --no-leading-zero --hard", "0011223:1,2"},
        {"--pegs 7 --symbols 0123456789A --no-repeats --hard", "0123456:2,2"},
    };
    for (size_t i = 0; i < COUNT(positions); i++) {
        const mm_rules rules = rules_of(positions[i][0]);
        mm_solver *solver = solver_of(positions[i][0], positions[i][1]);
        size_t count;
        mm_code *legal = rules.flags & MM_RULE_HARD ? fitting_codes(&rules, solver, &count)
                                                    : all_codes(&rules, &count);
        for (unsigned round = 0; round < 60; round++) {
            mm_code draft = {.length = (uint8_t)rules.pegs};
            for (unsigned place = 0; place < rules.pegs; place++)
                draft.pegs[place] =
                    (uint8_t)(draw(5) < round % 6 ? draw(rules.colors) : MM_UNFILLED);
            check_choices(solver, &draft, legal, count);
        }
        uint32_t masks[MM_MAX_PEGS];
        bool exact;
        IS(mm_solver_choices(solver, &(mm_code){(uint8_t)rules.pegs, {16}}, masks, &exact, NULL),
           MM_ERR_COLOR);
        free(legal);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(a_game_takes_just_the_secrets_that_fit_and_saves_them)
{
    const mm_rules rules = rules_of("--pegs 3 --symbols 01234 --no-leading-zero");
    size_t count;
    mm_code *codes = all_codes(&rules, &count), secret;
    for (const mm_code *code = codes; code < codes + count; code++) {
        mm_game *game, *loaded;
        mm_row row = {.guess = code_of(&rules, "012")};
        OK(mm_game_create_seeded(&rules, 12345, &game));
        OK(mm_game_guess(game, &row.guess, &row.feedback));
        const mm_status wanted = slow_is_barred(&rules, code) ? MM_ERR_LEADING_ZERO
                                 : slow_fits(&row, 1, code)   ? MM_SUCCESS
                                                              : MM_ERR_CONTRADICTION;
        IS(mm_game_set_secret(game, code), wanted);
        char text[1024];
        uint64_t seed;
        mm_game_save(game, text, sizeof text);
        OK(mm_game_load(text, strlen(text), &loaded, NULL));
        OK(mm_game_resign(loaded));
        OK(mm_game_secret(loaded, &secret));
        HOLDS(same_code(&secret, code) == !wanted);
        IS(mm_game_seed(loaded, &seed), wanted ? MM_SUCCESS : MM_ERR_NOT_FOUND);
        IS(mm_game_set_secret(loaded, code), MM_ERR_GAME_OVER);
        mm_game_destroy(loaded);
        mm_game_destroy(game);
    }
    free(codes);
}
END_TEST

SUITE(secrets, each_answer_of_the_generator_draws_its_own_secret, draws_are_even,
      a_count_that_took_a_walk_is_drawn_from_in_full,
      huge_counts_refuse_a_bad_generator_and_estimates_still_draw, choices_match_brute_force,
      a_game_takes_just_the_secrets_that_fit_and_saves_them)

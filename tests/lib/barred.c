/* What is particular to the rules that bar some guesses from being the secret. The other suites
 * have boards with them among those that they compare with brute force. */
#include "support.h"

#define BULLS "--preset bulls-and-cows --no-leading-zero"

START_TEST(bulls_and_cows_has_fewer_secrets)
{
    static const char *const boards[] = {BULLS, BULLS " --symbols 1234567890"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_solver *solver = solver_of(boards[i], "1234:1,2");
        ck_assert_uint_eq(count_of(solver), 207);
        OK(mm_solver_remove(solver, 0));
        ck_assert_uint_eq(count_of(solver), 4536);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(every_strategy_finds_every_secret)
{
    static const char *const boards[] = {
        "--symbols 01234 --no-leading-zero",
        "--symbols 12034 --no-leading-zero --hard",
        "--symbols 123450 --no-leading-zero --no-repeats",
        "--colors 4 --blanks",
        "--colors 5 --distinct-secret",
        "--pegs 3 --symbols 0123 --blanks --distinct-secret --no-leading-zero --hard"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_rules rules = rules_of(boards[i]);
        mm_solver *solver = solver_of(boards[i], "");
        for (mm_strategy strategy = MM_STRATEGY_AUTO; mm_strategy_name(strategy); strategy++) {
            mm_tree *tree = tree_of(solver, strategy);
            replay_tree(&rules, solver, tree);
            mm_tree_destroy(tree);
        }
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(an_opening_may_start_with_zero_except_in_hard_mode)
{
    const char *flags = "--digits 2 --no-leading-zero";
    mm_rules rules = rules_of(flags);
    mm_solver *solver = solver_of(flags, ""),
              *hard = solver_of("--digits 2 --no-leading-zero --hard", "");
    mm_code opening = code_of(&rules, "01");
    mm_tree *tree;
    mm_error error;
    IS(mm_solver_tree(hard, MM_STRATEGY_KNUTH, &opening, &tree, &error), MM_ERR_HARD);
    CONTAINS(error.message, "start with 0");
    OK(mm_solver_tree(solver, MM_STRATEGY_KNUTH, &opening, &tree, NULL));
    ck_assert_uint_eq(mm_tree_histogram(tree, 1), 0);
    replay_tree(&rules, solver, tree);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
    mm_solver_destroy(hard);
}
END_TEST

START_TEST(a_hint_that_starts_with_zero_is_not_possible)
{
    const mm_rules rules = rules_of("--pegs 3 --symbols 0123 --no-leading-zero");
    unsigned barred_alone = 0;
    for (unsigned round = 0; round < 400; round++) {
        mm_solver *solver = random_position(&rules, 3 + draw(46));
        mm_hint hint;
        mm_row row;
        bool fits = true, barred;
        OK(mm_solver_suggest(solver, (mm_strategy)(round % 8), &hint, NULL));
        for (size_t i = 0; mm_solver_row(solver, i, &row) == MM_SUCCESS; i++)
            fits &= slow_fits(&row, 1, &hint.guess);
        barred = slow_is_barred(&rules, &hint.guess);
        HOLDS(hint.possible == (fits && !barred));
        barred_alone += fits && barred;
        mm_solver_destroy(solver);
    }
    ck_assert_uint_gt(barred_alone, 0);
}
END_TEST

START_TEST(a_win_that_starts_with_zero_is_refused_and_explained)
{
    static const char *const games[][2] = {{BULLS, "0123:4,0"},
                                           {"--digits 9 --no-leading-zero", "012345678:9,0"}};
    for (size_t i = 0; i < COUNT(games); i++) {
        mm_rules rules = rules_of(games[i][0]);
        mm_solver *solver = solver_of(games[i][0], "");
        mm_row row = row_of(&rules, games[i][1]);
        mm_conflict *conflict;
        char text[2048];
        IS(mm_solver_add(solver, &row, NULL), MM_ERR_CONTRADICTION);
        OK(mm_solver_explain(solver, &row, &conflict, NULL));
        ck_assert(mm_conflict_exact(conflict));
        mm_conflict_render(conflict, 0, text, sizeof text);
        CONTAINS(text,
                 "No secret fits row 1: the secret would have to start with 0, which the rules");
        mm_conflict_destroy(conflict);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(the_rule_alone_gives_no_clue)
{
    static const char *const boards[] = {BULLS,
                                         "--colors 4 --distinct-secret",
                                         "--colors 4 --no-repeats",
                                         "--digits 10 --no-repeats --no-leading-zero",
                                         "--digits 1 --no-leading-zero",
                                         "--digits 12 --no-leading-zero",
                                         "--pegs 1 --symbols 01 --no-leading-zero",
                                         "--pegs 3 --symbols 10 --no-leading-zero",
                                         "--pegs 2 --symbols 01 --no-leading-zero --no-repeats"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_rules rules = rules_of(boards[i]);
        mm_solver *solver = solver_of(boards[i], "");
        uint32_t masks[MM_MAX_PEGS], zero = 0;
        bool exact;
        if (rules.flags & MM_RULE_NO_LEADING_ZERO)
            zero = 1U << strcspn(rules.symbols, "0");
        expect_clues(solver, NULL, 0);
        OK(mm_solver_possible(solver, masks, &exact, NULL));
        ck_assert(exact && masks[0] == (1U << rules.colors) - 1 - zero);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(clues_draw_on_the_rule)
{
    static const char *const words[] = {"The second digit is 0."};
    mm_solver *solver = solver_of("--digits 2 --no-leading-zero", "00:b");
    expect_clues(solver, words, COUNT(words));
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(a_review_blames_the_rule_and_not_a_row)
{
    static const char *const games[][2] = {
        {"--digits 2 --no-leading-zero", "Move 1 leaves 49.3 secrets on average"},
        {"--digits 2 --no-leading-zero --hard",
         "Move 1 broke hard mode, as it could not have been the secret. In this game the\nsecret "
         "does not start with 0."}};
    for (size_t i = 0; i < COUNT(games); i++) {
        mm_solver *solver = solver_of(games[i][0], "01:w"), *start = solver_of(games[i][0], "");
        mm_tree *best = tree_of(start, MM_STRATEGY_OPTIMAL);
        mm_review *review;
        mm_summary sum;
        char text[1024];
        OK(mm_solver_review(solver, &review, NULL));
        mm_review_render(review, 0, text, sizeof text);
        CONTAINS(text, "secrets that fit, of 90.");
        CONTAINS(text, games[i][1]);
        OK(mm_review_summary(review, &sum));
        ck_assert_double_eq_tol(sum.par, (double)mm_tree_total(best) / 90, 1e-9);
        mm_review_destroy(review);
        mm_tree_destroy(best);
        mm_solver_destroy(start);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(a_guess_may_repeat_where_the_secret_may_not)
{
    mm_solver *solver = solver_of("--digits 4 --distinct-secret", "5512:1,1");
    ck_assert_uint_eq(count_of(solver), 588);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(freer_guesses_keep_the_secrets_of_seeds)
{
    static const char *const twins[][2] = {
        {"--distinct-secret", "--no-repeats"},
        {"--blanks", ""},
        {"--preset box --blanks", "--preset box"},
        {"--digits 5 --blanks --distinct-secret --no-leading-zero",
         "--digits 5 --no-repeats --no-leading-zero"}};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const mm_rules a = rules_of(twins[seed % 4][0]), b = rules_of(twins[seed % 4][1]);
        mm_code one, other;
        OK(mm_seed_secret(&a, seed, &one));
        OK(mm_seed_secret(&b, seed, &other));
        HOLDS(same_code(&one, &other));
    }
}
END_TEST

START_TEST(blanks_add_one_color_once_and_are_saved)
{
    static const struct {
        const char *flags, *symbols;
    } boards[] = {{"", "BWRGPOE"},
                  {"--preset box", "RGBYKWE"},
                  {"--digits 3", "0123456789_"},
                  {"--colors 15", "BWRGPOYCMTLNSIVE"},
                  {"--colors green,grey,red", "GYRE"},
                  {"--colors red,blue --symbols ey", "eyT"},
                  {"--colors red,empty,blue", "REB"}};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_rules rules = rules_of(boards[i].flags);
        mm_game *game, *loaded;
        mm_code guess = {.length = (uint8_t)rules.pegs};
        uint32_t blank;
        char text[1024];
        rules.flags |= MM_RULE_BLANKS;
        OK(mm_game_create_seeded(&rules, i, &game));
        ck_assert_str_eq(mm_game_rules(game)->symbols, boards[i].symbols);
        ck_assert(mm_rules_equal(&rules, mm_game_rules(game)));
        OK(mm_color_parse(&rules, "_", &blank, NULL));
        ck_assert_str_eq(mm_color_name(&rules, blank), "empty");
        guess.pegs[1] = (uint8_t)blank;
        IS(mm_secret_check(&rules, &guess, NULL), MM_ERR_BLANK);
        OK(mm_game_guess(game, &guess, NULL));
        OK(mm_game_load(text, mm_game_save(game, text, sizeof text), &loaded, NULL));
        ck_assert(mm_rules_equal(&rules, mm_game_rules(loaded)) && mm_game_turns(loaded) == 1);
        mm_game_destroy(game);
        mm_game_destroy(loaded);
    }
}
END_TEST

START_TEST(a_blank_is_no_clue)
{
    static const char *const boards[] = {"--blanks", "--digits 9 --blanks", "--distinct-secret"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_solver *solver = solver_of(boards[i], "");
        expect_clues(solver, NULL, 0);
        mm_solver_destroy(solver);
    }
}
END_TEST

SUITE(barred, a_guess_may_repeat_where_the_secret_may_not, freer_guesses_keep_the_secrets_of_seeds,
      blanks_add_one_color_once_and_are_saved, a_blank_is_no_clue, bulls_and_cows_has_fewer_secrets,
      every_strategy_finds_every_secret, an_opening_may_start_with_zero_except_in_hard_mode,
      a_hint_that_starts_with_zero_is_not_possible,
      a_win_that_starts_with_zero_is_refused_and_explained, the_rule_alone_gives_no_clue,
      clues_draw_on_the_rule, a_review_blames_the_rule_and_not_a_row)

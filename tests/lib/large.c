/* Boards that are searched and not listed. */
#include "support.h"

START_TEST(following_the_hints_wins)
{
    static const char *const boards[] = {
        "--pegs 8 --colors 10", "--pegs 12 --colors 16", "--pegs 10 --colors 12 --hard",
        "--pegs 9 --colors 12 --no-repeats", "--pegs 6 --colors 9"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_rules rules = rules_of(boards[i]);
        mm_game *game;
        OK(mm_game_create_seeded(&rules, i, &game));
        while (mm_game_state(game) == MM_PLAYING) {
            mm_solver *solver;
            mm_hint hint;
            OK(mm_solver_create_from_game(game, &solver));
            OK(mm_solver_suggest(solver, MM_STRATEGY_AUTO, &hint, NULL));
            OK(mm_game_guess(game, &hint.guess, NULL));
            ck_assert(hint.left > 0 && mm_game_turns(game) <= rules.pegs + 4);
            mm_solver_destroy(solver);
        }
        mm_game_destroy(game);
    }
}
END_TEST

/* Just past the limit, so that brute force can still tell the truth. */
START_TEST(counts_match_brute_force)
{
    static mm_code listed[100];
    mm_rules rules = rules_of("--pegs 6 --colors 11");
    size_t count, stored, sampled = 0;
    mm_code *codes = all_codes(&rules, &count), secret = random_code(&rules);
    mm_solver *solver;
    OK(mm_solver_create(&rules, &solver));
    ck_assert_uint_eq(count_of(solver), count);
    for (mm_row row; count > 1;) {
        row.guess = random_code(&rules);
        row.feedback = slow_score(&secret, &row.guess);
        OK(mm_solver_add(solver, &row, NULL));
        size_t kept = 0;
        for (size_t i = 0; i < count; i++)
            if (slow_fits(&row, 1, &codes[i]))
                codes[kept++] = codes[i];
        count = kept;
        ck_assert_uint_eq(count_of(solver), count);
        OK(mm_solver_list(solver, listed, COUNT(listed), &stored, NULL));
        for (size_t i = 0; i < stored; i++)
            HOLDS(count > 8192 ? slow_fits(&row, 1, &listed[i]) : same_code(&listed[i], &codes[i]));
        sampled += count > 8192;
    }
    ck_assert_uint_gt(sampled, 0);
    mm_solver_destroy(solver);
    free(codes);
}
END_TEST

START_TEST(estimates_say_so_and_are_close)
{
    static const struct {
        const char *flags, *rows;
        double truth;
    } games[] = {
        {"--pegs 9 --colors 9", "BBBBBBBBB:-", 134217728.0},                /* 8^9 */
        {"--pegs 12 --colors 16", "KKKKKKKKKKKK:2,0", 66 * 576650390625.0}, /* C(12,2) 15^10 */
        {"--pegs 12 --colors 16", "BWRGPOYCMTLN:0,12", 176214841.0},        /* derangements */
        {"--pegs 12 --colors 12 --no-repeats", "BWRGPOYCMTLN:2,10", 66 * 1334961.0},
    };
    for (size_t i = 0; i < COUNT(games); i++) {
        mm_solver *solver = solver_of(games[i].flags, games[i].rows);
        uint64_t count;
        bool exact;
        OK(mm_solver_count(solver, &count, &exact, NULL));
        ck_assert(!exact);
        ck_assert_double_eq_tol((double)count / games[i].truth, 1, 0.1);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(named_strategies_are_exact_or_refused)
{
    const char *flags = "--pegs 8 --colors 10";
    mm_rules rules = rules_of(flags);
    mm_solver *open = solver_of(flags, ""), *late = solver_of(flags, "BWRGPOYC:6,2");
    mm_hint hint;
    mm_tree *tree;
    mm_error error;
    for (mm_strategy strategy = MM_STRATEGY_FIRST; mm_strategy_name(strategy); strategy++) {
        IS(mm_solver_suggest(open, strategy, &hint, &error), MM_ERR_TOO_LARGE);
        CONTAINS(error.message, "1048576");
    }
    IS(mm_solver_tree(late, MM_STRATEGY_AUTO, NULL, &tree, &error), MM_ERR_TOO_LARGE);
    CONTAINS(error.message, "1048576");
    OK(mm_solver_suggest(late, MM_STRATEGY_FIRST, &hint, NULL));
    ck_assert(hint.left == 28 && hint.exact && !hint.sampled);
    ck_assert_str_eq(text_of(&rules, &hint.guess), "BWRGPOCY");
    mm_solver_destroy(open);
    mm_solver_destroy(late);
}
END_TEST

START_TEST(clues_are_proved_and_not_read_off_the_sample)
{
    mm_solver *solver =
        solver_of("--pegs 12 --colors 16", "BBBBBBBBBBBB:- WBBBBBBBBBBB:b BRBBBBBBBBBB:w");
    static const char *const words[] = {"The secret has no black.", "Peg 1 is white.",
                                        "The secret has at least one red.", "Peg 2 is not red."};
    expect_clues(solver, words, COUNT(words));
    mm_solver_destroy(solver);
}
END_TEST

SUITE(large, following_the_hints_wins, counts_match_brute_force, estimates_say_so_and_are_close,
      named_strategies_are_exact_or_refused, clues_are_proved_and_not_read_off_the_sample)

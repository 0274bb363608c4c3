#include "support.h"

static mm_review *review_of(const char *flags, const char *rows, mm_summary *summary, mm_move *last)
{
    mm_solver *solver = solver_of(flags, rows);
    mm_review *review;
    OK(mm_solver_review(solver, &review, NULL));
    mm_solver_destroy(solver);
    OK(mm_review_summary(review, summary));
    IS(mm_review_move(review, summary->turns, last), MM_ERR_NOT_FOUND);
    mm_review_move(review, summary->turns - 1, last);
    return review;
}

static const char *words_of(mm_review *review)
{
    static char text[4096];
    ck_assert_uint_lt(mm_review_render(review, 0, text, sizeof text), sizeof text);
    mm_review_destroy(review);
    return text;
}

START_TEST(known_grades)
{
    for (cases table = {0}; next_case("review", &table);) {
        mm_summary sum;
        mm_move move;
        mm_review_destroy(review_of("", table.fields[0], &sum, &move));
        const uint64_t figures[] = {move.before, move.after, move.total, move.best_total};
        for (size_t i = 0; i < COUNT(figures); i++)
            ck_assert_uint_eq(figures[i], strtoul(table.fields[i + 1], NULL, 10));
        ck_assert(move.exact && move.counted && sum.exact);
        /* Par is what is left when skill and luck are taken out, so this checks both. */
        ck_assert_double_eq_tol(sum.par, 5625 / 1296.0, 1e-9);
    }
}
END_TEST

START_TEST(the_best_move_reaches_the_best_total)
{
    mm_summary sum;
    mm_move move;
    mm_review_destroy(review_of("--guesses 2", "BBWW:bw RRGG:-", &sum, &move));
    mm_solver *solver = solver_of("", "BBWW:bw");
    mm_tree *tree;
    OK(mm_solver_tree(solver, MM_STRATEGY_OPTIMAL, &move.best, &tree, NULL));
    ck_assert(mm_tree_total(tree) == 718 && move.best_total == 718);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(in_words)
{
    mm_summary sum;
    mm_move move;
    const char *text = words_of(review_of("", "BBWR:- BBBB:- GGPO:bbbb", &sum, &move));
    CONTAINS(text, " 1 | B B W R | -\n     Perfect. 1296 secrets fitted before it, and 81 after.");
    CONTAINS(text, "Wasteful.");
    CONTAINS(text, "row 1 ruled it out");
    CONTAINS(text, "3 guesses; perfect play averages 4.34. Skill: lost 1.0");
    ck_assert(move.possible && sum.remaining == 0 && sum.luck > 2);
    text = words_of(review_of("--pegs 1 --colors 2", "B:- W:b", &sum, &move));
    CONTAINS(text, "Skill: flawless. Luck: cost 0.50.\n");
    ck_assert_str_eq(words_of(review_of("", "", &sum, &move)), "There are no moves to review.\n");
}
END_TEST

START_TEST(out_of_reach_is_said)
{
    mm_summary sum;
    mm_move move;
    const char *text = words_of(review_of("--preset super", "BBWWR:bw BBBBB:b", &sum, &move));
    CONTAINS(text, "one step ahead");
    ck_assert(!sum.exact && !move.exact && move.counted && move.total > move.best_total);
    text = words_of(review_of("--pegs 10 --colors 12", "BBBBBBBBBB:-", &sum, &move));
    CONTAINS(text, "and about ");
    ck_assert(!move.exact && !move.counted && move.expected > move.best_expected);
}
END_TEST

START_TEST(hard_mode_grades_within_its_rule)
{
    mm_summary sum;
    mm_move move;
    mm_review_destroy(review_of("--hard", "BBWW:bw RRGG:-", &sum, &move));
    mm_row first = row_of(NULL, "BBWW:bw");
    ck_assert(!move.possible && move.ruled_out_by == 0 && slow_fits(&first, 1, &move.best));
    ck_assert_double_eq_tol(sum.par, 5660 / 1296.0, 1e-9);
}
END_TEST

START_TEST(a_row_after_the_win_is_refused)
{
    mm_solver *solver = solver_of("", "BWRG:bbbb BBBB:b");
    mm_review *review;
    IS(mm_solver_review(solver, &review, NULL), MM_ERR_GAME_OVER);
    ck_assert_ptr_null(review);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(verdicts)
{
    static const char *const grades[][2] = {{"BBWR:-", "perfect"},
                                            {"BWRG:-", "excellent"},
                                            {"BBWW:-", "good"},
                                            {"BBWW:bw RRGG:-", "weak"},
                                            {"BBBB:-", "wasteful"}};
    mm_summary sum;
    mm_move move;
    for (size_t i = 0; i < COUNT(grades); i++) {
        mm_review_destroy(review_of("", grades[i][0], &sum, &move));
        ck_assert_str_eq(mm_move_verdict(&move), grades[i][1]);
    }
    ck_assert_str_eq(mm_move_verdict(&(mm_move){.exact = false}), "excellent");
}
END_TEST

SUITE(review, verdicts, known_grades, the_best_move_reaches_the_best_total, in_words,
      out_of_reach_is_said, hard_mode_grades_within_its_rule, a_row_after_the_win_is_refused)

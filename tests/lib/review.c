#include "support.h"

#include "game/game.h"
#include "solver/analysis/analysis.h"

#include <inttypes.h>
#include <math.h>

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
    CONTAINS(text, "\n 1  BBWR   -       81  perfect    0.00\n");
    CONTAINS(text, "wasteful");
    CONTAINS(text, "\nMove 2 tried black, which row 1 had ruled out.\n");
    CONTAINS(text, "Solved in 3 guesses; perfect play averages 4.34.\nYour choices cost 1.0");
    CONTAINS(text, "\nMove 2 cost most: 1.00 guesses more than the best move, ");
    ck_assert(move.possible && sum.remaining == 0 && sum.luck > 2);
    text = words_of(review_of("--pegs 1 --colors 2", "B:- W:b", &sum, &move));
    CONTAINS(text, "Your play was flawless, and luck cost 0.50 guesses.\n");
    ck_assert_str_eq(words_of(review_of("", "", &sum, &move)), "There are no moves to review.\n");
}
END_TEST

static void expect_remark(const char *flags, const char *rows, const char *remark)
{
    mm_summary sum;
    mm_move move;
    const char *text = words_of(review_of(flags, rows, &sum, &move));
    CONTAINS(text, remark);
}

START_TEST(a_weak_move_gets_its_real_reason)
{
    expect_remark("--preset bulls-and-cows", "1234:1,2 1234:1,2", "Move 2 repeats row 1");
    expect_remark("", "BWRG:wwww BWGR:bbww",
                  "tried black in the first place again, where row 1 had");
    expect_remark("", "BBBB:-", "Move 1 leaves 512.0 secrets on average, where BBWR leaves 185.3.");
    expect_remark(
        "--pegs 2 --colors 3", "BB:b WW:b BR:b",
        "Move 3 could not have been the secret: row 2 would have got nothing, but got b.");
    expect_remark("", "BBWW:bw BBRG:ww", "guesses.\nNo move made much difference.\n\n");
}
END_TEST

/* Also where the hint keeps to a limit, or sees further than the review's estimate. */
START_TEST(a_hint_is_never_marked_down)
{
    static const char *const boards[] = {"--pegs 10 --colors 2", "--guesses 4", "--guesses 3",
                                         "--preset super", "--digits 4 --hard"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        const mm_rules rules = rules_of(boards[i]);
        const mm_code secret = random_secret(&rules);
        mm_solver *solver = solver_of(boards[i], "");
        mm_review *review;
        mm_hint hint = {0};
        mm_move move;
        while (!same_code(&hint.guess, &secret)) {
            OK(mm_solver_suggest(solver, MM_STRATEGY_AUTO, &hint, NULL));
            OK(mm_solver_add(solver, &(mm_row){hint.guess, slow_score(&secret, &hint.guess)},
                             NULL));
        }
        OK(mm_solver_review(solver, &review, NULL));
        for (size_t turn = 0; mm_review_move(review, turn, &move) == MM_SUCCESS; turn++)
            HOLDS(move.total == move.best_total && same_code(&move.best, &move.row.guess));
        mm_review_destroy(review);
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(each_note_can_be_had_alone)
{
    mm_summary sum;
    mm_move move;
    char note[256];
    mm_review *review = review_of("", "BBWR:bww BBWR:bww", &sum, &move);
    ck_assert_uint_eq(mm_review_note(review, 0, note, sizeof note), 0);
    mm_review_note(review, 1, note, sizeof note);
    ck_assert_str_eq(note, "Move 2 repeats row 1, and so tells nothing.");
    ck_assert(!mm_review_note(review, 3, note, sizeof note) && !mm_review_note(NULL, 0, NULL, 0));
    mm_review_note(review, 2, note, sizeof note);
    CONTAINS(note, "Move 2 cost most");
    CONTAINS(words_of(review), note);
}
END_TEST

START_TEST(five_moves_fit_the_screen)
{
    static const char *const games[][2] = {
        {"", "BBWW:bw BBWW:bw BBBB:b PPOO:- BWRG:bbbb"},
        {"--preset bulls-and-cows --hard", "1234:1,2 1234:1,2 1234:1,2 1234:1,2 1234:1,2"},
        {"--pegs 12 --colors 16 --hard",
         "RRRRRRRRRRRR:0,0 BBBBBBWWWWWW:6,6 BBBBBBWWWWWW:6,6 BBBBBBWWWWWW:6,6 BBBBBBWWWWWW:6,6"}};
    for (size_t i = 0; i < COUNT(games); i++) {
        mm_summary sum;
        mm_move move;
        const char *line = words_of(review_of(games[i][0], games[i][1], &sum, &move));
        for (size_t lines = 1; *line; lines++, line = strchr(line, '\n') + 1) {
            ck_assert_uint_le(strcspn(line, "\n"), 80);
            ck_assert_uint_lt(lines, 24);
        }
    }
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
    CONTAINS(text, "1 guess without a win; good play averages about ");
    ck_assert(!move.exact && move.expected > move.best_expected);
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

/* ---- The model ---- */

static mm_par_model model_of(const mm_rules *rules)
{
    return mm_par_model_of(rules, mm_code_count(rules));
}

static void check_pars(const char *name)
{
    for (cases table = {0}; next_case(name, &table);) {
        mm_rules rules = rules_of(table.fields[0]);
        double par = model_of(&rules).par;
        double tolerance = mm_code_count(&rules) <= MM_MAX_LISTED ? 0.1 : 0.25;
        ck_assert_msg(fabs(par - strtod(table.fields[1], NULL)) < tolerance, "%s: %.3f for %s",
                      table.fields[0], par, table.fields[1]);
    }
}

START_TEST(par_is_close_on_boards_outside_the_fit)
{
    check_pars("par");
    check_pars("par-corners");
}
END_TEST

START_TEST(par_is_close_where_guesses_are_freer)
{
    static const char *const boards[] = {"--blanks",
                                         "--pegs 5 --colors 5 --blanks",
                                         "--digits 3 --blanks",
                                         "--distinct-secret",
                                         "--digits 4 --distinct-secret",
                                         "--pegs 5 --colors 8 --distinct-secret",
                                         "--pegs 5 --colors 5 --distinct-secret",
                                         "--pegs 6 --colors 6 --distinct-secret",
                                         "--pegs 5 --colors 7 --distinct-secret --blanks",
                                         "--pegs 5 --colors 8 --distinct-secret --hard"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        const mm_rules rules = rules_of(boards[i]);
        mm_solver *solver = solver_of(boards[i], "");
        mm_tree *tree = tree_of(solver, MM_STRATEGY_ENTROPY);
        const double played = (double)mm_tree_total(tree) / (double)mm_tree_secrets(tree);
        ck_assert_msg(fabs(model_of(&rules).par - played) < 0.3, "%s: %.3f for %.3f", boards[i],
                      model_of(&rules).par, played);
        mm_tree_destroy(tree);
        mm_solver_destroy(solver);
    }
}
END_TEST

/* As if one color could not come first. */
START_TEST(fewer_secrets_lower_par_a_little)
{
    for (cases table = {0}; next_case("par", &table);) {
        mm_rules rules = rules_of(table.fields[0]);
        uint64_t secrets = mm_code_count(&rules) / rules.colors * (rules.colors - 1);
        double saved = model_of(&rules).par - mm_par_model_of(&rules, secrets).par;
        ck_assert_msg(saved > 0 && saved < 0.15, "%s: %.3f", table.fields[0], saved);
    }
}
END_TEST

static void check_curve(const mm_rules *rules)
{
    const mm_par_model model = model_of(rules);
    HOLDS(mm_guesses_to_expect(&model, 1) == 1 && mm_guesses_to_expect(&model, 2) == 1.5);
    HOLDS(fabs(mm_guesses_to_expect(&model, model.secrets) - model.par) < 1e-9);
    double last = 1;
    for (uint64_t secrets = 2; secrets <= mm_code_count(rules); secrets += 1 + secrets / 4) {
        double guesses = mm_guesses_to_expect(&model, (double)secrets);
        HOLDS(guesses > last && guesses >= 2 - 1 / (double)secrets);
        last = guesses;
    }
}

START_TEST(guesses_rise_from_one_to_par_on_every_board)
{
    for (uint32_t flags = 0; flags <= (MM_RULE_NO_REPEATS | MM_RULE_HARD); flags++) {
        for (uint32_t pegs = 1; pegs <= MM_MAX_PEGS; pegs++) {
            for (uint32_t colors = 2; colors <= MM_MAX_COLORS; colors++) {
                mm_rules rules = {.pegs = pegs, .colors = colors, .flags = flags};
                if (mm_rules_check(&rules, NULL) == MM_SUCCESS)
                    check_curve(&rules);
            }
        }
    }
}
END_TEST

/* Positions of one size differ, so single ones may be further off than the average. */
START_TEST(the_curve_is_close_to_played_subtrees)
{
    static const char *const boards[] = {"--pegs 5 --colors 8", "--pegs 5 --colors 8 --hard",
                                         "--pegs 3 --colors 12", "--preset bulls-and-cows",
                                         "--pegs 9 --colors 3"};
    const unsigned positions = 20;
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_rules rules = rules_of(boards[i]);
        rules.max_guesses = 0;
        const mm_par_model model = model_of(&rules);
        double errors = 0;
        for (unsigned j = 0; j < positions; j++) {
            mm_solver *solver = random_position(&rules, 16U << j % 7);
            OK(mm_solver_set_width(solver, 2));
            mm_tree *tree = tree_of(solver, MM_STRATEGY_LOOKAHEAD);
            double secrets = (double)mm_tree_secrets(tree);
            errors +=
                fabs(mm_guesses_to_expect(&model, secrets) - (double)mm_tree_total(tree) / secrets);
            mm_tree_destroy(tree);
            mm_solver_destroy(solver);
        }
        ck_assert_msg(errors / positions < 0.25, "%s: %.3f", boards[i], errors / positions);
    }
}
END_TEST

/* ---- Any game ---- */

/* Up to `turns` rows. Most guesses fit the rows before them, and the others are random. */
static mm_solver *random_game(const mm_rules *rules, size_t turns)
{
    const mm_code secret = random_secret(rules);
    mm_solver *solver;
    OK(mm_solver_create(rules, &solver));
    for (mm_row row = {0}; mm_solver_turns(solver) < turns && row.feedback.black < rules->pegs;) {
        size_t stored;
        row.guess = random_code(rules);
        if (mm_solver_turns(solver) > 0 && draw(3) > 0)
            OK(mm_solver_list(solver, &row.guess, 1, &stored, NULL));
        row.feedback = slow_score(&secret, &row.guess);
        OK(mm_solver_add(solver, &row, NULL));
    }
    return solver;
}

static void check_move(const mm_rules *rules, const mm_move *move, const mm_row *rows, size_t turn)
{
    HOLDS(move->best_total <= move->total && move->best_expected <= move->expected);
    HOLDS(move->exact || move->before > 3);
    if (strcmp(mm_move_verdict(move), "perfect") == 0)
        HOLDS(move->exact && !mm_broke_hard_mode(rules, move));
    if (rules->flags & MM_RULE_HARD)
        HOLDS(slow_fits(rows, turn, &move->best) && !slow_is_barred(rules, &move->best));
    const mm_code *guess = &move->row.guess;
    HOLDS(move->possible == (slow_fits(rows, turn, guess) && !slow_is_barred(rules, guess)));
    if (!move->possible)
        HOLDS(slow_fits(rows, move->ruled_out_by, guess) &&
              !slow_fits(&rows[move->ruled_out_by], 1, guess));
}

/* Gives par. */
static double check_game(const mm_rules *rules, size_t turns)
{
    mm_solver *solver = random_game(rules, turns);
    mm_review *review;
    mm_summary sum;
    OK(mm_solver_review(solver, &review, NULL));
    OK(mm_review_summary(review, &sum));
    HOLDS(fabs(sum.turns + sum.remaining - (sum.par + sum.lost - sum.luck)) < 1e-9);
    double value = sum.par;
    for (size_t turn = 0; turn < sum.turns; turn++) {
        mm_move move;
        OK(mm_review_move(review, turn, &move));
        check_move(rules, &move, solver->rows, turn);
        HOLDS(fabs(move.best_expected - value) < 1e-9);
        value = move.expected - 1 - move.luck;
    }
    mm_review_destroy(review);
    mm_solver_destroy(solver);
    return sum.par;
}

START_TEST(games_add_up_to_one_par)
{
    static const struct {
        const char *flags;
        unsigned games;
    } boards[] = {{"--pegs 1 --colors 16", 5},
                  {"--pegs 2 --hard", 40},
                  {"--pegs 3 --colors 7 --no-repeats --hard", 20},
                  {"--colors 8", 3},
                  {"--pegs 5 --colors 8 --hard", 3},
                  {"--pegs 8 --colors 7", 1},
                  {"--pegs 7 --colors 12 --no-repeats --hard", 1},
                  {"--pegs 1 --symbols 01 --no-leading-zero", 5},
                  {"--pegs 3 --symbols 1203 --no-leading-zero", 20},
                  {"--pegs 3 --colors 4 --blanks", 10},
                  {"--pegs 3 --colors 5 --distinct-secret --hard", 10},
                  {"--pegs 2 --symbols 12340 --no-leading-zero --hard", 20},
                  {"--digits 7 --no-leading-zero", 1}};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_rules rules = rules_of(boards[i].flags);
        double par = check_game(&rules, 0);
        for (unsigned game = 0; game < boards[i].games; game++) {
            rules.max_guesses = game;
            HOLDS(check_game(&rules, game % 2 ? 2 : 20) == par);
        }
    }
}
END_TEST

START_TEST(a_move_that_tells_nothing_loses_one_guess_and_has_no_luck)
{
    mm_summary sum;
    mm_move move;
    mm_review_destroy(review_of("--preset super", "11234:1,1 11234:1,1", &sum, &move));
    ck_assert(!move.exact);
    ck_assert_double_eq_tol(move.expected - move.best_expected, 1, 1e-9);
    ck_assert_double_eq_tol(move.luck, 0, 1e-9);
}
END_TEST

START_TEST(breaking_hard_mode_gains_only_luck)
{
    mm_summary sum;
    mm_move move;
    const char *text = words_of(review_of("--pegs 2 --hard", "BG:1,0 WB:0,1", &sum, &move));
    ck_assert_double_eq_tol(sum.par, 134 / 36.0, 1e-9);
    ck_assert(sum.exact && sum.lost == 0 && move.total == move.best_total);
    ck_assert_str_eq(mm_move_verdict(&move), "excellent");
    CONTAINS(text, "excellent  0.00  ");
    CONTAINS(text, "Move 2 broke hard mode");
    CONTAINS(text, "Your choices cost next to nothing");
}
END_TEST

/* ---- What is exact ---- */

/* The total of `optimal`, which opens with `first` unless that is NULL. */
static uint64_t optimal_total(mm_solver *solver, const mm_code *first)
{
    mm_tree *tree;
    OK(mm_solver_tree(solver, MM_STRATEGY_OPTIMAL, first, &tree, NULL));
    uint64_t total = mm_tree_total(tree);
    mm_tree_destroy(tree);
    return total;
}

START_TEST(proofs_among_few_agree_with_the_search)
{
    static const char *const boards[] = {"",
                                         "--hard",
                                         "--pegs 2 --colors 9 --hard",
                                         "--pegs 5 --colors 5 --no-repeats",
                                         "--symbols 12340 --no-leading-zero",
                                         "--colors 4 --blanks",
                                         "--colors 5 --distinct-secret"};
    for (unsigned i = 0; i < 400; i++) {
        mm_rules rules = rules_of(boards[i % COUNT(boards)]);
        rules.max_guesses = 0;
        mm_solver *solver = random_position(&rules, 3 + draw(62));
        const uint64_t least = optimal_total(solver, NULL);
        uint64_t total;
        mm_code guess;
        if (mm_few_best(solver, &total, &guess) == MM_SUCCESS)
            HOLDS(total == least && optimal_total(solver, &guess) == least);
        else
            HOLDS(count_of(solver) > 3);
        guess = random_code(&rules);
        bool legal =
            !(rules.flags & MM_RULE_HARD) || slow_fits(solver->rows, solver->turns, &guess);
        if (legal && mm_few_after(solver, &guess, &total) == MM_SUCCESS)
            HOLDS(total == optimal_total(solver, &guess));
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(only_a_proof_names_a_best_move)
{
    mm_summary sum;
    mm_move move;
    const char *text = words_of(review_of("--preset super", "11234:1,1 11111:1,0", &sum, &move));
    CONTAINS(text, "excellent ~0.00");
    ck_assert_ptr_null(strstr(text, "best move"));
    text = words_of(review_of("--pegs 8 --colors 10", "BBBBBBBB:8,0", &sum, &move));
    CONTAINS(text, "of 100000000.");
}
END_TEST

/* The review is altered, since which counts are estimates is up to the counter. */
START_TEST(each_figure_says_whether_it_is_an_estimate)
{
    static const struct {
        bool before_counted, after_counted;
        const char *words;
    } counts[] = {{true, false, " ~208  good"}, {false, true, "of about 1296."}};
    for (size_t i = 0; i < COUNT(counts); i++) {
        mm_summary sum;
        mm_move move;
        mm_review *review = review_of("", "BBWW:bw", &sum, &move);
        review->moves[0].before_counted = counts[i].before_counted;
        review->moves[0].after_counted = counts[i].after_counted;
        review->summary.exact = false;
        const char *text = words_of(review);
        CONTAINS(text, counts[i].words);
        CONTAINS(text, "perfect play averages 4.34.\nYour choices cost about 0.06 guesses");
    }
}
END_TEST

START_TEST(an_estimated_count_is_shown_as_the_counter_gives_it)
{
    mm_summary sum;
    mm_move move;
    const char *text = words_of(review_of("--pegs 12 --colors 16", UNCOUNTED_ROWS, &sum, &move));
    char words[64];
    snprintf(words, sizeof words, "~%" PRIu64 " ", move.after);
    ck_assert(!move.counted);
    CONTAINS(text, words);
    CONTAINS(text, "of 281474976710656.");
}
END_TEST

/* The winning move has two secrets left, and then one. */
START_TEST(the_last_secrets_are_graded_exactly_without_a_list)
{
    static const char *const games[] = {"BBBBBBBBBBBB:11,0 BBBBBBBBBBWW:11,0 BBBBBBBBBBBW:12,0",
                                        "BBBBBBBBBBBB:11,0 BBBBBBBBBBBW:10,2 BBBBBBBBBBWW:11,0 "
                                        "BBBBBBBBBBWB:12,0"};
    for (size_t i = 0; i < COUNT(games); i++) {
        mm_summary sum;
        mm_move move;
        mm_review_destroy(review_of("--pegs 12 --colors 16", games[i], &sum, &move));
        ck_assert(move.exact && move.before == 2 - i && move.total == 2 * move.before - 1);
        ck_assert_str_eq(mm_move_verdict(&move), "perfect");
    }
}
END_TEST

SUITE(review, par_is_close_where_guesses_are_freer, verdicts, known_grades,
      the_best_move_reaches_the_best_total, in_words, a_weak_move_gets_its_real_reason,
      a_hint_is_never_marked_down, each_note_can_be_had_alone, five_moves_fit_the_screen,
      out_of_reach_is_said, hard_mode_grades_within_its_rule, a_row_after_the_win_is_refused,
      par_is_close_on_boards_outside_the_fit, guesses_rise_from_one_to_par_on_every_board,
      the_curve_is_close_to_played_subtrees, games_add_up_to_one_par,
      a_move_that_tells_nothing_loses_one_guess_and_has_no_luck, breaking_hard_mode_gains_only_luck,
      proofs_among_few_agree_with_the_search, only_a_proof_names_a_best_move,
      each_figure_says_whether_it_is_an_estimate, fewer_secrets_lower_par_a_little,
      an_estimated_count_is_shown_as_the_counter_gives_it,
      the_last_secrets_are_graded_exactly_without_a_list)

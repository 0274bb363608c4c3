/* What the library works out so that front ends need not. */
#include "support.h"

START_TEST(every_rule_has_a_name_and_can_be_played)
{
    uint32_t flag = 1;
    for (; mm_rule_name(flag); flag <<= 1) {
        char flags[64];
        snprintf(flags, sizeof flags, "--digits 3 --%s", mm_rule_name(flag));
        const mm_rules rules = rules_of(flags);
        ck_assert(rules.flags == flag && mm_rule_summary(flag));
        OK(mm_rules_check(&rules, NULL));
    }
    ck_assert_str_eq(mm_rule_name(MM_RULE_NO_LEADING_ZERO), "no-leading-zero");
    ck_assert(!mm_rule_name(0) && !mm_rule_name(3) && !mm_rule_summary(flag));
    IS(mm_rules_check(&(mm_rules){.pegs = 4, .colors = 6, .flags = flag}, NULL), MM_ERR_RULES);
}
END_TEST

START_TEST(rules_are_equal_by_what_they_show)
{
    static const char *const different[] = {
        "", "--pegs 3", "--colors 7", "--guesses 9", "--hard", "--symbols BWRGPO", "--preset box"};
    for (size_t i = 0; i < COUNT(different); i++) {
        for (size_t j = 0; j < COUNT(different); j++) {
            const mm_rules a = rules_of(different[i]), b = rules_of(different[j]);
            ck_assert(mm_rules_equal(&a, &b) == (i == j));
        }
    }
    const mm_rules named = rules_of("--colors black,white,red,green,purple,orange"), bad = {0};
    ck_assert(mm_rules_equal(&named, NULL) && !mm_rules_equal(&bad, &bad));
}
END_TEST

START_TEST(each_board_has_its_words)
{
    const mm_rules lock = rules_of("--digits 3"), bulls = rules_of("--preset bulls-and-cows");
    ck_assert_str_eq(mm_rules_terms(NULL)->color, "color");
    ck_assert_str_eq(mm_rules_terms(&lock)->peg, "digit");
    ck_assert_str_eq(mm_rules_terms(&lock)->white, "white peg");
    ck_assert_str_eq(mm_rules_terms(&bulls)->white, "cow");
    ck_assert_ptr_null(mm_rules_terms(&(mm_rules){0}));
}
END_TEST

START_TEST(secrets_are_checked_and_dealt)
{
    const mm_rules rules = rules_of("--digits 3 --no-leading-zero");
    mm_code secret = code_of(&rules, "012");
    IS(mm_secret_check(&rules, &secret, NULL), MM_ERR_LEADING_ZERO);
    IS(mm_secret_check(&rules, NULL, NULL), MM_ERR_ARGUMENT);
    IS(mm_seed_secret(&rules, 1, NULL), MM_ERR_ARGUMENT);
    for (cases table = {0}; next_case("seeds", &table);) {
        const mm_rules board = rules_of(table.fields[0]);
        OK(mm_seed_secret(&board, strtoull(table.fields[1], NULL, 10), &secret));
        ck_assert_str_eq(text_of(&board, &secret), table.fields[2]);
        OK(mm_secret_check(&board, &secret, NULL));
    }
}
END_TEST

START_TEST(one_row_rules_colors_out)
{
    static const struct {
        const char *guesses;
        uint32_t out;
    } games[] = {{"", 0}, {"BBWW", 0}, {"BBWW PPPP", 0x10}, {"GRWB", 0x30}};
    for (size_t i = 0; i < COUNT(games); i++) {
        mm_game *game = game_of("", "BWRG", games[i].guesses);
        ck_assert_uint_eq(mm_game_colors_out(game), games[i].out);
        mm_game_destroy(game);
    }
    ck_assert_uint_eq(mm_game_colors_out(NULL), 0);
}
END_TEST

START_TEST(the_terminal_color_is_the_nearest)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    for (int red = 0; red < 256; red++) {
        const int chosen = levels[(mm_terminal_color((uint32_t)red << 16) - 16) / 36];
        for (size_t i = 0; i < COUNT(levels); i++)
            HOLDS(abs(chosen - red) <= abs(levels[i] - red));
    }
    ck_assert_uint_eq(mm_terminal_color(0x005FFF), 27);
}
END_TEST

START_TEST(commands_are_found_and_told_from_moves)
{
    static const char *const commands[] = {"hint", "clue", "give up", NULL};
    const char *nearest;
    ck_assert_str_eq(mm_skip_words("\xC2\xA0GIVE  up \r", "give up"), "");
    ck_assert_str_eq(mm_skip_words("fix 2 b", "fix"), "2 b");
    ck_assert(!mm_skip_words("saved", "save") && !mm_skip_words("hin", "hint") &&
              !mm_skip_words(NULL, ""));
    ck_assert(mm_meant_as_command(NULL, "hnit", commands, &nearest) && nearest == commands[0]);
    ck_assert(mm_meant_as_command(NULL, "I giv up", commands, &nearest) && nearest == commands[2]);
    ck_assert(mm_meant_as_command(NULL, "pause", commands, &nearest) && !nearest);
    static const char *const moves[] = {"blue", "BWRX", "gren", "12", "\xFF"};
    for (size_t i = 0; i < COUNT(moves); i++)
        ck_assert_msg(!mm_meant_as_command(NULL, moves[i], commands, &nearest), "%s", moves[i]);
}
END_TEST

START_TEST(an_answer_is_feedback_or_a_row)
{
    const mm_code proposed = code_of(NULL, "RRGG");
    mm_row row, wanted = row_of(NULL, "RRGG:bw");
    OK(mm_answer_parse(NULL, "bw", &proposed, &row, NULL));
    ck_assert_mem_eq(&row, &wanted, sizeof row);
    wanted = row_of(NULL, "BBWW:-");
    OK(mm_answer_parse(NULL, "bbww -", &proposed, &row, NULL));
    ck_assert_mem_eq(&row, &wanted, sizeof row);
    IS(mm_answer_parse(NULL, "RRGX b", &proposed, &row, NULL), MM_ERR_COLOR);
    IS(mm_answer_parse(NULL, "bbbw", &proposed, &row, NULL), MM_ERR_IMPOSSIBLE);
    IS(mm_answer_parse(NULL, "b", NULL, &row, NULL), MM_ERR_ARGUMENT);
}
END_TEST

START_TEST(rows_are_set_all_at_once_or_not_at_all)
{
    static const char *const boards[] = {"", "--pegs 8 --colors 8"};
    for (size_t board = 0; board < COUNT(boards); board++) {
        const mm_rules rules = rules_of(boards[board]);
        mm_solver *reused = solver_of(boards[board], "");
        mm_row rows[5] = {0};
        for (int round = 0; round < 30; round++) {
            const mm_code secret = random_secret(&rules);
            const size_t count = draw(COUNT(rows));
            mm_solver *fresh = solver_of(boards[board], "");
            for (size_t i = 0; i < count; i++) {
                if (!rows[i].guess.length || draw(3) == 0)
                    rows[i].guess = random_code(&rules);
                rows[i].feedback = slow_score(&secret, &rows[i].guess);
                OK(mm_solver_add(fresh, &rows[i], NULL));
            }
            OK(mm_solver_set_rows(reused, rows, count, NULL));
            const mm_row clash[] = {{secret, {0, 0}}, {secret, {1, 0}}}, bad = {secret, {9, 9}};
            IS(mm_solver_set_rows(reused, clash, 2, NULL), MM_ERR_CONTRADICTION);
            IS(mm_solver_set_rows(reused, &bad, 1, NULL), MM_ERR_IMPOSSIBLE);
            ck_assert(mm_solver_turns(reused) == count && count_of(reused) == count_of(fresh));
            mm_solver_destroy(fresh);
        }
        IS(mm_solver_set_rows(reused, NULL, 1, NULL), MM_ERR_ARGUMENT);
        IS(mm_solver_set_rows(reused, rows, MM_MAX_GUESSES + 1, NULL), MM_ERR_TOO_LONG);
        mm_solver_destroy(reused);
    }
}
END_TEST

/* Each clue comes from a new solver unless one is shared, and from a game that was saved since. */
static size_t take_all_clues(mm_game **game, mm_solver *shared)
{
    for (size_t told = 0;; told++) {
        mm_solver *own = solver_of("", "");
        mm_clue clue, wanted;
        char text[512];
        const mm_status status = mm_game_next_clue(*game, shared ? shared : own, &clue, NULL);
        OK(mm_solver_set_game(own, *game, NULL));
        IS(mm_solver_clue(own, told, &wanted, NULL), status);
        mm_solver_destroy(own);
        if (status)
            return told;
        ck_assert_str_eq(clue.message, wanted.message);
        const size_t size = mm_game_save(*game, text, sizeof text);
        mm_game_destroy(*game);
        OK(mm_game_load(text, size, game, NULL));
    }
}

START_TEST(each_player_gets_each_clue_once)
{
    mm_solver *shared = solver_of("", ""), *of_rows = solver_of("", "");
    size_t told = 0, news = 0;
    mm_clue clue;
    for (int player = 0; player < 3; player++) {
        mm_game *game = game_of("", "BWRG", "BBWW PPOO WWRR BRRB");
        OK(mm_solver_set_game(of_rows, game, NULL));
        for (bool is_news; !mm_solver_next_clue(of_rows, &clue, &is_news, NULL); told++)
            news += is_news;
        ck_assert(news > 0 && news < told);
        ck_assert_uint_eq(take_all_clues(&game, player ? shared : NULL), told);
        ck_assert_uint_eq(mm_game_hints(game), news);
        IS(mm_game_next_clue(game, shared, NULL, NULL), MM_ERR_ARGUMENT);
        mm_game_destroy(game);
    }
    IS(mm_game_next_clue(NULL, shared, &clue, NULL), MM_ERR_ARGUMENT);
    IS(mm_solver_next_clue(shared, NULL, NULL, NULL), MM_ERR_ARGUMENT);
    mm_solver_destroy(shared);
    mm_solver_destroy(of_rows);
}
END_TEST

START_TEST(a_clue_is_told_with_its_rows)
{
    static const char *const wanted[] = {"A.", "A. Row 1 shows that.", "A. Rows 1 and 3 show that.",
                                         "A. Rows 1, 3 and 4 show that."};
    const mm_clue clue = {.message = "A."};
    const size_t rows[] = {0, 2, 3};
    char text[64];
    for (size_t count = 0; count < COUNT(wanted); count++) {
        mm_clue_render(&clue, rows, count, true, text, sizeof text);
        ck_assert_str_eq(text, wanted[count]);
    }
    mm_clue_render(&clue, rows, 3, false, text, sizeof text);
    ck_assert_str_eq(text, "A. The rows together show that.");
    ck_assert_uint_eq(mm_clue_render(NULL, rows, 1, true, text, sizeof text), 0);
}
END_TEST

START_TEST(a_board_tells_of_itself)
{
    mm_rules rules = rules_of("--digits 3 --blanks --no-repeats");
    mm_game *game;
    mm_board_info board;
    OK(mm_game_create_seeded(&rules, 1, &game));
    OK(mm_rules_board(mm_game_rules(game), &board));
    ck_assert(board.digits && board.colors == 11 && board.codes == 990);
    ck_assert(board.given.colors == 10 && mm_rules_equal(&board.given, &rules));
    OK(mm_rules_board(NULL, &board));
    ck_assert(!board.digits && board.colors == 6 && board.codes == 1296);
    IS(mm_rules_board(NULL, NULL), MM_ERR_ARGUMENT);
    IS(mm_rules_board(&(mm_rules){0}, &board), MM_ERR_RULES);
    ck_assert_str_eq(mm_status_message(MM_ERR_GAME_OVER), "The game is over.");
    ck_assert(mm_date_exists(20240229) && !mm_date_exists(20230229));
    mm_game_destroy(game);
}
END_TEST

START_TEST(one_solver_follows_many_games)
{
    enum { GAMES = 4 };
    mm_game *games[GAMES] = {game_of("", "BWRG", "BBWW PPOO WWRR"),
                             game_of("", "OOOO", "BBWW RRGG"), game_of("", "BWRG", "BBWW"),
                             game_of("", "BWRG", "")};
    mm_solver *solver = solver_of("", "RRRR:bbb"), *other = solver_of("--hard", ""), *fresh;
    for (unsigned round = 0; round < 50; round++) {
        const mm_game *game = games[draw(GAMES)];
        OK(mm_solver_set_game(solver, game, NULL));
        OK(mm_solver_create_from_game(game, &fresh));
        ck_assert_uint_eq(mm_solver_turns(solver), mm_game_turns(game));
        ck_assert_uint_eq(count_of(solver), count_of(fresh));
        mm_clue ours, theirs;
        for (size_t i = 0; mm_solver_clue(fresh, i, &theirs, NULL) == MM_SUCCESS; i++) {
            OK(mm_solver_clue(solver, i, &ours, NULL));
            ck_assert_mem_eq(&ours, &theirs, sizeof ours);
        }
        mm_solver_destroy(fresh);
    }
    IS(mm_solver_set_game(other, games[0], NULL), MM_ERR_RULES);
    IS(mm_solver_set_game(solver, NULL, NULL), MM_ERR_ARGUMENT);
    for (size_t i = 0; i < GAMES; i++)
        mm_game_destroy(games[i]);
    mm_solver_destroy(solver);
    mm_solver_destroy(other);
}
END_TEST

START_TEST(par_is_that_of_a_review)
{
    mm_solver *classic = solver_of("", "BBWW:bw"), *large = solver_of("--preset super", "");
    mm_review *review;
    mm_summary summary;
    double par;
    bool proved;
    OK(mm_solver_par(classic, &par, &proved, NULL));
    ck_assert(proved && par == 5625.0 / 1296);
    OK(mm_solver_par(large, &par, &proved, NULL));
    OK(mm_solver_review(large, &review, NULL));
    OK(mm_review_summary(review, &summary));
    ck_assert(!proved && par == summary.par);
    IS(mm_solver_par(large, NULL, NULL, NULL), MM_ERR_ARGUMENT);
    mm_review_destroy(review);
    mm_solver_destroy(classic);
    mm_solver_destroy(large);
}
END_TEST

static void expect_place(const mm_error *error, mm_status status, int peg, uint32_t row)
{
    IS(error->status, status);
    ck_assert_uint_eq(error->length, peg >= 0);
    ck_assert_uint_eq(error->offset, peg >= 0 ? (unsigned)peg : 0);
    ck_assert_uint_eq(error->line, row);
    ck_assert_ptr_null(strstr(error->message, "--"));
}

START_TEST(a_refused_guess_has_its_peg_or_its_row)
{
    static const struct {
        const char *flags;
        mm_code guess;
        mm_status status;
        int peg;
        uint32_t row;
    } refused[] = {{"", {3, {1, 2, 10}}, MM_ERR_COLOR, 2, 0},
                   {"", {2, {1, 2}}, MM_ERR_LENGTH, -1, 0},
                   {"--no-repeats", {3, {1, 1, 2}}, MM_ERR_REPEAT, 1, 0},
                   {"--hard --no-leading-zero", {3, {0, 1, 2}}, MM_ERR_HARD, 0, 0},
                   {"--hard --distinct-secret", {3, {1, 2, 1}}, MM_ERR_HARD, 2, 0},
                   {"--hard --blanks", {3, {1, 10, 2}}, MM_ERR_HARD, 1, 0},
                   {"--hard", {3, {1, 2, 4}}, MM_ERR_HARD, -1, 1},
                   {"--hard", {3, {1, 2, 9}}, MM_ERR_HARD, -1, 2}};
    for (size_t i = 0; i < COUNT(refused); i++) {
        char flags[64];
        mm_error error;
        snprintf(flags, sizeof flags, "--digits 3 %s", refused[i].flags);
        mm_game *game = game_of(flags, "123", "456 789");
        mm_game_check(game, &refused[i].guess, &error);
        expect_place(&error, refused[i].status, refused[i].peg, refused[i].row);
        mm_game_destroy(game);
    }
}
END_TEST

START_TEST(a_refused_row_has_the_row_that_it_breaks)
{
    const mm_rules rules = rules_of("--digits 3");
    mm_solver *solver = solver_of("--digits 3", "456:- 789:- 123:bb");
    mm_row rows[] = {row_of(&rules, "456:-"), row_of(&rules, "777:b"), row_of(&rules, "444:b"),
                     row_of(&rules, "123:b")};
    mm_error error;
    mm_solver_add(solver, &rows[1], &error);
    expect_place(&error, MM_ERR_CONTRADICTION, -1, 2);
    mm_solver_replace(solver, 2, &rows[2], &error);
    expect_place(&error, MM_ERR_CONTRADICTION, -1, 1);
    mm_solver_set_rows(solver, rows, COUNT(rows), &error);
    expect_place(&error, MM_ERR_CONTRADICTION, -1, 3);
    rows[1].guess.pegs[1] = 11;
    mm_solver_set_rows(solver, rows, COUNT(rows), &error);
    expect_place(&error, MM_ERR_COLOR, 1, 2);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(a_ranking_has_as_many_guesses_as_there_is_room_for)
{
    static mm_ranked all[2000], few[1000];
    static const mm_strategy strategies[] = {MM_STRATEGY_AUTO, MM_STRATEGY_KNUTH,
                                             MM_STRATEGY_ENTROPY, MM_STRATEGY_OPTIMAL};
    for (size_t i = 0; i < COUNT(strategies); i++) {
        mm_solver *solver = solver_of("", strategies[i] == MM_STRATEGY_OPTIMAL ? "BWRG:wwww" : "");
        size_t stored;
        uint64_t left;
        OK(mm_solver_count(solver, &left, NULL, NULL));
        OK(mm_solver_rank(solver, strategies[i], all, COUNT(all), &stored, NULL));
        /* A search leaves out the guesses that tell nothing. */
        ck_assert(strategies[i] == MM_STRATEGY_OPTIMAL ? stored > 1024 : stored == left);
        OK(mm_solver_rank(solver, strategies[i], few, COUNT(few), &stored, NULL));
        for (size_t at = 0; at < COUNT(few); at++)
            HOLDS(same_code(&all[at].guess, &few[at].guess) && all[at].cost == few[at].cost);
        mm_solver_destroy(solver);
    }
}
END_TEST

SUITE(front_end, a_refused_guess_has_its_peg_or_its_row, a_refused_row_has_the_row_that_it_breaks,
      a_ranking_has_as_many_guesses_as_there_is_room_for, every_rule_has_a_name_and_can_be_played,
      rules_are_equal_by_what_they_show, each_board_has_its_words, secrets_are_checked_and_dealt,
      one_row_rules_colors_out, the_terminal_color_is_the_nearest,
      commands_are_found_and_told_from_moves, an_answer_is_feedback_or_a_row,
      rows_are_set_all_at_once_or_not_at_all, each_player_gets_each_clue_once,
      a_clue_is_told_with_its_rows, a_board_tells_of_itself, one_solver_follows_many_games,
      par_is_that_of_a_review)

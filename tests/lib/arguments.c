/* Every public function, given what it must not be given. */
#include "support.h"

#define BAD(call) IS(call, MM_ERR_ARGUMENT)
#define NOTHING(call) ck_assert(!(call))
#define NO_TEXT(call) ck_assert((text[0] = 'x') && (call) == 0 && text[0] == '\0')

static mm_code code = {4, {0, 1, 2, 3}};
static mm_row row = {{4, {0, 1, 2, 3}}, {1, 1}};
static char text[64];
static size_t size;

START_TEST(rules_and_text)
{
    mm_rules rules;
    BAD(mm_rules_preset(NULL, &rules));
    BAD(mm_rules_preset("classic", NULL));
    OK(mm_rules_check(NULL, NULL));
    BAD(mm_random_seed(NULL));
    BAD(mm_color_rgb(NULL, 0, NULL, NULL));
    NOTHING(mm_preset_name(SIZE_MAX) || mm_color_symbol(NULL, 6) ||
            mm_color_name(NULL, UINT32_MAX));
    BAD(mm_score(NULL, &code, &row.feedback));
    BAD(mm_score(&code, NULL, &row.feedback));
    BAD(mm_score(&code, &code, NULL));
    BAD(mm_line_check(NULL, 0, NULL));
    BAD(mm_code_parse(NULL, NULL, &code, NULL));
    BAD(mm_code_parse(NULL, "BWRG", NULL, NULL));
    uint32_t color;
    BAD(mm_color_parse(NULL, NULL, &color, NULL));
    BAD(mm_color_parse(NULL, "B", NULL, NULL));
    BAD(mm_feedback_parse(NULL, NULL, &row.feedback, NULL));
    BAD(mm_feedback_parse(NULL, "b", NULL, NULL));
    BAD(mm_row_parse(NULL, NULL, &row, NULL));
    BAD(mm_row_parse(NULL, "BWRG b", NULL, NULL));
    BAD(mm_rows_parse(NULL, NULL, 0, NULL, NULL, 0, &size, NULL));
    BAD(mm_rows_parse(NULL, "", 0, NULL, NULL, 0, NULL, NULL));
    BAD(mm_post_read(NULL, "", 0, NULL, NULL));
    BAD(mm_post_read(NULL, NULL, 0, &(mm_post *){NULL}, NULL));
    NO_TEXT(mm_code_format(NULL, NULL, text, sizeof text));
    NO_TEXT(mm_code_format(NULL, &(mm_code){4, {255}}, text, sizeof text));
    NO_TEXT(mm_feedback_format(NULL, text, sizeof text));
    NO_TEXT(mm_feedback_format(&(mm_feedback){255, 1}, text, sizeof text));
    NO_TEXT(mm_rows_render(NULL, NULL, 1, 0, text, sizeof text));
    NO_TEXT(mm_rows_render(NULL, &row, SIZE_MAX, 0, text, sizeof text));
    NO_TEXT(mm_rows_render(NULL, &row, 1, 2, text, sizeof text));
    NO_TEXT(mm_rows_render(NULL, &(mm_row){code, {4, 4}}, 1, 0, text, sizeof text));
    NO_TEXT(mm_color_render(NULL, 6, 0, text, sizeof text));
    NO_TEXT(mm_color_render(NULL, 0, 2, text, sizeof text));
    NO_TEXT(mm_text_escape(NULL, text, sizeof text));
}
END_TEST

static uint32_t first_color(void *user, uint32_t bound)
{
    (void)user;
    (void)bound;
    return 0;
}

START_TEST(games)
{
    mm_game *game = game_of("", "BWRG", "BBBB"), *made;
    uint64_t seed;
    BAD(mm_game_create(NULL, NULL, NULL));
    BAD(mm_game_create(NULL, &(mm_rng){NULL, NULL}, &made));
    BAD(mm_game_create_seeded(NULL, 1, NULL));
    BAD(mm_game_create_with_secret(NULL, NULL, &made));
    BAD(mm_game_create_with_secret(NULL, &code, NULL));
    IS(mm_game_create_with_secret(NULL, &(mm_code){4, {6}}, &made), MM_ERR_COLOR);
    char memory[MM_GAME_SIZE(1)];
    BAD(mm_game_init(NULL, NULL, memory, sizeof memory, &made));
    BAD(mm_game_init(NULL, &(mm_rng){NULL, NULL}, memory, sizeof memory, &made));
    BAD(mm_game_init(NULL, &(mm_rng){first_color, NULL}, NULL, sizeof memory, &made));
    BAD(mm_game_init(NULL, &(mm_rng){first_color, NULL}, memory, sizeof memory, NULL));
    BAD(mm_game_init_seeded(NULL, 1, NULL, sizeof memory, &made));
    BAD(mm_game_init_seeded(NULL, 1, memory, sizeof memory, NULL));
    IS(mm_game_init_seeded(NULL, 1, memory, 0, &made), MM_ERR_MEMORY);
    IS(mm_game_init_seeded(&(mm_rules){0}, 1, memory, sizeof memory, &made), MM_ERR_RULES);
    BAD(mm_game_clone(NULL, &made));
    BAD(mm_game_clone(game, NULL));
    BAD(mm_game_load(NULL, 0, &made, NULL));
    BAD(mm_game_load("", 0, NULL, NULL));
    BAD(mm_game_guess(NULL, &code, NULL));
    BAD(mm_game_guess(game, NULL, NULL));
    BAD(mm_game_check(NULL, &code, NULL));
    BAD(mm_game_check(game, NULL, NULL));
    BAD(mm_game_evaluate(NULL, &code, &row.feedback));
    BAD(mm_game_evaluate(game, NULL, &row.feedback));
    BAD(mm_game_evaluate(game, &code, NULL));
    BAD(mm_game_undo(NULL));
    BAD(mm_game_resign(NULL));
    BAD(mm_game_note_hint(NULL));
    BAD(mm_game_row(NULL, 0, &row));
    BAD(mm_game_row(game, 0, NULL));
    BAD(mm_game_secret(NULL, &code));
    BAD(mm_game_secret(game, NULL));
    BAD(mm_game_seed(NULL, &seed));
    BAD(mm_game_seed(game, NULL));
    ck_assert_int_eq(mm_game_state(NULL), MM_LOST);
    NOTHING(mm_game_rules(NULL) || mm_game_turns(NULL) || mm_game_hints(NULL) ||
            mm_game_undos(NULL) || mm_game_resigned(NULL));
    NO_TEXT(mm_game_render(NULL, 0, text, sizeof text));
    NO_TEXT(mm_game_render(game, 2, text, sizeof text));
    NO_TEXT(mm_game_save(NULL, text, sizeof text));
    mm_game_destroy(NULL);
    mm_game_destroy(game);
}
END_TEST

START_TEST(solvers)
{
    mm_solver *solver = solver_of("", "BBWW:bw"), *made;
    mm_hint hint;
    mm_clue clue;
    BAD(mm_solver_create(NULL, NULL));
    BAD(mm_solver_create_from_game(NULL, &made));
    BAD(mm_solver_add(NULL, &row, NULL));
    BAD(mm_solver_add(solver, NULL, NULL));
    BAD(mm_solver_replace(NULL, 0, &row, NULL));
    BAD(mm_solver_replace(solver, 0, NULL, NULL));
    IS(mm_solver_replace(solver, 1, &row, NULL), MM_ERR_NOT_FOUND);
    IS(mm_solver_replace(solver, 0, &(mm_row){code, {3, 1}}, NULL), MM_ERR_IMPOSSIBLE);
    IS(mm_solver_replace(solver, 0, &(mm_row){{4, {6}}, {0, 0}}, NULL), MM_ERR_COLOR);
    BAD(mm_solver_remove(NULL, 0));
    BAD(mm_solver_row(NULL, 0, &row));
    BAD(mm_solver_row(solver, 0, NULL));
    BAD(mm_solver_count(NULL, &hint.left, &hint.exact, NULL));
    BAD(mm_solver_count(solver, NULL, &hint.exact, NULL));
    BAD(mm_solver_list(NULL, &code, 1, &size, NULL));
    BAD(mm_solver_list(solver, NULL, 1, &size, NULL));
    BAD(mm_solver_list(solver, &code, 1, NULL, NULL));
    uint32_t masks[MM_MAX_PEGS];
    BAD(mm_solver_sampled(NULL, &hint.sampled, NULL));
    BAD(mm_solver_sampled(solver, NULL, NULL));
    BAD(mm_solver_possible(NULL, masks, &hint.exact, NULL));
    BAD(mm_solver_possible(solver, NULL, &hint.exact, NULL));
    BAD(mm_solver_possible(solver, masks, NULL, NULL));
    NOTHING(mm_hint_wins(NULL) || mm_clue_obvious(NULL));
    BAD(mm_solver_set_progress(NULL, NULL, NULL));
    BAD(mm_solver_set_threads(NULL, 1));
    BAD(mm_solver_set_threads(solver, MM_MAX_THREADS + 1));
    BAD(mm_solver_set_width(NULL, 1));
    BAD(mm_solver_set_width(solver, MM_MAX_WIDTH + 1));
    BAD(mm_solver_set_memo(NULL, 0));
    BAD(mm_solver_set_kernel(NULL, "plain"));
    BAD(mm_solver_set_kernel(solver, NULL));
    IS(mm_solver_set_kernel(solver, "abacus"), MM_ERR_NAME);
    BAD(mm_solver_suggest(NULL, MM_STRATEGY_AUTO, &hint, NULL));
    BAD(mm_solver_suggest(solver, (mm_strategy)9, &hint, NULL));
    BAD(mm_solver_suggest(solver, MM_STRATEGY_AUTO, NULL, NULL));
    BAD(mm_solver_clue(NULL, 0, &clue, NULL));
    BAD(mm_solver_clue(solver, 0, NULL, NULL));
    IS(mm_solver_clue(solver, SIZE_MAX, &clue, NULL), MM_ERR_NOT_FOUND);
    NOTHING(mm_solver_turns(NULL) || mm_solver_kernel(NULL) || mm_kernel_name(SIZE_MAX) ||
            mm_strategy_name((mm_strategy)-1));
    mm_solver_destroy(NULL);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(building_blocks)
{
    mm_solver *solver = solver_of("", "BBWW:bw");
    mm_game *game = game_of("", "BWRG", "");
    const mm_code too_short = {3, {0}}, off_the_board = {4, {6}};
    mm_parts parts;
    mm_ranked best;
    mm_code secret;
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    uint32_t masks[MM_MAX_PEGS];
    BAD(mm_solver_split(NULL, &code, &parts, NULL));
    BAD(mm_solver_split(solver, NULL, &parts, NULL));
    BAD(mm_solver_split(solver, &code, NULL, NULL));
    IS(mm_solver_split(solver, &too_short, &parts, NULL), MM_ERR_LENGTH);
    IS(mm_solver_split(solver, &off_the_board, &parts, NULL), MM_ERR_COLOR);
    BAD(mm_solver_choices(NULL, &code, masks, &parts.exact, NULL));
    BAD(mm_solver_choices(solver, NULL, masks, &parts.exact, NULL));
    BAD(mm_solver_choices(solver, &code, NULL, &parts.exact, NULL));
    BAD(mm_solver_choices(solver, &code, masks, NULL, NULL));
    IS(mm_solver_choices(solver, &too_short, masks, &parts.exact, NULL), MM_ERR_LENGTH);
    IS(mm_solver_choices(solver, &off_the_board, masks, &parts.exact, NULL), MM_ERR_COLOR);
    BAD(mm_solver_draw(NULL, NULL, &secret, NULL));
    BAD(mm_solver_draw(solver, NULL, NULL, NULL));
    BAD(mm_solver_draw(solver, &(mm_rng){0}, &secret, NULL));
    BAD(mm_solver_rank(NULL, MM_STRATEGY_KNUTH, &best, 1, &size, NULL));
    BAD(mm_solver_rank(solver, (mm_strategy)9, &best, 1, &size, NULL));
    BAD(mm_solver_rank(solver, MM_STRATEGY_KNUTH, NULL, 1, &size, NULL));
    BAD(mm_solver_rank(solver, MM_STRATEGY_KNUTH, &best, 0, &size, NULL));
    BAD(mm_solver_rank(solver, MM_STRATEGY_KNUTH, &best, 1, NULL, NULL));
    BAD(mm_puzzle_make(NULL, 1, NULL, &size, NULL));
    BAD(mm_puzzle_make(NULL, 1, rows, NULL, NULL));
    IS(mm_puzzle_make(&(mm_rules){0}, 1, rows, &size, NULL), MM_ERR_RULES);
    BAD(mm_game_set_secret(NULL, &code));
    BAD(mm_game_set_secret(game, NULL));
    IS(mm_game_set_secret(game, &too_short), MM_ERR_LENGTH);
    mm_game_destroy(game);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(results)
{
    mm_solver *solver = solver_of("--pegs 2", "BW:b");
    mm_tree *tree = tree_of(solver, MM_STRATEGY_FIRST), *no_tree;
    mm_conflict *conflict;
    mm_review *review;
    mm_move move;
    mm_summary summary;
    BAD(mm_solver_tree(NULL, MM_STRATEGY_AUTO, NULL, &no_tree, NULL));
    BAD(mm_solver_tree(solver, (mm_strategy)-1, NULL, &no_tree, NULL));
    BAD(mm_solver_tree(solver, MM_STRATEGY_AUTO, NULL, NULL, NULL));
    BAD(mm_tree_guess(NULL, 0, &code));
    BAD(mm_tree_guess(tree, 0, NULL));
    IS(mm_tree_guess(tree, SIZE_MAX, &code), MM_ERR_NOT_FOUND);
    NOTHING(mm_tree_next(NULL, 0, &row.feedback) || mm_tree_next(tree, 0, NULL) ||
            mm_tree_next(tree, SIZE_MAX, &row.feedback) ||
            mm_tree_next(tree, 0, &(mm_feedback){255, 255}));
    NOTHING(mm_tree_secrets(NULL) || mm_tree_total(NULL) || mm_tree_worst(NULL) ||
            mm_tree_proved(NULL) || mm_tree_histogram(NULL, 1) ||
            mm_tree_histogram(tree, SIZE_MAX));
    BAD(mm_solver_explain(NULL, &row, &conflict, NULL));
    BAD(mm_solver_explain(solver, NULL, &conflict, NULL));
    BAD(mm_solver_explain(solver, &row, NULL, NULL));
    const mm_row second_is_bad[] = {{{2, {0, 1}}, {0, 0}}, row};
    BAD(mm_solver_explain_rows(NULL, &row, 1, &conflict, NULL));
    BAD(mm_solver_explain_rows(solver, NULL, 1, &conflict, NULL));
    BAD(mm_solver_explain_rows(solver, &row, 1, NULL, NULL));
    IS(mm_solver_explain_rows(solver, &row, 0, &conflict, NULL), MM_ERR_NOT_FOUND);
    IS(mm_solver_explain_rows(solver, &row, SIZE_MAX, &conflict, NULL), MM_ERR_TOO_LONG);
    IS(mm_solver_explain_rows(solver, second_is_bad, 2, &conflict, NULL), MM_ERR_LENGTH);
    OK(mm_solver_explain(solver, &(mm_row){{2, {0, 1}}, {0, 0}}, &conflict, NULL));
    BAD(mm_conflict_row(NULL, 0, &size));
    BAD(mm_conflict_row(conflict, 0, NULL));
    BAD(mm_conflict_fix(NULL, 0, &size, &row.feedback));
    BAD(mm_conflict_fix(conflict, 0, NULL, &row.feedback));
    BAD(mm_conflict_fix(conflict, 0, &size, NULL));
    NOTHING(mm_conflict_exact(NULL) || mm_move_verdict(NULL));
    NO_TEXT(mm_conflict_render(NULL, 0, text, sizeof text));
    NO_TEXT(mm_conflict_render(conflict, 2, text, sizeof text));
    NO_TEXT(mm_tree_json(NULL, text, sizeof text));
    NO_TEXT(mm_tree_dot(NULL, text, sizeof text));
    BAD(mm_solver_review(NULL, &review, NULL));
    BAD(mm_solver_review(solver, NULL, NULL));
    OK(mm_solver_review(solver, &review, NULL));
    BAD(mm_review_move(NULL, 0, &move));
    BAD(mm_review_move(review, 0, NULL));
    BAD(mm_review_summary(NULL, &summary));
    BAD(mm_review_summary(review, NULL));
    NO_TEXT(mm_review_render(NULL, 0, text, sizeof text));
    NO_TEXT(mm_review_render(review, 2, text, sizeof text));
    mm_review_destroy(review);
    mm_conflict_destroy(conflict);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
}
END_TEST

/* Programs compile these in, and scripts match the names. The recorded ABI sees neither. */
START_TEST(names_and_constants_never_change)
{
    char all[512] = "";
    for (mm_status status = MM_SUCCESS; status <= MM_ERR_CANCELLED; status++)
        snprintf(all + strlen(all), 24, "%s ", mm_status_string(status));
    ck_assert_str_eq(
        all, "success bad-argument out-of-memory bad-rules unknown-name no-entropy "
             "bad-generator wrong-length unknown-color repeated-color hard-mode game-over "
             "still-playing not-found not-text too-long bad-feedback impossible-feedback "
             "not-a-save bad-save newer-save contradiction too-large no-strategy cancelled ");
    ck_assert_str_eq(mm_status_string((mm_status)-1), "unknown");
    snprintf(all, sizeof all, "%d %d %d %u %u %u", MM_MAX_PEGS, MM_MAX_COLORS, MM_MAX_GUESSES,
             MM_RULE_NO_REPEATS, MM_RULE_HARD, MM_RENDER_COLOR);
    ck_assert_str_eq(all, "12 16 10000 1 2 1");
    snprintf(all, sizeof all, "%d.%d.%d", MM_VERSION_MAJOR, MM_VERSION_MINOR, MM_VERSION_PATCH);
    ck_assert_str_eq(all, mm_version());
    ck_assert_str_eq(all, PROJECT_VERSION);
}
END_TEST

SUITE(arguments, rules_and_text, games, solvers, building_blocks, results,
      names_and_constants_never_change)

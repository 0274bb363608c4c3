/* Every event and field that --json writes. Programs rely on them, so add fields at the end of an
 * event, and never rename or remove one. */
#include "report/json.h"

#include "io/console.h"
#include "report/colors.h"
#include "report/json_writer.h"
#include "report/text.h"
#include "report/words.h"

#include <inttypes.h>

/* ---- Fields that several events have ---- */

static void put_code(const char *key, const mm_rules *rules, const mm_code *code)
{
    json_string(key, code_word(rules, code).text);
}

static void put_feedback(const mm_feedback *feedback)
{
    json_integer("black", feedback->black);
    json_integer("white", feedback->white);
}

static void put_row(const mm_rules *rules, const mm_row *row)
{
    put_code("guess", rules, &row->guess);
    put_feedback(&row->feedback);
}

static void put_row_object(const char *key, const mm_rules *rules, const mm_row *row)
{
    json_begin_object(key);
    put_row(rules, row);
    json_end_object();
}

static void put_state(mm_state state)
{
    static const char *const names[] = {
        [MM_PLAYING] = "playing", [MM_WON] = "won", [MM_LOST] = "lost"};
    json_string("state", names[state]);
}

static void put_left(uint64_t count, bool exact)
{
    json_integer("left", count);
    json_bool("exact", exact);
}

static void put_seed(uint64_t seed)
{
    /* A string, because many readers round numbers to 53 bits. */
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    json_string("seed", digits);
}

static void put_saved(const game_view *view)
{
    if (view->path)
        json_bool("saved", view->saved);
}

/* ---- Events that a game and the solver share, and each ends in its own way ---- */

static void begin_guess(const mm_rules *rules, size_t turn, const mm_row *row, mm_state state)
{
    json_begin_event("guess");
    json_integer("turn", turn);
    put_row(rules, row);
    put_state(state);
}

static void begin_hint(const mm_rules *rules, const suggestion *next)
{
    json_begin_event("hint");
    put_code("guess", rules, &next->hint.guess);
    put_left(next->hint.left, next->hint.exact);
    if (next->secret_count) {
        json_begin_array("secrets");
        for (size_t i = 0; i < next->secret_count; i++)
            put_code(NULL, rules, &next->secrets[i]);
        json_end_array();
    }
    json_bool("possible", next->hint.possible);
    json_bool("proved", next->hint.proved);
    json_bool("sampled", next->hint.sampled);
    if (mm_hint_wins(&next->hint))
        json_integer("wins", mm_hint_wins(&next->hint));
}

static void begin_ending(mm_state state, size_t turns)
{
    json_begin_event("end");
    put_state(state);
    json_integer("turns", turns);
}

/* ---- Any command ---- */

static void on_version(void)
{
    json_begin_event("version");
    json_string("version", mm_version());
    json_end_event();
}

static void on_help(const char *text)
{
    json_begin_event("help");
    json_string("message", text);
    json_end_event();
}

static void write_error(const char *code, const char *message)
{
    json_begin_event("error");
    json_string("code", code);
    json_string("message", message);
    json_end_event();
}

static void on_refusal(const mm_error *error)
{
    write_error(mm_status_string(error->status), error->message);
}

/* Whoever runs the script should see the reason too, so it also goes to standard error. */
static void on_failure(const char *code, const char *message)
{
    write_error(code, message);
    text_reporter.failure(code, message);
}

/* ---- A game ---- */

static void put_names(const mm_rules *rules)
{
    json_begin_array("names");
    for (uint32_t color = 0; color < rules->colors; color++)
        json_string(NULL, mm_color_name(rules, color));
    json_end_array();
}

static void on_game_start(const game_view *view)
{
    const mm_rules *rules = mm_game_rules(view->game);
    mm_row row;
    json_begin_event("start");
    json_integer("pegs", rules->pegs);
    json_integer("colors", rules->colors);
    json_string("symbols", symbols_of(rules).text);
    json_integer("max_guesses", rules->max_guesses);
    json_bool("no_repeats", rules->flags & MM_RULE_NO_REPEATS);
    json_bool("hard", rules->flags & MM_RULE_HARD);
    json_integer("turns", mm_game_turns(view->game));
    json_begin_array("rows");
    for (size_t i = 0; mm_game_row(view->game, i, &row) == MM_SUCCESS; i++)
        put_row_object(NULL, rules, &row);
    json_end_array();
    put_saved(view);
    if (colors_are_chosen(rules))
        put_names(rules);
    if (rules->flags & MM_RULE_NO_LEADING_ZERO)
        json_bool("no_leading_zero", true);
    json_end_event();
}

/* The message is the help that a person would get. */
static void on_game_help(const game_view *view, const char *commands)
{
    capture said;
    begin_capture(&said);
    text_reporter.game_help(view, commands);
    char *text = end_capture(&said);
    on_help(text);
    free(text);
}

static void write_as_help(void (*tell)(const game_view *view), const game_view *view)
{
    capture said;
    begin_capture(&said);
    tell(view);
    char *text = end_capture(&said);
    on_help(text);
    free(text);
}

static void on_whole_board(const game_view *view)
{
    write_as_help(text_reporter.whole_board, view);
}

static void on_rules(const game_view *view)
{
    write_as_help(text_reporter.rules, view);
}

static void on_copy_saved(const char *path)
{
    json_begin_event("saved");
    json_string("file", path);
    json_end_event();
}

static void on_guess(const game_view *view, const mm_row *row)
{
    const mm_game *game = view->game;
    begin_guess(mm_game_rules(game), mm_game_turns(game), row, mm_game_state(game));
    put_saved(view);
    json_end_event();
}

static void on_undo(const game_view *view)
{
    json_begin_event("undo");
    json_integer("turns", mm_game_turns(view->game));
    put_saved(view);
    json_end_event();
}

static void on_hint(const game_view *view, const mm_hint *hint)
{
    begin_hint(mm_game_rules(view->game), &(suggestion){.hint = *hint});
    put_saved(view);
    json_end_event();
}

static void on_left(uint64_t count, bool exact)
{
    json_begin_event("left");
    put_left(count, exact);
    json_end_event();
}

static void on_clue(const game_view *view, const mm_clue *clue, const char *message, bool exact)
{
    static const char *const kinds[] = {[MM_CLUE_OUT] = "out",
                                        [MM_CLUE_IN] = "in",
                                        [MM_CLUE_SETTLED] = "settled",
                                        [MM_CLUE_NOT_AT] = "not-at"};
    json_begin_event("clue");
    json_string("kind", clue ? kinds[clue->kind] : "none");
    if (clue) {
        char symbol[] = {mm_color_symbol(mm_game_rules(view->game), clue->color), '\0'};
        json_string("color", symbol);
        if (clue->kind == MM_CLUE_SETTLED || clue->kind == MM_CLUE_NOT_AT)
            json_integer("peg", clue->peg + 1);
    }
    json_string("message", message);
    put_saved(view);
    json_bool("exact", exact);
    json_end_event();
}

static void on_game_end(const game_view *view, const char *rule_flags)
{
    const mm_game *game = view->game;
    mm_code secret;
    uint64_t seed;
    (void)rule_flags;
    begin_ending(mm_game_state(game), mm_game_turns(game));
    if (mm_game_secret(game, &secret) == MM_SUCCESS)
        put_code("secret", mm_game_rules(game), &secret);
    if (mm_game_seed(game, &seed) == MM_SUCCESS)
        put_seed(seed);
    json_integer("hints", mm_game_hints(game));
    json_integer("undos", mm_game_undos(game));
    put_saved(view);
    json_end_event();
}

/* ---- A puzzle, and a duel ---- */

static void on_puzzle(const puzzle *asked)
{
    json_begin_event("puzzle");
    json_begin_array("rows");
    for (size_t i = 0; i < asked->count; i++)
        put_row_object(NULL, &asked->rules, &asked->rows[i]);
    json_end_array();
    json_end_event();
}

static void on_answer(const puzzle *asked, const mm_code *answer, size_t broken,
                      const mm_feedback *instead)
{
    (void)instead;
    json_begin_event("answer");
    put_code("guess", &asked->rules, answer);
    json_bool("right", !broken);
    if (broken)
        json_integer("breaks", broken);
    json_end_event();
}

static void on_puzzle_end(const puzzle *asked, const char *rule_flags)
{
    (void)rule_flags;
    begin_ending(asked->state, asked->tries);
    if (asked->state != MM_PLAYING)
        put_code("secret", &asked->rules, &asked->secret);
    put_seed(asked->seed);
    json_end_event();
}

static void put_points(const duel *match)
{
    json_begin_array("points");
    json_integer(NULL, match->points[0]);
    json_integer(NULL, match->points[1]);
    json_end_array();
}

static void on_round(const mm_rules *rules, const duel *match)
{
    (void)rules;
    json_begin_event("round");
    json_integer("round", match->played + 1);
    json_integer("maker", match->maker);
    json_end_event();
}

static void on_round_end(const duel *match, const mm_game *game, size_t points)
{
    mm_code secret;
    (void)points;
    mm_game_secret(game, &secret);
    begin_ending(mm_game_state(game), mm_game_turns(game));
    put_code("secret", mm_game_rules(game), &secret);
    put_points(match);
    json_end_event();
}

static void on_duel_end(const duel *match)
{
    json_begin_event("duel");
    put_points(match);
    json_bool("finished", match->played == match->rounds);
    if (match->played == match->rounds)
        json_integer("winner", winner_of(match));
    json_end_event();
}

/* ---- Solving ---- */

/* A program knows the rows that it gave. */
static void on_board(const mm_rules *rules, const mm_solver *solver, const mm_row *more,
                     size_t count)
{
    (void)rules;
    (void)solver;
    (void)more;
    (void)count;
}

static void on_contradiction(const mm_conflict *conflict, const char *message)
{
    size_t row;
    mm_feedback fixed;
    json_begin_event("error");
    json_string("code", mm_status_string(MM_ERR_CONTRADICTION));
    json_begin_array("rows");
    for (size_t i = 0; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        json_integer(NULL, row + 1);
    json_end_array();
    json_string("message", message);
    json_begin_array("fixes");
    for (size_t i = 0; mm_conflict_fix(conflict, i, &row, &fixed) == MM_SUCCESS; i++) {
        json_begin_object(NULL);
        json_integer("row", row + 1);
        put_feedback(&fixed);
        json_end_object();
    }
    json_end_array();
    json_bool("exact", mm_conflict_exact(conflict));
    json_end_event();
}

static void put_solver_rows(const mm_rules *rules, const mm_solver *solver)
{
    mm_row row;
    json_begin_array("rows");
    for (size_t i = 0; mm_solver_row(solver, i, &row) == MM_SUCCESS; i++)
        put_row_object(NULL, rules, &row);
    json_end_array();
}

static void on_next_guess(const mm_rules *rules, const mm_solver *solver, const suggestion *next)
{
    begin_hint(rules, next);
    put_solver_rows(rules, solver);
    json_end_event();
}

/* ---- The dialogue ---- */

/* For a program, the dialogue starts with the first proposal. */
static void on_dialogue_start(const mm_rules *rules, const char *help)
{
    (void)rules;
    (void)help;
}

static void on_proposal(const mm_rules *rules, const mm_solver *solver, const suggestion *next,
                        row_change change, const mm_row *row)
{
    begin_hint(rules, next);
    json_integer("turns", mm_solver_turns(solver));
    if (change == ROW_ADDED)
        put_row_object("row", rules, row);
    if (change == ROW_UNDONE)
        put_row_object("undone", rules, row);
    if (change == ROW_FIXED)
        put_solver_rows(rules, solver);
    json_end_event();
}

/* Each line gets one reply, and the contradiction was that reply. */
static void on_not_taken(size_t number, const row_fix *only)
{
    (void)number;
    (void)only;
}

static void on_dialogue_end(const mm_rules *rules, const mm_solver *solver, mm_state state,
                            const mm_row *last)
{
    size_t turns = mm_solver_turns(solver);
    if (state != MM_PLAYING) {
        begin_guess(rules, turns, last, state);
        json_end_event();
    }
    begin_ending(state, turns);
    if (state == MM_WON)
        put_code("secret", rules, &last->guess);
    json_end_event();
}

/* ---- Results ---- */

static void on_score(const mm_feedback *feedback)
{
    json_begin_event("score");
    put_feedback(feedback);
    json_end_event();
}

static void on_strategy(const mm_rules *rules, const strategy_result *result)
{
    const mm_tree *tree = result->tree;
    json_begin_event("strategy");
    json_integer("secrets", mm_tree_secrets(tree));
    json_integer("total", mm_tree_total(tree));
    json_integer("worst", mm_tree_worst(tree));
    put_code("opening", rules, &result->opening);
    json_begin_array("histogram");
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++)
        json_integer(NULL, mm_tree_histogram(tree, guesses));
    json_end_array();
    json_bool("proved", mm_tree_proved(tree));
    json_string("kernel", result->kernel);
    json_string("strategy", result->name);
    json_real("average", result->average);
    json_bool("exceeds_limit", result->exceeds_limit);
    json_end_event();
}

static void write_move(const mm_rules *rules, size_t turn, const mm_move *move)
{
    json_begin_event("move");
    json_integer("turn", turn);
    put_row(rules, &move->row);
    json_integer("before", move->before);
    json_integer("after", move->after);
    json_integer("total", move->total);
    put_code("best_guess", rules, &move->best);
    json_integer("best_total", move->best_total);
    json_bool("exact", move->exact);
    json_bool("counted", move->counted);
    json_real("expected", move->expected);
    json_real("best_expected", move->best_expected);
    json_real("luck", move->luck);
    json_bool("possible", move->possible);
    if (!move->possible)
        json_integer("ruled_out_by", move->ruled_out_by + 1);
    json_string("verdict", mm_move_verdict(move));
    json_end_event();
}

static void on_review(const mm_rules *rules, const mm_review *review)
{
    mm_move move;
    mm_summary summary;
    for (size_t i = 0; mm_review_move(review, i, &move) == MM_SUCCESS; i++)
        write_move(rules, i + 1, &move);
    mm_review_summary(review, &summary);
    json_begin_event("summary");
    json_integer("turns", summary.turns);
    json_real("par", summary.par);
    json_real("lost", summary.lost);
    json_real("luck", summary.luck);
    json_real("remaining", summary.remaining);
    json_bool("exact", summary.exact);
    json_end_event();
}

static void on_stats(const player_stats *stats, const char *rule_flags)
{
    (void)rule_flags;
    json_begin_event("stats");
    json_integer("played", stats->played);
    json_integer("won", stats->won);
    json_integer("streak", stats->streak);
    json_integer("best_streak", stats->best_streak);
    json_begin_array("histogram");
    for (size_t i = 0; i < stats->longest_win; i++)
        json_integer(NULL, stats->histogram[i]);
    json_end_array();
    json_end_event();
}

const reporter json_reporter = {
    .version = on_version,
    .help = on_help,
    .refusal = on_refusal,
    .failure = on_failure,
    .game_start = on_game_start,
    .game_help = on_game_help,
    .whole_board = on_whole_board,
    .rules = on_rules,
    .copy_saved = on_copy_saved,
    .guess = on_guess,
    .undo = on_undo,
    .hint = on_hint,
    .left = on_left,
    .clue = on_clue,
    .game_end = on_game_end,
    .puzzle = on_puzzle,
    .answer = on_answer,
    .puzzle_end = on_puzzle_end,
    .round = on_round,
    .round_end = on_round_end,
    .duel_end = on_duel_end,
    .board = on_board,
    .contradiction = on_contradiction,
    .next_guess = on_next_guess,
    .dialogue_start = on_dialogue_start,
    .proposal = on_proposal,
    .row_not_taken = on_not_taken,
    .fix_not_taken = on_not_taken,
    .dialogue_end = on_dialogue_end,
    .score = on_score,
    .strategy = on_strategy,
    .review = on_review,
    .stats = on_stats,
};

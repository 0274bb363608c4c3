#include "report/text.h"

#include "io/console.h"
#include "report/text_game.h"
#include "report/text_modes.h"
#include "report/text_parts.h"
#include "report/text_solver.h"
#include "report/text_stats.h"
#include "report/words.h"

static void text_version(void)
{
    say("mm-cli %s\n", mm_version());
}

static void text_help(const char *text)
{
    say("%s", text);
}

static void text_refusal(const mm_error *error)
{
    complain("%s", error->message);
}

static void text_failure(const char *code, const char *message)
{
    (void)code;
    output_works(); /* what was said before must come out first */
    warn_user("%s", message);
}

static void text_copy_saved(const char *path)
{
    say("The game so far is saved in %s.\n", quote(path).text);
}

static void text_score(const mm_feedback *feedback)
{
    say("%s\n", feedback_word(feedback).text);
}

const reporter text_reporter = {
    .version = text_version,
    .help = text_help,
    .refusal = text_refusal,
    .failure = text_failure,
    .game_start = text_game_start,
    .game_help = text_game_help,
    .whole_board = text_whole_board,
    .rules = text_rules,
    .copy_saved = text_copy_saved,
    .guess = text_guess,
    .undo = text_undo,
    .hint = text_hint,
    .left = say_left,
    .clue = text_clue,
    .game_end = text_game_end,
    .puzzle = text_puzzle,
    .answer = text_answer,
    .puzzle_end = text_puzzle_end,
    .round = text_round,
    .round_end = text_round_end,
    .duel_end = text_duel_end,
    .board = text_board,
    .contradiction = text_contradiction,
    .next_guess = text_next_guess,
    .dialogue_start = text_dialogue_start,
    .proposal = text_proposal,
    .row_not_taken = text_row_not_taken,
    .fix_not_taken = text_fix_not_taken,
    .dialogue_end = text_dialogue_end,
    .score = text_score,
    .strategy = text_strategy,
    .review = text_review,
    .stats = text_stats,
};

/* mm-cli review */
#include "commands/commands.h"

static void json_move(const mm_rules *rules, size_t turn, const mm_move *move)
{
    json_begin_event("move");
    json_integer("turn", turn);
    json_row(rules, &move->row);
    json_integer("before", move->before);
    json_integer("after", move->after);
    json_integer("total", move->total);
    json_code("best_guess", rules, &move->best);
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

static void json_review(const position *given, const mm_review *review)
{
    mm_move move;
    mm_summary summary;
    for (size_t i = 0; mm_review_move(review, i, &move) == MM_SUCCESS; i++)
        json_move(&given->rules, i + 1, &move);
    mm_review_summary(review, &summary);
    json_begin_event("summary");
    json_integer("turns", summary.turns);
    json_real("par", summary.par);
    json_real("lost", summary.lost);
    json_real("luck", summary.luck);
    json_real("remaining", summary.remaining);
    json_bool("exact", summary.exact);
    json_how_it_was_read(given);
    json_end_event();
}

exit_status tell_review(const position *given)
{
    mm_review *review;
    mm_error error;
    if (mm_solver_review(given->solver, &review, &error))
        return fail_with(FAILED, &error);
    if (console.json) {
        json_review(given, review);
    } else {
        begin_capture();
        SAY_RENDERED(mm_review_render, review, console.paint);
        say_capture_folded();
    }
    mm_review_destroy(review);
    return SUCCEEDED;
}

/* Scripts get no history, so that what they see depends on their arguments alone. */
static exit_status review_last_game(const options *opts)
{
    mm_rules rules;
    if (rules_from(opts, &rules))
        return BAD_USAGE;
    const kept_plays all = console.interactive ? read_history() : (kept_plays){0};
    const kept_play *last = NULL;
    for (size_t i = all.count; !last && i-- > 0;) {
        const bool is_replay = was_finished(all, i, all.plays[i].id);
        const mm_game *game = is_replay ? NULL : game_of(&all.plays[i]);
        if (mm_game_turns(game) && mm_game_state(game) != MM_PLAYING &&
            suits_flags(opts, &rules, game))
            last = &all.plays[i];
    }
    if (!last)
        return MISUSE("%sreview needs rows or --file, like: mm-cli review BBWW:bw BBRG:ww",
                      console.interactive ? "You have finished no such game with a guess, so "
                                          : "");
    const mm_game *game = last->game;
    const uint32_t date = mm_game_day(game) ? mm_game_day(game) : date_begun(last->name);
    say("Your last game with%s, %s %s:\n", rule_flags_or_classic(mm_game_rules(game)).text,
        mm_game_day(game) ? "the daily of" : "of", date_word(date).text);
    catch_interrupt();
    position at = {opts, *mm_game_rules(game), .solver = NULL};
    exit_status status = open_solver(opts, &at.rules, game, &at.solver);
    if (!status)
        status = tell_review(&at);
    mm_solver_destroy(at.solver);
    return status;
}

static exit_status run_review(const options *opts)
{
    return rows_are_given(opts) ? with_given_rows(opts, REFUSE_DOUBT, tell_review)
                                : review_last_game(opts);
}

const command review_command = {
    .name = "review",
    .run = run_review,
    .arguments = "[ROW...]",
    .own_options = OPTION(OPT_FILE),
    .idle_options = OPTION(OPT_GUESSES),
    .summary = "Grade each move of a game against perfect play",
    .details = "A row is a guess and its feedback, like BBWW:bw, or BBWW:- for none.\n"
               "Without rows, it reviews your last finished game, or the last under the rules.\n",
};

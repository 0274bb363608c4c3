#include "commands/review.h"

#include "commands/given_rows.h"
#include "commands/history/history.h"
#include "io/signals.h"
#include "report/reporter.h"

exit_status review_rows(const mm_rules *rules, mm_solver *solver)
{
    mm_review *review;
    mm_error error;
    if (mm_solver_review(solver, &review, &error))
        return fail_with(FAILED, &error);
    report->review(rules, review);
    mm_review_destroy(review);
    return SUCCEEDED;
}

/* Scripts get no history, so that what they see depends on their arguments alone. */
static exit_status take_last_game(given_rows *given)
{
    size_t count = 0;
    kept_game *games = console.interactive ? list_history(NULL, &count) : NULL;
    while (!given->game && count-- > 0)
        if (games[count].state != MM_PLAYING && games[count].turns > 0)
            given->game = load_kept(&games[count].name);
    free(games);
    if (!given->game)
        return MISUSE("review needs rows or --file, like: mm-cli review BBWW:bw BBRG:ww");
    given->rules = *mm_game_rules(given->game);
    say("Your last game:\n");
    return SUCCEEDED;
}

exit_status run_review(const options *opts)
{
    given_rows given = {0};
    mm_solver *solver = NULL;
    exit_status status =
        rows_are_given(opts) ? read_given_rows(opts, &given) : take_last_game(&given);
    catch_interrupt();
    if (!status)
        status = open_solver_with_rows(opts, &given, &solver);
    if (!status)
        status = review_rows(&given.rules, solver);
    mm_solver_destroy(solver);
    free_given_rows(&given);
    return status;
}

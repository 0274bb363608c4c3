#include "commands/history/stats.h"

#include "commands/history/history.h"
#include "options/rule_flags.h"
#include "options/rules.h"
#include "options/search.h"
#include "report/reporter.h"

static void count_game(player_stats *stats, const kept_game *game)
{
    if (game->state == MM_PLAYING)
        return;
    stats->played++;
    if (game->state == MM_LOST) {
        stats->streak = 0;
        return;
    }
    stats->won++;
    stats->guesses += game->turns;
    stats->histogram[game->turns - 1]++;
    if (game->turns > stats->longest_win)
        stats->longest_win = game->turns;
    if (++stats->streak > stats->best_streak)
        stats->best_streak = stats->streak;
}

/* A review of no rows has the par. If Ctrl-C cuts it short, the counts stand without it. */
static exit_status find_par(const options *opts, const mm_rules *rules, player_stats *stats)
{
    mm_solver *solver;
    mm_review *review;
    mm_summary summary;
    exit_status status = open_solver(opts, rules, NULL, &solver);
    if (!status && mm_solver_review(solver, &review, NULL) == MM_SUCCESS) {
        mm_review_summary(review, &summary);
        stats->par = summary.par;
        stats->par_is_exact = summary.exact;
        mm_review_destroy(review);
    }
    mm_solver_destroy(solver);
    return status;
}

exit_status show_stats(const options *opts, const mm_rules *rules)
{
    player_stats stats = {.histogram = allocate(MM_MAX_GUESSES * sizeof *stats.histogram)};
    size_t count;
    kept_game *games = list_history(rules, &count);
    for (size_t i = 0; i < count; i++)
        count_game(&stats, &games[i]);
    free(games);
    bool shows_par = stats.won && !opts->text[OPT_JSON];
    exit_status status = shows_par ? find_par(opts, rules, &stats) : SUCCEEDED;
    char *flags = rule_flags(rules);
    if (!status)
        report->stats(&stats, flags);
    free(flags);
    free(stats.histogram);
    return status;
}

exit_status run_stats(const options *opts)
{
    mm_rules rules;
    return rules_from(opts, &rules) ? BAD_USAGE : show_stats(opts, &rules);
}

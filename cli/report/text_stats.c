#include "report/text_stats.h"

#include "io/console.h"

static const char full_bar[] = "########################";

static void say_histogram(const player_stats *stats)
{
    const size_t width = sizeof full_bar - 1;
    size_t most = 1;
    for (size_t i = 0; i < stats->longest_win; i++)
        if (stats->histogram[i] > most)
            most = stats->histogram[i];
    say("Guesses   Wins\n");
    for (size_t i = 0; i < stats->longest_win; i++) {
        size_t wins = stats->histogram[i];
        /* Rounded up, so that a single win shows. */
        if (wins)
            say("%7zu %6zu %.*s\n", i + 1, wins, (int)((wins * width + most - 1) / most), full_bar);
    }
}

void text_stats(const player_stats *stats, const char *rule_flags)
{
    const char *rules = *rule_flags ? rule_flags : " the classic rules";
    if (!stats->played) {
        say("No finished games with%s yet.\n", rules);
        return;
    }
    say("Played %zu with%s, won %zu (%zu%%).\n", stats->played, rules, stats->won,
        100 * stats->won / stats->played);
    say("Wins in a row: %zu now, %zu at best.\n", stats->streak, stats->best_streak);
    if (!stats->won)
        return;
    say("A win takes you %.2f guesses on average.", (double)stats->guesses / (double)stats->won);
    if (stats->par > 0)
        say(" Par is %s%.2f.", stats->par_is_exact ? "" : "about ", stats->par);
    say("\n");
    say_histogram(stats);
}

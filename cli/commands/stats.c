/* mm-cli stats */
#include "commands/commands.h"

/* Rounded, but 100 only if no game was lost. */
static uint64_t percent_won(const mm_stats *stats)
{
    const uint64_t rounded = (200 * stats->won + stats->played) / (2 * stats->played);
    return rounded == 100 && stats->won < stats->played ? 99 : rounded;
}

#define HISTOGRAM_WIDTH 24

static void say_histogram(const mm_record *record, size_t longest)
{
    uint64_t most = 1;
    for (size_t guesses = 1; guesses <= longest; guesses++)
        if (mm_record_wins(record, guesses) > most)
            most = mm_record_wins(record, guesses);
    say("Guesses   Wins\n");
    for (size_t guesses = 1; guesses <= longest; guesses++) {
        const uint64_t wins = mm_record_wins(record, guesses);
        if (wins)
            say("%7zu %6" PRIu64 " %s\n", guesses, wins, bar_of(wins, most, HISTOGRAM_WIDTH).text);
    }
}

/* If Ctrl-C cuts the search for par short, the counts stand without it. */
static exit_status say_stats(const options *opts, const mm_rules *rules, const mm_record *record,
                             const mm_stats *stats)
{
    const phrase flags = rule_flags_or_classic(rules);
    if (!stats->played) {
        say("No finished games with%s yet.\n", flags.text);
        return SUCCEEDED;
    }
    say("Played %" PRIu64 " with%s, won %" PRIu64 " (%" PRIu64 "%%)", stats->played, flags.text,
        stats->won, percent_won(stats));
    if (stats->aided)
        say(", %" PRIu64 " with a hint or an undo", stats->aided);
    say(".\nWins in a row: %" PRIu64 " now, %" PRIu64 " at best.\n", stats->streak,
        stats->best_streak);
    if (stats->best_daily_streak)
        say("Daily games won on days in a row: %" PRIu64 " now, %" PRIu64 " at best.\n",
            stats->daily_streak, stats->best_daily_streak);
    if (!stats->won)
        return SUCCEEDED;
    mm_solver *solver;
    double par;
    bool proved;
    const exit_status status = open_solver(opts, rules, NULL, &solver);
    const bool has_par = !status && mm_solver_par(solver, &par, &proved, NULL) == MM_SUCCESS;
    mm_solver_destroy(solver);
    say("A win takes you %.2f guesses on average.", (double)stats->guesses / (double)stats->won);
    if (has_par)
        say(" Par is %s%.2f.", proved ? "" : "about ", par);
    say("\n");
    say_histogram(record, (size_t)stats->longest);
    return status;
}

static void json_stats(const mm_record *record, const mm_stats *stats)
{
    json_begin_event("stats");
    json_integer("played", stats->played);
    json_integer("won", stats->won);
    json_integer("streak", stats->streak);
    json_integer("best_streak", stats->best_streak);
    json_open("histogram", '[');
    for (size_t guesses = 1; guesses <= stats->longest; guesses++)
        json_integer(NULL, mm_record_wins(record, guesses));
    json_close(']');
    json_integer("aided", stats->aided);
    json_integer("daily_streak", stats->daily_streak);
    json_integer("best_daily_streak", stats->best_daily_streak);
    json_end_event();
}

/* The caller destroys it. After Ctrl-C it lacks some games. */
static mm_record *read_record(const mm_rules *rules, mm_stats *stats)
{
    mm_record *record;
    if (mm_record_create(rules, &record))
        out_of_memory();
    const kept_plays all = read_history();
    for (size_t i = 0; i < all.count && !interrupted(); i++) {
        const mm_game *game = game_of(&all.plays[i]);
        if (game && mm_record_add(record, game, date_begun(all.plays[i].name)))
            out_of_memory();
    }
    mm_record_stats(record, today(), stats);
    return record;
}

void say_daily_streak(const mm_rules *rules)
{
    mm_stats stats;
    mm_record_destroy(read_record(rules, &stats));
    if (!interrupted())
        say("Daily streak: %" PRIu64 " now, %" PRIu64 " at best.\n", stats.daily_streak,
            stats.best_daily_streak);
}

exit_status tell_stats(const options *opts, const mm_rules *rules)
{
    mm_stats stats;
    mm_record *record = read_record(rules, &stats);
    exit_status status = SUCCEEDED;
    if (interrupted()) /* a part of the games would give wrong figures */
        status = FAILED;
    else if (console.json)
        json_stats(record, &stats);
    else
        status = say_stats(opts, rules, record, &stats);
    mm_record_destroy(record);
    return status;
}

static exit_status run_stats(const options *opts)
{
    mm_rules rules;
    return rules_from(opts, &rules) ? BAD_USAGE : tell_stats(opts, &rules);
}

const command stats_command = {
    .name = "stats",
    .run = run_stats,
    .idle_options = OPTION(OPT_COLOR),
    .summary = "Show your wins, streaks and average",
    .details = "Counts the games that you finished on a terminal under the given rules.\n",
};

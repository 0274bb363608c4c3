/* mm-cli strategy */
#include "commands/commands.h"

#define HISTOGRAM_WIDTH 50
#define MUCH_MEMORY_MB 128

static double average_of(const mm_tree *tree)
{
    return (double)mm_tree_total(tree) / (double)mm_tree_secrets(tree);
}

/* Whether some secret takes more guesses than the rules allow. */
static bool exceeds_limit(const position *given, const mm_tree *tree)
{
    const size_t limit = given->rules.max_guesses;
    return limit && given->count + mm_tree_worst(tree) > limit;
}

static void say_histogram(const mm_tree *tree)
{
    uint64_t most = 1;
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++)
        if (mm_tree_histogram(tree, guesses) > most)
            most = mm_tree_histogram(tree, guesses);
    say("\nGuesses  Secrets\n");
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++) {
        const uint64_t count = mm_tree_histogram(tree, guesses);
        say("%7zu %8" PRIu64 "%s%s\n", guesses, count, count ? " " : "",
            bar_of(count, most, HISTOGRAM_WIDTH).text);
    }
}

static void say_result(const position *given, const mm_tree *tree)
{
    const char *name = mm_strategy_name(strategy_from(given->opts));
    const uint64_t secrets = mm_tree_secrets(tree);
    mm_code opening;
    mm_tree_guess(tree, 0, &opening);
    if (given->count)
        say("Strategy %s against the %" PRIu64 " secret%s left after row %zu, going on with ", name,
            secrets, plural(secrets, "s"), given->count);
    else
        say("Strategy %s against all %" PRIu64 " secrets, opening with ", name, secrets);
    say_code(&given->rules, &opening);
    say(".\nAverage %.4f %sguesses, worst case %zu, total %" PRIu64, average_of(tree),
        given->count ? "more " : "", mm_tree_worst(tree), mm_tree_total(tree));
    const char *condition = given->opts->text[OPT_FIRST] ? " for this opening" : "";
    if (strategy_from(given->opts) == MM_STRATEGY_MIN_WORST)
        say(".\nProved%s: no worst case is smaller, and with this one no total is", condition);
    else if (mm_tree_proved(tree))
        say(": proved optimal%s", condition);
    say(".\n");
    if (exceeds_limit(given, tree))
        say("The worst case exceeds the limit of %u.\n", given->rules.max_guesses);
    say_histogram(tree);
}

static void json_result(const position *given, const mm_tree *tree)
{
    mm_code opening;
    mm_tree_guess(tree, 0, &opening);
    json_begin_event("strategy");
    json_integer("secrets", mm_tree_secrets(tree));
    json_integer("total", mm_tree_total(tree));
    json_integer("worst", mm_tree_worst(tree));
    json_code("opening", &given->rules, &opening);
    json_open("histogram", '[');
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++)
        json_integer(NULL, mm_tree_histogram(tree, guesses));
    json_close(']');
    json_bool("proved", mm_tree_proved(tree));
    json_string("kernel", mm_solver_kernel(given->solver));
    json_string("strategy", mm_strategy_name(strategy_from(given->opts)));
    json_real("average", average_of(tree));
    json_bool("exceeds_limit", exceeds_limit(given, tree));
    json_how_it_was_read(given);
    json_end_event();
}

static bool wants_dot(const options *opts)
{
    return opts->text[OPT_TREE] && strcmp(opts->text[OPT_TREE], "dot") == 0;
}

static exit_status play_every_secret(const position *given)
{
    const char *opening = given->opts->text[OPT_FIRST];
    mm_code first;
    mm_tree *tree;
    mm_error error;
    if (opening && code_from(&given->rules, "--first", opening, &first))
        return BAD_USAGE;
    const uint64_t megabytes = mm_solver_tree_memory(given->solver) / 1048576 + 1;
    if (megabytes > MUCH_MEMORY_MB && board_of(&given->rules).codes > MM_MAX_LISTED)
        warn_user("This board needs up to %" PRIu64 " MB of memory.", megabytes);
    if (mm_solver_tree(given->solver, strategy_from(given->opts), opening ? &first : NULL, &tree,
                       &error))
        return fail_with(FAILED, &error);
    /* A whole tree is not an event: --tree alone decides its format. */
    if (wants_dot(given->opts))
        SAY_RENDERED(mm_tree_dot, tree);
    else if (given->opts->text[OPT_TREE])
        SAY_RENDERED(mm_tree_json, tree);
    else if (console.json)
        json_result(given, tree);
    else
        say_result(given, tree);
    mm_tree_destroy(tree);
    return SUCCEEDED;
}

static exit_status run_strategy(const options *opts)
{
    if (wants_dot(opts) && console.json)
        return MISUSE("Give --json or --tree dot, not both.");
    return with_given_rows(opts, FORGIVE_DOUBT, play_every_secret);
}

const command strategy_command = {
    .name = "strategy",
    .run = run_strategy,
    .arguments = "[ROW...]",
    .own_options = OPTION(OPT_FILE) | OPTION(OPT_FIRST) | OPTION(OPT_TREE) | SEARCH_OPTIONS,
    .summary = "Play a strategy against every secret",
    .details = "Prints the average, the worst case and a histogram. Ctrl-C stops it.\n"
               "With rows, it plays on from there, and counts only the guesses after them.\n",
};

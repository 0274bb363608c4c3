#include "advice.h"
#include "cli.h"

#include <string.h>

#define BAR "##################################################"

static void say_histogram(const mm_tree *tree)
{
    uint64_t most = 1;
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++)
        if (mm_tree_histogram(tree, guesses) > most)
            most = mm_tree_histogram(tree, guesses);
    say("\nGuesses  Secrets\n");
    for (size_t guesses = 1; guesses <= mm_tree_worst(tree); guesses++) {
        uint64_t count = mm_tree_histogram(tree, guesses);
        say("%7zu %8" PRIu64 "%s%.*s\n", guesses, count, count ? " " : "",
            (int)((count * (sizeof BAR - 1) + most - 1) / most), BAR);
    }
}

static void report(const char *name, const mm_rules *rules, const mm_solver *solver,
                   const mm_tree *tree)
{
    uint64_t secrets = mm_tree_secrets(tree), total = mm_tree_total(tree);
    size_t worst = mm_tree_worst(tree);
    double average = (double)total / (double)secrets;
    bool exceeds = rules->max_guesses && worst > rules->max_guesses;
    mm_code opening;
    mm_tree_guess(tree, 0, &opening);
    if (!console.json) {
        say("Strategy %s against all %" PRIu64 " secrets, opening with ", name, secrets);
        say_code(rules, &opening);
        say(".\nAverage %.4f guesses, worst case %zu, total %" PRIu64 "%s.\n", average, worst,
            total, mm_tree_proved(tree) ? ": proved optimal" : "");
        if (exceeds)
            say("The worst case exceeds the limit of %u.\n", rules->max_guesses);
        say_histogram(tree);
        return;
    }
    json_begin("strategy");
    say(",\"secrets\":%" PRIu64 ",\"total\":%" PRIu64 ",\"worst\":%zu", secrets, total, worst);
    json_text("opening", code_word(rules, &opening).text);
    for (size_t guesses = 1; guesses <= worst; guesses++)
        say("%s%" PRIu64, guesses == 1 ? ",\"histogram\":[" : ",",
            mm_tree_histogram(tree, guesses));
    say("]");
    json_bool("proved", mm_tree_proved(tree));
    json_text("kernel", mm_solver_kernel(solver));
    json_text("strategy", name);
    say(",\"average\":%.6f", average);
    json_bool("exceeds_limit", exceeds);
    json_end();
}

int run_strategy(const options *opts)
{
    const char *format = opts->text[OPT_TREE], *opening = opts->text[OPT_FIRST];
    mm_strategy strategy = (mm_strategy)opts->number[OPT_STRATEGY];
    bool dot = format && strcmp(format, "dot") == 0;
    mm_rules rules;
    mm_code first;
    if (dot && console.json)
        return MISUSE("Give --json or --tree dot, not both.");
    if (rules_from(opts, &rules) || (opening && code_from(&rules, "--first", opening, &first)))
        return BAD_USAGE;
    mm_solver *solver;
    mm_tree *tree = NULL;
    mm_error error;
    int status = open_solver(opts, &rules, NULL, &solver);
    if (!status) {
        mm_solver_tree(solver, strategy, opening ? &first : NULL, &tree, &error);
        end_progress();
        if (!tree)
            status = fail_with(FAILED, &error);
        else if (format)
            print_tree(&rules, tree, dot);
        else
            report(mm_strategy_name(strategy), &rules, solver, tree);
    }
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
    return status;
}

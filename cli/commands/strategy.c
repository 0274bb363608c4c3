#include "commands/strategy.h"

#include "io/signals.h"
#include "options/rules.h"
#include "options/search.h"
#include "report/reporter.h"

#include <string.h>

static bool wants_dot(const options *opts)
{
    return opts->text[OPT_TREE] && strcmp(opts->text[OPT_TREE], "dot") == 0;
}

static void summarize(const options *opts, const mm_rules *rules, const mm_solver *solver,
                      const mm_tree *tree)
{
    strategy_result result = {
        .name = mm_strategy_name(strategy_from(opts)),
        .kernel = mm_solver_kernel(solver),
        .tree = tree,
        .average = (double)mm_tree_total(tree) / (double)mm_tree_secrets(tree),
        .exceeds_limit = rules->max_guesses && mm_tree_worst(tree) > rules->max_guesses,
    };
    mm_tree_guess(tree, 0, &result.opening);
    report->strategy(rules, &result);
}

static exit_status play_every_secret(const options *opts, const mm_rules *rules, mm_solver *solver,
                                     const mm_code *first)
{
    mm_tree *tree;
    mm_error error;
    if (mm_solver_tree(solver, strategy_from(opts), first, &tree, &error))
        return fail_with(FAILED, &error);
    /* A whole tree is not an event: --tree alone decides its format. */
    if (wants_dot(opts))
        SAY_RENDERED(mm_tree_dot, tree);
    else if (opts->text[OPT_TREE])
        SAY_RENDERED(mm_tree_json, tree);
    else
        summarize(opts, rules, solver, tree);
    mm_tree_destroy(tree);
    return SUCCEEDED;
}

exit_status run_strategy(const options *opts)
{
    const char *opening = opts->text[OPT_FIRST];
    mm_rules rules;
    mm_code first;
    if (wants_dot(opts) && opts->text[OPT_JSON])
        return MISUSE("Give --json or --tree dot, not both.");
    if (rules_from(opts, &rules) || (opening && code_from(&rules, "--first", opening, &first)))
        return BAD_USAGE;
    catch_interrupt();
    mm_solver *solver;
    exit_status status = open_solver(opts, &rules, NULL, &solver);
    if (!status)
        status = play_every_secret(opts, &rules, solver, opening ? &first : NULL);
    mm_solver_destroy(solver);
    return status;
}

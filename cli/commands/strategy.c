#include "commands/strategy.h"

#include "commands/given_rows.h"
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
        .exceeds_limit = rules->max_guesses &&
                         mm_solver_turns(solver) + mm_tree_worst(tree) > rules->max_guesses,
        .turns = mm_solver_turns(solver),
        .forced = opts->text[OPT_FIRST] != NULL,
        .least_worst = strategy_from(opts) == MM_STRATEGY_MIN_WORST,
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
    if (wants_dot(opts) && opts->text[OPT_JSON])
        return MISUSE("Give --json or --tree dot, not both.");
    given_rows given;
    mm_code first;
    mm_solver *solver = NULL;
    exit_status status = read_given_rows(opts, &given);
    if (!status && opening)
        status = code_from(&given.rules, "--first", opening, &first);
    catch_interrupt();
    if (!status)
        status = open_solver_with_rows(opts, &given, &solver);
    if (!status)
        status = play_every_secret(opts, &given.rules, solver, opening ? &first : NULL);
    mm_solver_destroy(solver);
    free_given_rows(&given);
    return status;
}

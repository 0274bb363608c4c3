#include "commands/score.h"

#include "options/rules.h"
#include "report/reporter.h"

exit_status run_score(const options *opts)
{
    mm_rules rules;
    mm_code secret, guess;
    mm_feedback feedback;
    if (opts->argument_count != 2)
        return MISUSE("score needs a secret and a guess, like: mm-cli score BWRG BBWW");
    if (rules_from(opts, &rules) ||
        secret_from(&rules, "The secret", opts->arguments[0], &secret) ||
        code_from(&rules, "The guess", opts->arguments[1], &guess))
        return BAD_USAGE;
    mm_score(&secret, &guess, &feedback);
    report->score(&feedback);
    return SUCCEEDED;
}

#include "options/rules.h"

#include <string.h>

static exit_status apply_flags(const options *opts, mm_rules *rules)
{
    const char *symbols = opts->text[OPT_SYMBOLS];
    if (opts->text[OPT_PRESET])
        mm_rules_preset(opts->text[OPT_PRESET], rules);
    if (symbols && strlen(symbols) > MM_MAX_COLORS)
        return MISUSE("--symbols takes at most %d letters or digits.", MM_MAX_COLORS);
    if (symbols)
        rules->colors = (uint32_t)snprintf(rules->symbols, sizeof rules->symbols, "%s", symbols);
    if (opts->text[OPT_COLORS]) {
        rules->colors = (uint32_t)opts->number[OPT_COLORS];
        rules->symbols[rules->colors] = '\0';
    }
    if (opts->text[OPT_PEGS])
        rules->pegs = (uint32_t)opts->number[OPT_PEGS];
    if (opts->text[OPT_GUESSES])
        rules->max_guesses = (uint32_t)opts->number[OPT_GUESSES];
    if (opts->text[OPT_NO_REPEATS])
        rules->flags |= MM_RULE_NO_REPEATS;
    if (opts->text[OPT_HARD])
        rules->flags |= MM_RULE_HARD;
    return SUCCEEDED;
}

exit_status rules_from(const options *opts, mm_rules *rules)
{
    mm_error error;
    mm_rules_preset("classic", rules);
    if (apply_flags(opts, rules))
        return BAD_USAGE;
    return mm_rules_check(rules, &error) ? fail_with(BAD_USAGE, &error) : SUCCEEDED;
}

static bool same_rules(const mm_rules *a, const mm_rules *b)
{
    return a->pegs == b->pegs && a->colors == b->colors && a->max_guesses == b->max_guesses &&
           a->flags == b->flags && strcmp(a->symbols, b->symbols) == 0 &&
           memcmp(a->reserved, b->reserved, sizeof a->reserved) == 0;
}

exit_status check_agreement(const options *opts, const mm_rules *saved)
{
    mm_rules asked = *saved;
    if (apply_flags(opts, &asked))
        return BAD_USAGE;
    if (same_rules(&asked, saved))
        return SUCCEEDED;
    char *flags = rule_flags(saved);
    exit_status status = MISUSE("The rule flags disagree with the saved game, which has%s.",
                                *flags ? flags : " the classic rules");
    free(flags);
    return status;
}

exit_status code_from(const mm_rules *rules, const char *what, const char *text, mm_code *code)
{
    mm_error error;
    if (mm_code_parse(rules, text, code, &error))
        return fail(BAD_USAGE, mm_status_string(error.status), "%s: %s", what, error.message);
    return SUCCEEDED;
}

char *rule_flags(const mm_rules *rules)
{
    mm_rules classic;
    capture said;
    mm_rules_preset("classic", &classic);
    begin_capture(&said);
    if (rules->pegs != classic.pegs)
        say(" --pegs %u", rules->pegs);
    if (!mm_color_name(rules, 0))
        say(" --symbols %s", rules->symbols);
    else if (rules->colors != classic.colors)
        say(" --colors %u", rules->colors);
    if (rules->max_guesses)
        say(" --guesses %u", rules->max_guesses);
    if (rules->flags & MM_RULE_NO_REPEATS)
        say(" --no-repeats");
    if (rules->flags & MM_RULE_HARD)
        say(" --hard");
    return end_capture(&said);
}

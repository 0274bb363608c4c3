#include "options/rules.h"

#include <string.h>

static void use_digits(mm_rules *rules, uint32_t pegs)
{
    *rules = (mm_rules){.pegs = pegs,
                        .colors = 10,
                        .max_guesses = rules->max_guesses,
                        .flags = rules->flags,
                        .symbols = "0123456789"};
}

/* Names come before symbols, which replace their letters, and a number takes the first few. */
static exit_status apply_colors(const options *opts, mm_rules *rules)
{
    const char *symbols = opts->text[OPT_SYMBOLS];
    const uint32_t count = (uint32_t)opts->number[OPT_COLORS];
    const char *names = count ? NULL : opts->text[OPT_COLORS];
    mm_error error;
    if (names && opts->text[OPT_DIGITS])
        return MISUSE("Give --digits or the names of colors, not both.");
    if (names && mm_rules_set_colors(rules, names, &error))
        return fail(BAD_USAGE, mm_status_string(error.status), "--colors: %s", error.message);
    if (symbols && strlen(symbols) > MM_MAX_COLORS)
        return MISUSE("--symbols takes at most %d letters or digits.", MM_MAX_COLORS);
    if (symbols)
        snprintf(rules->symbols, sizeof rules->symbols, "%s", symbols);
    if (symbols && !names)
        rules->colors = (uint32_t)strlen(symbols);
    if (count) {
        rules->colors = count;
        rules->symbols[count] = '\0';
    }
    return SUCCEEDED;
}

static exit_status apply_flags(const options *opts, mm_rules *rules)
{
    if (opts->text[OPT_PRESET])
        mm_rules_preset(opts->text[OPT_PRESET], rules);
    if (opts->text[OPT_DIGITS])
        use_digits(rules, (uint32_t)opts->number[OPT_DIGITS]);
    if (apply_colors(opts, rules))
        return BAD_USAGE;
    if (opts->text[OPT_PEGS])
        rules->pegs = (uint32_t)opts->number[OPT_PEGS];
    if (opts->text[OPT_GUESSES])
        rules->max_guesses = (uint32_t)opts->number[OPT_GUESSES];
    if (opts->text[OPT_NO_REPEATS])
        rules->flags |= MM_RULE_NO_REPEATS;
    if (opts->text[OPT_NO_LEADING_ZERO])
        rules->flags |= MM_RULE_NO_LEADING_ZERO;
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

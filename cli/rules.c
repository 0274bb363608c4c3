/* From flags to rules, and back. */
#include "options.h"
#include "output.h"

#include <string.h>

static int apply_flags(const options *opts, mm_rules *rules)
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
    rules->flags |= (opts->text[OPT_NO_REPEATS] ? MM_RULE_NO_REPEATS : 0) |
                    (opts->text[OPT_HARD] ? MM_RULE_HARD : 0);
    return 0;
}

int rules_from(const options *opts, mm_rules *rules)
{
    mm_error error;
    mm_rules_preset("classic", rules);
    if (apply_flags(opts, rules))
        return BAD_USAGE;
    return mm_rules_check(rules, &error) ? fail_with(BAD_USAGE, &error) : 0;
}

int check_agreement(const options *opts, const mm_rules *saved)
{
    mm_rules asked = *saved;
    if (apply_flags(opts, &asked))
        return BAD_USAGE;
    flags own = rule_flags(saved);
    if (asked.colors == saved->colors && strcmp(rule_flags(&asked).text, own.text) == 0)
        return 0;
    return MISUSE("The rule flags disagree with the saved game, which has%s.",
                  *own.text ? own.text : " the classic rules");
}

int code_from(const mm_rules *rules, const char *what, const char *text, mm_code *code)
{
    mm_error error;
    if (mm_code_parse(rules, text, code, &error))
        return fail(BAD_USAGE, mm_status_string(error.status), "%s: %s", what, error.message);
    return 0;
}

flags rule_flags(const mm_rules *rules)
{
    mm_rules classic;
    capture said;
    mm_rules_preset("classic", &classic);
    begin_capture(&said);
    if (rules->pegs != classic.pegs)
        say(" --pegs %u", rules->pegs);
    if (rules->symbols[0])
        say(" --symbols %s", rules->symbols);
    else if (rules->colors != classic.colors)
        say(" --colors %u", rules->colors);
    if (rules->max_guesses)
        say(" --guesses %u", rules->max_guesses);
    say("%s%s", rules->flags & MM_RULE_NO_REPEATS ? " --no-repeats" : "",
        rules->flags & MM_RULE_HARD ? " --hard" : "");
    flags result;
    char *text = end_capture(&said);
    snprintf(result.text, sizeof result.text, "%s", text);
    free(text);
    return result;
}

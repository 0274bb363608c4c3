/* Rules, codes and a solver, as the options ask for them. */
#include "options/options.h"

bool rules_are_given(const options *opts)
{
    for (option id = 0; id < OPTION_COUNT; id++)
        if (opts->text[id] && option_table[id].group == RULE_OPTIONS)
            return true;
    return opts->rule_flags != 0;
}

bool suits_flags(const options *opts, const mm_rules *asked, const mm_game *game)
{
    return !rules_are_given(opts) || mm_rules_equal(asked, mm_game_rules(game));
}

static bool gives_names(const options *opts)
{
    return opts->text[OPT_COLORS] && !opts->number[OPT_COLORS];
}

/* Names come before symbols, which replace their letters, and a number takes the first few. */
static exit_status apply_colors(const options *opts, mm_rules *rules)
{
    const char *symbols = opts->text[OPT_SYMBOLS];
    const uint32_t count = (uint32_t)opts->number[OPT_COLORS];
    if (symbols && strlen(symbols) > MM_MAX_COLORS)
        return MISUSE("--symbols takes at most %d letters or digits.", MM_MAX_COLORS);
    if (gives_names(opts)) /* they were checked with the options */
        mm_rules_set_colors(rules, opts->text[OPT_COLORS], NULL);
    if (symbols) {
        snprintf(rules->symbols, sizeof rules->symbols, "%s", symbols);
        rules->colors = (uint32_t)strlen(symbols);
    }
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
        *rules = (mm_rules){(uint32_t)opts->number[OPT_DIGITS], .colors = 10,
                            .max_guesses = rules->max_guesses, .flags = rules->flags,
                            .symbols = ALL_DIGITS};
    if (apply_colors(opts, rules))
        return BAD_USAGE;
    if (opts->text[OPT_PEGS])
        rules->pegs = (uint32_t)opts->number[OPT_PEGS];
    if (opts->text[OPT_GUESSES])
        rules->max_guesses = (uint32_t)opts->number[OPT_GUESSES];
    rules->flags |= opts->rule_flags;
    return SUCCEEDED;
}

/* Chosen names decide how many colors there are, and symbols and a number must go along. */
static exit_status check_color_count(const options *opts)
{
    const char *symbols = opts->text[OPT_SYMBOLS], *preset = opts->text[OPT_PRESET];
    const uint32_t count = (uint32_t)opts->number[OPT_COLORS];
    mm_rules named = {.pegs = 1};
    if (gives_names(opts))
        mm_rules_set_colors(&named, opts->text[OPT_COLORS], NULL);
    else if (!preset || mm_rules_preset(preset, &named) || !colors_are_chosen(&named))
        return SUCCEEDED;
    const char *code = mm_status_string(MM_ERR_RULES);
    if (count > named.colors)
        return fail(BAD_USAGE, code,
                    "--preset %s has only %u colors. For %u, name them all: --colors %s,...",
                    preset, named.colors, count, names_of(&named).text);
    if (symbols && !count && strlen(symbols) != named.colors)
        return fail(BAD_USAGE, code,
                    "--symbols needs one for each of the %u colors %s, but has %zu.", named.colors,
                    names_of(&named).text, strlen(symbols));
    return SUCCEEDED;
}

exit_status rules_from(const options *opts, mm_rules *rules)
{
    mm_error error;
    mm_rules_preset("classic", rules);
    if (check_color_count(opts) || apply_flags(opts, rules))
        return BAD_USAGE;
    if (!mm_rules_check(rules, &error))
        return SUCCEEDED;
    const bool lacks_zero =
        (rules->flags & MM_RULE_NO_LEADING_ZERO) && !strchr(rules->symbols, '0');
    return fail(BAD_USAGE, mm_status_string(error.status), "%s%s", error.message,
                lacks_zero ? " Try --digits." : "");
}

exit_status check_agreement(const options *opts, const mm_rules *saved)
{
    mm_rules asked = *saved;
    if (apply_flags(opts, &asked))
        return BAD_USAGE;
    /* Names alone say nothing about the symbols that the game may have for them. */
    if (gives_names(opts) && !opts->text[OPT_SYMBOLS])
        memcpy(asked.symbols, saved->symbols, sizeof asked.symbols);
    if (mm_rules_equal(&asked, saved))
        return SUCCEEDED;
    return MISUSE("The rule flags disagree with the saved game, which has%s.",
                  rule_flags_or_classic(saved).text);
}

exit_status code_from(const mm_rules *rules, const char *what, const char *text, mm_code *code)
{
    mm_error error;
    if (parse_code(rules, text, code, &error))
        return fail(BAD_USAGE, mm_status_string(error.status), "%s: %s", what, error.message);
    return SUCCEEDED;
}

exit_status secret_from(const mm_rules *rules, const char *what, const char *text, mm_code *secret)
{
    mm_error error;
    if (code_from(rules, what, text, secret))
        return BAD_USAGE;
    if (!mm_secret_check(rules, secret, &error))
        return SUCCEEDED;
    return fail(BAD_USAGE, mm_status_string(error.status), "%s breaks a rule: %s", what,
                error.message);
}

exit_status open_solver(const options *opts, const mm_rules *rules, const mm_game *game,
                        mm_solver **solver)
{
    mm_status created =
        game ? mm_solver_create_from_game(game, solver) : mm_solver_create(rules, solver);
    if (created != MM_SUCCESS)
        out_of_memory(); /* the rules were checked, so nothing else can be at fault */
    mm_solver_set_progress(*solver, show_progress, NULL);
    /* An option that was not given is 0, which means one thread per core and the default width. */
    mm_solver_set_threads(*solver, (uint32_t)opts->number[OPT_THREADS]);
    mm_solver_set_width(*solver, (uint32_t)opts->number[OPT_WIDTH]);
    if (opts->text[OPT_MEMO])
        mm_solver_set_memo(*solver, (size_t)opts->number[OPT_MEMO] << 20);
    const char *kernel = getenv("MM_KERNEL");
    if (kernel && *kernel && mm_solver_set_kernel(*solver, kernel))
        return MISUSE("MM_KERNEL needs %s on this machine, not \"%s\".",
                      list_choices(mm_kernel_name).text, quote(kernel).text);
    return SUCCEEDED;
}

mm_strategy strategy_from(const options *opts)
{
    return (mm_strategy)opts->number[OPT_STRATEGY];
}

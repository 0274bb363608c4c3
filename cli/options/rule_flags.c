#include "options/rule_flags.h"

#include "io/console.h"
#include "report/colors.h"

#include <string.h>

/* Whether --colors with a number, or no flag at all, gets the board's names from the preset. */
static bool offers_names(const mm_rules *preset, const mm_rules *rules)
{
    for (uint32_t color = 0; color < rules->colors; color++) {
        const char *name = mm_color_name(preset, color);
        if (!name || strcmp(name, mm_color_name(rules, color)) != 0)
            return false;
    }
    return true;
}

/* A preset is named only where it saves listing the colors. */
static mm_rules say_preset(const mm_rules *rules)
{
    mm_rules preset;
    for (size_t i = 0; colors_are_chosen(rules) && mm_preset_name(i); i++) {
        mm_rules_preset(mm_preset_name(i), &preset);
        if (colors_are_chosen(&preset) && offers_names(&preset, rules)) {
            say(" --preset %s", mm_preset_name(i));
            return preset;
        }
    }
    mm_rules_preset("classic", &preset);
    return preset;
}

static void say_color_flags(const mm_rules *preset, const mm_rules *rules)
{
    mm_rules so_far = *preset;
    if (colors_are_chosen(rules) && !colors_are_chosen(preset)) {
        say(" --colors %s", names_of(rules).text);
        mm_rules_set_colors(&so_far, names_of(rules).text, NULL);
    } else if (colors_have_names(rules) && rules->colors != preset->colors) {
        say(" --colors %u", rules->colors);
        so_far.colors = rules->colors;
        so_far.symbols[so_far.colors] = '\0';
    }
    if (!colors_have_names(rules) || !same_symbols(&so_far, rules))
        say(" --symbols %s", symbols_of(rules).text);
}

char *rule_flags(const mm_rules *rules)
{
    capture said;
    begin_capture(&said);
    const mm_rules preset = say_preset(rules);
    if (!colors_have_names(rules) && strcmp(rules->symbols, ALL_DIGITS) == 0) {
        say(" --digits %u", rules->pegs);
    } else {
        if (rules->pegs != preset.pegs)
            say(" --pegs %u", rules->pegs);
        say_color_flags(&preset, rules);
    }
    if (rules->max_guesses != preset.max_guesses)
        say(" --guesses %u", rules->max_guesses);
    if (rules->flags & MM_RULE_NO_REPEATS)
        say(" --no-repeats");
    if (rules->flags & MM_RULE_NO_LEADING_ZERO)
        say(" --no-leading-zero");
    if (rules->flags & MM_RULE_HARD)
        say(" --hard");
    return end_capture(&said);
}

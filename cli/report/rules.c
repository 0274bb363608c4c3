/* A board's rules in words, and as the flags that give them. */
#include "report/report.h"

bool colors_have_names(const mm_rules *rules)
{
    return mm_color_name(rules, 0) != NULL;
}

bool colors_are_chosen(const mm_rules *rules)
{
    const mm_rules usual = {.pegs = rules->pegs,
                            .colors = rules->colors,
                            .max_guesses = rules->max_guesses,
                            .flags = rules->flags};
    return colors_have_names(rules) && !mm_rules_equal(rules, &usual);
}

phrase symbols_of(const mm_rules *rules)
{
    phrase list = {""};
    for (uint32_t color = 0; color < MM_MAX_COLORS; color++)
        list.text[color] = mm_color_symbol(rules, color);
    return list;
}

mm_board_info board_of(const mm_rules *rules)
{
    mm_board_info board = {.given = *rules};
    mm_rules_board(rules, &board);
    return board;
}

phrase names_of(const mm_rules *rules)
{
    phrase list = {""};
    for (uint32_t color = 0; color < rules->colors && mm_color_name(rules, color); color++)
        extend(&list, "%s%s", color ? "," : "", mm_color_name(rules, color));
    return list;
}

/* ---- As flags ---- */

/* A preset is named only where it saves listing the colors: the board has its first ones. */
static mm_rules add_preset_flag(phrase *flags, const mm_rules *rules)
{
    const phrase names = names_of(rules);
    mm_rules preset;
    for (size_t i = 0; colors_are_chosen(rules) && mm_preset_name(i); i++) {
        mm_rules_preset(mm_preset_name(i), &preset);
        if (colors_are_chosen(&preset) &&
            strncmp(names_of(&preset).text, names.text, strlen(names.text)) == 0) {
            extend(flags, " --preset %s", mm_preset_name(i));
            return preset;
        }
    }
    mm_rules_preset("classic", &preset);
    return preset;
}

static void add_color_flags(phrase *flags, const mm_rules *preset, const mm_rules *rules)
{
    mm_rules so_far = *preset;
    if (colors_are_chosen(rules) && !colors_are_chosen(preset)) {
        extend(flags, " --colors %s", names_of(rules).text);
        mm_rules_set_colors(&so_far, names_of(rules).text, NULL);
    } else if (colors_have_names(rules) && rules->colors != preset->colors) {
        extend(flags, " --colors %u", rules->colors);
        so_far.colors = rules->colors;
        so_far.symbols[so_far.colors] = '\0';
    }
    const phrase symbols = phrase_of("%.*s", (int)rules->colors, symbols_of(rules).text);
    if (!colors_have_names(rules) || strcmp(symbols_of(&so_far).text, symbols.text) != 0)
        extend(flags, " --symbols %s", symbols.text);
}

phrase rule_flags(const mm_rules *board)
{
    const mm_rules given = board_of(board).given, *rules = &given;
    phrase flags = {""};
    const mm_rules preset = add_preset_flag(&flags, rules);
    if (!colors_have_names(rules) && strcmp(rules->symbols, ALL_DIGITS) == 0) {
        extend(&flags, " --digits %u", rules->pegs);
    } else {
        if (rules->pegs != preset.pegs)
            extend(&flags, " --pegs %u", rules->pegs);
        add_color_flags(&flags, &preset, rules);
    }
    if (rules->max_guesses != preset.max_guesses)
        extend(&flags, " --guesses %u", rules->max_guesses);
    for (uint32_t flag = 1; mm_rule_name(flag); flag <<= 1)
        if (rules->flags & flag)
            extend(&flags, " --%s", mm_rule_name(flag));
    return flags;
}

phrase rule_flags_or_classic(const mm_rules *rules)
{
    return mm_rules_equal(rules, NULL) ? phrase_of(" the classic rules") : rule_flags(rules);
}

phrase replay_flags(const mm_rules *rules, uint32_t day, uint64_t seed)
{
    if (day)
        return phrase_of("%s --daily --date %s", rule_flags(rules).text, date_word(day).text);
    return phrase_of("%s --seed %" PRIu64, rule_flags(rules).text, seed);
}

/* ---- In words ---- */

phrase code_length(const mm_rules *rules)
{
    return phrase_of("%u %s%s", rules->pegs, mm_rules_terms(rules)->peg, plural(rules->pegs, "s"));
}

phrase repeats_rule(const mm_rules *rules)
{
    if (rules->flags & MM_RULE_NO_REPEATS)
        return phrase_of("No %s repeats.", mm_rules_terms(rules)->color);
    if (rules->flags & MM_RULE_DISTINCT_SECRET)
        return phrase_of("No %s repeats in it%s.", mm_rules_terms(rules)->color,
                         rules->flags & MM_RULE_HARD ? "" : ", but a guess may repeat one");
    return phrase_of("%s may repeat.", board_of(rules).digits ? "Digits" : "Colors");
}

const char *palette_heading(const mm_rules *rules)
{
    if (colors_have_names(rules))
        return "Colors";
    return board_of(rules).digits ? "Digits" : "Symbols";
}

/* It starts at the third color, since B and W could be mistaken for feedback. */
phrase example_guess(const mm_rules *rules)
{
    const uint32_t colors = board_of(rules).colors - (rules->flags & MM_RULE_BLANKS ? 1 : 0);
    mm_code code = {.length = (uint8_t)rules->pegs};
    for (uint32_t i = 0; i < rules->pegs; i++) {
        uint32_t step = rules->flags & (MM_RULE_NO_REPEATS | MM_RULE_DISTINCT_SECRET) ? i : i / 2;
        code.pegs[i] = (uint8_t)((2 + step) % colors);
    }
    return code_word(rules, &code);
}

void say_first_step(const mm_rules *rules)
{
    say("Type a guess like %s, or help.\n", example_guess(rules).text);
}

static phrase title_of(const mm_rules *rules, uint32_t daily)
{
    const char *game = mm_rules_terms(rules)->game;
    return daily ? phrase_of("%s %s", game, date_word(daily).text) : phrase_of("%s", game);
}

void say_title(const mm_rules *rules, uint32_t daily)
{
    say("%s%s\n", title_of(rules, daily).text, rules->flags & MM_RULE_HARD ? ", hard mode" : "");
}

void say_goal(const mm_rules *rules, uint32_t daily)
{
    say("%s: find the secret code of %s. %s%s\n", title_of(rules, daily).text,
        code_length(rules).text, repeats_rule(rules).text,
        rules->flags & MM_RULE_HARD ? " Hard mode." : "");
}

void say_further_rules(const mm_rules *rules)
{
    if (rules->flags & MM_RULE_NO_LEADING_ZERO)
        say("The secret does not start with 0.\n");
    if ((rules->flags & MM_RULE_BLANKS) && (rules->flags & MM_RULE_HARD))
        say("The secret has no empty hole.\n");
    else if (rules->flags & MM_RULE_BLANKS)
        say("The secret has no empty hole, but a guess may have %s.\n",
            rules->flags & MM_RULE_NO_REPEATS ? "one" : "any");
}

void say_colors(const mm_rules *rules)
{
    say("%s:", palette_heading(rules));
    for (uint32_t color = 0; color < board_of(rules).colors; color++) {
        const char *name = mm_color_name(rules, color);
        say("%s", color && name ? ", " : " ");
        SAY_RENDERED(mm_color_render, rules, color, console.paint);
        if (face_of(rules, color) != mm_color_symbol(rules, color))
            say(" or %c", mm_color_symbol(rules, color));
        if (name)
            say(" %s", name);
    }
    say("\n");
    say_further_rules(rules);
}

void say_scoring(const mm_rules *rules)
{
    say("%s\n", mm_rules_terms(rules)->scoring);
}

void say_guesses_left(const mm_rules *rules, size_t turns)
{
    size_t left = rules->max_guesses - turns;
    say("%zu guess%s left.", left, plural(left, "es"));
}

void say_code(const mm_rules *rules, const mm_code *code)
{
    for (size_t i = 0; i < code->length; i++)
        SAY_RENDERED(mm_color_render, rules, code->pegs[i], console.paint);
}

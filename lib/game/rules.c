/* The rules of a game: the tables of rules and presets, which rules can be played, and what a front
 * end may ask about a board. */
#include "game/game.h"

/* In the order of their flags' bits. */
static const mm_rule rule_table[] = {
    {"no-repeats", "no code uses a color twice", .format = 1},
    {"hard", "every guess must be a possible secret", .format = 1},
    {"no-leading-zero", "the secret does not start with 0", .format = 2, .bars = MM_BARS_ZERO},
    {"distinct-secret", "the secret uses no color twice, but a guess may", .format = 3,
     .bars = MM_BARS_REPEAT},
    {"blanks", "a guess may have empty holes, but the secret has none", .format = 3,
     .bars = MM_BARS_BLANK},
};
#define RULE_COUNT (sizeof rule_table / sizeof *rule_table)

static const struct {
    const char *name;
    mm_rules rules;
} presets[] = {
    {"classic", {.pegs = 4, .colors = 6}},
    {"super", {.pegs = 5, .colors = 8, .max_guesses = 12}},
    {"bulls-and-cows",
     {.pegs = 4, .colors = 10, .flags = MM_RULE_NO_REPEATS, .symbols = "0123456789"}},
    {"box",
     {.pegs = 4,
      .colors = 6,
      .max_guesses = 10,
      .symbols = "RGBYKW",
      MM_FIRST_HUES(MM_HUE_FIELD(0, MM_HUE_RED) | MM_HUE_FIELD(1, MM_HUE_GREEN) |
                    MM_HUE_FIELD(2, MM_HUE_BLUE) | MM_HUE_FIELD(3, MM_HUE_YELLOW) |
                    MM_HUE_FIELD(4, MM_HUE_BLACK) | MM_HUE_FIELD(5, MM_HUE_WHITE))}},
};

const mm_rule *mm_rule_at(size_t bit)
{
    return bit < RULE_COUNT ? &rule_table[bit] : NULL;
}

static const mm_rule *rule_of(uint32_t flag)
{
    size_t bit = 0;
    while (bit < RULE_COUNT && flag != 1U << bit)
        bit++;
    return mm_rule_at(bit);
}

const char *mm_rule_name(uint32_t flag)
{
    return rule_of(flag) ? rule_of(flag)->name : NULL;
}

const char *mm_rule_summary(uint32_t flag)
{
    return rule_of(flag) ? rule_of(flag)->summary : NULL;
}

const char *mm_preset_name(size_t index)
{
    return index < sizeof presets / sizeof *presets ? presets[index].name : NULL;
}

mm_status mm_rules_preset(const char *name, mm_rules *rules)
{
    if (!name || !rules)
        return MM_ERR_ARGUMENT;
    for (size_t i = 0; mm_preset_name(i); i++) {
        if (strcmp(name, presets[i].name) == 0) {
            *rules = presets[i].rules;
            return MM_SUCCESS;
        }
    }
    return MM_ERR_NAME;
}

static mm_status check_symbols(const mm_rules *rules, mm_error *error)
{
    const char *symbols = rules->symbols;
    if (!memchr(symbols, '\0', sizeof rules->symbols))
        return MM_FAIL(error, MM_ERR_RULES, "The symbols have no terminator.");
    size_t count = strlen(symbols);
    for (size_t i = 0; i < count; i++) {
        const bool is_blank = (rules->flags & MM_RULE_BLANKS) && symbols[i] == MM_BLANK_SYMBOL &&
                              i + 1 == count && !mm_chooses_hues(rules);
        if (!mm_is_letter(symbols[i]) && !mm_is_digit(symbols[i]) && !is_blank)
            return MM_FAIL(error, MM_ERR_RULES, "Symbol %zu is not an ASCII letter or digit.",
                           i + 1);
        for (size_t j = 0; j < i; j++)
            if (mm_upper(symbols[i]) == mm_upper(symbols[j]))
                return MM_FAIL(error, MM_ERR_RULES,
                               "The symbol %c appears twice; symbols must differ in either case.",
                               symbols[i]);
    }
    if (count != 0 && count != rules->colors)
        return MM_FAIL(error, MM_ERR_RULES, "%u colors need %u symbols, but \"%s\" has %zu.",
                       (unsigned)rules->colors, (unsigned)rules->colors, symbols, count);
    if ((rules->flags & MM_RULE_NO_LEADING_ZERO) && !strchr(symbols, '0'))
        return MM_FAIL(error, MM_ERR_RULES, "No leading zero needs a board with the symbol 0.");
    return MM_SUCCESS;
}

static mm_status check_secret_colors(const mm_rules *rules, mm_error *error)
{
    const bool has_blanks = rules->flags & MM_RULE_BLANKS;
    const unsigned colors = rules->colors - (has_blanks && mm_empty_color(rules) < rules->colors);
    if (has_blanks && (colors < 2 || colors == MM_MAX_COLORS))
        return MM_FAIL(error, MM_ERR_RULES,
                       "With blanks, a board has 2 to %d other colors, not %u.", MM_MAX_COLORS - 1,
                       colors);
    if (!mm_secret_repeats(rules) && rules->pegs > colors)
        return MM_FAIL(error, MM_ERR_RULES,
                       "Without repeats, %u pegs need at least %u colors, not %u.",
                       (unsigned)rules->pegs, (unsigned)rules->pegs, colors);
    return mm_succeed(error);
}

mm_status mm_rules_check(const mm_rules *rules, mm_error *error)
{
    if (!rules)
        return mm_succeed(error);
    if (rules->pegs < 1 || rules->pegs > MM_MAX_PEGS)
        return MM_FAIL(error, MM_ERR_RULES, "A board has 1 to %d pegs, not %u.", MM_MAX_PEGS,
                       (unsigned)rules->pegs);
    if (rules->colors < 2 || rules->colors > MM_MAX_COLORS)
        return MM_FAIL(error, MM_ERR_RULES, "A board has 2 to %d colors, not %u.", MM_MAX_COLORS,
                       (unsigned)rules->colors);
    if (rules->max_guesses > MM_MAX_GUESSES)
        return MM_FAIL(error, MM_ERR_RULES, "The limit is at most %d guesses, not %u.",
                       MM_MAX_GUESSES, (unsigned)rules->max_guesses);
    if (rules->flags >> RULE_COUNT)
        return MM_FAIL(error, MM_ERR_RULES, "The rules have a flag that this release lacks.");
    if (mm_uses_spare_word(rules) || (mm_chooses_hues(rules) && !mm_hues_are_valid(rules)))
        return MM_FAIL(
            error, MM_ERR_RULES,
            "Start an mm_rules from {0} or a preset, and name all %u colors or none with "
            "mm_rules_set_colors().",
            (unsigned)rules->colors);
    const mm_status status = check_symbols(rules, error);
    return status ? status : check_secret_colors(rules, error);
}

mm_status mm_rules_adopt(const mm_rules *given, mm_rules *rules, mm_error *error)
{
    mm_status status = mm_rules_check(given, error);
    if (status)
        return status;
    *rules = given ? *given : presets[0].rules;
    size_t used = strlen(rules->symbols);
    memset(rules->symbols + used, 0, sizeof rules->symbols - used);
    if (used == 0 && mm_chooses_hues(rules))
        mm_derive_letters(rules);
    if ((rules->flags & MM_RULE_BLANKS) && mm_empty_color(rules) == rules->colors)
        mm_add_empty_color(rules);
    return MM_SUCCESS;
}

uint64_t mm_code_count(const mm_rules *rules)
{
    uint64_t count = 1;
    for (unsigned i = 0; i < rules->pegs; i++)
        count *= rules->colors - (rules->flags & MM_RULE_NO_REPEATS ? i : 0);
    return count;
}

uint32_t mm_secret_palette(const mm_rules *rules)
{
    const uint32_t blank = rules->flags & MM_RULE_BLANKS ? 1U << mm_empty_color(rules) : 0;
    return ((1U << rules->colors) - 1) & ~blank;
}

uint32_t mm_secret_colors(const mm_rules *rules, size_t peg)
{
    uint32_t colors = mm_secret_palette(rules);
    if (peg == 0 && (rules->flags & MM_RULE_NO_LEADING_ZERO))
        colors &= ~(1U << (strchr(rules->symbols, '0') - rules->symbols));
    return colors;
}

/* ---- For front ends ---- */

bool mm_rules_equal(const mm_rules *a, const mm_rules *b)
{
    mm_rules one, other;
    if (mm_rules_adopt(a, &one, NULL) || mm_rules_adopt(b, &other, NULL))
        return false;
    return one.pegs == other.pegs && one.max_guesses == other.max_guesses &&
           one.flags == other.flags && mm_same_colors(&one, &other);
}

mm_status mm_rules_board(const mm_rules *rules, mm_board_info *board)
{
    mm_rules whole;
    const mm_status status = board ? mm_rules_adopt(rules, &whole, NULL) : MM_ERR_ARGUMENT;
    if (status)
        return status;
    mm_rules fewer = whole;
    fewer.symbols[--fewer.colors] = '\0';
    *board = (mm_board_info){.given = mm_rules_equal(&fewer, &whole) ? fewer : whole,
                             .colors = whole.colors,
                             .codes = mm_code_count(&whole),
                             .digits = mm_speaks_of_digits(&whole)};
    return MM_SUCCESS;
}

const mm_terms *mm_rules_terms(const mm_rules *rules)
{
    mm_rules board;
    return mm_rules_adopt(rules, &board, NULL) ? NULL : mm_terms_of(&board);
}

static mm_status look_up(const mm_rules *rules, uint32_t color, mm_look *look)
{
    mm_rules board;
    if (mm_rules_adopt(rules, &board, NULL))
        return MM_ERR_RULES;
    if (color >= board.colors)
        return MM_ERR_COLOR;
    *look = mm_look_of(&board, color);
    return MM_SUCCESS;
}

char mm_color_symbol(const mm_rules *rules, uint32_t color)
{
    mm_look look = {'\0', NULL};
    look_up(rules, color, &look);
    return look.symbol;
}

const char *mm_color_name(const mm_rules *rules, uint32_t color)
{
    mm_look look;
    return look_up(rules, color, &look) || !look.hue ? NULL : look.hue->name;
}

mm_status mm_color_rgb(const mm_rules *rules, uint32_t color, uint32_t *rgb, uint32_t *ink)
{
    mm_look look;
    mm_status status = rgb ? look_up(rules, color, &look) : MM_ERR_ARGUMENT;
    if (status)
        return status;
    if (!look.hue)
        return MM_ERR_NOT_FOUND;
    *rgb = look.hue->rgb;
    if (ink)
        *ink = look.hue->ink;
    return MM_SUCCESS;
}

/* What the colors of a board look like, and what its players call things. */
#include "game/game.h"

#define DARK_INK 0x000000
#define LIGHT_INK 0xFFFFFF

/* Every paint is one of the 256 terminal colors, so all front ends show the same ones. */
const mm_hue mm_palette[MM_HUE_COUNT] = {
    {"black", 0x000000, LIGHT_INK},  {"white", 0xFFFFFF, DARK_INK},
    {"red", 0xD70000, LIGHT_INK},    {"green", 0x008700, LIGHT_INK},
    {"purple", 0x8700AF, LIGHT_INK}, {"orange", 0xFF8700, DARK_INK},
    {"yellow", 0xFFD700, DARK_INK},  {"cyan", 0x00D7FF, DARK_INK},
    {"magenta", 0xFF00D7, DARK_INK}, {"teal", 0x00AFAF, DARK_INK},
    {"lime", 0x87FF00, DARK_INK},    {"navy", 0x000087, LIGHT_INK},
    {"silver", 0xAFAFAF, DARK_INK},  {"indigo", 0x5F00FF, LIGHT_INK},
    {"violet", 0xD787FF, DARK_INK},  {"khaki", 0xD7D787, DARK_INK},
    {"blue", 0x005FFF, LIGHT_INK},   {"pink", 0xFFAFD7, DARK_INK},
    {"grey", 0x878787, DARK_INK},    {"brown", 0x875F00, LIGHT_INK},
    {"empty", 0x5F5F5F, LIGHT_INK},
};

/* MM_HUE_COUNT or more if the color has no valid choice. */
static uint32_t chosen_hue(const mm_rules *rules, uint32_t color)
{
    uint32_t word = mm_hue_word(rules, color / MM_HUES_PER_WORD);
    uint32_t field = word >> color % MM_HUES_PER_WORD * MM_HUE_BITS;
    return (field & ((1U << MM_HUE_BITS) - 1)) - 1;
}

void mm_choose_hues(mm_rules *rules, const mm_hue_id *hues, uint32_t count)
{
    rules->colors = count;
    uint32_t words[MM_HUE_WORDS] = {0};
    for (uint32_t color = 0; color < count; color++)
        words[color / MM_HUES_PER_WORD] |= MM_HUE_FIELD(color, hues[color]);
    mm_set_hue_words(rules, words);
    mm_derive_letters(rules);
}

bool mm_hues_are_valid(const mm_rules *rules)
{
    uint32_t taken = 0;
    for (uint32_t color = 0; color < rules->colors; color++) {
        uint32_t hue = chosen_hue(rules, color);
        if (hue >= MM_HUE_COUNT || (taken >> hue & 1))
            return false;
        taken |= 1U << hue;
    }
    return true;
}

static void offer_letter(mm_rules *rules, uint32_t color, char letter)
{
    for (uint32_t other = 0; other < rules->colors; other++)
        if (mm_upper(rules->symbols[other]) == mm_upper(letter))
            return;
    if (!rules->symbols[color])
        rules->symbols[color] = mm_upper(letter);
}

/* Blue comes first, because its players expect B. Black then gets K, as it does in printing. */
static void fill_in_letters(mm_rules *rules)
{
    for (uint32_t color = 0; color < rules->colors; color++)
        if (chosen_hue(rules, color) == MM_HUE_BLUE)
            offer_letter(rules, color, 'B');
    for (uint32_t color = 0; color < rules->colors; color++)
        offer_letter(rules, color, mm_palette[chosen_hue(rules, color)].name[0]);
    for (uint32_t color = 0; color < rules->colors; color++) {
        const char *name = mm_palette[chosen_hue(rules, color)].name;
        for (size_t i = strlen(name); i-- > 0;)
            offer_letter(rules, color, name[i]);
    }
    for (uint32_t color = 0; color < rules->colors; color++)
        for (char letter = 'A'; !rules->symbols[color]; letter++)
            offer_letter(rules, color, letter);
}

void mm_derive_letters(mm_rules *rules)
{
    memset(rules->symbols, 0, sizeof rules->symbols);
    fill_in_letters(rules);
}

uint32_t mm_empty_color(const mm_rules *rules)
{
    uint32_t color = 0;
    while (color < rules->colors && mm_look_of(rules, color).hue != &mm_palette[MM_HUE_EMPTY])
        color++;
    return color;
}

void mm_add_empty_color(mm_rules *rules)
{
    if (!mm_has_names(rules)) {
        rules->symbols[rules->colors++] = MM_BLANK_SYMBOL;
        return;
    }
    uint32_t words[MM_HUE_WORDS] = {0};
    for (uint32_t color = 0; color <= rules->colors; color++)
        words[color / MM_HUES_PER_WORD] |=
            MM_HUE_FIELD(color, color < rules->colors ? mm_look_of(rules, color).hue - mm_palette
                                                      : MM_HUE_EMPTY);
    mm_set_hue_words(rules, words);
    rules->colors++;
    fill_in_letters(rules);
}

static mm_look default_look(uint32_t color)
{
    return (mm_look){mm_upper(mm_palette[color].name[0]), &mm_palette[color]};
}

mm_look mm_look_of(const mm_rules *rules, uint32_t color)
{
    if (mm_chooses_hues(rules))
        return (mm_look){rules->symbols[color], &mm_palette[chosen_hue(rules, color)]};
    if (!rules->symbols[0])
        return default_look(color);
    const char symbol = rules->symbols[color];
    return (mm_look){symbol, symbol == MM_BLANK_SYMBOL ? &mm_palette[MM_HUE_EMPTY] : NULL};
}

bool mm_same_colors(const mm_rules *a, const mm_rules *b)
{
    if (a->colors != b->colors)
        return false;
    for (uint32_t color = 0; color < a->colors; color++) {
        const mm_look one = mm_look_of(a, color), other = mm_look_of(b, color);
        if (one.symbol != other.symbol || one.hue != other.hue)
            return false;
    }
    return true;
}

bool mm_has_default_colors(const mm_rules *rules)
{
    return mm_same_colors(rules, &(mm_rules){.colors = rules->colors});
}

bool mm_speaks_of_digits(const mm_rules *rules)
{
    for (const char *symbol = rules->symbols; *symbol; symbol++)
        if (!mm_is_digit(*symbol) && *symbol != MM_BLANK_SYMBOL)
            return false;
    return !mm_has_names(rules);
}

const mm_terms *mm_terms_of(const mm_rules *rules)
{
    static const mm_terms of_pegs = {
        "Mastermind", "peg",
        "color",      "black peg",
        "white peg",  "Each b is a right color in the right place, each w one in a wrong place."};
    static const mm_terms of_digits = {
        "Mastermind", "digit",
        "digit",      "black peg",
        "white peg",  "Each b is a right digit in the right place, each w one in a wrong place."};
    static const mm_terms of_bulls = {
        "Bulls and Cows",
        "digit",
        "digit",
        "bull",
        "cow",
        "A bull (b) is a right digit in the right place, a cow (w) one in a wrong place."};
    if (!mm_speaks_of_digits(rules))
        return &of_pegs;
    return mm_secret_repeats(rules) ? &of_digits : &of_bulls;
}

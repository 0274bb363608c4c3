#include "rules.h"

#define DARK_INK 0x000000
#define LIGHT_INK 0xFFFFFF

/* Every paint is one of the 256 terminal colors, so all front ends show the same ones. */
static const struct {
    const char *name;
    uint32_t rgb, ink;
} palette[MM_MAX_COLORS] = {
    {"black", 0x000000, LIGHT_INK},  {"white", 0xFFFFFF, DARK_INK},
    {"red", 0xD70000, LIGHT_INK},    {"green", 0x008700, LIGHT_INK},
    {"purple", 0x8700AF, LIGHT_INK}, {"orange", 0xFF8700, DARK_INK},
    {"yellow", 0xFFD700, DARK_INK},  {"cyan", 0x00D7FF, DARK_INK},
    {"magenta", 0xFF00D7, DARK_INK}, {"teal", 0x00AFAF, DARK_INK},
    {"lime", 0x87FF00, DARK_INK},    {"navy", 0x000087, LIGHT_INK},
    {"silver", 0xAFAFAF, DARK_INK},  {"indigo", 0x5F00FF, LIGHT_INK},
    {"violet", 0xD787FF, DARK_INK},  {"khaki", 0xD7D787, DARK_INK},
};

const char *mm_alphabet(const mm_rules *rules)
{
    return rules->symbols[0] ? rules->symbols : "BWRGPOYCMTLNSIVK";
}

char mm_color_symbol(const mm_rules *rules, uint32_t color)
{
    mm_rules board;
    if (mm_rules_adopt(rules, &board, NULL) || color >= board.colors)
        return '\0';
    return mm_alphabet(&board)[color];
}

const char *mm_color_name(const mm_rules *rules, uint32_t color)
{
    if (!mm_color_symbol(rules, color) || (rules && rules->symbols[0]))
        return NULL;
    return palette[color].name;
}

mm_status mm_color_rgb(const mm_rules *rules, uint32_t color, uint32_t *rgb, uint32_t *ink)
{
    if (!rgb)
        return MM_ERR_ARGUMENT;
    if (mm_rules_check(rules, NULL))
        return MM_ERR_RULES;
    if (!mm_color_symbol(rules, color))
        return MM_ERR_COLOR;
    if (!mm_color_name(rules, color))
        return MM_ERR_NOT_FOUND;
    *rgb = palette[color].rgb;
    if (ink)
        *ink = palette[color].ink;
    return MM_SUCCESS;
}

#include "game/palette.h"

#include "game/ascii.h"

#define DARK_INK 0x000000
#define LIGHT_INK 0xFFFFFF

/* Every paint is one of the 256 terminal colors, so all front ends show the same ones. */
static const mm_hue palette[] = {
    {"black", 0x000000, LIGHT_INK},  {"white", 0xFFFFFF, DARK_INK},
    {"red", 0xD70000, LIGHT_INK},    {"green", 0x008700, LIGHT_INK},
    {"purple", 0x8700AF, LIGHT_INK}, {"orange", 0xFF8700, DARK_INK},
    {"yellow", 0xFFD700, DARK_INK},  {"cyan", 0x00D7FF, DARK_INK},
    {"magenta", 0xFF00D7, DARK_INK}, {"teal", 0x00AFAF, DARK_INK},
    {"lime", 0x87FF00, DARK_INK},    {"navy", 0x000087, LIGHT_INK},
    {"silver", 0xAFAFAF, DARK_INK},  {"indigo", 0x5F00FF, LIGHT_INK},
    {"violet", 0xD787FF, DARK_INK},  {"khaki", 0xD7D787, DARK_INK},
};

const mm_hue mm_black_key = {"black", 0x000000, LIGHT_INK};
const mm_hue mm_white_key = {"white", 0xFFFFFF, DARK_INK};

const mm_hue *mm_hue_at(size_t index)
{
    return index < sizeof palette / sizeof *palette ? &palette[index] : NULL;
}

mm_look mm_look_of(const mm_rules *rules, uint32_t color)
{
    if (rules->symbols[0])
        return (mm_look){rules->symbols[color], NULL};
    return (mm_look){mm_upper(palette[color].name[0]), &palette[color]};
}

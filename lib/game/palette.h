/* The colors that have a name, and what each color of a board looks like.
 *
 * A hue is an entry of the palette, and a color is a place on a board. Rules choose their hues in
 * the first three reserved words. Rules that choose none have the start of the palette, or no hues
 * at all if they bring symbols. */
#ifndef MM_GAME_PALETTE_H
#define MM_GAME_PALETTE_H

#include <mastermind.h>

/* Programs keep these numbers in their rules, so a new hue goes at the end. */
typedef enum mm_hue_id {
    MM_HUE_BLACK,
    MM_HUE_WHITE,
    MM_HUE_RED,
    MM_HUE_GREEN,
    MM_HUE_PURPLE,
    MM_HUE_ORANGE,
    MM_HUE_YELLOW,
    MM_HUE_BLUE = 16,
    MM_HUE_PINK,
    MM_HUE_GREY,
    MM_HUE_BROWN,
    MM_HUE_EMPTY,
    MM_HUE_COUNT
} mm_hue_id;

typedef struct mm_hue {
    const char *name;
    uint32_t rgb, ink;
} mm_hue;

extern const mm_hue mm_palette[MM_HUE_COUNT];

/* Each color takes five bits: its hue plus one, or 0 if none was chosen. */
#define MM_HUE_BITS 5
#define MM_HUES_PER_WORD 6
#define MM_HUE_FIELD(color, hue) (((uint32_t)(hue) + 1) << (color) % MM_HUES_PER_WORD * MM_HUE_BITS)

static inline bool mm_chooses_hues(const mm_rules *rules)
{
    return rules->reserved[0] || rules->reserved[1] || rules->reserved[2];
}

/* Sets the colors, their hues and their letters. The hues must be distinct. */
void mm_choose_hues(mm_rules *rules, const mm_hue_id *hues, uint32_t count);
/* Whether each color has chosen a hue of its own. Choices past the last color do not count. */
bool mm_hues_are_valid(const mm_rules *rules);
/* Fills the symbols with a letter for each of the chosen hues. */
void mm_derive_letters(mm_rules *rules);

typedef struct mm_look {
    char symbol;
    const mm_hue *hue; /* NULL on a board whose symbols have no names */
} mm_look;

/* The rules must come from mm_rules_adopt(), and the color must be on their board. */
mm_look mm_look_of(const mm_rules *rules, uint32_t color);

/* A board's colors are all named, or none is. */
static inline bool mm_has_names(const mm_rules *rules)
{
    return mm_look_of(rules, 0).hue != NULL;
}

/* Whether the board has the start of the palette, with its initials. */
bool mm_has_default_colors(const mm_rules *rules);

#endif

/* The colors that have a name, and what each color of a board looks like. */
#ifndef MM_GAME_PALETTE_H
#define MM_GAME_PALETTE_H

#include <mastermind.h>

typedef struct mm_hue {
    const char *name;
    uint32_t rgb, ink;
} mm_hue;

/* The palette in order; NULL past the last. */
const mm_hue *mm_hue_at(size_t index);

typedef struct mm_look {
    char symbol;
    const mm_hue *hue; /* NULL on a board whose symbols have no names */
} mm_look;

/* The one place that knows how rules choose their colors. The rules must be valid, and the color
 * on their board. */
mm_look mm_look_of(const mm_rules *rules, uint32_t color);

/* A board's colors are all named, or none is. */
static inline bool mm_has_names(const mm_rules *rules)
{
    return mm_look_of(rules, 0).hue != NULL;
}

/* The paints of a black and of a white feedback peg, which are the same on every board. */
extern const mm_hue mm_black_key, mm_white_key;

#endif

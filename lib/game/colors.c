/* A board's colors, for front ends. */
#include "game/palette.h"
#include "game/rules.h"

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

#include "render.h"

#include "game.h"
#include "rules.h"

/* The place of a paint in the terminal's 6x6x6 color cube. */
static unsigned terminal_color(uint32_t rgb)
{
    unsigned index = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        unsigned level = (rgb >> shift) & 0xFF;
        index = index * 6 + (level ? (level - 55) / 40 : 0);
    }
    return 16 + index;
}

/* Setting both ink and paint keeps a symbol readable on any background. */
static void put_painted(mm_writer *out, const mm_rules *rules, uint32_t color, char symbol,
                        unsigned flags)
{
    uint32_t rgb, ink;
    if ((flags & MM_RENDER_COLOR) && mm_color_rgb(rules, color, &rgb, &ink) == MM_SUCCESS)
        mm_write(out, "\033[1;38;5;%u;48;5;%um%c\033[0m", terminal_color(ink), terminal_color(rgb),
                 symbol);
    else
        mm_put(out, symbol);
}

static void put_feedback(mm_writer *out, const mm_rules *rules, mm_feedback feedback,
                         unsigned flags)
{
    for (unsigned i = 0; i < feedback.black; i++)
        put_painted(out, rules, 0, 'b', flags);
    for (unsigned i = 0; i < feedback.white; i++)
        put_painted(out, rules, 1, 'w', flags);
    if (feedback.black + feedback.white == 0)
        mm_put(out, '-');
}

void mm_put_row(mm_writer *out, const mm_rules *rules, size_t index, const mm_row *row,
                unsigned flags)
{
    mm_write(out, "%2zu | ", index + 1);
    for (size_t peg = 0; peg < rules->pegs; peg++) {
        uint8_t color = row->guess.pegs[peg];
        put_painted(out, rules, color, mm_alphabet(rules)[color], flags);
        mm_put(out, ' ');
    }
    mm_write(out, "| ");
    put_feedback(out, rules, row->feedback, flags);
    mm_put(out, '\n');
}

size_t mm_code_format(const mm_rules *rules, const mm_code *code, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    mm_rules board;
    if (mm_rules_adopt(rules, &board, NULL) || mm_check_shape(&board, code, NULL))
        return 0;
    for (size_t i = 0; i < code->length; i++)
        mm_put(&out, mm_alphabet(&board)[code->pegs[i]]);
    return out.length;
}

size_t mm_feedback_format(const mm_feedback *feedback, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (feedback && feedback->black + feedback->white <= MM_MAX_PEGS)
        put_feedback(&out, NULL, *feedback, 0);
    return out.length;
}

size_t mm_color_render(const mm_rules *rules, uint32_t color, unsigned flags, char *buf,
                       size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    char symbol = mm_color_symbol(rules, color);
    if (symbol && !(flags & ~MM_RENDER_COLOR))
        put_painted(&out, rules, color, symbol, flags);
    return out.length;
}

size_t mm_rows_render(const mm_rules *rules, const mm_row *rows, size_t count, unsigned flags,
                      char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    mm_rules board;
    if (!rows || count > MM_MAX_GUESSES || (flags & ~MM_RENDER_COLOR) ||
        mm_rules_adopt(rules, &board, NULL))
        return 0;
    for (const mm_row *row = rows; row < rows + count; row++)
        if (mm_check_shape(&board, &row->guess, NULL) ||
            mm_check_feedback(&board, row->feedback.black, row->feedback.white, NULL))
            return 0;
    for (size_t i = 0; i < count; i++)
        mm_put_row(&out, &board, i, &rows[i], flags);
    return out.length;
}

size_t mm_game_render(const mm_game *game, unsigned flags, char *buf, size_t size)
{
    return mm_rows_render(mm_game_rules(game), game ? game->rows : NULL, mm_game_turns(game), flags,
                          buf, size);
}

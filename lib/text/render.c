#include "text/text.h"

uint8_t mm_terminal_color(uint32_t rgb)
{
    /* The cube starts at color 16, and its levels are 0, 95, 135, 175, 215 and 255. */
    unsigned place = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const unsigned level = rgb >> shift & 0xFF;
        const unsigned step = level < 115 ? level >= 48 : (level - 35) / 40;
        place = place * 6 + step;
    }
    return (uint8_t)(16 + place);
}

/* An empty hole is shown as one, whatever its symbol. */
static char face_of_look(mm_look look)
{
    return (char)(look.hue == &mm_palette[MM_HUE_EMPTY] ? MM_BLANK_SYMBOL : look.symbol);
}

mm_word mm_shown_word(const mm_rules *rules, const mm_code *code)
{
    mm_word word = {""};
    for (size_t i = 0; i < code->length; i++)
        word.text[i] = face_of_look(mm_look_of(rules, code->pegs[i]));
    return word;
}

/* Setting both ink and paint keeps a symbol readable on any background. */
static void put_peg(mm_writer *out, mm_look peg, unsigned flags)
{
    peg.symbol = face_of_look(peg);
    if ((flags & MM_RENDER_COLOR) && peg.hue)
        mm_write(out, "\033[1;38;5;%u;48;5;%um%c\033[0m", mm_terminal_color(peg.hue->ink),
                 mm_terminal_color(peg.hue->rgb), peg.symbol);
    else
        mm_put(out, peg.symbol);
}

void mm_put_code(mm_writer *out, const mm_rules *rules, const mm_code *code, unsigned flags)
{
    for (size_t peg = 0; peg < code->length; peg++)
        put_peg(out, mm_look_of(rules, code->pegs[peg]), flags);
}

void mm_put_feedback(mm_writer *out, const mm_rules *rules, mm_feedback feedback, unsigned flags)
{
    if (!mm_has_names(rules)) /* a board without paint has none on its feedback either */
        flags &= ~MM_RENDER_COLOR;
    for (unsigned i = 0; i < feedback.black; i++)
        put_peg(out, (mm_look){'b', &mm_palette[MM_HUE_BLACK]}, flags);
    for (unsigned i = 0; i < feedback.white; i++)
        put_peg(out, (mm_look){'w', &mm_palette[MM_HUE_WHITE]}, flags);
    if (feedback.black + feedback.white == 0)
        mm_put(out, '-');
}

void mm_put_color(mm_writer *out, const mm_rules *rules, unsigned color)
{
    const mm_look look = mm_look_of(rules, color);
    if (look.hue)
        mm_write(out, "%s", look.hue->name);
    else
        mm_put(out, look.symbol);
}

static bool speaks_of_bulls(const mm_rules *rules)
{
    return strcmp(mm_terms_of(rules)->black, "bull") == 0;
}

void mm_say_feedback(mm_writer *out, const mm_rules *rules, mm_feedback feedback, unsigned flags)
{
    if (speaks_of_bulls(rules))
        mm_write(out, "%u bull%s %u cow%s", feedback.black, mm_plural(feedback.black, "s"),
                 feedback.white, mm_plural(feedback.white, "s"));
    else
        mm_put_feedback(out, rules, feedback, flags);
}

const char *mm_joint(size_t index, size_t count, const char *last)
{
    if (index == 0)
        return "";
    return index + 1 < count ? ", " : last;
}

const char *mm_numeral(unsigned count)
{
    static const char *const numerals[MM_MAX_PEGS + 1] = {
        "no",    "one",   "two",  "three", "four",   "five",  "six",
        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return numerals[count];
}

const char *mm_ordinal(unsigned peg)
{
    static const char *const ordinals[MM_MAX_PEGS] = {"first", "second", "third",    "fourth",
                                                      "fifth", "sixth",  "seventh",  "eighth",
                                                      "ninth", "tenth",  "eleventh", "twelfth"};
    return ordinals[peg];
}

size_t mm_feedback_describe(const mm_rules *rules, const mm_feedback *feedback, char *buf,
                            size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    mm_rules board;
    if (!feedback || mm_rules_adopt(rules, &board, NULL) ||
        mm_check_feedback(&board, feedback->black, feedback->white, NULL))
        return 0;
    const unsigned black = feedback->black, white = feedback->white, right = black + white;
    if (right == 0) {
        mm_write(&out, "nothing is right");
    } else {
        mm_write(&out, "%s %s%s right", mm_numeral(right), mm_terms_of(&board)->peg,
                 right == 1 ? " is" : "s are");
        if (black && white)
            mm_write(&out, ", but only %s %s well placed", mm_numeral(black),
                     black == 1 ? "is" : "are");
        else
            mm_write(&out, "%s", black ? " and well placed" : " but misplaced");
    }
    return out.length;
}

static void put_row(mm_writer *out, const mm_rules *rules, size_t index, const mm_row *row,
                    unsigned flags)
{
    mm_write(out, "%2zu | ", index + 1);
    for (size_t peg = 0; peg < rules->pegs; peg++) {
        put_peg(out, mm_look_of(rules, row->guess.pegs[peg]), flags);
        mm_put(out, ' ');
    }
    mm_write(out, "| ");
    mm_put_feedback(out, rules, row->feedback, flags);
    mm_put(out, '\n');
}

size_t mm_color_render(const mm_rules *rules, uint32_t color, unsigned flags, char *buf,
                       size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    mm_rules board;
    if (!mm_rules_adopt(rules, &board, NULL) && color < board.colors && !(flags & ~MM_RENDER_COLOR))
        put_peg(&out, mm_look_of(&board, color), flags);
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
        put_row(&out, &board, i, &rows[i], flags);
    return out.length;
}

size_t mm_game_render(const mm_game *game, unsigned flags, char *buf, size_t size)
{
    return mm_rows_render(mm_game_rules(game), game ? game->rows : NULL, mm_game_turns(game), flags,
                          buf, size);
}

#include "text/parse_code.h"

#include "game/ascii.h"
#include "game/code.h"
#include "game/palette.h"

#include <string.h>

#define NO_COLOR MM_MAX_COLORS

/* Knows the names of colors that are not on this board too, so that they get a true message. */
static uint32_t color_named(const mm_rules *rules, mm_span word)
{
    for (uint32_t color = 0; mm_has_names(rules) && color < 16; color++)
        if (mm_span_is(word, color < rules->colors ? mm_look_of(rules, color).hue->name
                                                   : mm_palette[color].name))
            return color;
    return NO_COLOR;
}

static bool takes_digits(const mm_rules *rules)
{
    return rules->colors <= 9 && !strpbrk(rules->symbols, "0123456789");
}

static uint32_t color_of_symbol(const mm_rules *rules, char symbol)
{
    if (symbol >= '1' && symbol <= '9' && takes_digits(rules))
        return (uint32_t)(symbol - '1');
    for (uint32_t color = 0; color < rules->colors; color++)
        if (mm_upper(symbol) == mm_upper(mm_look_of(rules, color).symbol))
            return color;
    return NO_COLOR;
}

/* `symbol` is the one character of the word that is at fault, or 0 for the whole word. */
static mm_status refuse_word(const mm_rules *rules, mm_span word, char symbol, mm_error *error)
{
    char culprit[] = " (there is no ?)", digits[] = " or 1 to ?";
    *strchr(culprit, '?') = mm_upper(symbol);
    *strchr(digits, '?') = (char)('0' + rules->colors);
    char symbols[MM_MAX_COLORS] = "";
    for (uint32_t color = 0; color < rules->colors; color++)
        symbols[color] = mm_look_of(rules, color).symbol;
    bool point = mm_span_size(word) > 1 && (mm_is_letter(symbol) || mm_is_digit(symbol));
    mm_describe(error, MM_ERR_COLOR, "Unknown color \"%s\"%s: choose from %.*s%s%s.",
                mm_excerpt_of(word).text, point ? culprit : "", (int)rules->colors, symbols,
                mm_has_names(rules) ? ", their names" : "", takes_digits(rules) ? digits : "");
    return mm_place(error, word, MM_ERR_COLOR);
}

size_t mm_word_pegs(const mm_rules *rules, mm_span word)
{
    return color_named(rules, word) == NO_COLOR ? mm_span_size(word) : 1;
}

static bool has_name(const mm_rules *rules, mm_span text)
{
    for (mm_span word; mm_take_word(&text, &word);)
        if (color_named(rules, word) != NO_COLOR)
            return true;
    return false;
}

mm_status mm_read_code(const mm_rules *rules, mm_span text, mm_code *code, mm_error *error)
{
    bool names = has_name(rules, text);
    size_t length = 0;
    *code = (mm_code){.length = (uint8_t)rules->pegs};
    for (mm_span rest = text, word; mm_take_word(&rest, &word);) {
        uint32_t named = color_named(rules, word);
        size_t pegs = mm_word_pegs(rules, word);
        if (named == NO_COLOR ? names && pegs > 1 : named >= rules->colors)
            return refuse_word(rules, word, '\0', error);
        for (size_t i = 0; i < pegs; i++, length++) {
            uint32_t color = named == NO_COLOR ? color_of_symbol(rules, word.start[i]) : named;
            if (color >= rules->colors)
                return refuse_word(rules, word, word.start[i], error);
            if (length < rules->pegs)
                code->pegs[length] = (uint8_t)color;
        }
    }
    mm_status status = mm_check_length(rules, length, error);
    return mm_place(error, mm_trim(text), status ? status : mm_check_code(rules, code, error));
}

mm_status mm_code_parse(const mm_rules *rules, const char *text, mm_code *code, mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_code parsed;
    mm_status status = mm_begin_line(rules, text, code, &board, &line, error);
    if (!status && !(status = mm_read_code(&board, line, &parsed, error)))
        *code = parsed;
    return status;
}

mm_status mm_color_parse(const mm_rules *rules, const char *text, uint32_t *color, mm_error *error)
{
    mm_rules board;
    mm_span line;
    mm_code parsed;
    mm_status status = mm_begin_line(rules, text, color, &board, &line, error);
    if (status)
        return status;
    board.pegs = 1;
    status = mm_read_code(&board, line, &parsed, error);
    if (status == MM_ERR_LENGTH)
        return mm_place(error, mm_trim(line), MM_FAIL(error, status, "Give exactly one color."));
    if (!status)
        *color = parsed.pegs[0];
    return status;
}

/* Reading a code: which colors its words stand for. */
#include "text/text.h"

#define NO_COLOR MM_MAX_COLORS

bool mm_has_digit_symbols(const mm_rules *rules)
{
    return strpbrk(rules->symbols, "0123456789") != NULL;
}

static uint32_t color_of_hue(const mm_rules *rules, const mm_hue *hue)
{
    for (uint32_t color = 0; hue && color < rules->colors; color++)
        if (mm_look_of(rules, color).hue == hue)
            return color;
    return NO_COLOR;
}

static uint32_t color_of_number(const mm_rules *rules, uint32_t number)
{
    const bool names_one = number >= 1 && number <= rules->colors && !mm_has_digit_symbols(rules);
    return names_one ? number - 1 : NO_COLOR;
}

static uint32_t color_of_sign(const mm_rules *rules, uint32_t sign)
{
    for (uint32_t color = 0; sign < 0x80 && color < rules->colors; color++)
        if (mm_upper((char)sign) == mm_upper(mm_look_of(rules, color).symbol))
            return color;
    if (sign >= '1' && sign <= '9' && rules->colors <= 9)
        return color_of_number(rules, sign - '0');
    return color_of_hue(rules, mm_hue_depicted(sign));
}

bool mm_is_peg(const mm_rules *rules, uint32_t sign)
{
    return color_of_sign(rules, sign) != NO_COLOR;
}

static bool spells_code(const mm_rules *rules, mm_span word)
{
    for (const char *at = word.start; at < word.end; at++)
        if (color_of_sign(rules, (unsigned char)*at) == NO_COLOR)
            return false;
    return mm_span_size(word) == rules->pegs;
}

/* Whether the colors' names in a text stand for one peg each. They do, but for a name such as GREY
 * where it also spells a whole code, and stands alone. */
static bool uses_names(const mm_rules *rules, mm_span text)
{
    size_t words = 0, names = 0;
    bool is_code = false;
    if (!mm_look_of(rules, rules->colors - 1).hue) /* not even a blank has a name */
        return false;
    for (mm_span word; mm_take_word(&text, &word); words++) {
        const bool is_name = color_of_hue(rules, mm_hue_named(word)) != NO_COLOR;
        names += is_name;
        is_code = is_name && spells_code(rules, word);
    }
    return names > 0 && !(is_code && words == 1);
}

static void add_peg(mm_pegs *pegs, uint32_t color, mm_span word, mm_span sign)
{
    if (color == NO_COLOR && pegs->known) {
        pegs->known = false;
        pegs->word = word;
        pegs->sign = sign;
    }
    if (pegs->count < pegs->code.length)
        pegs->code.pegs[pegs->count] = (uint8_t)color;
    pegs->count++;
}

/* Above nine colors, a number is one peg. So is a longer word beside a name: it is a name that is
 * misspelled, and never several pegs. */
static void add_word(const mm_rules *rules, mm_span word, bool names, mm_pegs *pegs)
{
    mm_span rest = word, none = mm_slice(word, word.start, word.start);
    uint32_t sign;
    mm_take_character(&rest, &sign);
    if (rules->colors > 9 && !mm_has_digit_symbols(rules) && mm_is_number(word)) {
        add_peg(pegs, color_of_number(rules, mm_next_token(word).value), word, none);
    } else if (names && rest.start < rest.end) {
        add_peg(pegs, color_of_hue(rules, mm_hue_named(word)), word, none);
    } else {
        rest = word;
        for (const char *at = rest.start; mm_take_character(&rest, &sign); at = rest.start)
            add_peg(pegs, color_of_sign(rules, sign), word, mm_slice(word, at, rest.start));
    }
}

mm_pegs mm_read_pegs(const mm_rules *rules, mm_span text)
{
    const bool names = uses_names(rules, text);
    mm_pegs pegs = {.code.length = (uint8_t)rules->pegs, .known = true, .even = true};
    size_t first_size = 0, dashes = 0;
    bool first_is_number = false;
    for (mm_span rest = text, word;; pegs.words++) {
        const unsigned gap = mm_take_gap(&rest, MM_ANY_GAP) & ~MM_GAP_SPACE;
        if (!mm_take_word(&rest, &word))
            break;
        const size_t before = pegs.count;
        const bool is_number = !mm_has_digit_symbols(rules) && mm_is_number(word);
        add_word(rules, word, names, &pegs);
        if (pegs.words == 0) {
            first_size = pegs.count;
            first_is_number = is_number;
            continue;
        }
        pegs.even &= pegs.count - before == first_size && is_number == first_is_number &&
                     (pegs.words == 1 || gap == pegs.gaps) && !(gap & MM_GAP_EMPTY_CELL);
        pegs.gaps |= gap;
    }
    for (uint32_t character; mm_take_character(&text, &character);)
        dashes += character == '-';
    pegs.has_dash_for_hole = dashes > 0 && dashes + 1 != pegs.count &&
                             color_of_hue(rules, &mm_palette[MM_HUE_EMPTY]) != NO_COLOR;
    return pegs;
}

static mm_status refuse_word(const mm_rules *rules, const mm_pegs *pegs, mm_error *error)
{
    char message[sizeof error->message];
    mm_writer out = mm_writer_open(message, sizeof message);
    mm_write(&out, "Unknown %s \"%s\"", mm_terms_of(rules)->color, mm_excerpt_of(pegs->word).text);
    bool is_symbol = mm_span_size(pegs->sign) == 1 &&
                     (mm_is_letter(*pegs->sign.start) || mm_is_digit(*pegs->sign.start));
    if (is_symbol && mm_span_size(pegs->word) > 1 && !mm_hue_named(pegs->word))
        mm_write(&out, " (there is no %c)", mm_upper(*pegs->sign.start));

    mm_write(&out, ": choose from ");
    for (uint32_t color = 0; color < rules->colors; color++)
        mm_put(&out, mm_look_of(rules, color).symbol);
    if (mm_has_names(rules))
        mm_write(&out, "%s their names", mm_has_digit_symbols(rules) ? " or" : ",");
    if (!mm_has_digit_symbols(rules))
        mm_write(&out, " or 1 to %u%s", (unsigned)rules->colors,
                 rules->colors > 9 ? " with spaces between" : "");
    return mm_place(error, pegs->word, MM_FAIL(error, MM_ERR_COLOR, "%s.", message));
}

mm_status mm_read_code(const mm_rules *rules, mm_span text, mm_code *code, mm_error *error)
{
    const mm_pegs pegs = mm_read_pegs(rules, text);
    *code = pegs.code;
    if (!pegs.known)
        return refuse_word(rules, &pegs, error);
    if (pegs.has_dash_for_hole)
        return mm_place(
            error, mm_trim(text),
            MM_FAIL(error, MM_ERR_COLOR, "A dash is no peg: type _ for an empty hole."));
    mm_status status = mm_check_length(rules, pegs.count, error);
    return mm_place(error, mm_trim(text), status ? status : mm_check_code(rules, code, error));
}

mm_status mm_read_color(const mm_rules *rules, mm_span text, uint32_t *color, mm_error *error)
{
    mm_rules one_peg = *rules;
    mm_code parsed;
    one_peg.pegs = 1;
    const mm_status status = mm_read_code(&one_peg, text, &parsed, error);
    if (status == MM_ERR_LENGTH)
        return mm_place(error, mm_trim(text),
                        MM_FAIL(error, status, "Give exactly one %s for a peg, not \"%s\".",
                                mm_terms_of(rules)->color, mm_excerpt_of(text).text));
    if (!status)
        *color = parsed.pegs[0];
    return status;
}

mm_status mm_color_parse(const mm_rules *rules, const char *text, uint32_t *color, mm_error *error)
{
    mm_rules board;
    mm_span line;
    const mm_status status = mm_begin_line(rules, text, color, &board, &line, error);
    return status ? status : mm_read_color(&board, line, color, error);
}

/* Finding a front end's commands, and telling a mistyped command from a mistyped move. */
#include "text/text.h"

static const char *skip_spaces(mm_span text, const char *at)
{
    while (at < text.end && mm_space_at(text, at))
        at += mm_space_at(text, at);
    return at;
}

const char *mm_skip_words(const char *text, const char *words)
{
    if (!text || !words)
        return NULL;
    const mm_span whole = {text, text, text + strlen(text)};
    const char *at = text;
    for (; *words; words++) {
        if (*words == ' ')
            continue;
        at = skip_spaces(whole, at);
        if (mm_upper(*at++) != mm_upper(*words))
            return NULL;
    }
    return at > text && mm_is_letter(at[-1]) && mm_is_letter(*at) ? NULL : skip_spaces(whole, at);
}

/* ---- A command or a move? ---- */

/* Any color counts, also one that the board lacks. */
static bool names_a_color(mm_span text)
{
    for (mm_span word; mm_find_letters(&text, &word);)
        if (mm_hue_named(word))
            return true;
    return false;
}

/* A symbol of the board, or a letter that people write feedback with. */
static bool is_letter_of_moves(const mm_rules *rules, char letter)
{
    for (uint32_t color = 0; color < rules->colors; color++)
        if (mm_upper(letter) == mm_upper(mm_look_of(rules, color).symbol))
            return true;
    return strchr("BWXO", mm_upper(letter));
}

/* Whether the text reads as a string of symbols, and not as words. */
static bool looks_like_symbols(const mm_rules *rules, const char *text)
{
    if (strpbrk(text, "0123456789") || !strpbrk(text, "aeiouAEIOU"))
        return true;
    size_t letters = 0, capitals = 0, strangers = 0;
    for (; *text; text++) {
        if (!mm_is_letter(*text))
            continue;
        letters++;
        capitals += *text == mm_upper(*text);
        strangers += !is_letter_of_moves(rules, *text);
    }
    if (letters == rules->pegs) /* the right length makes up for more wrong letters */
        return capitals == letters || strangers <= letters / 2;
    return strangers <= 1 || strangers <= letters / 4;
}

bool mm_meant_as_command(const mm_rules *rules, const char *text, const char *const *commands,
                         const char **nearest)
{
    mm_rules board;
    mm_span line;
    if (!commands || mm_begin_line(rules, text, nearest, &board, &line, NULL))
        return false;
    mm_feedback feedback;
    mm_said said;
    mm_read_feedback(&board, line, &feedback, &said, NULL);
    if (said.understood)
        return false;
    const char *best = NULL;
    size_t fewest = MM_FAR_APART;
    for (; *commands; commands++) {
        const size_t slips = mm_slips_from(*commands, line);
        if (slips < fewest) {
            fewest = slips;
            best = *commands;
        }
    }
    /* A color or a row's divider outweighs a slip: "blue" is one letter from "clue". */
    if (fewest > 0 && (names_a_color(line) || strpbrk(text, ":=|")))
        return false;
    if (!best && (mm_misspelled_color(&board, line) || looks_like_symbols(&board, text)))
        return false;
    *nearest = best;
    return true;
}

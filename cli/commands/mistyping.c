#include "commands/mistyping.h"

#include "report/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define LONGEST_WORD 15  /* no command and no color is as long, so the rest does not matter */
#define LONGEST_QUOTE 40 /* bytes of a line that is repeated in the message */
#define FAR_APART SIZE_MAX

typedef struct spelling {
    char text[LONGEST_WORD + 1];
    size_t length;
} spelling;

static bool is_letter(char c)
{
    return (unsigned char)c < 0x80 && isalpha((unsigned char)c);
}

/* Adds the next run of letters in lower case, and returns what follows, or NULL if none is left. */
static const char *take_word(const char *text, spelling *taken)
{
    while (*text && !is_letter(*text))
        text++;
    if (!*text)
        return NULL;
    for (; is_letter(*text); text++)
        if (taken->length < LONGEST_WORD)
            taken->text[taken->length++] = (char)tolower((unsigned char)*text);
    return text;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with their neighbor. */
static size_t count_slips(const spelling *a, const spelling *b)
{
    size_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1]; /* between the first i and the first j */
    for (size_t i = 0; i <= a->length; i++) {
        for (size_t j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            size_t best = least(slips[i - 1][j], slips[i][j - 1]) + 1;
            best = least(best, slips[i - 1][j - 1] + (a->text[i - 1] != b->text[j - 1]));
            if (i > 1 && j > 1 && a->text[i - 1] == b->text[j - 2] &&
                a->text[i - 2] == b->text[j - 1])
                best = least(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[a->length][b->length];
}

/* The fewest slips between the phrase and as many words anywhere in the text. More than one slip in
 * three letters makes it another word: FAR_APART. */
static size_t slips_from(const char *phrase, const char *text)
{
    spelling wanted = {0};
    size_t words = 0, fewest = FAR_APART;
    while ((phrase = take_word(phrase, &wanted)))
        words++;
    for (spelling found = {0}; (text = take_word(text, &found)); found = (spelling){0}) {
        const char *rest = text;
        for (size_t i = 1; i < words && rest; i++)
            rest = take_word(rest, &found);
        fewest = least(fewest, count_slips(&wanted, &found));
    }
    return fewest <= wanted.length / 3 ? fewest : FAR_APART;
}

/* NULL if none is near. */
static const char *nearest_command(const prompt_language *language, const char *text, size_t *slips)
{
    const char *nearest = NULL;
    *slips = FAR_APART;
    for (size_t i = 0; language->command(i); i++) {
        size_t each = slips_from(language->command(i), text);
        if (each < *slips) {
            *slips = each;
            nearest = language->command(i);
        }
    }
    return nearest;
}

/* Any color counts, also one that the board lacks. */
static bool names_a_color(const char *text)
{
    mm_rules unused = {0};
    for (spelling name = {0}; (text = take_word(text, &name)); name = (spelling){0})
        if (mm_rules_set_colors(&unused, name.text, NULL) != MM_ERR_NAME)
            return true;
    return false;
}

static bool misspells_a_color(const mm_rules *rules, const char *text)
{
    for (uint32_t color = 0; mm_color_name(rules, color); color++)
        if (slips_from(mm_color_name(rules, color), text) == 1)
            return true;
    return false;
}

/* Whether the text reads as a string of symbols, and not as words. */
static bool looks_like_symbols(const prompt_language *language, const mm_rules *rules,
                               const char *text)
{
    if (strpbrk(text, "0123456789") || !strpbrk(text, "aeiouAEIOU"))
        return true;
    size_t letters = 0, capitals = 0, strangers = 0;
    for (uint32_t color; *text; text++) {
        if (!is_letter(*text))
            continue;
        letters++;
        capitals += isupper((unsigned char)*text) != 0;
        strangers += !strchr(language->letters, tolower((unsigned char)*text)) &&
                     mm_color_parse(rules, (char[]){*text, '\0'}, &color, NULL);
    }
    if (letters == rules->pegs) /* the right length makes up for more wrong letters */
        return capitals == letters || strangers <= letters / 2;
    return strangers <= 1 || strangers <= letters / 4;
}

static void say_neither(const prompt_language *language, const line *typed, const char *nearest,
                        mm_error *error)
{
    char shown[LONGEST_QUOTE + sizeof "\"\""] = "That";
    const char *start = skip_spaces(typed->text);
    size_t length = strlen(start);
    while (length > 0 && isspace((unsigned char)start[length - 1]))
        length--;
    if (length <= LONGEST_QUOTE && strcspn(start, "\t\r") >= length)
        snprintf(shown, sizeof shown, "\"%.*s\"", (int)length, start);
    snprintf(error->message, sizeof error->message, "%s is neither a command nor %s. %s %s%s",
             shown, language->move, nearest ? "Did you mean" : "A command is",
             nearest ? nearest : list_choices(language->command).text, nearest ? "?" : ".");
}

void explain_mistyping(const prompt_language *language, const mm_rules *rules, const line *typed,
                       mm_error *error)
{
    /* After any other refusal the line was a move that breaks a rule, or was not even text. */
    if (error->status != MM_ERR_COLOR && error->status != MM_ERR_FEEDBACK)
        return;
    const char *text = typed->text;
    size_t slips;
    const char *nearest = nearest_command(language, text, &slips);
    /* A color or a row's divider outweighs a slip: "blue" is one letter from "clue". */
    if (slips > 0 && (names_a_color(text) || strpbrk(text, ":=|")))
        return;
    if (!nearest && (misspells_a_color(rules, text) || looks_like_symbols(language, rules, text)))
        return;
    say_neither(language, typed, nearest, error);
}

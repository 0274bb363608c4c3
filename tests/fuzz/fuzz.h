/* What the fuzz targets share. Each checks properties, and aborts if one does not hold. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define MUST(condition)    \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))
#define SAME(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)

typedef struct input {
    const uint8_t *data;
    size_t size;
} input;

/* 0 once the input is used up. */
static inline uint8_t take(input *in)
{
    if (in->size == 0)
        return 0;
    in->size--;
    return *in->data++;
}

/* The first of these spell their own names, as GREY and RED. */
static inline void name_colors(mm_rules *rules, size_t first)
{
    static const char *const names[] = {"green",  "grey",  "yellow", "red",  "empty",  "blue",
                                        "black",  "white", "brown",  "pink", "purple", "orange",
                                        "indigo", "navy",  "khaki",  "lime"};
    char list[160];
    size_t length = 0;
    for (size_t i = 0; i < rules->colors; i++)
        length += (size_t)snprintf(list + length, sizeof list - length, "%s,",
                                   names[(first % 8 + i) % 16]);
    MUST(mm_rules_set_colors(rules, list, NULL) == MM_SUCCESS);
}

/* Three bytes choose valid rules; "340" is the classic game. The top bit of the first bars a
 * leading zero, and that of the second names the colors. */
static inline mm_rules take_rules(input *in)
{
    static const char *const alphabets[] = {"", "", "0123456789ABCDEF", "bwnoe1a2HIKTquxz"};
    uint8_t pegs = take(in), colors = take(in);
    mm_rules rules = {.pegs = 1 + pegs % 12U, .colors = 2 + colors % 16U % 15};
    uint8_t style = take(in);
    rules.flags = style & (rules.pegs <= rules.colors ? 3 : MM_RULE_HARD);
    rules.max_guesses = style >> 6 ? (style >> 5) : 0;
    if (colors >= 128)
        name_colors(&rules, colors >> 4);
    if (*alphabets[style >> 2 & 3])
        snprintf(rules.symbols, rules.colors + 1, "%s", alphabets[style >> 2 & 3]);
    if (pegs >= 128 && strchr(rules.symbols, '0'))
        rules.flags |= MM_RULE_NO_LEADING_ZERO;
    return rules;
}

/* The rest as a string of exactly its size, which the caller frees. */
static inline char *take_text(const input *in)
{
    char *text = calloc(1, in->size + 1);
    MUST(text);
    return memcpy(text, in->data, in->size);
}

/* Returns whether the call succeeded. */
static inline bool check_error(mm_status status, const mm_error *error, size_t size)
{
    size_t length = strlen(error->message);
    MUST(error->status == status && (size_t)error->offset + error->length <= size);
    MUST(status ? length > 0 && error->message[length - 1] == '.' : length == 0);
    MUST(mm_text_escape(error->message, NULL, 0) == length);
    return status == MM_SUCCESS;
}

#endif

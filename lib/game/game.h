/* What the rest of the library knows of the game. */
#ifndef MM_LIB_GAME_H
#define MM_LIB_GAME_H

#include <mastermind.h>

#include <stdarg.h>
#include <string.h>

/* Letters and digits, in ASCII alone whatever the locale. */

static inline bool mm_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char mm_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool mm_is_letter(char c)
{
    return mm_upper(c) >= 'A' && mm_upper(c) <= 'Z';
}

/* ---- status.c ---- */

/* Filling in an mm_error. Every function takes NULL for it, and returns the status. */

/* To GCC, plain "printf" means the system's own, which on Windows lacks %zu. */
#if defined(__clang__)
#define MM_PRINTF(string, first) __attribute__((format(printf, string, first)))
#elif defined(__GNUC__)
#define MM_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define MM_PRINTF(string, first)
#endif

void mm_describe(mm_error *error, mm_status status, const char *format, ...) MM_PRINTF(3, 4);
void mm_describe_status(mm_error *error, mm_status status);

/* A failure in words of its own. */
#define MM_FAIL(error, status, ...) (mm_describe(error, status, __VA_ARGS__), status)

/* A status in its standard words; MM_SUCCESS clears the error. */
static inline mm_status mm_report(mm_error *error, mm_status status)
{
    mm_describe_status(error, status);
    return status;
}

/* What a plain game reports in place of mm_report(), whose table of sentences would be a sixth of
 * its firmware. */
#define MM_ARGUMENT_SENTENCE "An argument is NULL or out of range."
#define MM_GAME_OVER_SENTENCE "The game is over."
static inline mm_status mm_succeed(mm_error *error)
{
    if (error)
        *error = (mm_error){.status = MM_SUCCESS};
    return MM_SUCCESS;
}

/* These add a place to a failure that was just described. */
static inline mm_status mm_blame_peg(mm_error *error, size_t peg, mm_status status)
{
    if (error && status) {
        error->offset = (uint32_t)peg;
        error->length = 1;
    }
    return status;
}

static inline mm_status mm_blame_row(mm_error *error, size_t index, mm_status status)
{
    if (error && status)
        error->line = (uint32_t)index + 1;
    return status;
}

static inline const char *mm_plural(size_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

/* ---- writer.c ---- */

/* Building text with snprintf's contract, but without printf, which on small systems is large and
 * may lack %zu and %llu. */

typedef struct mm_writer {
    char *buf;
    size_t size, length;
    bool refused; /* room was promised at NULL */
} mm_writer;

/* Leaves an empty string in the buffer. */
mm_writer mm_writer_open(char *buf, size_t size);
void mm_put(mm_writer *out, char c);
/* Knows %s, %c and %d as they stand, and %u, %x and %X with a width, a 0, and z or ll. Cast a
 * uint32_t to unsigned and a uint64_t to unsigned long long: their types differ between systems. */
void mm_write(mm_writer *out, const char *format, ...) MM_PRINTF(2, 3);
void mm_write_list(mm_writer *out, const char *format, va_list arguments) MM_PRINTF(2, 0);

/* ---- palette.c ---- */

/* The colors that have a name, and what each color of a board looks like.
 *
 * A hue is an entry of the palette, and a color is a place on a board. Rules choose their hues in
 * the first three reserved words. Rules that choose none have the start of the palette, or no hues
 * at all if they bring symbols. */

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
#define MM_HUE_WORDS 3
#define MM_HUE_FIELD(color, hue) (((uint32_t)(hue) + 1) << (color) % MM_HUES_PER_WORD * MM_HUE_BITS)

/* Nothing but these four touches the reserved words of rules. */
#define MM_FIRST_HUES(fields) .reserved = {fields} /* for an initializer */

static inline uint32_t mm_hue_word(const mm_rules *rules, uint32_t index)
{
    return rules->reserved[index];
}

static inline void mm_set_hue_words(mm_rules *rules, const uint32_t words[MM_HUE_WORDS])
{
    memcpy(rules->reserved, words, MM_HUE_WORDS * sizeof *words);
}

static inline bool mm_uses_spare_word(const mm_rules *rules)
{
    return rules->reserved[MM_HUE_WORDS] != 0;
}

static inline bool mm_chooses_hues(const mm_rules *rules)
{
    return mm_hue_word(rules, 0) || mm_hue_word(rules, 1) || mm_hue_word(rules, 2);
}

/* Sets the colors, their hues and their letters. The hues must be distinct. */
void mm_choose_hues(mm_rules *rules, const mm_hue_id *hues, uint32_t count);
/* Whether each color has chosen a hue of its own. Choices past the last color do not count. */
bool mm_hues_are_valid(const mm_rules *rules);
/* Fills the symbols with a letter for each of the chosen hues. */
void mm_derive_letters(mm_rules *rules);

/* Stands for the color "empty" on a board whose symbols have no names. */
#define MM_BLANK_SYMBOL '_'

/* The color "empty", or the number of colors if the board lacks it. */
uint32_t mm_empty_color(const mm_rules *rules);
/* Appends that color, and keeps the symbols of the others. */
void mm_add_empty_color(mm_rules *rules);

typedef struct mm_look {
    char symbol;
    const mm_hue *hue; /* NULL on a board whose symbols have no names, but for its blank */
} mm_look;

/* The rules must come from mm_rules_adopt(), and the color must be on their board. */
mm_look mm_look_of(const mm_rules *rules, uint32_t color);

/* A board's colors are all named, or none is. */
static inline bool mm_has_names(const mm_rules *rules)
{
    return mm_look_of(rules, 0).hue != NULL;
}

/* Whether both boards have the same symbols and hues. */
bool mm_same_colors(const mm_rules *a, const mm_rules *b);
/* Whether the board has the start of the palette, with its initials. */
bool mm_has_default_colors(const mm_rules *rules);

/* As mm_rules_terms(), for valid rules. */
const mm_terms *mm_terms_of(const mm_rules *rules);
/* Whether its symbols are digits, and have no names. */
bool mm_speaks_of_digits(const mm_rules *rules);

/* ---- rules.c ---- */

/* A row of the table of rules. Its texts lie within it, so that a plain game links none of them. */
typedef struct mm_rule {
    char name[24]; /* of its flag in mm-cli, and of its line in a saved game */
    char summary[56];
    uint32_t format; /* the first format of saved games that has that line */
    char bars[24];   /* what a guess may do and the secret may not, or "" */
} mm_rule;

/* The rule whose flag is bit `bit`, or NULL past the last. */
const mm_rule *mm_rule_at(size_t bit);

/* Copies the caller's rules, or the classic ones for NULL, if they are valid. */
mm_status mm_rules_adopt(const mm_rules *given, mm_rules *rules, mm_error *error);
/* How many codes valid rules allow as guesses. */
uint64_t mm_code_count(const mm_rules *rules);

/* Which codes may be the secret: those that have one of mm_secret_colors() at each peg, and no
 * repeat unless mm_secret_repeats(). Nothing else knows the rules that bar a secret. */

#define MM_BARS_REPEAT "repeat a color"
#define MM_BARS_ZERO "start with 0"
#define MM_BARS_BLANK "have an empty hole"

static inline bool mm_secret_repeats(const mm_rules *rules)
{
    return !(rules->flags & (MM_RULE_NO_REPEATS | MM_RULE_DISTINCT_SECRET));
}
/* A bit for each color that the secret may have: somewhere, and at one peg. */
uint32_t mm_secret_palette(const mm_rules *rules);
uint32_t mm_secret_colors(const mm_rules *rules, size_t peg);

/* ---- code.c ---- */

/* Which codes and feedback a board allows. The rules must be valid. */

mm_status mm_check_length(const mm_rules *rules, size_t length, mm_error *error);
/* Length and colors. */
mm_status mm_check_shape(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Length, colors and repeats. */
mm_status mm_check_code(const mm_rules *rules, const mm_code *code, mm_error *error);
/* The same, and all that bars a secret. */
mm_status mm_check_secret(const mm_rules *rules, const mm_code *code, mm_error *error);
/* Whether hard mode allows a valid guess after these rows. */
mm_status mm_check_hard(const mm_rules *rules, const mm_row *rows, size_t count,
                        const mm_code *guess, mm_error *error);
/* Whether any guess can get this feedback. */
mm_status mm_check_feedback(const mm_rules *rules, unsigned black, unsigned white, mm_error *error);

/* A valid code with the pegs past its length zeroed. */
mm_code mm_code_clean(const mm_code *code);

/* A valid code or feedback as text, by value, for use as an argument. */
typedef struct mm_word {
    char text[MM_MAX_PEGS + 1];
} mm_word;
mm_word mm_code_word(const mm_rules *rules, const mm_code *code);
mm_word mm_feedback_word(mm_feedback feedback);

/* Whether `secret` would have given the row its feedback. */
bool mm_row_fits(const mm_row *row, const mm_code *secret);
/* Whether the row shows at sight that the secret lacks the color. */
bool mm_row_excludes(const mm_row *row, uint32_t color);

/* ---- rng.c ---- */

/* The seeded generator, and drawing a secret. Seeds depend on every detail here: change none. */

/* SplitMix64. */
uint64_t mm_rng_next(uint64_t *state);
/* An unbiased mm_rng.below over a uint64_t state. */
uint32_t mm_rng_below(void *state, uint32_t bound);

mm_status mm_draw_code(const mm_rules *rules, const mm_rng *rng, mm_code *code);

/* ---- game.c ---- */

/* A game reaches the allocator only through these, so that a program which provides the memory of
 * its games links none. */
typedef struct mm_game_heap {
    bool (*grow)(mm_game *game); /* makes room for another row */
    void (*release)(mm_game *game);
} mm_game_heap;

struct mm_game {
    mm_rules rules;
    mm_code secret;
    mm_state state;
    bool seeded;
    uint64_t seed;
    uint32_t hints, undos;
    /* The clues that were told, a bit for each color: of the whole code, and then of each peg. Only
     * one of "in" and "out" is true of the secret, and of "settled" and "not at". */
    uint16_t clues[1 + MM_MAX_PEGS];
    mm_row *rows;
    size_t turns, capacity;
    const mm_game_heap *heap; /* NULL in the caller's memory */
};

/* These fill in a game that has its secret, but no room for rows yet. A failure spoils `fresh`. */
mm_status mm_game_deal(const mm_rules *rules, const mm_rng *rng, mm_game *fresh);
mm_status mm_game_deal_seeded(const mm_rules *rules, uint64_t seed, mm_game *fresh);

#endif

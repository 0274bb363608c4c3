/** @file
 * Rules, codes, scoring and the game. <mastermind.h> states the conventions. */
#ifndef MM_GAME_H
#define MM_GAME_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Rules ---- */

#define MM_MAX_PEGS 12
#define MM_MAX_COLORS 16
#define MM_MAX_GUESSES 10000 /**< a game without a limit is lost here */

#define MM_RULE_NO_REPEATS 1U /**< neither the secret nor a guess uses a color twice */
#define MM_RULE_HARD 2U       /**< every guess must be a possible secret, given the earlier rows */
#define MM_RULE_NO_LEADING_ZERO 4U /**< the secret does not start with 0; a guess may */
#define MM_RULE_DISTINCT_SECRET 8U /**< the secret uses no color twice; a guess may */
/** The board gains the color "empty" as its last, unless it has that one. The secret never has it,
 * and a guess may. In mm_game_rules(), `colors` counts it; your own rules need not. */
#define MM_RULE_BLANKS 16U

/** The name of one MM_RULE_* flag, such as "no-repeats", and what it means in a few words. The
 * flags are the lowest bits without a gap, and any other value gives NULL. */
MM_API const char *mm_rule_name(uint32_t flag);
MM_API const char *mm_rule_summary(uint32_t flag);

typedef struct mm_rules {
    uint32_t pegs, colors; /**< 1 to 12, and 2 to 16 */
    uint32_t max_guesses;  /**< 0: no limit */
    uint32_t flags;        /**< MM_RULE_* */
    /** One ASCII letter or digit per color, distinct in either case. "": the colors' initials. */
    char symbols[MM_MAX_COLORS + 1];
    uint32_t reserved[4]; /**< in use: the colors of a preset or mm_rules_set_colors(), or zeros */
} mm_rules;

/** Fills `rules` from "classic", "super", "bulls-and-cows" or "box". */
MM_API mm_status mm_rules_preset(const char *name, mm_rules *rules);
/** The name of preset `index`, or NULL past the last. */
MM_API const char *mm_preset_name(size_t index);
/** Chooses the colors by a list such as "red,green,blue,yellow", and sets `colors` and `symbols` to
 * match. Symbols that you write afterwards replace those letters, and the names stay. A refusal
 * lists all the names there are. */
MM_API mm_status mm_rules_set_colors(mm_rules *rules, const char *names, mm_error *error);
/** Says why the rules cannot be played, if they cannot. */
MM_API mm_status mm_rules_check(const mm_rules *rules, mm_error *error);
/** Whether both are valid and make the same game, however their colors were chosen. */
MM_API bool mm_rules_equal(const mm_rules *a, const mm_rules *b);

/** What follows from a board's rules. */
typedef struct mm_board_info {
    mm_rules given;  /**< the same rules, without the color that MM_RULE_BLANKS adds by itself */
    uint32_t colors; /**< with that color */
    uint64_t codes;  /**< that the rules allow as a first guess, apart from hard mode */
    bool digits;     /**< its pegs are spoken of as digits */
    uint32_t reserved[8];
} mm_board_info;

MM_API mm_status mm_rules_board(const mm_rules *rules, mm_board_info *board);

/** What players call the things on their board. Each noun takes an s in the plural. Only the
 * library makes these, so later releases may add fields. */
typedef struct mm_terms {
    const char *game;          /**< "Mastermind" or "Bulls and Cows" */
    const char *peg, *color;   /**< both are "digit" if the symbols are digits and have no names */
    const char *black, *white; /**< one key peg: "black peg" and "white peg", or "bull" and "cow" */
    const char *scoring;       /**< a sentence on what b and w mean */
} mm_terms;

/** The words that the library's own messages use, or NULL if the rules are not valid. */
MM_API const mm_terms *mm_rules_terms(const mm_rules *rules);

/** A color's symbol, or 0 if the board has no such color. */
MM_API char mm_color_symbol(const mm_rules *rules, uint32_t color);
/** A color's name in lower case, or NULL on a board that has only symbols. The color "empty" is an
 * open hole, and is best drawn as one. */
MM_API const char *mm_color_name(const mm_rules *rules, uint32_t color);
/** A color's paint, and an ink that is readable on it, as 0xRRGGBB. `ink` may be NULL. A color
 * without a name is unpainted: MM_ERR_NOT_FOUND. */
MM_API mm_status mm_color_rgb(const mm_rules *rules, uint32_t color, uint32_t *rgb, uint32_t *ink);

/* ---- Codes and feedback ---- */

/** A secret or a guess, as color indices. Pegs past `length` are ignored going in and zero coming
 * out. */
typedef struct mm_code {
    uint8_t length;
    uint8_t pegs[15];
} mm_code;

/** Black: pegs of the right color in the right place. White: further pegs of a right color. */
typedef struct mm_feedback {
    uint8_t black, white;
} mm_feedback;

typedef struct mm_row {
    mm_code guess;
    mm_feedback feedback;
} mm_row;

/** Scores two codes of one length. Allocates nothing. */
MM_API mm_status mm_score(const mm_code *secret, const mm_code *guess, mm_feedback *feedback);

/** Says why the rules do not allow a code as the secret, if they do not. */
MM_API mm_status mm_secret_check(const mm_rules *rules, const mm_code *secret, mm_error *error);

/* ---- Randomness ---- */

/** Your generator: below() returns a number in [0, bound). */
typedef struct mm_rng {
    uint32_t (*below)(void *user, uint32_t bound);
    void *user;
} mm_rng;

/** A fresh seed from the operating system. */
MM_API mm_status mm_random_seed(uint64_t *seed);
/** The secret of the game, and of the puzzle, with these rules and this seed. */
MM_API mm_status mm_seed_secret(const mm_rules *rules, uint64_t seed, mm_code *secret);

/* ---- The game ---- */

typedef struct mm_game mm_game;
typedef enum mm_state MM_ENUM_BASE { MM_PLAYING = 0, MM_WON = 1, MM_LOST = 2 } mm_state;

/** Each of these makes a game that you own and release with mm_game_destroy().
 *
 * mm_game_create() calls `rng` once per peg, left to right. The bound is the number of colors that
 * the secret may still have there, and the answer picks among them in order. `rng == NULL` plays a
 * seed from mm_random_seed(). One seed gives one secret on every platform and in every release. */
MM_API mm_status mm_game_create(const mm_rules *rules, const mm_rng *rng, mm_game **game);
MM_API mm_status mm_game_create_seeded(const mm_rules *rules, uint64_t seed, mm_game **game);
MM_API mm_status mm_game_create_with_secret(const mm_rules *rules, const mm_code *secret,
                                            mm_game **game);
MM_API mm_status mm_game_clone(const mm_game *original, mm_game **game);
MM_API void mm_game_destroy(mm_game *game);

/** The bytes for a game with room for `rows` rows, on every platform and in every release. */
#define MM_GAME_SIZE(rows) (192 + (rows) * sizeof(mm_row))

/** These make the same games in `size` bytes of your memory, at any alignment, and such a game
 * never allocates. `rng` may not be NULL. They keep `memory`, which you must not move or change
 * while you use the game. mm_game_destroy() does nothing to it, and is not needed.
 *
 * Too little room for the guess limit, or for one row, is MM_ERR_MEMORY. Without a limit, so is a
 * guess once the rows are full: the game goes on, and can be undone, saved or resigned. */
MM_API mm_status mm_game_init(const mm_rules *rules, const mm_rng *rng, void *memory, size_t size,
                              mm_game **game);
MM_API mm_status mm_game_init_seeded(const mm_rules *rules, uint64_t seed, void *memory,
                                     size_t size, mm_game **game);

/** Plays a guess and records its row. `feedback` may be NULL. A refused guess costs no turn. */
MM_API mm_status mm_game_guess(mm_game *game, const mm_code *guess, mm_feedback *feedback);
/** Says why mm_game_guess() would refuse a guess. */
MM_API mm_status mm_game_check(const mm_game *game, const mm_code *guess, mm_error *error);
/** Only scores: takes any code of the board's length and colors, in any state. */
MM_API mm_status mm_game_evaluate(const mm_game *game, const mm_code *guess, mm_feedback *feedback);
/** Takes back the last row (MM_ERR_NOT_FOUND if there is none). An ended game stays ended. */
MM_API mm_status mm_game_undo(mm_game *game);
/** Changes the secret while playing, to any legal one that fits the rows; one that does not is
 * MM_ERR_CONTRADICTION. The game then has no seed. */
MM_API mm_status mm_game_set_secret(mm_game *game, const mm_code *secret);
/** Ends the game as lost. */
MM_API mm_status mm_game_resign(mm_game *game);
/** Notes that the player was given help, for mm_game_hints(). */
MM_API mm_status mm_game_note_hint(mm_game *game);

MM_API mm_state mm_game_state(const mm_game *game);
/** Whether the game was lost by mm_game_resign(), and not by running out of guesses. */
MM_API bool mm_game_resigned(const mm_game *game);
/** The game's own copy of its rules, valid until it is destroyed. */
MM_API const mm_rules *mm_game_rules(const mm_game *game);
/** The number of rows on the board. */
MM_API size_t mm_game_turns(const mm_game *game);
MM_API mm_status mm_game_row(const mm_game *game, size_t index, mm_row *row);
/** Has bit c set if one row shows at sight that color c is not in the secret: a row without key
 * pegs that has it, or a row full of key pegs that lacks it. */
MM_API uint32_t mm_game_colors_out(const mm_game *game);
/** How often help and undo were used. */
MM_API size_t mm_game_hints(const mm_game *game);
MM_API size_t mm_game_undos(const mm_game *game);

/** Both answer only once the game is over. A game made from a secret or from your generator has no
 * seed: MM_ERR_NOT_FOUND. */
MM_API mm_status mm_game_secret(const mm_game *game, mm_code *secret);
MM_API mm_status mm_game_seed(const mm_game *game, uint64_t *seed);

#ifdef __cplusplus
}
#endif
#endif

/** @file
 * The version and errors. <mastermind.h> states the conventions. */
#ifndef MM_BASE_H
#define MM_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Only the build of a DLL defines MM_BUILDING_DLL. Programs need no dllimport to call functions, so
 * they use the same declarations for the DLL and for the static library. */
#if defined(_WIN32) && defined(MM_BUILDING_DLL)
#define MM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MM_API __attribute__((visibility("default")))
#else
#define MM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define MM_VERSION_MAJOR 1
#define MM_VERSION_MINOR 4
#define MM_VERSION_PATCH 0
#define MM_VERSION_STRING "1.4.0"

/** The version of the library that is running, which may be newer than this header. */
MM_API const char *mm_version(void);

/* A C++ enum without a base type holds only what fits the bits of its values: not always the one
 * past the last, or one from a later release. This base has the size that the enum has in C, which
 * is one byte on many microcontrollers. */
#if defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" {
enum mm_plain_enum {};
template <size_t> struct mm_enum_base {
    typedef int type;
};
template <> struct mm_enum_base<1> {
    typedef unsigned char type;
};
}
#define MM_ENUM_BASE : mm_enum_base<sizeof(mm_plain_enum)>::type
#else
#define MM_ENUM_BASE
#endif

/** Later releases may add values, so treat one that you do not know as a failure. */
typedef enum mm_status MM_ENUM_BASE {
    MM_SUCCESS = 0,
    MM_ERR_ARGUMENT = 1,       /**< a NULL, an unknown flag or a value out of range */
    MM_ERR_MEMORY = 2,         /**< an allocation failed */
    MM_ERR_RULES = 3,          /**< no game can be played by these rules */
    MM_ERR_NAME = 4,           /**< no preset, color, strategy or kernel has this name */
    MM_ERR_ENTROPY = 5,        /**< the operating system gave no random bytes */
    MM_ERR_RNG = 6,            /**< your generator answered at or above the bound */
    MM_ERR_LENGTH = 7,         /**< a code has too few or too many pegs */
    MM_ERR_COLOR = 8,          /**< a color is not on this board */
    MM_ERR_REPEAT = 9,         /**< a color is used twice where the rules forbid it */
    MM_ERR_HARD = 10,          /**< under MM_RULE_HARD, the guess cannot be the secret */
    MM_ERR_GAME_OVER = 11,     /**< the game has ended */
    MM_ERR_PLAYING = 12,       /**< this is told only once the game has ended */
    MM_ERR_NOT_FOUND = 13,     /**< there is no such row, seed, clue or other item */
    MM_ERR_TEXT = 14,          /**< the bytes are not UTF-8 text */
    MM_ERR_TOO_LONG = 15,      /**< too much text, or too many rows */
    MM_ERR_FEEDBACK = 16,      /**< feedback is missing or unreadable */
    MM_ERR_IMPOSSIBLE = 17,    /**< no guess can ever get this feedback */
    MM_ERR_NOT_SAVE = 18,      /**< the text is not a saved game */
    MM_ERR_BAD_SAVE = 19,      /**< the saved game is damaged or cut short */
    MM_ERR_NEWER_SAVE = 20,    /**< the saved game needs a later release */
    MM_ERR_CONTRADICTION = 21, /**< no secret fits all the rows */
    MM_ERR_TOO_LARGE = 22,     /**< the board is out of reach for this work */
    MM_ERR_NO_STRATEGY = 23,   /**< no strategy was found that wins within the guess limit */
    MM_ERR_CANCELLED = 24,     /**< your progress callback stopped the work */
    MM_ERR_LEADING_ZERO = 25,  /**< a secret starts with 0 under MM_RULE_NO_LEADING_ZERO */
    MM_ERR_BLANK = 26          /**< a secret has an empty hole under MM_RULE_BLANKS */
} mm_status;

/** A short name that never changes, such as "unknown-color". Never NULL. */
MM_API const char *mm_status_string(mm_status status);
/** A sentence for a call that fills no mm_error. Never NULL. */
MM_API const char *mm_status_message(mm_status status);

/** Why a call failed, in words for the player. */
typedef struct mm_error {
    mm_status status;
    /** Where the fault lies, or 0 for what does not apply.
     *
     * In a text: the line from 1, if there are many, and the offset and length in bytes.
     * In a code or a row: `offset` is the peg from 0, if `length` is 1, and `line` is the earlier
     * row that it breaks, from 1. Among several rows, `line` is the one at fault. */
    uint32_t line, offset, length;
    char message[240]; /**< one sentence of valid UTF-8, free of control characters */
} mm_error;

#ifdef __cplusplus
}
#endif
#endif

/** @file
 * Reading what people type, and writing what they see. <mastermind.h> states the conventions. */
#ifndef MM_TEXT_H
#define MM_TEXT_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MM_MAX_LINE 4096    /**< bytes in one code, feedback or row */
#define MM_MAX_TEXT 1048576 /**< bytes in a text of rows or a saved game */

/* ---- Reading ---- */

/** Checks that `size` bytes are a line that the parsers can take: UTF-8 of at most MM_MAX_LINE
 * bytes with no control characters but tab, CR and LF. The parsers check this too, but cannot see
 * past a NUL. */
MM_API mm_status mm_line_check(const char *text, size_t size, mm_error *error);

/** Reads a code such as "BWRG", "b, w, r, g", "black white red green", "1234" or emoji circles. */
MM_API mm_status mm_code_parse(const mm_rules *rules, const char *text, mm_code *code,
                               mm_error *error);
/** Reads one color, such as the key that was pressed: "r", "3" or "red". */
MM_API mm_status mm_color_parse(const mm_rules *rules, const char *text, uint32_t *color,
                                mm_error *error);
/** Reads feedback such as "bbw", "2b1w", "2,1", "2A1B", "2 bulls 1 cow", "+2 -1", "-", "none" or
 * "one digit is right and well placed". */
MM_API mm_status mm_feedback_parse(const mm_rules *rules, const char *text, mm_feedback *feedback,
                                   mm_error *error);
/** Reads a code and its feedback, such as "BBWW:bw", "BBWW,1,1", "3. BBWW -> bw" or a line of the
 * board. docs/typing.md lists all forms. */
MM_API mm_status mm_row_parse(const mm_rules *rules, const char *text, mm_row *row,
                              mm_error *error);
/** Reads what a player answers to a `proposed` guess: its feedback, or a whole row with another
 * guess. */
MM_API mm_status mm_answer_parse(const mm_rules *rules, const char *text, const mm_code *proposed,
                                 mm_row *row, mm_error *error);
/** Reads the rows in `size` bytes, passing over blank lines, '#' comments, and plain prose before
 * the first row and after the last. A line that could be a row, or change what one means, is
 * refused. A header such as "guess,black,white" gives the order of the columns.
 * `*count` is the number of rows, at most MM_MAX_GUESSES. The first `capacity` are stored in
 * `rows`, and their line numbers in `lines`. Either array may be NULL. */
MM_API mm_status mm_rows_parse(const mm_rules *rules, const char *text, size_t size, mm_row *rows,
                               uint32_t *lines, size_t capacity, size_t *count, mm_error *error);

/** A text of rows as it was understood. Only the library makes these, so later releases may add
 * fields. */
typedef struct mm_post {
    mm_rules rules;
    const mm_row *rows;
    const uint32_t *lines; /**< of each row, from 1 */
    size_t count;
    const uint32_t *skipped; /**< lines of prose: show them, as one may state a further condition */
    size_t skipped_count;
    /** A skipped line that could be a row or state the board, or 0. The one code that fits stands
     * either way, but a review of the rows would not. */
    uint32_t doubtful;
    bool is_inferred; /**< the board was chosen for guesses in digits: say which it is */
} mm_post;

/** Reads a text as mm_rows_parse() does, but passes over a doubtful line if the rows leave exactly
 * one code and none of them wins. So it needs the solver.
 *
 * Here `rules == NULL` leaves the board to the rows. Guesses in digits are on the board of 0 to 9,
 * and any other number than their length makes a line doubtful. They are colors of the classic
 * board only if they fit it, no line is doubtful, and the text speaks nowhere of digits, numbers,
 * bulls or cows. Release the result with mm_post_destroy(). */
MM_API mm_status mm_post_read(const mm_rules *rules, const char *text, size_t size, mm_post **post,
                              mm_error *error);
MM_API void mm_post_destroy(mm_post *post);

/* ---- Your own commands ---- */

/** What follows in `text` after the ASCII `words`, whatever their case and the spaces around them,
 * or NULL if it starts otherwise or goes on with the last word. So the result is "" if the line is
 * just these words, and `words` of "" finds a blank line. */
MM_API const char *mm_skip_words(const char *text, const char *words);
/** For a line that is neither a move nor one of `commands`, which end with NULL: whether it seems
 * meant as a command. If so, `*nearest` becomes the one that it misspells, or NULL. */
MM_API bool mm_meant_as_command(const mm_rules *rules, const char *text,
                                const char *const *commands, const char **nearest);

/* ---- Writing ---- */

/** "BWRG" */
MM_API size_t mm_code_format(const mm_rules *rules, const mm_code *code, char *buf, size_t size);
/** "bbw", or "-" for none. */
MM_API size_t mm_feedback_format(const mm_feedback *feedback, char *buf, size_t size);
/** "two digits are right, but only one is well placed", which mm_feedback_parse() reads back. */
MM_API size_t mm_feedback_describe(const mm_rules *rules, const mm_feedback *feedback, char *buf,
                                   size_t size);

#define MM_RENDER_COLOR 1U /**< adds ANSI colors and nothing else */

/** The board, one line per guess, oldest first: " 1 | B B W W | bw\n". */
MM_API size_t mm_game_render(const mm_game *game, unsigned flags, char *buf, size_t size);
/** The same for rows that belong to no game. */
MM_API size_t mm_rows_render(const mm_rules *rules, const mm_row *rows, size_t count,
                             unsigned flags, char *buf, size_t size);
/** One peg as it stands on the board. */
MM_API size_t mm_color_render(const mm_rules *rules, uint32_t color, unsigned flags, char *buf,
                              size_t size);
/** The nearest to 0xRRGGBB in the color cube of a terminal with 256 colors. It has every paint. */
MM_API uint8_t mm_terminal_color(uint32_t rgb);
/** Any text, made safe to show: control characters and invalid bytes become escapes like \x1B. */
MM_API size_t mm_text_escape(const char *text, char *buf, size_t size);

#ifdef __cplusplus
}
#endif
#endif

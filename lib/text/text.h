/* Reading and writing text. */
#ifndef MM_LIB_TEXT_H
#define MM_LIB_TEXT_H

#include "game/game.h"

/* ---- span.c ---- */

/* A piece of the caller's text, which starts at `origin`. */
typedef struct mm_span {
    const char *origin, *start, *end;
} mm_span;

static inline size_t mm_span_size(mm_span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool mm_span_has(mm_span span, char c)
{
    return memchr(span.start, c, mm_span_size(span)) != NULL;
}

/* The part of `span` from `start` to `end`. */
static inline mm_span mm_slice(mm_span span, const char *start, const char *end)
{
    return (mm_span){span.origin, start, end};
}

/* Gives an error that is already described its place in the text. */
static inline mm_status mm_place(mm_error *error, mm_span span, mm_status status)
{
    if (error && status) {
        error->offset = (uint32_t)(span.start - span.origin);
        error->length = (uint32_t)mm_span_size(span);
    }
    return status;
}

/* The first step of each one-line parser: checks its arguments and its text. */
mm_status mm_begin_line(const mm_rules *given, const char *text, const void *result,
                        mm_rules *rules, mm_span *line, mm_error *error);
/* Refuses a line that is too long, or has bytes that are not text. */
mm_status mm_require_text(mm_span line, mm_error *error);
/* Also refuses stars that do not mark bold text, since the readers pass over stars. */
mm_status mm_require_typed(mm_span line, mm_error *error);
/* Refuses a text that is too large, or UTF-16. */
mm_status mm_require_document(const char *text, size_t size, mm_error *error);

/* These take a piece off the front of `rest`, and are false when there is none. */
bool mm_take_line(mm_span *rest, mm_span *line);
/* Gives ASCII for its other forms: full-width letters and digits, keycaps, dashes, quotes and
 * spaces, and ':' for an arrow. The marks that ask for an emoji's picture go with it. */
bool mm_take_any_character(mm_span *rest, uint32_t *character);
/* As that, and quick for ASCII. */
static inline bool mm_take_character(mm_span *rest, uint32_t *character)
{
    const unsigned char *at = (const unsigned char *)rest->start;
    const size_t size = mm_span_size(*rest);
    if (size == 0 || at[0] < ' ' || at[0] >= 0x80 || (size > 1 && at[1] >= 0x80))
        return mm_take_any_character(rest, character);
    *character = at[0];
    rest->start++;
    return true;
}
/* One of the ASCII characters in `set`. */
bool mm_take_one_of(mm_span *rest, const char *set);

/* The bytes in the space character at `at`, or 0 if there is none. */
size_t mm_space_at(mm_span span, const char *at);
mm_span mm_trim(mm_span span);
/* Compares with an ASCII word in either case. */
bool mm_span_is(mm_span span, const char *word);

/* The start of a span, escaped and short enough for a message. */
typedef struct mm_excerpt {
    char text[48];
} mm_excerpt;
mm_excerpt mm_excerpt_of(mm_span span);

/* ---- tokens.c ---- */

/* What may lie between words. */
#define MM_GAP_SPACE 1U
#define MM_GAP_TAB 2U
#define MM_GAP_COMMA 4U /* or a semicolon */
#define MM_GAP_BAR 8U
#define MM_GAP_OPEN 16U /* a bracket */
#define MM_GAP_CLOSE 32U
#define MM_GAP_SLASH 64U
#define MM_GAP_DASH 128U
#define MM_ANY_GAP 255U
#define MM_GAP_EMPTY_CELL 256U /* two tabs, commas or bars */

/* Takes the gap of these `kinds` off the front, and says which it had. */
unsigned mm_take_gap(mm_span *rest, unsigned kinds);
/* A word is all that lies between two gaps. */
bool mm_take_word(mm_span *rest, mm_span *word);

/* Tokens are finer than words: "2b1w" has four, and a dash is one too. */
typedef enum mm_token_kind {
    MM_TOKEN_END,
    MM_TOKEN_NUMBER,
    MM_TOKEN_WORD,
    MM_TOKEN_DASH,
    MM_TOKEN_DIVIDER, /* a colon, an equals sign or an arrow */
    MM_TOKEN_SIGN     /* any other character */
} mm_token_kind;

typedef struct mm_token {
    mm_token_kind kind;
    unsigned gap; /* before it */
    mm_span span;
    size_t length;  /* in characters */
    uint32_t value; /* of a number, up to five digits, or the character of a sign */
    char text[16];  /* its start, in lower-case ASCII */
} mm_token;

mm_token mm_take_token(mm_span *rest);
mm_token mm_next_token(mm_span rest);
/* Counts no further than `most`. */
size_t mm_count_tokens(mm_span text, size_t most);
/* A `list` is lower-case words between spaces. */
bool mm_token_is(const mm_token *token, const char *list);
/* These leave `rest` alone if it starts otherwise. */
bool mm_take_token_of(mm_span *rest, const char *list);
bool mm_take_divider(mm_span *rest);
/* Whether the text is one number. */
bool mm_is_number(mm_span text);

/* The part that a word plays in feedback. The table in tokens.c has all the words of each. */
typedef enum mm_role {
    MM_MEANS_UNKNOWN,
    MM_MEANS_BLACK,     /* "black", "bull" */
    MM_MEANS_WHITE,     /* "white", "cow" */
    MM_MEANS_LETTER_A,  /* as in "2A1B" */
    MM_MEANS_LETTER_B,  /* misplaced beside an A, and otherwise black */
    MM_MEANS_MISPLACED, /* "misplaced", "elsewhere" */
    MM_MEANS_COUNT,     /* "2", "two", "none" */
    MM_MEANS_ALL,       /* "all", "both" */
    MM_MEANS_REST,      /* "others" */
    MM_MEANS_MORE,      /* "another" */
    MM_MEANS_ONLY,      /* "only", "exactly" */
    MM_MEANS_GOOD,      /* "right", "well" */
    MM_MEANS_BAD,       /* "wrong", "badly" */
    MM_MEANS_PLACE,     /* "placed", "position" */
    MM_MEANS_IN,        /* "in", "at" */
    MM_MEANS_OUT,       /* "out", as of place */
    MM_MEANS_NOT,       /* "not", "isn't" */
    MM_MEANS_BUT,       /* "but", "yet" */
    MM_MEANS_THEM,      /* "them", "which" */
    MM_MEANS_SINGULAR,  /* "is", "it" */
    MM_MEANS_THING,     /* "digit", "peg" */
    MM_MEANS_PART,      /* "part" */
    MM_MEANS_NOTHING    /* filler: "and", "the" */
} mm_role;

/* The ways to write a key peg: "black", "red", "bull", or a disc. */
enum { MM_BY_COLOR = 1, MM_BY_RED, MM_BY_WORD, MM_BY_DISC };

typedef struct mm_meaning {
    mm_role role;
    unsigned value; /* a count, or the way of a key peg */
} mm_meaning;

mm_meaning mm_meaning_of(const mm_token *token);
/* List `index` of the words that have a meaning, or NULL past the last. */
const char *mm_known_words(size_t index);

/* ---- color_names.c ---- */

/* The words and signs for hues. */

/* The hue that a whole word names, or NULL. */
const mm_hue *mm_hue_named(mm_span word);
/* The hue that one character depicts, such as a colored circle, or NULL. */
const mm_hue *mm_hue_depicted(uint32_t character);

/* mm_rules_set_colors() for checked text. */
mm_status mm_read_color_list(mm_span text, mm_rules *rules, mm_error *error);

/* ---- spelling.c ---- */

#define MM_FAR_APART SIZE_MAX

/* Takes the next run of letters, wherever it starts. */
bool mm_find_letters(mm_span *rest, mm_span *letters);
/* The fewest slips between the phrase and as many words anywhere in the text. More than one slip in
 * three letters makes it another word: MM_FAR_APART. */
size_t mm_slips_from(const char *phrase, mm_span text);

/* The name of a color of the board that the text has with one slip or cuts short, or NULL. */
const char *mm_misspelled_color(const mm_rules *rules, mm_span text);

/* The word of feedback that an unknown one has with a slip or two, or an empty span. */
mm_span mm_nearest_word(const mm_token *unknown);

/* Adds a sentence to a refusal if all of it fits, and returns the status. */
mm_status mm_add_sentence(mm_error *error, const char *format, ...) MM_PRINTF(2, 3);

/* These add a likely cause to a refusal, and leave other failures, and NULL, alone. */

/* For a `code` that was refused with MM_ERR_COLOR. */
void mm_advise_on_colors(const mm_rules *rules, mm_span code, mm_error *error);
/* For the `code` of a row that was refused with MM_ERR_LENGTH. */
void mm_advise_on_length(const mm_rules *rules, mm_span code, mm_error *error);

/* The readers below are for valid rules and checked text, and may spoil their result on failure. */

/* ---- read_code.c ---- */

typedef struct mm_pegs {
    mm_code code;        /* the first pegs, as many as the board has room for */
    size_t count, words; /* all the pegs of the text, and the words that they are written in */
    unsigned gaps;       /* between the words, spaces aside */
    bool even; /* all words have as many pegs of one kind, and the same gaps between them */
    bool has_dash_for_hole; /* the board has the color `empty`, and dashes do not join all pegs */
    bool known; /* if not: the first word at fault, and the character that is to blame */
    mm_span word, sign;
} mm_pegs;

/* Reads pegs however many they are, so that the caller can judge their number. */
mm_pegs mm_read_pegs(const mm_rules *rules, mm_span text);
mm_status mm_read_code(const mm_rules *rules, mm_span text, mm_code *code, mm_error *error);
mm_status mm_read_color(const mm_rules *rules, mm_span text, uint32_t *color, mm_error *error);
bool mm_is_peg(const mm_rules *rules, uint32_t sign);
bool mm_has_digit_symbols(const mm_rules *rules);

/* ---- read_feedback.c and sentence.c ---- */

/* Feedback as a text states it. */
typedef struct mm_said {
    unsigned black, white;
    bool understood;  /* it has a form of feedback, even if it is refused for what it says */
    bool in_words;    /* that form is a sentence */
    bool only_places; /* which tells nothing but how many are well placed */
    bool is_bare;     /* that form is two counts, with nothing to say which is which */
} mm_said;

/* `how` gets the form that it was written in, and may be NULL. */
mm_status mm_read_feedback(const mm_rules *rules, mm_span text, mm_feedback *feedback, mm_said *how,
                           mm_error *error);
mm_status mm_read_sentence(const mm_rules *rules, mm_span text, mm_said *said, mm_error *error);
mm_status mm_refuse_as_no_feedback(mm_span text, mm_span fault, mm_error *error);
/* Refuses a text that could mean either. */
mm_status mm_refuse_twofold(mm_span text, mm_said one, mm_said other, mm_error *error);

/* Whether a column's name is one kind of key peg. */
bool mm_names_key_peg(mm_span name);
/* Whether two such names are both kinds, and in which order. */
bool mm_names_key_pegs(mm_span first, mm_span second, bool *white_first);

/* ---- labels.c ---- */

/* The number or letter of a row. */
typedef struct mm_label {
    mm_token token; /* its kind is MM_TOKEN_END if there is none */
    bool marked;    /* as by the period of "3." */
    bool has_hash;  /* as in "#3" */
    unsigned gap;   /* the MM_GAP_* bits after it */
} mm_label;

/* Takes a label off the front. Without one it is false, and may still have moved `rest`. */
bool mm_take_label(const mm_rules *rules, mm_span *rest, mm_label *label);
/* "Clue:", "2nd try", "Enter your guess:", "Third:" */
bool mm_take_label_words(mm_span *rest);
bool mm_take_bullet(mm_span *rest);
/* What a text is that could stand before a label's number: empty, a word like "Guess", or neither.
 */
typedef enum mm_label_kind { MM_LABEL_NOTHING, MM_LABEL_WORD, MM_NO_LABEL } mm_label_kind;
mm_label_kind mm_label_kind_of(mm_span text);
/* What is left after a bullet and a label, such as "- Clue 2:". */
mm_span mm_after_label(const mm_rules *rules, mm_span text);
/* Whether the text is just a label. */
bool mm_is_heading(const mm_rules *rules, mm_span text);

/* ---- read_row.c ---- */

/* What the earlier rows of a text have shown about its form. */
typedef struct mm_row_form {
    size_t rows;
    size_t bare_labels;      /* rows with a plain number before them */
    uint32_t last_label;     /* the number of the latest of those */
    bool has_peg_like_label; /* a row starts with a peg that looks like a label */
    bool has_one_row;        /* the text has no other row to compare with */
    bool clue_first;         /* feedback in words stands before its guess */
} mm_row_form;

#define MM_MOST_ROW_TOKENS 80 /* a longer line is not searched for a clue */

typedef struct mm_row_read {
    mm_row row;
    mm_said said;
    bool is_half;   /* its first line has only the guess, or only the clue that comes first */
    bool has_guess; /* a guess was read, even if the row is refused */
    bool is_in_digits;
    bool is_divided; /* it has a divider, a label or two lines, as prose has not by chance */
    uint64_t shape;  /* rows that look alike have a bit in common */
} mm_row_read;

/* These take unchecked text. */

/* Reads the row that starts on `line`, and takes a second half off the `rest`. A failure may spoil
 * that and the form. */
mm_status mm_take_row(const mm_rules *rules, mm_span line, mm_span *rest, mm_row_form *form,
                      mm_row_read *found, mm_error *error);
/* A row on one line, with no others around it. */
mm_status mm_read_lone_row(const mm_rules *rules, mm_span text, mm_row *row, mm_error *error);
bool mm_reads_as_row(const mm_rules *rules, mm_span line);

/* ---- prose.c: questions about a line that is no row ---- */

/* The trimmed line without a comment at its end, or without the #s at its start. */
mm_span mm_without_comment(mm_span line);
mm_span mm_without_hashes(mm_span line);
bool mm_is_comment(mm_span line);
/* Spaces, a row of empty cells, or the rule under a header. */
bool mm_is_blank(mm_span line);
/* A blank line, a spreadsheet's "sep=;", or the "```csv" of Markdown. */
bool mm_says_nothing(mm_span line);

/* Whether it starts with "and", "+" or the like, and so may go on with the row above. */
bool mm_starts_with_joint(mm_span line);
bool mm_starts_like_feedback(const mm_rules *rules, mm_span line);
/* As "while a second is misplaced" does. */
bool mm_tells_of_further_peg(const mm_rules *rules, mm_span line);
bool mm_speaks_of_feedback(mm_span line);
/* Whether the first kind of key peg that it names is white, and it names black too. */
bool mm_names_white_first(mm_span line);

/* Whether a whole guess stands anywhere in the line. */
bool mm_has_guess(const mm_rules *rules, mm_span line);
/* Whether it starts with a guess, or with what may be a mistyped one. */
bool mm_starts_with_near_guess(const mm_rules *rules, mm_span line);
/* Either of those two, or it is feedback by itself. */
bool mm_could_be_row(const mm_rules *rules, mm_span line);

/* Whether it has a number other than the code's `length`. */
bool mm_has_other_number(mm_span line, uint32_t length);
/* Whether it speaks of digits, numbers, bulls or cows. */
bool mm_tells_of_digits(mm_span text);

/* ---- survey.c ---- */

/* What must be known of a text before its rows can be read. */
typedef struct mm_reading_plan {
    mm_rules rules;
    bool clue_first;
} mm_reading_plan;

typedef struct mm_survey {
    mm_reading_plan classic, digits; /* the second is the best of the boards of 0 to 9 */
    bool is_classic;       /* at least as many lines are rows on the classic board as in digits */
    uint32_t rival_length; /* another number of digits that makes as many rows, or 0 */
} mm_survey;

mm_survey mm_survey_boards(mm_span text);
bool mm_has_clues_first(const mm_rules *rules, mm_span text);

/* ---- read_rows.c ---- */

#define MM_MOST_PROSE 1000 /* lines */

/* What a text of rows holds. The first `capacity` rows are stored, in those arrays that are given.
 */
typedef struct mm_rows_read {
    mm_row *rows;
    uint32_t *lines, *skipped;
    size_t capacity, count, skipped_count;
    bool has_letters; /* some guess is not written in digits */

    /* Lines in doubt, which the caller must refuse or prove harmless. */
    mm_error doubt; /* the refusal to give for a line that may or may not be a row */
    bool has_odd_first, has_odd_last; /* that row is unlike the others, and may be prose */
    mm_span other_number;             /* a line whose number could state another board, or zeros */
} mm_rows_read;

/* For a text that is not too large. A failure may spoil the arrays. `error` is not NULL. */
mm_status mm_read_rows(const mm_reading_plan *plan, mm_span text, mm_rows_read *read,
                       mm_error *error);
/* Gives a failure the line of its place in the text. */
mm_status mm_find_line(mm_span text, mm_error *error);

/* ---- table.c ---- */

/* Columns count from 1, and 0 is none. */
typedef struct mm_table {
    char separator; /* ' ' stands for any run of spaces */
    bool is_markdown;
    size_t columns, named;           /* `named` is the last that has a name */
    size_t guess[MM_MAX_PEGS], pegs; /* a column for each peg; with no pegs, one for all */
    size_t black, white;
    size_t feedback;    /* in place of black and white */
    bool may_be_points; /* the feedback's column is named "score" */
} mm_table;

/* Takes a header off the front: a line that names the guess and all of its feedback. */
bool mm_read_header(mm_span *rest, mm_table *table);
/* Whether the line has cells, and they name the guess or both key pegs. */
bool mm_is_meant_as_header(mm_span line);
/* Whether the line could be an unknown header above this row. */
bool mm_could_head(mm_span line, mm_span row);
/* Whether the line is a rule, as under a header. */
bool mm_is_rule(mm_span line);

/* A line below the header. Quotes may carry it over several lines of the text. */
typedef struct mm_table_line {
    mm_row_read read;
    bool is_played;   /* false: its guess and feedback are empty, as in a form not yet filled */
    bool fills_table; /* it has about as many cells as the header */
    bool spans_lines; /* a quoted cell has a line break, or is never closed */
} mm_table_line;

/* Takes such a line off the front. Only the cells that are used need be text. */
mm_status mm_read_table_line(const mm_rules *rules, const mm_table *table, mm_span *rest,
                             mm_table_line *found, mm_error *error);

/* ---- render.c ---- */

/* A valid code and valid feedback, as on the board. */
void mm_put_code(mm_writer *out, const mm_rules *rules, const mm_code *code, unsigned flags);
void mm_put_feedback(mm_writer *out, const mm_rules *rules, mm_feedback feedback, unsigned flags);
/* The same within a sentence: "1 bull 2 cows" in Bulls and Cows. It can be typed back in. */
void mm_say_feedback(mm_writer *out, const mm_rules *rules, mm_feedback feedback, unsigned flags);
/* What comes before item `index` of `count`: nothing, a comma, or the `last` joint. */
const char *mm_joint(size_t index, size_t count, const char *last);
/* "no", "one" and so on, up to MM_MAX_PEGS. */
const char *mm_numeral(unsigned count);
/* "first" for peg 0, and so on. */
const char *mm_ordinal(unsigned peg);
/* A code as people see it, on the board and in sentences. */
mm_word mm_shown_word(const mm_rules *rules, const mm_code *code);
/* Its name, or else its symbol. */
void mm_put_color(mm_writer *out, const mm_rules *rules, unsigned color);

/* ---- save.c ---- */

/* What saving and loading agree on. Stored files depend on every detail here: change none. */

#define MM_SAVE_TITLE "libmastermind saved game"
#define MM_FORMAT_WITH_NAMES 2
#define MM_FORMAT_WITH_CLUES 4

/* The format that is written, which is the first to have every line. */
uint32_t mm_save_format(void);

/* Scrambles all 64 bits, one to one, and back. */
uint64_t mm_veil(uint64_t plain);
uint64_t mm_unveil(uint64_t veiled);

/* "playing", "won" or "lost". */
const char *mm_state_word(mm_state state);

#endif

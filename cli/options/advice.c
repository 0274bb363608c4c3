/* The flag that would make a refused text right, going by the part of it that is at fault. */
#include "options/options.h"

#define ALL_SYMBOLS ALL_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* How many characters of a text are among these symbols, in either case. */
static uint32_t count_among(const char *text, const char *symbols)
{
    uint32_t count = 0;
    for (; *text; text++)
        count += strchr(symbols, *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text) ||
                 strchr(symbols, *text);
    return count;
}

/* If a word is a color of the board or a whole code in its symbols: the colors up to its highest.
 */
static uint32_t colors_used(mm_rules board, const char *word)
{
    mm_code code = {0};
    uint32_t highest = 0;
    if (mm_color_parse(&board, word, &highest, NULL) && mm_code_parse(&board, word, &code, NULL))
        return 0;
    for (size_t peg = 0; peg < code.length; peg++)
        highest = code.pegs[peg] > highest ? code.pegs[peg] : highest;
    return highest + 1;
}

static phrase advice_on_word(const mm_rules *rules, const char *word)
{
    const size_t length = strlen(word);
    if (strspn(word, ALL_DIGITS) == length && length <= MM_MAX_PEGS)
        return phrase_of("A board of the digits 0 to 9 is --digits %s.",
                         length > 1 ? phrase_of("%zu", length).text : "N");
    mm_rules named = {.pegs = 1}, blanks = *rules;
    const bool is_name = !mm_rules_set_colors(&named, phrase_of("%s,empty", word).text, NULL);
    blanks.flags = MM_RULE_BLANKS;
    blanks.pegs = is_name ? 1 : rules->pegs; /* "pink" is not four pegs */
    const uint32_t colors = colors_used((mm_rules){blanks.pegs, .colors = MM_MAX_COLORS}, word);
    if (colors > rules->colors && colors_have_names(rules) && !colors_are_chosen(rules))
        return phrase_of("To have it, use --colors %u.", colors);
    if (colors_used(blanks, word) > rules->colors)
        return phrase_of("To leave holes empty, use --blanks.");
    mm_rules_set_colors(&named, "black,white,red,blue,orange,yellow,green,purple,brown", NULL);
    const bool is_picture = count_among(word, ALL_SYMBOLS) == 0 &&
                            mm_color_parse(&named, word, &(uint32_t){0}, NULL) != MM_ERR_COLOR;
    if (is_name || is_picture)
        return phrase_of("To have it, give --colors the names of all the colors.");
    const bool is_foreign = 2 * count_among(word, symbols_of(rules).text) < rules->pegs;
    if (is_foreign && length == rules->pegs && count_among(word, ALL_SYMBOLS) == length)
        return phrase_of("A board with other symbols needs --symbols.");
    return (phrase){""};
}

static phrase advice_on_length(mm_rules board, const char *guess)
{
    const bool is_lock = !strcmp(board.symbols, ALL_DIGITS) && !(board.flags & MM_RULE_NO_REPEATS);
    const uint32_t usual = board.pegs;
    board.pegs = count_among(guess, ALL_SYMBOLS);
    if (board.pegs == usual || mm_code_parse(&board, guess, &(mm_code){0}, NULL))
        return (phrase){""};
    return phrase_of("A board for that is --%s %u.", is_lock ? "digits" : "pegs", board.pegs);
}

static void add_if_it_fits(phrase advice, mm_error *error)
{
    const size_t used = strlen(error->message), room = sizeof error->message - used;
    if (*advice.text && strlen(advice.text) + 1 < room)
        snprintf(error->message + used, room, " %s", advice.text);
}

void add_advice(const mm_rules *rules, const char *text, mm_error *error)
{
    const phrase fault = phrase_of("%.*s", (int)error->length, text + error->offset);
    const mm_rules given = board_of(rules).given;
    phrase advice = {""};
    if (error->status == MM_ERR_COLOR && *fault.text) {
        advice = advice_on_word(&given, fault.text);
    } else if (error->status == MM_ERR_LENGTH) {
        advice = advice_on_length(*rules, fault.text);
    } else if (error->status == MM_ERR_REPEAT) {
        mm_rules freer = *rules;
        freer.flags = (rules->flags ^ MM_RULE_NO_REPEATS) | MM_RULE_DISTINCT_SECRET;
        advice = phrase_of("If only the secret has none, use%s.", rule_flags(&freer).text);
    }
    add_if_it_fits(advice, error);
}

/* How many codes a post leaves on a board. It is 0 if it is refused there. */
static uint64_t codes_left(const buffer *text, uint32_t digits, uint32_t flags)
{
    const mm_rules rules = {digits, 10, .flags = flags, .symbols = ALL_DIGITS};
    mm_post *post;
    mm_solver *solver = NULL;
    uint64_t count = 0;
    if (!mm_post_read(&rules, text->text, text->size, &post, NULL) &&
        !mm_solver_create(&rules, &solver) &&
        !mm_solver_set_rows(solver, post->rows, post->count, NULL))
        mm_solver_count(solver, &count, NULL, NULL);
    mm_solver_destroy(solver);
    mm_post_destroy(post);
    return count;
}

void advise_on_digits(const buffer *post, mm_error *error)
{
    for (uint32_t digits = 2; digits <= MM_MAX_PEGS; digits++) {
        const bool is_read = codes_left(post, digits, 0) > 0;
        if (codes_left(post, digits, MM_RULE_NO_REPEATS) == 1)
            add_if_it_fits(phrase_of("If no digit repeats, use --digits %u --no-repeats.", digits),
                           error);
        else if (is_read)
            add_if_it_fits(
                phrase_of("For 0 to 9, use --digits %u; for others, --pegs and --symbols.", digits),
                error);
    }
}

/* In a game, a wrong length, a repeat or a stray letter is a slip, and no sign of another board. */
mm_status parse_code(const mm_rules *rules, const char *text, mm_code *code, mm_error *error)
{
    if (mm_code_parse(rules, text, code, error) == MM_ERR_COLOR && strlen(text) > 1)
        add_advice(rules, text, error);
    return error->status;
}

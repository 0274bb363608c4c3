/* Loading a saved game: a title, a head of lines that are found by their keys, and the moves. The
 * first failure sticks, and later steps do nothing. */
#include "text/text.h"

#define MOST_HEAD_LINES 48 /* more than there are keys, even with a rule for every bit */

typedef struct save_line {
    mm_span whole, key, value; /* empty at the end of the text */
    uint32_t number;
    bool taken;
} save_line;

typedef struct loader {
    mm_span rest;
    save_line head[MOST_HEAD_LINES];
    size_t head_lines;
    save_line moves;     /* the first line after the head, and then each later one */
    const save_line *at; /* the line that is being read */
    uint32_t format;
    mm_error error;
} loader;

/* Blames the current line for what was just put into `error`, if that is a failure. */
static bool blame(loader *l)
{
    if (l->error.status && !l->error.line) {
        l->error.line = l->at->number;
        if (!l->error.length)
            mm_place(&l->error, l->at->whole, l->error.status);
    }
    return l->error.status;
}

#define REFUSE(l, ...) (mm_describe(&(l)->error, MM_ERR_BAD_SAVE, __VA_ARGS__), blame(l))

/* ---- Lines ---- */

/* Cuts a text at its first space. */
static void split_at_space(mm_span text, mm_span *first, mm_span *rest)
{
    const char *space = text.start;
    while (space < text.end && !mm_space_at(text, space))
        space++;
    *first = mm_slice(text, text.start, space);
    *rest = mm_trim(mm_slice(text, space, text.end));
}

static void next_line(loader *l)
{
    mm_span line = mm_slice(l->rest, l->rest.end, l->rest.end);
    for (bool more = true; more && line.start == line.end; line = mm_trim(line)) {
        more = mm_take_line(&l->rest, &line);
        l->moves.number++;
    }
    l->moves.whole = line;
    split_at_space(line, &l->moves.key, &l->moves.value);
    l->at = &l->moves;
}

/* Whether the current line of the moves has this key. */
static bool expect(loader *l, const char *key)
{
    if (mm_span_size(l->moves.whole) == 0)
        REFUSE(l, "The saved game is cut short: its \"%s\" line is missing.", key);
    else if (!mm_span_is(l->moves.key, key))
        REFUSE(l, "Expected the \"%s\" line, but found \"%s\".", key,
               mm_excerpt_of(l->moves.whole).text);
    return !blame(l);
}

static void gather_head(loader *l)
{
    while (!blame(l) && l->head_lines < MOST_HEAD_LINES) {
        next_line(l);
        const mm_span key = l->moves.key;
        if (!mm_span_size(key) || mm_span_is(key, "row") || mm_span_is(key, "state") ||
            mm_span_is(key, "end"))
            return;
        l->head[l->head_lines++] = l->moves;
    }
}

/* Makes the line of the head with this key the current one. */
static bool find_line(loader *l, const char *key)
{
    if (blame(l))
        return false;
    for (save_line *line = l->head; line < l->head + l->head_lines; line++) {
        if (mm_span_is(line->key, key)) {
            line->taken = true;
            l->at = line;
            return true;
        }
    }
    l->at = &l->moves;
    return expect(l, key);
}

static void refuse_spare_lines(loader *l)
{
    for (size_t i = 0; i < l->head_lines && !blame(l); i++) {
        l->at = &l->head[i];
        if (!l->at->taken)
            REFUSE(l, "The line \"%s\" is repeated, or is not part of a saved game.",
                   mm_excerpt_of(l->at->whole).text);
    }
}

/* ---- Values ---- */

static bool read_whole_number(mm_span text, uint32_t *number)
{
    uint64_t value = 0;
    const char *at = text.start;
    for (; at < text.end && mm_is_digit(*at) && value <= UINT32_MAX; at++)
        value = value * 10 + (unsigned)(*at - '0');
    *number = (uint32_t)value;
    return at > text.start && at == text.end && value <= UINT32_MAX;
}

static void load_number(loader *l, const char *key, uint32_t *number)
{
    if (find_line(l, key) && !read_whole_number(l->at->value, number))
        REFUSE(l, "\"%s\" needs a whole number, not \"%s\".", key,
               mm_excerpt_of(l->at->value).text);
}

static bool load_yes(loader *l, const char *key)
{
    if (!find_line(l, key) || mm_span_is(l->at->value, "no"))
        return false;
    if (!mm_span_is(l->at->value, "yes"))
        REFUSE(l, "\"%s\" needs yes or no, not \"%s\".", key, mm_excerpt_of(l->at->value).text);
    return true;
}

/* Whether the line is there, with more than the dash that stands for nothing. */
static bool has_value(loader *l, const char *key)
{
    return find_line(l, key) && !mm_span_is(l->at->value, "-");
}

static uint64_t veiled_value(loader *l)
{
    static const char digits[] = "0123456789ABCDEF";
    const mm_span value = l->at->value;
    uint64_t bits = 0;
    bool valid = mm_span_size(value) == 16;
    for (const char *at = value.start; valid && at < value.end; at++) {
        const char *digit = *at ? strchr(digits, mm_upper(*at)) : NULL;
        valid = digit;
        bits = bits << 4 | (uint64_t)(digit ? digit - digits : 0);
    }
    if (!valid)
        REFUSE(l, "Expected 16 hexadecimal digits, not \"%s\".", mm_excerpt_of(value).text);
    return mm_unveil(bits);
}

/* ---- The parts of the game ---- */

static bool goes_on_with(mm_span *rest, const char *wanted)
{
    mm_span word;
    return mm_take_word(rest, &word) && mm_span_is(word, wanted);
}

static void load_title(loader *l)
{
    next_line(l);
    mm_span rest = l->moves.whole;
    if (!goes_on_with(&rest, "libmastermind"))
        mm_describe(&l->error, MM_ERR_NOT_SAVE,
                    "This is not a saved game, which starts with \"" MM_SAVE_TITLE "\".");
    else if (!goes_on_with(&rest, "saved") || !goes_on_with(&rest, "game") ||
             !read_whole_number(mm_trim(rest), &l->format) || !l->format)
        REFUSE(l, "The first line needs \"" MM_SAVE_TITLE "\" and a version, like 1.");
    else if (l->format > mm_save_format())
        mm_describe(&l->error, MM_ERR_NEWER_SAVE,
                    "This saved game has the newer version %u, and this release reads up to %u.",
                    (unsigned)l->format, (unsigned)mm_save_format());
}

/* Due after each line, so that a failure has the line that causes it. */
static void check_rules_so_far(loader *l, const mm_rules *rules)
{
    if (!l->error.status)
        mm_rules_check(rules, &l->error);
}

static void load_colors(loader *l, mm_rules *rules)
{
    load_number(l, "colors", &rules->colors);
    check_rules_so_far(l, rules);
    const unsigned colors = rules->colors;
    if (l->format >= MM_FORMAT_WITH_NAMES && has_value(l, "names") &&
        !mm_require_text(l->at->whole, &l->error) &&
        !mm_read_color_list(l->at->value, rules, &l->error) && rules->colors != colors)
        REFUSE(l, "%u colors need as many names, not %u.", colors, (unsigned)rules->colors);
    if (!has_value(l, "symbols"))
        return;
    if (mm_span_size(l->at->value) != colors || mm_span_has(l->at->value, '\0'))
        REFUSE(l, "%u colors need as many symbols, or - for their initials.", colors);
    else
        memcpy(rules->symbols, l->at->value.start, colors);
    check_rules_so_far(l, rules);
}

static void load_rules(loader *l, mm_rules *rules)
{
    *rules = (mm_rules){.colors = 2};
    load_number(l, "pegs", &rules->pegs);
    check_rules_so_far(l, rules);
    load_colors(l, rules);
    load_number(l, "guesses", &rules->max_guesses);
    check_rules_so_far(l, rules);
    for (size_t bit = 0; mm_rule_at(bit); bit++) {
        if (l->format >= mm_rule_at(bit)->format && load_yes(l, mm_rule_at(bit)->name))
            rules->flags |= 1U << bit;
        check_rules_so_far(l, rules);
    }
}

static mm_game *load_secret(loader *l, const mm_rules *rules)
{
    const bool seeded = has_value(l, "seed");
    const uint64_t seed = seeded ? veiled_value(l) : 0;
    uint64_t bits = find_line(l, "secret") ? veiled_value(l) ^ seed << 48 : 0;
    if (blame(l))
        return NULL;
    mm_code secret = {.length = (uint8_t)rules->pegs};
    for (size_t i = rules->pegs; i-- > 0; bits >>= 4)
        secret.pegs[i] = bits & 15;
    mm_game *game;
    mm_status status = seeded ? mm_game_create_seeded(rules, seed, &game)
                              : mm_game_create_with_secret(rules, &secret, &game);
    if (status == MM_ERR_MEMORY)
        mm_report(&l->error, status);
    else if (status || bits || memcmp(&game->secret, &secret, sizeof secret) != 0)
        REFUSE(l, "The secret is damaged, or has a color or length that the rules%s do not give.",
               seeded ? " and the seed" : "");
    return game;
}

static void load_clues(loader *l, mm_game *game)
{
    if (l->format < MM_FORMAT_WITH_CLUES || !find_line(l, "clues"))
        return;
    mm_span rest = l->at->value, word;
    bool valid = true;
    for (size_t i = 0; valid && i <= game->rules.pegs; i++) {
        uint32_t colors = 0;
        split_at_space(rest, &word, &rest);
        valid = read_whole_number(word, &colors) && colors >> game->rules.colors == 0;
        game->clues[i] = (uint16_t)colors;
    }
    if (!valid || mm_span_size(rest))
        REFUSE(l, "\"clues\" needs %u numbers below %u.", (unsigned)game->rules.pegs + 1,
               1U << game->rules.colors);
}

/* Plays the current line's row, through the checks of a live game. */
static void replay_row(loader *l, mm_game *game)
{
    mm_span guess, feedback;
    mm_row row;
    split_at_space(l->moves.value, &guess, &feedback);
    if (game->state == MM_WON)
        REFUSE(l, "There is a row after the win.");
    else if (game->state == MM_LOST)
        REFUSE(l, "There are more rows than the limit of %zu.", game->turns);
    else if (mm_require_text(l->moves.whole, &l->error) ||
             mm_read_code(&game->rules, guess, &row.guess, &l->error) ||
             mm_read_feedback(&game->rules, feedback, &row.feedback, NULL, &l->error))
        blame(l);
    else if (!mm_row_fits(&row, &game->secret))
        REFUSE(l, "This row's feedback is not the one that the secret gives.");
    else if (mm_game_check(game, &row.guess, &l->error))
        l->error.line = l->error.length = 0; /* they told of the board, not of the text */
    else
        mm_report(&l->error, mm_game_guess(game, &row.guess, NULL));
}

static void load_moves(loader *l, mm_game *game)
{
    for (l->at = &l->moves; !blame(l) && mm_span_is(l->moves.key, "row"); next_line(l)) {
        replay_row(l, game);
        blame(l);
    }
    if (blame(l) || !expect(l, "state"))
        return;
    if (mm_span_is(l->moves.value, mm_state_word(MM_LOST)))
        mm_game_resign(game);
    if (!mm_span_is(l->moves.value, mm_state_word(game->state))) {
        REFUSE(l, "The state is \"%s\", but by its rows the game is %s.",
               mm_excerpt_of(l->moves.value).text,
               game->state ? mm_state_word(game->state) : "not over");
        return;
    }
    next_line(l);
    if (!expect(l, "end"))
        return;
    if (mm_span_size(l->moves.value) == 0)
        next_line(l);
    if (mm_span_size(l->moves.whole) > 0)
        REFUSE(l, "There is text after the end of the saved game.");
}

mm_status mm_game_load(const char *text, size_t size, mm_game **game, mm_error *error)
{
    if (!game)
        return mm_report(error, MM_ERR_ARGUMENT);
    *game = NULL;
    mm_status status = mm_require_document(text, size, error);
    if (status)
        return status;
    loader l = {.rest = {text, text, text + size}};
    mm_rules rules;
    load_title(&l);
    gather_head(&l);
    load_rules(&l, &rules);
    mm_game *loaded = load_secret(&l, &rules);
    if (loaded) {
        load_number(&l, "hints", &loaded->hints);
        load_number(&l, "undos", &loaded->undos);
        load_clues(&l, loaded);
        refuse_spare_lines(&l);
        load_moves(&l, loaded);
    }
    if (blame(&l))
        mm_game_destroy(loaded);
    else
        *game = loaded;
    if (error)
        *error = l.error;
    return l.error.status;
}

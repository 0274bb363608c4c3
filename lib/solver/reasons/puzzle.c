/* Making a puzzle: rows that one secret alone fits.
 *
 * Rows are drawn until the secret has no *rival*, another secret that fits them all. Then those
 * that can be spared are dropped. For a level, such puzzles are made until one has it.
 *
 * Seeds depend on every draw and constant here, as ../README.md states them: change none. A
 * search only ever tells whether there is a rival, so how it searches is free to change. */
#include "solver/reasons/reasons.h"

/* With more codes than this, guesses are made to resemble the secret. That keeps the diagrams of
 * the rows small, where rows at random would be beyond any proof. */
#define MOST_CODES_FOR_BLIND_GUESSES 1000000
/* A row is chosen among this many. More would bring rare feedback, which gives too much away. */
#define OFFERS_PER_ROW 3
/* A puzzle with fewer rows is over too soon, so it is made anew. A tiny board may have no other. */
#define PLEASANT_ROWS 4
#define MAX_PUZZLE_ATTEMPTS 8
#define MAX_GRADED_ATTEMPTS 4000

typedef struct puzzle_maker {
    mm_solver *solver; /* holds the rules and the rows */
    mm_code secret;
    uint64_t random;
    bool is_natural; /* its codes are such as a person would set */
} puzzle_maker;

const char *mm_level_name(mm_level level)
{
    static const char *const names[] = {NULL, "easy", "medium", "hard"};
    return (unsigned)level <= MM_LEVEL_HARD ? names[level] : NULL;
}

static mm_code draw_puzzle_code(puzzle_maker *maker, const mm_rules *rules)
{
    mm_code code;
    mm_draw_code(rules, &(mm_rng){mm_rng_below, &maker->random}, &code);
    return code;
}

/* A setter repeats no color while there are plenty, and otherwise few. Each peg is drawn among the
 * colors that it may still have. */
static mm_code draw_natural_code(puzzle_maker *maker)
{
    const mm_rules *rules = &maker->solver->rules;
    unsigned uses[MM_MAX_COLORS] = {0}, open = mm_secret_palette(rules);
    const unsigned colors = mm_count_bits(open);
    const bool has_plenty = colors >= 2 * rules->pegs || !mm_secret_repeats(rules);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a secret has two colors to choose from */
    const unsigned most_uses = has_plenty ? 1 : rules->pegs / colors + 1 + (rules->pegs > 3);
    mm_code code = {.length = (uint8_t)rules->pegs};
    for (unsigned peg = 0; peg < rules->pegs; peg++) {
        unsigned left = open;
        for (uint32_t skip = mm_rng_below(&maker->random, mm_count_bits(open)); skip > 0; skip--)
            left &= left - 1;
        const unsigned color = mm_lowest_bit(left);
        code.pegs[peg] = (uint8_t)color;
        if (++uses[color] == most_uses)
            open &= ~(1U << color);
    }
    return code;
}

static void reveal_half(puzzle_maker *maker, mm_code *guess)
{
    const mm_rules halves = {
        .pegs = guess->length / 2U, .colors = guess->length, .flags = MM_RULE_NO_REPEATS};
    const mm_code places = draw_puzzle_code(maker, &halves);
    for (unsigned i = 0; i < places.length; i++) {
        const uint8_t place = places.pegs[i], color = maker->secret.pegs[place];
        uint8_t *twin = memchr(guess->pegs, color, guess->length);
        if (twin && (maker->solver->rules.flags & MM_RULE_NO_REPEATS))
            *twin = guess->pegs[place];
        guess->pegs[place] = color;
    }
}

/* Any row that does not win. There is one, since the secret has a rival. */
static mm_row offer_row(puzzle_maker *maker)
{
    mm_rules guesses = maker->solver->rules;
    guesses.flags &= ~MM_RULE_NO_LEADING_ZERO;
    mm_row row = {0};
    do {
        row.guess =
            maker->is_natural ? draw_natural_code(maker) : draw_puzzle_code(maker, &guesses);
        if (mm_code_count(&guesses) > MOST_CODES_FOR_BLIND_GUESSES)
            reveal_half(maker, &row.guess);
        mm_score(&maker->secret, &row.guess, &row.feedback);
    } while (row.feedback.black == guesses.pegs);
    return row;
}

static size_t rows_with_feedback(const mm_solver *solver, mm_feedback feedback)
{
    size_t count = 0;
    for (size_t i = 0; i < solver->turns; i++)
        count += mm_reply_of(solver->rows[i].feedback) == mm_reply_of(feedback);
    return count;
}

static mm_row freshest_row(puzzle_maker *maker)
{
    mm_row best = offer_row(maker);
    for (unsigned i = 1; i < OFFERS_PER_ROW; i++) {
        const mm_row row = offer_row(maker);
        if (rows_with_feedback(maker->solver, row.feedback) <
            rows_with_feedback(maker->solver, best.feedback))
            best = row;
    }
    return best;
}

/* As mm_fit_any(), for a rival under the present rows. It tries each place as the first in
 * which the two differ, from the last, where a search has the least to do. */
static mm_status find_rival(const puzzle_maker *maker, mm_code *rival)
{
    const unsigned pegs = maker->secret.length;
    mm_demands demands = mm_demands_of(maker->solver);
    for (unsigned place = 0; place < pegs; place++)
        demands.banned[place] = (uint16_t)(~(1U << maker->secret.pegs[place]));
    for (unsigned place = pegs; place-- > 0;) {
        mm_packed found;
        demands.banned[place] = (uint16_t)(1U << maker->secret.pegs[place]);
        mm_status status = mm_fit_any(&demands, &maker->solver->settings, MM_HUNT, &found);
        if (!status)
            *rival = mm_unpack(found, pegs);
        if (status != MM_ERR_CONTRADICTION)
            return status;
        demands.banned[place] = 0;
    }
    return MM_ERR_CONTRADICTION;
}

static mm_status rule_out_rivals(puzzle_maker *maker)
{
    mm_code rival;
    mm_status status = find_rival(maker, &rival);
    while (!status) {
        const mm_row row = freshest_row(maker);
        status = mm_append_row(maker->solver, &row);
        if (!status && !mm_row_fits(&row, &rival))
            status = find_rival(maker, &rival);
    }
    return status == MM_ERR_CONTRADICTION ? MM_SUCCESS : status;
}

/* Each row in turn goes to the back, and stays there if the others leave a rival. One round is
 * enough: a row that is needed is needed all the more among fewer. */
static mm_status drop_spare_rows(const puzzle_maker *maker)
{
    mm_solver *solver = maker->solver;
    for (size_t untried = solver->turns; untried > 0; untried--) {
        const mm_row row = solver->rows[0];
        mm_code rival;
        mm_solver_remove(solver, 0);
        mm_status status = find_rival(maker, &rival);
        if (!status)
            status = mm_append_row(solver, &row);
        if (status && status != MM_ERR_CONTRADICTION)
            return status;
    }
    return solver->turns > MM_MAX_PUZZLE_ROWS ? MM_ERR_TOO_LARGE : MM_SUCCESS;
}

static mm_status make_rows(puzzle_maker *maker)
{
    while (maker->solver->turns > 0)
        mm_solver_remove(maker->solver, 0);
    const mm_status status = rule_out_rivals(maker);
    return status ? status : drop_spare_rows(maker);
}

/* Takes the `status` of the making, and frees the solver. */
static mm_status hand_over(puzzle_maker *maker, mm_status status, mm_row *rows, size_t *count,
                           mm_error *error)
{
    if (!status) {
        *count = maker->solver->turns;
        for (size_t i = 0; i < *count; i++)
            rows[i] = maker->solver->rows[i];
    }
    mm_solver_destroy(maker->solver);
    if (status == MM_ERR_TOO_LARGE)
        return MM_FAIL(error, status,
                       "This seed's puzzle is too large to prove. Try another seed.");
    return mm_report(error, status);
}

mm_status mm_puzzle_make(const mm_rules *rules, uint64_t seed, mm_row rows[MM_MAX_PUZZLE_ROWS],
                         size_t *count, mm_error *error)
{
    mm_rules board;
    if (!rows || !count)
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_status status = mm_rules_adopt(rules, &board, error);
    if (status)
        return status;
    puzzle_maker maker = {.random = seed};
    maker.secret = draw_puzzle_code(&maker, &board);
    status = mm_solver_create(rules, &maker.solver);
    for (unsigned i = 0; !status && i < MAX_PUZZLE_ATTEMPTS && maker.solver->turns < PLEASANT_ROWS;
         i++)
        status = make_rows(&maker);
    return hand_over(&maker, status, rows, count, error);
}

/* ---- Levels ---- */

/* MM_ERR_NOT_FOUND if the rows have another. */
static mm_status check_level(const puzzle_maker *maker, mm_level level)
{
    mm_reasoner *r = mm_malloc(sizeof *r);
    if (!r)
        return MM_ERR_MEMORY;
    const bool has_it = mm_reasoner_begin(r, maker->solver, MM_NO_BUDGET) &&
                        mm_grade(r, &maker->secret, level) == level;
    const mm_status status = mm_reasoner_end(r);
    mm_free(r);
    return status || has_it ? status : MM_ERR_NOT_FOUND;
}

/* In the first half of the attempts, a puzzle must also be neither too short nor too long. */
static mm_status make_rows_of_level(puzzle_maker *maker, mm_level level)
{
    const mm_solver *solver = maker->solver;
    mm_status status = MM_ERR_NOT_FOUND;
    for (unsigned i = 0; status == MM_ERR_NOT_FOUND && i < MAX_GRADED_ATTEMPTS; i++) {
        do
            maker->secret = draw_natural_code(maker);
        while (mm_check_secret(&solver->rules, &maker->secret, NULL));
        status = make_rows(maker);
        if (status)
            return status;
        const bool is_pleasant =
            solver->turns >= PLEASANT_ROWS && solver->turns <= solver->rules.pegs + 3;
        status = is_pleasant || 2 * i >= MAX_GRADED_ATTEMPTS ? check_level(maker, level)
                                                             : MM_ERR_NOT_FOUND;
    }
    return status;
}

mm_status mm_puzzle_make_graded(const mm_rules *rules, uint64_t seed, mm_level level,
                                mm_row rows[MM_MAX_PUZZLE_ROWS], size_t *count, mm_code *secret,
                                mm_error *error)
{
    mm_rules board;
    if (!rows || !count || !secret || !mm_level_name(level))
        return mm_report(error, MM_ERR_ARGUMENT);
    mm_status status = mm_rules_adopt(rules, &board, error);
    if (status)
        return status;
    if (!mm_is_listed(&board))
        return MM_FAIL(error, MM_ERR_TOO_LARGE,
                       "A puzzle with a level needs a board of at most %d codes.", MM_MAX_LISTED);
    puzzle_maker maker = {.random = mm_rng_next(&seed) + (uint64_t)level, .is_natural = true};
    status = mm_solver_create(rules, &maker.solver);
    if (!status)
        status = make_rows_of_level(&maker, level);
    if (!status)
        *secret = maker.secret;
    if (hand_over(&maker, status, rows, count, error) == MM_ERR_NOT_FOUND)
        mm_describe(error, status, "No %s puzzle was found: this board has few or none.",
                    mm_level_name(level));
    return status;
}

/* Making a puzzle of a level: puzzles are drawn until one has it.
 *
 * Seeds depend on every draw and constant here, as ../README.md states them: change none. A
 * level does not depend on the order of the deductions, so how they are found is free to change. */
#include "solver/analysis/analysis.h"

#define OFFERS 3
/* Attempts times secrets, and the most attempts on a small board. */
#define ATTEMPT_WORK 50000000
#define MOST_ATTEMPTS 20000

typedef struct setter {
    mm_logic logic;
    uint64_t random;
    mm_code secret;
    mm_row rows[MM_MOST_CHOSEN];
    mm_choice kept;
} setter;

const char *mm_level_name(mm_level level)
{
    static const char *const names[] = {NULL, "easy", "medium", "hard"};
    return (unsigned)level <= MM_LEVEL_HARD ? names[level] : NULL;
}

/* A setter repeats no color while there are plenty, and otherwise few. Each peg is drawn among the
 * colors that it may still have. */
static mm_code draw_natural_code(setter *s)
{
    const mm_rules *rules = s->logic.rules;
    unsigned uses[MM_MAX_COLORS] = {0}, open = mm_secret_palette(rules);
    const unsigned colors = mm_count_bits(open);
    const bool has_plenty = colors >= 2 * rules->pegs || !mm_secret_repeats(rules);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a secret has two colors to choose from */
    const unsigned most_uses = has_plenty ? 1 : rules->pegs / colors + 1 + (rules->pegs > 3);
    mm_code code = {.length = (uint8_t)rules->pegs};
    for (unsigned peg = 0; peg < rules->pegs; peg++) {
        unsigned left = open;
        for (uint32_t skip = mm_rng_below(&s->random, mm_count_bits(open)); skip > 0; skip--)
            left &= left - 1;
        const unsigned color = mm_lowest_bit(left);
        code.pegs[peg] = (uint8_t)color;
        if (++uses[color] == most_uses)
            open &= ~(1U << color);
    }
    return code;
}

/* The first offer whose feedback the fewest rows have. One that wins is the worst. */
static mm_row choose_offer(setter *s)
{
    mm_row best = {0};
    unsigned fewest = UINT32_MAX;
    for (unsigned offer = 0; offer < OFFERS; offer++) {
        mm_row row = {.guess = draw_natural_code(s)};
        mm_score(&s->secret, &row.guess, &row.feedback);
        unsigned same = row.feedback.black == row.guess.length ? MM_MOST_CHOSEN : 0;
        for (unsigned i = 0; i < s->kept.count; i++)
            same += mm_reply_of(s->rows[i].feedback) == mm_reply_of(row.feedback);
        best = same < fewest ? row : best;
        fewest = same < fewest ? same : fewest;
    }
    return best;
}

static bool leaves_rival(setter *s, const mm_choice *choice)
{
    mm_packed codes[2];
    mm_logic_choose(&s->logic, choice);
    return mm_logic_codes(&s->logic, codes, 2) == 2;
}

/* False if they do not come to leave one secret. */
static bool draw_rows(setter *s)
{
    s->kept.count = 0;
    mm_logic_give(&s->logic, &s->logic.listed);
    for (unsigned drawn = 0; leaves_rival(s, &s->kept); drawn++) {
        const unsigned count = s->kept.count;
        if (drawn == MM_MOST_CHOSEN)
            return false;
        s->rows[count] = choose_offer(s);
        if (s->rows[count].feedback.black == s->secret.length)
            continue;
        mm_logic_set_rows(&s->logic, s->rows, count + 1, count);
        s->kept.rows[s->kept.count++] = (uint16_t)count;
    }
    for (unsigned i = 0; i < s->kept.count;) {
        mm_choice fewer = s->kept;
        memmove(&fewer.rows[i], &fewer.rows[i + 1], (--fewer.count - i) * sizeof *fewer.rows);
        if (leaves_rival(s, &fewer))
            i++;
        else
            s->kept = fewer;
    }
    for (unsigned i = 0; i < s->kept.count; i++)
        s->rows[i] = s->rows[s->kept.rows[i]];
    return true;
}

/* Takes what one row proves wherever there is any, and otherwise what two do. What `most_rows`
 * leave open is hard. */
static mm_level grade_rows(mm_logic *logic, const mm_code *secret, unsigned most_rows)
{
    mm_facts known = mm_facts_of_rules(logic->rules), goal = known;
    mm_level level = MM_LEVEL_EASY;
    for (uint8_t peg = 0; peg < secret->length; peg++)
        mm_add_fact(&goal, (mm_fact){MM_CLUE_SETTLED, secret->pegs[peg], peg});
    while (mm_news_between(&known, &goal)) {
        mm_choice choice = {0};
        mm_facts found = known;
        mm_logic_list(logic, &known, logic->count);
        mm_logic_give(logic, &known);
        while (!mm_news_between(&known, &found)) {
            if (mm_stopped(&logic->meter))
                return MM_LEVEL_NONE;
            if (!mm_next_choice(&choice, logic->count) || choice.count > most_rows)
                return MM_LEVEL_HARD;
            mm_logic_choose(logic, &choice);
            found = mm_logic_narrow(logic, &goal);
        }
        known = found;
        level = choice.count > 1 ? MM_LEVEL_MEDIUM : level;
    }
    return level;
}

mm_status mm_find_level(const mm_solver *solver, mm_level *level)
{
    *level = MM_LEVEL_NONE;
    if (!solver->candidates.exact || solver->candidates.count != 1)
        return MM_SUCCESS;
    const mm_code secret = mm_unpack(mm_candidate(solver, 0), solver->rules.pegs);
    mm_logic logic;
    mm_logic_begin(&logic, &solver->rules, &solver->settings, UINT64_C(4) * MM_LOGIC_BUDGET);
    mm_logic_set_rows(&logic, solver->rows, solver->turns, 0);
    *level = grade_rows(&logic, &secret, 2);
    return mm_logic_end(&logic);
}

/* In the first half of the attempts, a puzzle must also be neither too short nor too long. */
static bool find_puzzle(setter *s, mm_level level)
{
    const mm_rules *rules = s->logic.rules;
    const size_t affordable = ATTEMPT_WORK / s->logic.code_count;
    const size_t attempts = affordable < MOST_ATTEMPTS ? affordable : MOST_ATTEMPTS;
    for (size_t attempt = 0; attempt < attempts; attempt++) {
        s->secret = draw_natural_code(s);
        if (mm_check_secret(rules, &s->secret, NULL) || !draw_rows(s))
            continue;
        const bool is_pleasant = s->kept.count >= 4 && s->kept.count <= rules->pegs + 3;
        if (!is_pleasant && 2 * attempt < attempts)
            continue;
        mm_logic_set_rows(&s->logic, s->rows, s->kept.count, 0);
        if (grade_rows(&s->logic, &s->secret, level == MM_LEVEL_EASY ? 1 : 2) == level)
            return true;
    }
    return false;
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
    setter s = {.random = mm_rng_next(&seed) + (uint64_t)level};
    const mm_facts none = mm_no_facts(&board);
    mm_logic_begin(&s.logic, &board, &(mm_settings){0}, MM_NO_BUDGET);
    mm_logic_list(&s.logic, &none, MM_MOST_CHOSEN);
    const bool found = s.logic.codes && find_puzzle(&s, level);
    if ((status = mm_logic_end(&s.logic)))
        return mm_report(error, status);
    if (!found)
        return MM_FAIL(error, MM_ERR_NOT_FOUND,
                       "No %s puzzle was found: this board has few or none.", mm_level_name(level));
    memcpy(rows, s.rows, s.kept.count * sizeof *rows);
    *count = s.kept.count;
    *secret = s.secret;
    return mm_succeed(error);
}

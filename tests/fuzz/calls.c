/* Random calls on a game and a solver, against a model: a secret, an array of rows and a state. */
#include "fuzz.h"

#define MAX_CALLS 24
#define SMALL 1300

typedef struct model {
    mm_rules rules;
    mm_code secret;
    mm_row rows[MAX_CALLS];
    size_t turns;
    uint64_t codes;
    mm_state state;
    mm_game *game;
    mm_solver *solver;
} model;

static mm_feedback score(const model *m, const mm_code *secret, const mm_code *guess)
{
    unsigned black = 0, shared = 0, have[256] = {0}, want[256] = {0};
    for (size_t i = 0; i < m->rules.pegs; i++) {
        black += secret->pegs[i] == guess->pegs[i];
        have[secret->pegs[i]]++;
        want[guess->pegs[i]]++;
    }
    for (size_t color = 0; color < m->rules.colors; color++)
        shared += have[color] < want[color] ? have[color] : want[color];
    return (mm_feedback){(uint8_t)black, (uint8_t)(shared - black)};
}

static bool is_code(const model *m, const mm_code *code)
{
    for (size_t i = 0; i < m->rules.pegs; i++)
        if (code->pegs[i] >= m->rules.colors ||
            ((m->rules.flags & MM_RULE_NO_REPEATS) && memchr(code->pegs, code->pegs[i], i)))
            return false;
    return true;
}

static bool is_secret(const model *m, const mm_code *code)
{
    return is_code(m, code) &&
           !((m->rules.flags & MM_RULE_NO_LEADING_ZERO) && m->rules.symbols[code->pegs[0]] == '0');
}

static bool fits(const model *m, const mm_code *code)
{
    for (size_t i = 0; i < m->turns; i++) {
        mm_feedback feedback = score(m, code, &m->rows[i].guess);
        if (!SAME(feedback, m->rows[i].feedback))
            return false;
    }
    return is_secret(m, code);
}

static bool is_legal(const model *m, const mm_code *guess)
{
    return m->rules.flags & MM_RULE_HARD ? fits(m, guess) : is_code(m, guess);
}

static mm_code take_code(const model *m, input *in)
{
    mm_code code = {.length = (uint8_t)m->rules.pegs};
    for (size_t i = 0; i < code.length && i < MM_MAX_PEGS; i++) {
        uint8_t byte = take(in);
        code.pegs[i] = byte > 250 ? byte : (uint8_t)((byte + i) % m->rules.colors);
    }
    return code;
}

static uint32_t below(void *in, uint32_t bound)
{
    return take(in) % bound;
}

static void play(model *m, mm_code guess)
{
    mm_row row = {.guess = guess};
    bool allowed = m->state == MM_PLAYING && is_legal(m, &guess);
    MUST((mm_game_guess(m->game, &guess, &row.feedback) == MM_SUCCESS) == allowed);
    if (!allowed)
        return;
    m->rows[m->turns] = (mm_row){guess, score(m, &m->secret, &guess)};
    MUST(SAME(row, m->rows[m->turns]) && mm_solver_add(m->solver, &row, NULL) == MM_SUCCESS);
    m->turns++;
    if (SAME(guess, m->secret) || m->turns == m->rules.max_guesses)
        m->state = SAME(guess, m->secret) ? MM_WON : MM_LOST;
}

static void follow_hint(model *m, mm_strategy strategy)
{
    mm_hint hint;
    mm_status status = mm_solver_suggest(m->solver, strategy, &hint, NULL);
    if (status == MM_ERR_NO_STRATEGY && strategy >= MM_STRATEGY_LOOKAHEAD && m->rules.max_guesses)
        return;
    MUST(!status && is_legal(m, &hint.guess) && hint.possible == fits(m, &hint.guess));
    play(m, hint.guess);
}

static void check_candidates(model *m)
{
    static mm_code codes[SMALL];
    size_t stored;
    uint64_t count;
    bool exact, found = false;
    MUST(!mm_solver_count(m->solver, &count, &exact, NULL));
    MUST(!mm_solver_list(m->solver, codes, SMALL, &stored, NULL) && stored > 0);
    for (size_t i = 0; i < stored; i++) {
        MUST(fits(m, &codes[i]) && (i == 0 || memcmp(&codes[i - 1], &codes[i], sizeof *codes) < 0));
        found |= SAME(codes[i], m->secret);
    }
    MUST(found || !exact || count > stored);
}

static void check_clue(model *m, size_t index)
{
    mm_clue clue;
    if (mm_solver_clue(m->solver, index, &clue, NULL) == MM_ERR_NOT_FOUND)
        return;
    bool has = memchr(m->secret.pegs, (int)clue.color, m->rules.pegs);
    bool there = m->secret.pegs[clue.peg] == clue.color;
    const bool truths[] = {!has, has, there, !there};
    MUST(truths[clue.kind]);
}

/* A false win may be believed. Then the fixes are just the rows that its guess does not fit. */
static bool is_believed(const model *m, const mm_conflict *conflict, const mm_row *win,
                        const mm_row *rows)
{
    mm_code secret;
    mm_feedback fixed;
    size_t fixes = 0, at;
    if (win->feedback.black != win->guess.length || mm_conflict_secret(conflict, &secret) ||
        !SAME(secret, win->guess))
        return false;
    for (size_t row = 0; row < m->turns; row++) {
        const mm_feedback due = score(m, &secret, &rows[row].guess);
        if (!SAME(due, rows[row].feedback))
            MUST(!mm_conflict_fix(conflict, fixes++, &at, &fixed) && at == row && SAME(fixed, due));
    }
    MUST(fixes > 0 && mm_conflict_fix(conflict, fixes, &at, &fixed) == MM_ERR_NOT_FOUND);
    return true;
}

/* Any row is taken or explained, and the true one is among the fixes. */
static void lie(model *m, input *in)
{
    mm_row row = {.guess = take_code(m, in)};
    row.feedback.black = take(in) % 8;
    row.feedback.white = take(in) % 8;
    mm_status status = mm_solver_add(m->solver, &row, NULL);
    if (status == MM_SUCCESS)
        MUST(mm_solver_remove(m->solver, m->turns) == MM_SUCCESS);
    if (status != MM_ERR_CONTRADICTION)
        return;
    mm_conflict *conflict;
    mm_feedback fixed, truth = score(m, &m->secret, &row.guess);
    MUST(!SAME(truth, row.feedback) && !mm_solver_explain(m->solver, &row, &conflict, NULL));
    bool found = !mm_conflict_exact(conflict) || is_believed(m, conflict, &row, m->rows);
    for (size_t i = 0, at; mm_conflict_fix(conflict, i, &at, &fixed) == MM_SUCCESS; i++)
        found |= at == m->turns && SAME(fixed, truth);
    MUST(found);
    mm_conflict_destroy(conflict);
}

/* A changed feedback is taken or explained, and the true one is among the fixes. */
static void mistype(model *m, input *in)
{
    size_t index = take(in) % m->turns;
    mm_row rows[MAX_CALLS], held;
    memcpy(rows, m->rows, sizeof rows);
    rows[index].feedback.black = take(in) % 8;
    rows[index].feedback.white = take(in) % 8;
    mm_status status = mm_solver_replace(m->solver, index, &rows[index], NULL);
    if (status == MM_SUCCESS)
        MUST(mm_solver_replace(m->solver, index, &m->rows[index], NULL) == MM_SUCCESS);
    MUST(!mm_solver_row(m->solver, index, &held) && SAME(held, m->rows[index]));
    if (status != MM_ERR_CONTRADICTION)
        return;
    mm_solver *empty;
    mm_conflict *conflict;
    mm_feedback fixed;
    MUST(!mm_solver_create(&m->rules, &empty));
    MUST(!mm_solver_explain_rows(empty, rows, m->turns, &conflict, NULL));
    bool found = !mm_conflict_exact(conflict) || is_believed(m, conflict, &rows[index], rows);
    for (size_t i = 0, at; mm_conflict_fix(conflict, i, &at, &fixed) == MM_SUCCESS; i++)
        found |= at == index && SAME(fixed, held.feedback);
    MUST(found);
    mm_conflict_destroy(conflict);
    mm_solver_destroy(empty);
}

static void undo(model *m)
{
    bool allowed = m->state == MM_PLAYING && m->turns > 0;
    MUST((mm_game_undo(m->game) == MM_SUCCESS) == allowed);
    MUST(!allowed || mm_solver_remove(m->solver, --m->turns) == MM_SUCCESS);
}

static void replace_game(model *m, bool by_saving)
{
    char text[2048];
    mm_game *copy;
    size_t size = mm_game_save(m->game, text, sizeof text);
    MUST(!(by_saving ? mm_game_load(text, size, &copy, NULL) : mm_game_clone(m->game, &copy)));
    mm_game_destroy(m->game);
    m->game = copy;
}

static void check_review(model *m)
{
    mm_review *review;
    mm_move move;
    MUST(mm_solver_review(m->solver, &review, NULL) == MM_SUCCESS);
    for (size_t i = 0; mm_review_move(review, i, &move) == MM_SUCCESS; i++)
        MUST(move.best_total <= move.total && move.after <= move.before && is_code(m, &move.best));
    mm_review_destroy(review);
}

/* The secret is in its part, and one that is drawn can take its place. */
static void split_and_dodge(model *m, input *in)
{
    mm_code guess = take_code(m, in), drawn;
    mm_parts parts;
    if (mm_solver_split(m->solver, &guess, &parts, NULL) == MM_SUCCESS) {
        mm_feedback truth = score(m, &m->secret, &guess);
        MUST(parts.secrets[truth.black][truth.white] > 0 || !parts.exact);
    } else {
        MUST(!is_code(m, &guess));
    }
    MUST(!mm_solver_draw(m->solver, &(mm_rng){below, in}, &drawn, NULL) && fits(m, &drawn));
    if (take(in) % 2)
        drawn = guess;
    bool allowed = m->state == MM_PLAYING && fits(m, &drawn);
    MUST((mm_game_set_secret(m->game, &drawn) == MM_SUCCESS) == allowed);
    if (allowed)
        m->secret = drawn;
}

/* The secret is a legal guess, whichever of its pegs are left out. */
static void check_choices(model *m, uint8_t holes)
{
    mm_code draft = m->secret;
    uint32_t choices[MM_MAX_PEGS], possible[MM_MAX_PEGS];
    bool exact;
    for (size_t i = 0; i < draft.length; i++)
        if (holes >> i % 8 & 1)
            draft.pegs[i] = MM_UNFILLED;
    MUST(!mm_solver_choices(m->solver, &draft, choices, &exact, NULL));
    MUST(!mm_solver_possible(m->solver, possible, &exact, NULL));
    for (size_t i = 0; i < draft.length; i++)
        MUST((choices[i] & possible[i]) >> m->secret.pegs[i] & 1);
}

static void check_ranking(model *m, mm_strategy strategy)
{
    mm_ranked best[4];
    size_t stored;
    mm_status status = mm_solver_rank(m->solver, strategy, best, 4, &stored, NULL);
    if (status == MM_ERR_NO_STRATEGY && strategy >= MM_STRATEGY_LOOKAHEAD && m->rules.max_guesses)
        return;
    MUST(!status && stored > 0);
    for (size_t i = 0; i < stored; i++)
        MUST(is_legal(m, &best[i].guess) && best[i].possible == fits(m, &best[i].guess) &&
             (i == 0 || best[i - 1].cost <= best[i].cost + 1e-4));
}

static void check_puzzle(const model *m, uint8_t seed)
{
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    mm_solver *solver;
    size_t count, left;
    MUST(!mm_puzzle_make(&m->rules, seed, rows, &count, NULL) &&
         !mm_solver_create(&m->rules, &solver));
    for (size_t i = 0; i < count; i++)
        MUST(rows[i].feedback.black < m->rules.pegs && !mm_solver_add(solver, &rows[i], NULL));
    MUST(!mm_solver_list(solver, NULL, 0, &left, NULL) && left == 1);
    mm_solver_destroy(solver);
}

/* Dear calls are kept for small boards, so that many inputs are tried. */
static void call(model *m, input *in)
{
    uint8_t choice = take(in), detail = choice / 12;
    bool small = m->codes <= SMALL / 4, narrowed = m->codes <= SMALL || m->turns >= 4;
    switch (choice % 12) {
    case 0:
        undo(m);
        break;
    case 1:
        replace_game(m, detail % 2);
        break;
    case 2:
        if (small || (narrowed && detail == 0))
            follow_hint(m, (mm_strategy)(detail % 9));
        break;
    case 3:
        if (narrowed)
            check_candidates(m);
        break;
    case 4:
        if (narrowed)
            check_clue(m, detail);
        break;
    case 5:
        if (detail % 2 && m->turns > 0)
            mistype(m, in);
        else
            lie(m, in);
        break;
    case 6:
        if (small)
            check_review(m);
        if (detail == 0 && mm_game_resign(m->game) == MM_SUCCESS)
            m->state = MM_LOST;
        break;
    case 7:
        if (narrowed && detail % 4 == 0)
            split_and_dodge(m, in);
        else if (narrowed && detail % 4 == 1)
            check_choices(m, take(in));
        else if (small && detail % 4 == 2)
            check_ranking(m, (mm_strategy)(take(in) % 9));
        else if (small)
            check_puzzle(m, take(in));
        break;
    default:
        play(m, take_code(m, in));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    model m = {.rules = take_rules(&in), .codes = 1};
    if (strchr(m.rules.symbols, '0') && size % 2)
        m.rules.flags |= MM_RULE_NO_LEADING_ZERO;
    for (size_t i = 0; i < m.rules.pegs; i++)
        m.codes *= m.rules.colors;
    m.secret = take_code(&m, &in);
    MUST((mm_game_create_with_secret(&m.rules, &m.secret, &m.game) == MM_SUCCESS) ==
         is_secret(&m, &m.secret));
    MUST(mm_solver_create(&m.rules, &m.solver) == MM_SUCCESS);
    for (int calls = 0; m.game && in.size > 0 && calls < MAX_CALLS; calls++) {
        call(&m, &in);
        MUST(mm_game_state(m.game) == m.state && mm_game_turns(m.game) == m.turns);
        MUST(mm_solver_turns(m.solver) == m.turns);
    }
    mm_solver_destroy(m.solver);
    mm_game_destroy(m.game);
    return 0;
}

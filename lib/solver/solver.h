/* A solver: its rows, its settings, and the secrets that fit. */
#ifndef MM_LIB_SOLVER_H
#define MM_LIB_SOLVER_H

#include "solver/search/search.h"
#include "solver/unlisted/unlisted.h"

/* ---- candidates.c ---- */

/* The secrets that fit some rows. They know nothing of the solver that owns them. */
typedef struct mm_candidates {
    uint64_t count;
    bool exact;     /* false: `count` is an estimate */
    mm_pool pool;   /* those at hand: all on a listed board, and otherwise perhaps a sample */
    size_t applied; /* the rows that they take into account, or MM_STALE */

    mm_space *space; /* NULL until they are first worked out, and on a board that is not listed */
    struct mm_layer
        *layer;       /* with a space: owns the pool's ids, and leads to those of fewer rows */
    mm_packed *found; /* without one: owns the pool's codes */
} mm_candidates;

#define MM_STALE SIZE_MAX

/* Stores the ids of all codes that may be the secret, and counts them. Needs room for every code.
 */
uint32_t mm_list_secrets(const mm_space *space, const mm_rules *rules, uint32_t *ids);
/* Applies the rows that are still to be applied. The demands must ban no color. */
mm_status mm_apply_rows(mm_candidates *candidates, const mm_demands *demands,
                        const mm_settings *settings);
/* Takes back the rows from `index` on, which must have been applied, and perhaps earlier ones. */
void mm_unapply_rows(mm_candidates *candidates, size_t index);
void mm_free_candidates(mm_candidates *candidates);

/* ---- solver.c ---- */

/* What parts.c keeps: the candidates in blocks, each with a line of bytes for every question that
 * a peg of a guess can ask: "is this color in this place?" and "are there more than k pegs of this
 * color?". */
typedef struct mm_lineup {
    uint64_t *lines; /* a byte for each candidate of a block: what the answer adds to its cell */
    size_t capacity; /* in lines */
    bool asked;      /* the present candidates were split before */
    bool ready;      /* the lines are those of the present candidates */
} mm_lineup;

/* What the rows prove about single colors and pegs, with a bit for each color. */
typedef struct mm_facts {
    uint16_t possible[MM_MAX_PEGS]; /* by place: the colors that are not ruled out there */
    uint16_t certain;               /* the colors that every candidate has */
    bool exact;                     /* false: a search was cut short, so more may be provable */
    bool known;                     /* they were worked out for the present candidates */
} mm_facts;

/* By kind and peg, a bit for each color. */
typedef struct mm_clue_set {
    uint16_t colors[MM_CLUE_NOT_AT + 1][MM_MAX_PEGS];
} mm_clue_set;

struct mm_solver {
    mm_rules rules;
    mm_settings settings;
    mm_row *rows;
    size_t turns, capacity;
    mm_code witness;     /* fits every row, unless its length is 0 */
    uint32_t taken_back; /* guesses undone in the rows' game; 0 once the rows change */
    mm_clue_set told;    /* by mm_solver_next_clue() */

    /* Each of these is worked out when it is first needed. */
    mm_candidates candidates;
    mm_facts facts;
    mm_lineup lineup;
    mm_clue_set obvious; /* what one of the first `rows_seen` shows at sight */
    size_t rows_seen;

    mm_review *review; /* of the present rows and settings, or NULL */

    struct mm_answers **answers, *own_answers; /* a review's replay shares those of its solver */
    uint64_t deep_position;                    /* the key of answers where rows are many, or 0 */
};

/* Drops all that was worked out from the row at `index`, which is new, changed or gone. */
void mm_note_changed_row(mm_solver *solver, size_t index);

static inline mm_demands mm_demands_of(const mm_solver *solver)
{
    return (mm_demands){.rules = &solver->rules, .rows = solver->rows, .count = solver->turns};
}

/* Brings the candidates up to date. Whatever reads them needs that. */
mm_status mm_update_candidates(mm_solver *solver);

static inline mm_packed mm_candidate(const mm_solver *solver, uint32_t index)
{
    return mm_pool_code(solver->candidates.pool, index);
}

static inline bool mm_has_all_candidates(const mm_solver *solver)
{
    return solver->candidates.exact && solver->candidates.pool.count == solver->candidates.count;
}

/* On a listed board only. */
static inline mm_set mm_candidate_set(const mm_solver *solver)
{
    return (mm_set){solver->candidates.pool.ids, solver->candidates.pool.count};
}

/* ---- answers.c ---- */

/* What a solver has worked out at any position, in a table of bounded size.
 *
 * An answer is that of a whole piece of work, which began with nothing remembered. It depends on
 * the rules, the settings, the rows and the question alone, so recalling it changes nothing but the
 * time.
 */

typedef struct mm_question {
    enum { MM_HINT, MM_ONE_STEP_HINT, MM_LEAST_TOTAL } topic;
    uint64_t details[2]; /* all else that the answer depends on */
} mm_question;

typedef struct mm_answer {
    mm_status status; /* success, or that the budget ran out */
    mm_hint hint;
    uint64_t total, work;
} mm_answer;

/* False if there is none. */
bool mm_recall_answer(mm_solver *solver, const mm_question *question, mm_answer *answer);
/* If memory runs out, the answer is not kept. */
void mm_keep_answer(mm_solver *solver, const mm_question *question, const mm_answer *answer);
void mm_free_answers(struct mm_answers *answers);

/* ---- rows.c ---- */

/* Checks a row by itself, and that there is room for it. */
mm_status mm_check_row(const mm_solver *solver, const mm_row *row, mm_error *error);
/* Adds a row that is known to fit. */
mm_status mm_append_row(mm_solver *solver, const mm_row *row);
/* The first row that a code does not fit, or the number of rows. */
size_t mm_first_misfit(const mm_solver *solver, const mm_code *code);
/* Whether a legal guess could be the secret, by the rules and by the rows. */
bool mm_could_be_secret(const mm_solver *solver, const mm_code *guess);

/* ---- strategies.c ---- */

/* All that is known about a strategy. */
typedef struct mm_strategy_info {
    const char *name;
    mm_method method;
    /* Its reach: the most candidates times codes that it takes on, or 0 for any listed board. */
    uint64_t most_pairs;
    /* It needs only the candidates, so it works on a board that is not listed if all are known. */
    bool needs_no_list;
    /* What it can say when it fails to keep the guess limit, before "wins every game". */
    const char *failure;
} mm_strategy_info;

/* NULL past the last. */
const mm_strategy_info *mm_strategy_at(mm_strategy strategy);

/* The guesses that the limit leaves, or MM_UNLIMITED. */
uint32_t mm_guesses_left(const mm_solver *solver);

/* The functions below need the candidates to be up to date. */

/* A strategy under the solver's rules and settings, without a budget. */
mm_plan mm_plan_of(const mm_solver *solver, mm_strategy strategy);
/* Candidates times codes: the size of a position. UINT64_MAX on a board that is not listed. */
uint64_t mm_pairs_of(const mm_solver *solver);
/* Refuses a named strategy that cannot be followed exactly. */
mm_status mm_check_reach(const mm_solver *solver, mm_strategy strategy, mm_error *error);
/* Puts the status of a plan's work into words. */
mm_status mm_report_plan(const mm_solver *solver, mm_strategy strategy, mm_status status,
                         mm_error *error);

/* ---- par.c ---- */

/* A model of the guesses that the best play needs, for comparing openings and for what a review
 * cannot prove. Its results are the same on every platform. */

/* The guesses to expect on one board, by the secrets that are left. */
typedef struct mm_par_model {
    double secrets, par; /* at the start */
    double knee, bend;   /* the shape of the curve, which par.c explains */
} mm_par_model;

/* For a game that starts with `secrets` possible secrets. The guess limit plays no part. */
mm_par_model mm_par_model_of(const mm_rules *rules, uint64_t secrets);

/* 1 for one secret and 1.5 for two, and then rising to par. The count may be an estimate, and need
 * not be whole. */
double mm_guesses_to_expect(const mm_par_model *model, double secrets);

#endif

/* What can be said about rows: clues, conflicts, reviews and puzzles. */
#ifndef MM_LIB_ANALYSIS_H
#define MM_LIB_ANALYSIS_H

#include "solver/auto/auto.h"
#include "text/text.h"

/* ---- facts.c ---- */

/* Brings the candidates and solver->facts up to date. */
mm_status mm_update_facts(mm_solver *solver);

/* ---- clue.c ---- */

typedef struct mm_fact {
    uint8_t kind, color, peg; /* as in mm_clue */
} mm_fact;

static inline mm_fact mm_fact_of(const mm_clue *clue)
{
    return (mm_fact){(uint8_t)clue->kind, (uint8_t)clue->color, (uint8_t)clue->peg};
}

/* With its message. `count` is that of mm_clue_count(). */
mm_clue mm_clue_of(const mm_rules *rules, mm_fact fact, unsigned count);
/* Whether one look at the row gives a true fact away. */
bool mm_row_shows(const mm_row *row, mm_fact fact);

/* ---- logic.c ---- */

/* Which facts follow from a few of the rows, given other facts.
 *
 * One question answers that: is there a code that keeps the given facts, fits those rows, and
 * breaks this fact? Where the given facts leave few enough codes, they are listed, with a set of
 * bits for each row and each fact. Otherwise each question is a search. Only `possible` and
 * `certain` of an mm_facts count here. Once the job is stopped, nothing follows. */

#define MM_MOST_CHOSEN 16
#define MM_LOGIC_BUDGET 125000000 /* in words of a set: about a quarter of a second */

/* Some rows, in ascending order. */
typedef struct mm_choice {
    unsigned count;
    uint16_t rows[MM_MOST_CHOSEN];
} mm_choice;

typedef struct mm_logic {
    const mm_rules *rules;
    const mm_row *rows;
    size_t count;
    mm_job job;
    mm_meter meter;
    mm_facts given;

    mm_packed *codes; /* NULL if there is no list */
    mm_facts listed;  /* the list has all secrets that keep these */
    size_t code_count, words;
    uint64_t *sets; /* of `words` each */
    /* What is being asked about: its rows, and the words of its set that are not 0. */
    mm_row chosen[MM_MOST_CHOSEN];
    size_t chosen_count, live_count;
    struct mm_live_word *live;
} mm_logic;

/* No row is read yet. mm_logic_end() is due. The end of the budget is no failure to it. */
void mm_logic_begin(mm_logic *logic, const mm_rules *rules, const mm_settings *settings,
                    uint64_t budget);
mm_status mm_logic_end(mm_logic *logic);
/* Lists the secrets that keep these facts, with room for so many rows, if they are few enough and
 * there is no list yet. All facts that are given later must include them. */
void mm_logic_list(mm_logic *logic, const mm_facts *facts, size_t row_room);
/* The rows are kept, not copied. Those before `first` must be as they were. */
void mm_logic_set_rows(mm_logic *logic, const mm_row *rows, size_t count, size_t first);

/* What is asked about is the codes that keep the given facts and fit the chosen rows. */
void mm_logic_give(mm_logic *logic, const mm_facts *facts);
void mm_logic_choose(mm_logic *logic, const mm_choice *choice);
bool mm_logic_proves(mm_logic *logic, mm_fact fact);
/* The given facts, and those of the `goal` that follow. */
mm_facts mm_logic_narrow(mm_logic *logic, const mm_facts *goal);
/* With a list only: stores the first codes, and says how many it stored. */
size_t mm_logic_codes(const mm_logic *logic, mm_packed *codes, size_t capacity);

/* Nothing but the size of the board. */
mm_facts mm_no_facts(const mm_rules *rules);
/* What the rules prove without any row. */
mm_facts mm_facts_of_rules(const mm_rules *rules);
void mm_add_fact(mm_facts *facts, mm_fact fact);
/* How much more is known: a color that is in weighs as much as one that is out. */
unsigned mm_news_between(const mm_facts *before, const mm_facts *after);
bool mm_has_fact(const mm_facts *facts, mm_fact fact);
/* Moves on to the next choice among `rows`, and then to those of more rows. False past the last. */
bool mm_next_choice(mm_choice *choice, size_t rows);

/* ---- graded.c ---- */

/* The level of the solver's rows, whose facts must be up to date. It is none unless one secret fits
 * and the budget lasts. */
mm_status mm_find_level(const mm_solver *solver, mm_level *level);

/* ---- proof.c ---- */

/* Perfect play among a few candidates, which needs no list of the board.
 *
 * Both functions give MM_ERR_TOO_LARGE where they can prove nothing. Up to three candidates are
 * always proved. The candidates must be up to date. */

/* The least total of guesses, and a guess that reaches it. */
mm_status mm_few_best(const mm_solver *solver, uint64_t *total, mm_code *guess);
/* The least total if `guess` is played first. */
mm_status mm_few_after(const mm_solver *solver, const mm_code *guess, uint64_t *total);

/* Perfect play at the positions of one game, where a review can afford it.
 *
 * Each proof has a budget and a memo of its own, so whether a position is proved depends neither on
 * the move that is played there nor on what the solver recalls. One that is out of reach gives
 * MM_ERR_TOO_LARGE. The solver's candidates must be up to date, and between calls it may only gain
 * rows. */

/* Starts as zeros. */
typedef struct mm_prover {
    uint64_t too_many;                   /* a search failed with this many secrets; 0 if none has */
    unsigned failed_bests, failed_moves; /* the searches of each kind that ran out */
    /* Without a guess limit, auto would give the guess of the last mm_prove_best() too. */
    bool best_is_hint;
} mm_prover;

/* The least total of guesses, and a legal guess that reaches it. */
mm_status mm_prove_best(mm_prover *prover, mm_solver *solver, uint64_t *total, mm_code *guess);
/* The least total if `guess` is played first, whether or not it is legal. */
mm_status mm_prove_after(mm_prover *prover, mm_solver *solver, const mm_code *guess,
                         uint64_t *total);

/* ---- review.c ---- */

/* How a guess splits the secrets that fit. */
typedef struct mm_split_summary {
    unsigned parts;
    double left; /* on average, where a win leaves none */
} mm_split_summary;

/* A move, and what its text needs to know besides. */
typedef struct mm_graded_move {
    mm_move move;
    bool before_counted, after_counted; /* false: that count is an estimate */
    mm_split_summary split, best_split;
    bool sampled; /* the splits are those of a sample */
    bool best_possible;
} mm_graded_move;

struct mm_review {
    mm_rules rules;
    mm_summary summary;
    bool par_proved;
    uint32_t taken_back; /* guesses of the game that are not among its moves */
    mm_graded_move moves[];
};

static inline bool mm_broke_hard_mode(const mm_rules *rules, const mm_move *move)
{
    return (rules->flags & MM_RULE_HARD) && !move->possible;
}

#endif

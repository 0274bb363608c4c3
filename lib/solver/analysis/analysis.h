/* What can be said about rows: clues, conflicts, reviews and posts. */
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

/* The fewest rows that prove a fact. */

#define MM_MOST_CHOSEN 16

/* Some rows, in ascending order. */
typedef struct mm_choice {
    unsigned count;
    uint16_t rows[MM_MOST_CHOSEN];
} mm_choice;

/* For a fact that the solver's rows prove. MM_ERR_TOO_LARGE if the search is cut short. */
mm_status mm_find_proof(const mm_solver *solver, mm_fact fact, mm_choice *choice);

/* What the rules prove without any row. */
mm_facts mm_facts_of_rules(const mm_rules *rules);
bool mm_has_fact(const mm_facts *facts, mm_fact fact);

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

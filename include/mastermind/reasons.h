/** @file
 * Why the secret is what it is. <mastermind.h> states the conventions. */
#ifndef MM_REASONS_H
#define MM_REASONS_H

#include "hint.h"
#include "puzzle.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Steps in the order in which a person could find them. A step is new facts that follow from its
 * rows, the rules and the facts of earlier steps. */
typedef struct mm_reasons mm_reasons;

#define MM_NO_ROW SIZE_MAX

/** A part of a step, from which its words are made: a count or a supposition. Only the library
 * makes these, so later releases may add fields.
 *
 * The `facts` of a count follow from its `row`, the rules and its `uses` alone, and each use is a
 * fact of an earlier part. A count without facts leaves no code. A supposition has `parts` of its
 * own, of which the last leaves no code, and so its one fact is the opposite of what it `supposed`.
 * What its parts find ends with it. */
typedef struct mm_deduction {
    const struct mm_deduction *next; /**< or NULL */
    const mm_clue *supposed;         /**< NULL in a count */
    const struct mm_deduction *parts;
    size_t row; /**< or MM_NO_ROW */
    const mm_clue *uses, *facts;
    size_t use_count, fact_count;
    bool at_sight; /**< always false */
} mm_deduction;

/** Finds steps to the secret, each by the easiest deduction that gives something new. Where several
 * secrets fit, they lead to the colors that are in or out and the pegs that are settled. They end
 * early if a budget of work is spent, and on a large board after about 1,000 words. Release the
 * result with mm_reasons_destroy(). */
MM_API mm_status mm_solver_reasons(mm_solver *solver, mm_reasons **reasons, mm_error *error);
MM_API void mm_reasons_destroy(mm_reasons *reasons);
MM_API size_t mm_reasons_steps(const mm_reasons *reasons);
/** Row or fact `index` of a step; MM_ERR_NOT_FOUND past the last. */
MM_API mm_status mm_reasons_row(const mm_reasons *reasons, size_t step, size_t index, size_t *row);
MM_API mm_status mm_reasons_fact(const mm_reasons *reasons, size_t step, size_t index,
                                 mm_clue *fact);
/** A step's first part, which lasts as long as the reasons; NULL past the last step. */
MM_API const mm_deduction *mm_reasons_parts(const mm_reasons *reasons, size_t step);
/** A step in words for a player, on one line without its end. One past the last step is the
 * conclusion: the secret, or what is known and that no more follows, or that the steps end early.
 */
MM_API size_t mm_reasons_render(const mm_reasons *reasons, size_t step, char *buf, size_t size);
/** False if the steps end early. They are right, but more may follow. */
MM_API bool mm_reasons_exact(const mm_reasons *reasons);
/** The level of the rows as a puzzle, whichever steps are told. MM_LEVEL_NONE unless one secret
 * fits, or if there are too many rows to tell. */
MM_API mm_level mm_reasons_level(const mm_reasons *reasons);

/** The fewest of the solver's rows that prove a clue alone: `*count` of them, of which the first
 * `capacity` are stored. If that search is cut short they are all rows, and `*exact`, unless NULL,
 * is false. A clue that the rows do not prove is MM_ERR_NOT_FOUND. */
MM_API mm_status mm_solver_clue_rows(mm_solver *solver, const mm_clue *clue, size_t *rows,
                                     size_t capacity, size_t *count, bool *exact, mm_error *error);
/** A clue and those rows in words: "The secret has no red. Rows 1 and 2 show that." */
MM_API size_t mm_clue_render(const mm_clue *clue, const size_t *rows, size_t count, bool exact,
                             char *buf, size_t size);

#ifdef __cplusplus
}
#endif
#endif

/* Looking for codes that fit some rows, without a list of all codes.
 *
 * Codes are the leaves of a tree. Its first levels choose how often each color is used, which
 * settles the pegs shared with every row. The others fill the places from the left, which settles
 * the black ones. A branch is cut as soon as some row can no longer get its feedback. */
#ifndef MM_SOLVER_SIEVE_H
#define MM_SOLVER_SIEVE_H

#include "solver/core/job.h"
#include "solver/core/packed.h"

/* What a code must satisfy. */
typedef struct mm_demands {
    const mm_rules *rules;
    const mm_row *rows;
    size_t count;
    uint16_t banned[MM_MAX_PEGS]; /* by place, a bit for each color */
    uint16_t required;            /* a bit for each color */
} mm_demands;

typedef struct mm_clause {
    uint64_t pegs;
    uint64_t counts[MM_MAX_PEGS + 1]; /* of the colors from each place on */
    unsigned black, shared;
    unsigned commonest; /* color */
} mm_clause;

typedef struct mm_sieve {
    const mm_demands *demands;
    mm_job job;
    mm_meter meter;
    unsigned pegs, colors, depth;
    uint8_t order[MM_MAX_COLORS];     /* of the colors, by level */
    uint8_t most[MM_MAX_COLORS];      /* uses, by color */
    uint64_t open[MM_MAX_COLORS + 1]; /* by level, the counts that are not chosen yet */
    mm_clause *clauses;
    size_t victim; /* the next clause to give up its place at the front */
} mm_sieve;

/* Roughly the chance that `wanted` of a row's `possible` pegs score, with `left` pegs to choose. */
typedef double mm_odds[MM_MAX_PEGS + 1][MM_MAX_PEGS + 1][MM_MAX_PEGS + 1];

typedef struct mm_branch {
    mm_packed code; /* `counts` are the colors chosen and not yet placed; the root is all zeros */
    double promise; /* the product of the rows' odds */
} mm_branch;

/* False on failure. mm_sieve_end() is due either way, and gives the status of all that was done.
 */
bool mm_sieve_begin(mm_sieve *sieve, const mm_demands *demands, const mm_settings *settings,
                    uint64_t budget);
mm_status mm_sieve_end(mm_sieve *sieve);

/* Stores the children of a node that are not cut, up to MM_MAX_COLORS. `odds` may be NULL. */
unsigned mm_sieve_expand(mm_sieve *sieve, unsigned level, mm_packed node, mm_odds *odds,
                         mm_branch *children);

/* The codes that were found. */
typedef struct mm_finds {
    mm_packed *codes;
    uint32_t capacity, stored;
    uint64_t count; /* of all that fit */
    bool exact;     /* false: `count` is an estimate */
} mm_finds;

/* Walks the whole tree, or until `enough` codes are counted. */
void mm_sieve_walk(mm_sieve *sieve, uint64_t enough, mm_finds *finds);

/* The code at a leaf. */
static inline mm_packed mm_leaf(const mm_sieve *sieve, mm_packed leaf)
{
    mm_code code = mm_unpack(leaf, sieve->pegs);
    return mm_pack(&code);
}

#endif

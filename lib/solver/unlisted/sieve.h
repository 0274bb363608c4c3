/* What some rows demand of a code, in a form that needs no list of all codes.
 *
 * A row demands two things. The pegs that it shares with the secret depend only on the secret's
 * mix, and its black pegs add up place by place. So there are two diagrams, and a code fits if its
 * mix is in one and the code itself is in the other. */
#ifndef MM_SOLVER_UNLISTED_SIEVE_H
#define MM_SOLVER_UNLISTED_SIEVE_H

#include "solver/core/packed.h"
#include "solver/unlisted/diagram.h"

/* What a code must satisfy, besides being a secret that the rules allow. */
typedef struct mm_demands {
    const mm_rules *rules;
    const mm_row *rows;
    size_t count;
    uint16_t banned[MM_MAX_PEGS]; /* by place, a bit for each color */
    uint16_t required;            /* a bit for each color */
} mm_demands;

typedef struct mm_clause {
    mm_packed guess;
    unsigned black, shared;
} mm_clause;

typedef struct mm_sieve {
    const mm_demands *demands;
    mm_job job;
    mm_meter meter;
    unsigned pegs, colors;
    mm_diagram mixes;            /* a level for each color, which chooses how often it is used */
    mm_diagram blacks;           /* a level for each place, which chooses its color */
    uint8_t most[MM_MAX_COLORS]; /* uses of each color in any of the mixes */
    /* The rows without their repeats. The first `left_out` would have made `blacks` too large, so
     * their black pegs are still to be checked. */
    mm_clause *clauses;
    size_t count, left_out;
} mm_sieve;

/* The codes that were found. */
typedef struct mm_finds {
    mm_packed *codes;
    uint32_t capacity, stored;
    uint64_t count; /* of all that fit */
    bool exact;     /* false: `count` is an estimate */
} mm_finds;

/* False if it is plain already that nothing fits, or on failure. mm_sieve_end() is due either way,
 * and gives the status of all that was done. */
bool mm_sieve_begin(mm_sieve *sieve, const mm_demands *demands, const mm_settings *settings);
mm_status mm_sieve_end(mm_sieve *sieve);

#endif

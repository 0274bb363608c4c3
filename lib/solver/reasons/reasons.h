/* Reasoning about rows as a person does: by counting, and by supposing where that runs out.
 *
 * One ladder of deductions makes both the steps of a solution and the level of a puzzle. */
#ifndef MM_LIB_REASONS_H
#define MM_LIB_REASONS_H

#include "solver/analysis/analysis.h"

/* ---- Claims ----
 *
 * A claim about the secret is true or false. There are two sorts: "this peg has this color", and
 * "more than k pegs have this color". Every fact says that a claim is true, or that it is false. */

enum { MM_CLAIMS_PER_COLOR = 2 * MM_MAX_PEGS, MM_CLAIMS = MM_MAX_COLORS * MM_CLAIMS_PER_COLOR };

static inline unsigned mm_claim_at(unsigned color, unsigned peg)
{
    return color * MM_CLAIMS_PER_COLOR + peg;
}

static inline unsigned mm_claim_more(unsigned color, unsigned than)
{
    return color * MM_CLAIMS_PER_COLOR + MM_MAX_PEGS + than;
}

static inline unsigned mm_claim_color(unsigned claim)
{
    return claim / MM_CLAIMS_PER_COLOR;
}

static inline bool mm_claims_a_peg(unsigned claim)
{
    return claim % MM_CLAIMS_PER_COLOR < MM_MAX_PEGS;
}

/* The claim's peg, or its k. */
static inline unsigned mm_claim_number(unsigned claim)
{
    return claim % MM_MAX_PEGS;
}

typedef enum mm_truth { MM_OPEN, MM_TRUE, MM_FALSE } mm_truth;

/* ---- counts.c ----
 *
 * A count says that exactly so many of its claims are true. A *move* is one use of a count: it
 * names the findings that it uses, and makes new ones. A supposition is two moves, one that opens
 * it and one that closes it, with those that lead to a contradiction between them. */

#define MM_REASONED_ROWS 64
#define MM_MOST_MOVES 16384
enum { MM_MOST_COUNTS = 4 * MM_REASONED_ROWS + MM_MAX_PEGS + MM_MAX_COLORS + 1 };

typedef enum mm_move_kind {
    MM_RIGHT_COLORS,    /* a row's black and white together */
    MM_WELL_PLACED,     /* a row's black */
    MM_MISPLACED,       /* a row's white */
    MM_OTHER_COLORS,    /* those of the secret that a row does not match */
    MM_COLORS_OF_PEG,   /* a peg has exactly one color */
    MM_PLACES_OF_COLOR, /* as many are true as the secret has of that color */
    MM_PEGS_OF_CODE,    /* the colors add up to the length */
    /* The others are no counts. */
    MM_BY_THE_RULES,
    MM_SUPPOSING,
    MM_CONCLUDING
} mm_move_kind;

/* The rungs of the ladder, from the easiest up. Above them all is a supposition. */
typedef enum mm_rung { MM_NOTHING_RIGHT = 1, MM_OWN_COLORS, MM_COLORS_OUTSIDE } mm_rung;

typedef struct mm_count {
    mm_move_kind kind;
    mm_rung rung;
    unsigned subject;      /* its row, peg or color */
    unsigned target, size; /* so many of so many claims are true */
    const uint16_t *claims;
    bool has_repeats; /* it is of a row, and several claims are of one color */
} mm_count;

/* That a claim is true or false, and the move that showed it. */
typedef struct mm_finding {
    uint16_t claim, move;
    uint8_t truth;
    bool is_further_peg; /* it settles a color that is settled elsewhere too */
    bool is_needed;      /* the goal rests on it */
} mm_finding;

/* How a count came to decide something, which its sentence must show. */
typedef struct mm_arithmetic {
    bool is_full;   /* it has all the true claims that it may; otherwise, all the false ones */
    bool is_exact;  /* and so decides all the others; otherwise, it tells of one repeated color */
    unsigned color; /* that one, or the one that a row bars from being misplaced */
    /* If it is not exact: the most that is left for that color, or that the others can give. */
    unsigned most;
    /* Of a row that bars a color: a bit for each that is misplaced, and how many uses show that. */
    unsigned misplaced, uses_before_color;
} mm_arithmetic;

typedef struct mm_reasoning_move {
    mm_move_kind kind;
    const mm_count *count; /* NULL if it is no count */
    mm_arithmetic how;
    uint32_t first_use;                     /* in the reasoner's `uses` */
    uint16_t uses, first_finding, findings; /* a count without findings is a contradiction */
    uint16_t partner;        /* the move that closes a supposition, or that opened it */
    uint16_t weight;         /* about the number of moves that it rests on, itself included */
    uint8_t depth;           /* of the suppositions that are open after it */
    bool is_needed, is_told; /* the goal rests on it; it is in the script */
} mm_reasoning_move;

/* What is known at one point of the reasoning. To go back there, copy it back. */
typedef struct mm_knowledge {
    uint8_t truth[MM_CLAIMS];
    uint16_t source[MM_CLAIMS]; /* the finding that says so, or from which it is plain */
    uint8_t trues[MM_MOST_COUNTS], falses[MM_MOST_COUNTS]; /* among the claims of each count */
    uint8_t least[MM_MAX_COLORS], most[MM_MAX_COLORS];     /* pegs that each color may have */
    unsigned settled;               /* a bit for each color that has a settled peg */
    unsigned decided;               /* how many claims are no longer open */
    unsigned depth;                 /* of suppositions */
    unsigned opening;               /* the move that opened the innermost one, or 0 */
    unsigned moves, findings, uses; /* how much of the reasoner's arrays is filled */
    bool is_broken;                 /* a contradiction was found */
} mm_knowledge;

typedef struct mm_reasoner {
    const mm_rules *rules;
    mm_row rows[MM_REASONED_ROWS];
    uint16_t row_numbers[MM_REASONED_ROWS]; /* as the solver has them */
    unsigned row_count;
    unsigned copies; /* the most pegs that a color can have */
    bool lacks_rows; /* the solver has more than fit here */
    mm_job job;
    mm_meter meter;

    mm_count counts[MM_MOST_COUNTS];
    unsigned count_total;
    uint16_t *members; /* the claims of all counts, and then the counts of all claims */
    uint32_t first_count_of[MM_CLAIMS + 1];

    mm_knowledge now;
    mm_reasoning_move *moves;
    mm_finding *findings;
    uint16_t *uses; /* the findings that moves use, one move after another */
} mm_reasoner;

/* Sets up the counts, and what the rules say. mm_reasoner_end() is due, even after a failure. */
bool mm_reasoner_begin(mm_reasoner *r, const mm_solver *solver, uint64_t budget);
mm_status mm_reasoner_end(mm_reasoner *r);
/* Makes the easiest move again and again, until there is none or one finds a contradiction. */
void mm_deduce(mm_reasoner *r);
/* Comes to know the same sooner, by moves in any order, up to the `top` rung. */
void mm_rush(mm_reasoner *r, mm_rung top);
void mm_suppose(mm_reasoner *r, unsigned claim, mm_truth truth);
/* After a contradiction: goes back to what was known `before` the supposition, and denies it. */
void mm_conclude(mm_reasoner *r, const mm_knowledge *before);

static inline bool mm_has_row(const mm_reasoning_move *move)
{
    return move->kind <= MM_OTHER_COLORS;
}

static inline const mm_finding *mm_used(const mm_reasoner *r, const mm_reasoning_move *move,
                                        unsigned index)
{
    return &r->findings[r->uses[move->first_use + index]];
}

/* ---- deductions.c ---- */

/* A move that could be made. It decides the `news`, and without any it is a contradiction. */
typedef struct mm_offered_move {
    mm_arithmetic how;
    unsigned use_count, news_count;
    uint16_t uses[MM_CLAIMS];
    struct {
        uint16_t claim;
        uint8_t truth;
    } news[MM_MAX_COLORS * MM_MAX_PEGS];
} mm_offered_move;

/* False if count `index` allows no move. */
bool mm_make_offer(const mm_reasoner *r, unsigned index, mm_offered_move *o);

/* ---- ladder.c ---- */

#define MM_DEEPEST_SUPPOSITION 12

typedef struct mm_goal {
    uint8_t wanted[MM_CLAIMS]; /* the truth that is to be shown, or MM_OPEN */
    uint8_t seen[MM_CLAIMS];   /* has bit `truth` if some secret that fits gives it that truth */
    bool has_seen_all;         /* and not only a sample of them */
} mm_goal;

/* Adds a secret that fits to `seen`. */
void mm_note_secret(const mm_rules *rules, const mm_code *secret, mm_goal *goal);
/* The level of rows that leave this secret alone, or none if that cannot be told. It stops at the
 * first level above the `most`. What is known stays as it is. */
mm_level mm_grade(mm_reasoner *r, const mm_code *secret, mm_level most);

/* The moves that are told, in their order. */
typedef struct mm_script {
    uint16_t *moves; /* with room for MM_MOST_MOVES */
    unsigned count;
    bool reaches_goal;
} mm_script;

/* Goes from the rules to the goal, as far as the budget and the `most` suppositions allow. */
void mm_find_script(mm_reasoner *r, const mm_goal *goal, unsigned most, mm_script *script);
/* Where the step that begins at index `first` of the script ends. */
unsigned mm_end_of_step(const mm_reasoner *r, const mm_script *script, unsigned first);

/* ---- words.c ---- */

typedef enum mm_ending { MM_ALL_IS_TOLD, MM_SEARCH_STOPPED, MM_TOO_MANY_WORDS } mm_ending;

void mm_put_step(mm_writer *out, const mm_reasoner *r, const mm_script *script, unsigned first);
/* What the script has shown. `left` secrets fit, or 0 if that is not known. */
void mm_put_conclusion(mm_writer *out, const mm_reasoner *r, const mm_script *script, uint64_t left,
                       mm_ending ending);

#endif

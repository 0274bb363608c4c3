/* Reasoning about rows as a person does: by counting, and by supposing where that runs out. */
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

/* Its peg, or its k. */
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
enum { MM_MOST_COUNTS = 5 * MM_REASONED_ROWS + MM_MAX_PEGS + MM_MAX_COLORS + 1 };

typedef enum mm_move_kind {
    MM_RIGHT_COLORS,    /* of a row */
    MM_WELL_PLACED,     /* of a row */
    MM_MISPLACED,       /* of a row */
    MM_FREE_PLACES,     /* as many as a row still has right */
    MM_OTHER_COLORS,    /* those of the secret that a row does not match */
    MM_COLORS_OF_PEG,   /* one is true */
    MM_PLACES_OF_COLOR, /* as many are true as the secret has of that color */
    MM_PEGS_OF_CODE,
    /* The others are no counts. */
    MM_BY_THE_RULES,
    MM_SUPPOSING,
    MM_CONCLUDING
} mm_move_kind;

typedef struct mm_count {
    mm_move_kind kind;
    unsigned subject; /* its row, peg or color */
    unsigned target, size;
    const uint16_t *claims;
    bool has_repeats; /* it is of a row, and several claims are of one color */
} mm_count;

/* A bit for each move that a finding rests on. Distant moves share a bit, so it is only a guide. */
typedef struct mm_support {
    uint64_t bits[2];
} mm_support;

typedef struct mm_finding {
    uint16_t claim, move;
    uint8_t truth;
    bool is_at_top; /* and not within a supposition */
    bool is_needed;
} mm_finding;

typedef struct mm_reasoning_move {
    mm_support support;
    uint32_t first_use;
    uint16_t uses, first_finding, findings; /* a count without findings is a contradiction */
    uint16_t subject;
    uint16_t opening; /* of a conclusion: the move that supposed; of any other, itself */
    uint8_t kind, target;
    bool is_full;  /* its count has all the true claims that it may, and not all the false ones */
    bool is_exact; /* and none to spare, so that it decides all the others */
    bool is_at_sight; /* it has no sentence, and is mentioned where it is used */
    bool is_needed, is_told;
} mm_reasoning_move;

/* What is known at one point of the reasoning. To go back there, copy it back. */
typedef struct mm_knowledge {
    uint8_t truth[MM_CLAIMS];
    uint16_t source[MM_CLAIMS]; /* the finding that says so, or from which it is plain */
    uint8_t trues[MM_MOST_COUNTS], falses[MM_MOST_COUNTS];
    uint8_t least[MM_MAX_COLORS], most[MM_MAX_COLORS];
    uint8_t settled[MM_MAX_PEGS]; /* 1 more than the color, or 0 */
    unsigned settled_count;
    mm_support paid;  /* moves that will be told in any case */
    unsigned decided; /* claims */
    unsigned depth;   /* of suppositions */
    unsigned moves, findings, uses;
    bool is_broken;
} mm_knowledge;

/* What makes one way of counting differ from another. */
typedef struct mm_whims {
    uint8_t costs[MM_MOST_COUNTS]; /* added to that of each count's moves */
    bool cites_first; /* "8 is not first", though it has since been found that 8 is out */
} mm_whims;

typedef struct mm_reasoner {
    const mm_rules *rules;
    const mm_settings *settings;
    mm_row rows[MM_REASONED_ROWS];
    uint16_t row_numbers[MM_REASONED_ROWS]; /* as the solver has them */
    unsigned row_count, copies;             /* the most pegs that a color can have */
    mm_job job;
    mm_meter meter;

    mm_count counts[MM_MOST_COUNTS];
    unsigned count_total;
    const mm_whims *whims;
    uint16_t *members; /* the claims of all counts, and then the counts of all claims */
    uint32_t first_count_of[MM_CLAIMS + 1];

    mm_knowledge now;
    mm_reasoning_move *moves;
    mm_finding *findings;
    uint16_t *uses; /* findings */
} mm_reasoner;

/* Sets up the counts, and what the rules say. mm_reasoner_end() is due, even after a failure. */
bool mm_reasoner_begin(mm_reasoner *r, const mm_solver *solver, uint64_t budget);
mm_status mm_reasoner_end(mm_reasoner *r);
/* Decides the claim of a finding, and all that is plain from it. */
void mm_learn(mm_reasoner *r, unsigned index);
/* Goes back to what was known `before`, but keeps the moves that were made since. */
void mm_forget(mm_reasoner *r, const mm_knowledge *before);
/* Makes the cheapest move again and again, until there is none or one finds a contradiction. */
void mm_count_on(mm_reasoner *r);
void mm_suppose(mm_reasoner *r, unsigned claim, mm_truth truth);
/* After a contradiction: goes back to what was known `before` the supposition, and denies it. */
void mm_conclude(mm_reasoner *r, const mm_knowledge *before);

/* Whether a move is too slight for a sentence: a full count that rules no color out, and only shows
 * where one is not, or how often it is used. `as_needed` goes by the findings that are needed. */
bool mm_is_at_sight(const mm_reasoner *r, const mm_reasoning_move *move, bool as_needed);

static inline mm_support mm_joint_support(mm_support a, mm_support b)
{
    return (mm_support){{a.bits[0] | b.bits[0], a.bits[1] | b.bits[1]}};
}

static inline unsigned mm_support_size(mm_support support)
{
    return mm_count_bits(support.bits[0]) + mm_count_bits(support.bits[1]);
}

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
    bool is_full, is_exact;
    unsigned use_count, news_count;
    uint16_t uses[MM_CLAIMS];
    struct {
        uint16_t claim;
        uint8_t truth;
    } news[MM_MAX_COLORS * MM_MAX_PEGS];
} mm_offered_move;

/* False if count `index` allows no move. */
bool mm_make_offer(const mm_reasoner *r, unsigned index, mm_offered_move *o);

/* ---- suppose.c ---- */

#define MM_DEEPEST_SUPPOSITION 12

typedef struct mm_goal {
    uint8_t wanted[MM_CLAIMS]; /* the truth that is to be shown, or MM_OPEN */
    uint8_t seen[MM_CLAIMS];   /* has bit `truth` if some secret that fits gives it that truth */
    bool has_seen_all;         /* and not only a sample of them */
} mm_goal;

/* The moves that are told, in their order, without those at sight. */
typedef struct mm_script {
    uint16_t *moves;
    unsigned count;
    bool reaches_goal;
} mm_script;

typedef struct mm_supposition {
    uint16_t claim;
    uint8_t truth;
} mm_supposition;

#define MM_MOST_PLANNED 8

typedef struct mm_suppositions {
    mm_supposition list[MM_MOST_PLANNED];
    unsigned count;
} mm_suppositions;

/* All the choices on one way to the goal. */
typedef struct mm_way {
    mm_whims whims;
    uint64_t random;      /* for choosing suppositions; 0 takes the one that looks best */
    mm_suppositions plan; /* to be tried first */
} mm_way;

/* Goes from the rules to the goal, or as far as the budget allows, and brings the plan up to date.
 * The script needs room for MM_MOST_MOVES. */
#define MM_MOST_MOVES 16384
void mm_follow_way(mm_reasoner *r, const mm_goal *goal, mm_way *way, mm_script *script);

/* ---- words.c ---- */

/* Where the step that begins at index `first` of the script ends. */
unsigned mm_end_of_step(const mm_reasoner *r, const mm_script *script, unsigned first);
void mm_put_step(mm_writer *out, const mm_reasoner *r, const mm_script *script, unsigned first);
/* `left` secrets fit, or 0 if that is not known. */
void mm_put_conclusion(mm_writer *out, const mm_reasoner *r, const mm_goal *goal, uint64_t left,
                       bool exact);

#endif

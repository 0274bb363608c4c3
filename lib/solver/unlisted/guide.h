/* The codes of a sieve as a tree, with a guess at how many lie below each branch.
 *
 * The first levels choose a mix, color by color. The others put its colors in their places, from
 * the left. A branch is cut when the guide knows that nothing lies below it. */
#ifndef MM_SOLVER_UNLISTED_GUIDE_H
#define MM_SOLVER_UNLISTED_GUIDE_H

#include "solver/unlisted/sieve.h"

typedef struct mm_branch {
    mm_packed code; /* `counts` are the colors that are chosen and not yet placed */
    uint32_t node;  /* in the diagram of its level */
    double promise; /* roughly the codes below it, up to a factor that its level shares */
} mm_branch;

#define MM_TRUNK ((mm_branch){.node = MM_ROOT})

typedef struct mm_guide {
    mm_sieve *sieve;
    unsigned depth;
    /* By node of the black pegs: its paths to the end, and for each color and number the share of
     * those that use the color that often. */
    double *paths;
    float *shares;
    /* By places left and uses of a color: turns such a share into a factor of the promise. */
    double scale[MM_MAX_PEGS + 1][MM_MAX_PEGS + 1];
    double *mix_promise; /* by node of the mixes, for the colors that are still to be chosen */
} mm_guide;

/* False if the job stops. mm_guide_end() is due either way. */
bool mm_guide_begin(mm_guide *guide, mm_sieve *sieve);
void mm_guide_end(mm_guide *guide);

/* Stores the children of a branch that are not cut, up to MM_MAX_CHOICES. Those on the last level
 * fit all rows. There are none once the job is stopped. */
unsigned mm_guide_expand(const mm_guide *guide, unsigned level, const mm_branch *parent,
                         mm_branch *children);

/* The code at a leaf. */
static inline mm_packed mm_leaf(const mm_guide *guide, const mm_branch *leaf)
{
    mm_code code = mm_unpack(leaf->code, guide->sieve->pegs);
    return mm_pack(&code);
}

/* Goes through the whole tree, until `enough` codes are counted or `budget` is spent. */
void mm_guide_walk(const mm_guide *guide, uint64_t enough, uint64_t budget, mm_finds *finds);
/* Stores the code that a walk meets after `index` others, unless the job stops. */
void mm_guide_pick(const mm_guide *guide, uint64_t index, mm_packed *code);

#endif

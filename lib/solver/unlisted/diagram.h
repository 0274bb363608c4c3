/* A set of sequences, kept as a graph in levels.
 *
 * A sequence makes one choice at each level, and each choice leads from a node to one of the next
 * level, or nowhere. Beginnings that can go on in the same ways share their node, so a few nodes
 * hold billions of sequences. Every node lies on a path from the root to the end. */
#ifndef MM_SOLVER_UNLISTED_DIAGRAM_H
#define MM_SOLVER_UNLISTED_DIAGRAM_H

#include "solver/core/job.h"

#define MM_MAX_LEVELS MM_MAX_COLORS
#define MM_MAX_CHOICES MM_MAX_COLORS
#define MM_NOWHERE 0
#define MM_ROOT 1

typedef struct mm_diagram {
    unsigned levels, choices;
    /* The nodes of a level run from its first to the next level's. The end is alone on level
     * `levels`. */
    uint32_t first[MM_MAX_LEVELS + 2];
    uint32_t *next; /* by node, then choice; NULL if the set is empty */
} mm_diagram;

/* A condition on sequences: the gains of their choices add up to `target`, which is below 16. */
typedef struct mm_sum {
    uint8_t gain[MM_MAX_LEVELS][MM_MAX_CHOICES];
    unsigned target;
} mm_sum;

/* Every sequence whose choices are allowed, by a bit for each in `allowed[level]`. The caller frees
 * `next`. The set is also empty if memory ran out, which stops the job. */
mm_diagram mm_diagram_of(const mm_meter *meter, unsigned levels, unsigned choices,
                         const uint16_t *allowed);

/* Keeps the sequences that meet the condition. False, with nothing changed, if that takes more than
 * `most_nodes` or the job stops. */
bool mm_diagram_restrict(mm_meter *meter, mm_diagram *diagram, const mm_sum *sum,
                         uint32_t most_nodes);

static inline const uint32_t *mm_exits(const mm_diagram *diagram, uint32_t node)
{
    return diagram->next + (size_t)node * diagram->choices;
}

static inline uint32_t mm_end_node(const mm_diagram *diagram)
{
    return diagram->first[diagram->levels];
}

#endif

/* Sets of sequences as graphs, and narrowing one down by a condition on a sum. */
#include "solver/unlisted/unlisted.h"

static uint32_t *allocate_exits(const mm_meter *meter, const mm_diagram *diagram)
{
    size_t size = ((size_t)mm_end_node(diagram) + 1) * diagram->choices * sizeof *diagram->next;
    uint32_t *next = mm_allocate(meter, size);
    return next ? memset(next, 0, size) : NULL;
}

mm_diagram mm_diagram_of(const mm_meter *meter, unsigned levels, unsigned choices,
                         const uint16_t *allowed)
{
    mm_diagram all = {.levels = levels, .choices = choices};
    for (unsigned level = 0; level <= levels + 1; level++)
        all.first[level] = MM_ROOT + level;
    for (unsigned level = 0; level < levels; level++)
        if (!(allowed[level] & ((1U << choices) - 1)))
            return all;
    all.next = allocate_exits(meter, &all);
    for (unsigned level = 0; all.next && level < levels; level++)
        for (unsigned choice = 0; choice < choices; choice++)
            if (allowed[level] >> choice & 1)
                all.next[all.first[level] * choices + choice] = all.first[level + 1];
    return all;
}

/* To meet a condition, a node is split into one for each amount that may still be owed there. */
typedef struct split {
    uint16_t payable; /* a bit for each sum that some path from here to the end has */
    uint16_t owed;    /* a bit for each of those that some path from the root leaves owing */
    uint32_t first;   /* of the nodes that it becomes, one for each bit of `owed` */
} split;

static void find_payable(const mm_diagram *old, const mm_sum *sum, split *splits)
{
    splits[mm_end_node(old)].payable = 1;
    for (unsigned level = old->levels; level-- > 0;) {
        for (uint32_t node = old->first[level]; node < old->first[level + 1]; node++) {
            const uint32_t *exits = mm_exits(old, node);
            unsigned payable = 0;
            for (unsigned choice = 0; choice < old->choices; choice++)
                payable |= (unsigned)splits[exits[choice]].payable << sum->gain[level][choice];
            splits[node].payable = (uint16_t)payable;
        }
    }
}

/* Also numbers the nodes of the new diagram. */
static void find_owed(const mm_diagram *old, const mm_sum *sum, split *splits, mm_diagram *fresh)
{
    uint32_t count = MM_ROOT;
    splits[MM_ROOT].owed = (uint16_t)(splits[MM_ROOT].payable & 1U << sum->target);
    for (unsigned level = 0; level <= old->levels; level++) {
        fresh->first[level] = count;
        for (uint32_t node = old->first[level]; node < old->first[level + 1]; node++) {
            const unsigned owed = splits[node].owed;
            splits[node].first = count;
            count += mm_count_bits(owed);
            for (unsigned choice = 0; level < old->levels && choice < old->choices; choice++) {
                split *child = &splits[mm_exits(old, node)[choice]];
                child->owed |= (uint16_t)(owed >> sum->gain[level][choice] & child->payable);
            }
        }
    }
    fresh->first[old->levels + 1] = count;
}

/* The new node for an old one at which the amount with this bit is owed. */
static uint32_t node_owing(const split *old, unsigned bit)
{
    return old->owed & bit ? old->first + mm_count_bits(old->owed & (bit - 1)) : MM_NOWHERE;
}

static void connect_nodes(const mm_diagram *old, const mm_sum *sum, const split *splits,
                          mm_diagram *fresh)
{
    uint32_t *next = fresh->next + (size_t)MM_ROOT * fresh->choices;
    for (unsigned level = 0; level < old->levels; level++) {
        for (uint32_t node = old->first[level]; node < old->first[level + 1]; node++) {
            const uint32_t *exits = mm_exits(old, node);
            for (unsigned owed = splits[node].owed; owed; owed &= owed - 1) {
                unsigned lowest = owed & ~(owed - 1);
                for (unsigned choice = 0; choice < old->choices; choice++)
                    *next++ =
                        node_owing(&splits[exits[choice]], lowest >> sum->gain[level][choice]);
            }
        }
    }
}

bool mm_diagram_restrict(mm_meter *meter, mm_diagram *diagram, const mm_sum *sum,
                         uint32_t most_nodes)
{
    if (!diagram->next)
        return true;
    size_t nodes = (size_t)mm_end_node(diagram) + 1;
    split *splits = mm_spend(meter, 2 * nodes * diagram->choices)
                        ? mm_allocate(meter, nodes * sizeof *splits)
                        : NULL;
    if (!splits)
        return false;
    memset(splits, 0, nodes * sizeof *splits);
    mm_diagram fresh = {.levels = diagram->levels, .choices = diagram->choices};
    find_payable(diagram, sum, splits);
    find_owed(diagram, sum, splits, &fresh);
    bool empty = splits[MM_ROOT].owed == 0;
    if (!empty && mm_end_node(&fresh) <= most_nodes)
        fresh.next = allocate_exits(meter, &fresh);
    if (fresh.next)
        connect_nodes(diagram, sum, splits, &fresh);
    mm_free(splits);
    if (!empty && !fresh.next)
        return false;
    mm_free(diagram->next);
    *diagram = fresh;
    return true;
}

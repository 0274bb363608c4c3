/* What a strategy plays against every secret. The children of a node lie side by side. */
#ifndef MM_SOLVER_SEARCH_TREE_H
#define MM_SOLVER_SEARCH_TREE_H

#include <mastermind.h>

typedef struct mm_node {
    uint64_t guess;       /* packed pegs */
    uint32_t start, size; /* its secrets, while it is built */
    uint32_t first_child;
    uint8_t children, reply;
} mm_node;

struct mm_tree {
    mm_node *nodes;
    uint32_t node_count;
    mm_rules rules;
    bool proved;
    size_t worst;
    uint64_t secrets, total;
    uint64_t work;       /* that it took to build */
    uint32_t *histogram; /* by guesses, less one */
};

/* An empty tree with room for all nodes, or NULL if memory ran out. */
mm_tree *mm_tree_create(const mm_rules *rules, uint32_t secrets);

#endif

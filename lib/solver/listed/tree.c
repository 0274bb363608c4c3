/* A tree is built level by level. The nodes of a level are independent, so threads share them, and
 * their children are numbered afterwards, so the result is the same for any number of threads. */
#include "tree.h"

#include "split.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Solving the root of a search leaves the rest of its tree in the memo. */
#define SEARCH_SHARE 0.98

typedef struct tree_node {
    uint64_t guess;       /* packed pegs */
    uint32_t start, size; /* its secrets, while it is built */
    uint32_t first_child;
    uint8_t children, reply;
} tree_node;

struct mm_tree {
    tree_node *nodes;
    uint32_t node_count;
    unsigned pegs;
    bool proved;
    size_t worst;
    uint64_t secrets, total;
    uint32_t *histogram; /* by guesses, less one */
};

typedef struct builder {
    mm_player player;
    mm_tree *tree;
    uint32_t first;
    uint32_t level;        /* the first node of the level that is being played */
    uint32_t *ids, *split; /* the secrets of the level's nodes, and the same part by part */
    uint8_t *replies;      /* to the guesses of the level, in the order of `split` */
    atomic_uint resolved;  /* sixteenths of a bit learned, over all secrets */
} builder;

static unsigned unknown_bits(uint32_t size)
{
    return size < 2 ? 0 : (unsigned)(16 * size * log2(size));
}

static uint32_t choose(builder *build, mm_worker *worker, mm_set set, bool root)
{
    const mm_player *player = &build->player;
    uint32_t guesses = player->plan.guesses;
    if (guesses != MM_UNLIMITED)
        guesses -= (uint32_t)build->tree->worst;
    if (!root || build->first == MM_NO_GUESS)
        return mm_player_choose(player, worker, set, guesses, root ? SEARCH_SHARE : 0);
    if (mm_searches(player->plan.strategy) &&
        mm_search_after(worker, &player->search, set, guesses, SEARCH_SHARE, build->first) ==
            MM_NEVER)
        mm_team_stop(worker->team, MM_ERR_NO_STRATEGY);
    return build->first;
}

static void play_node(mm_worker *worker, void *context, uint32_t index)
{
    builder *build = context;
    const mm_space *space = worker->team->space;
    tree_node *at = &build->tree->nodes[build->level + index];
    if (at->size == 1 && build->level > 0) {
        at->guess = space->codes[build->ids[at->start]].pegs;
        return;
    }
    mm_set set = {build->ids + at->start, at->size};
    uint32_t guess = choose(build, worker, set, build->level == 0);
    mm_part parts[MM_REPLIES];
    at->guess = space->codes[guess].pegs;
    at->children = (uint8_t)mm_split(space, set, guess, build->split + at->start,
                                     build->replies + at->start, parts);
    unsigned learned = unknown_bits(at->size);
    build->replies[at->start + at->size - 1] = (uint8_t)mm_winning_reply(space->pegs);
    for (unsigned i = 0; i < at->children; i++) {
        memset(build->replies + (parts[i].set.ids - build->split), (int)parts[i].reply,
               parts[i].set.count);
        learned -= unknown_bits(parts[i].set.count);
    }
    if (at->size > 2)
        mm_advance(worker, (build->resolved += learned) /
                               (unknown_bits((uint32_t)build->tree->secrets) + 1.0));
    mm_spend(worker, 4 * (uint64_t)at->size);
}

/* Gives a node a child for each run of equal replies. Returns whether a secret is left over: the
 * one that the node's guess finds. */
static bool add_children(builder *build, tree_node *parent)
{
    mm_tree *tree = build->tree;
    uint32_t at = parent->start, end = at + parent->size;
    parent->first_child = tree->node_count;
    for (unsigned i = 0; i < parent->children; i++) {
        tree_node child = {.start = at, .reply = build->replies[at]};
        while (at < end && build->replies[at] == child.reply)
            at++;
        child.size = at - child.start;
        tree->nodes[tree->node_count++] = child;
    }
    return at < end;
}

static void play_levels(builder *build)
{
    mm_tree *tree = build->tree;
    mm_team *team = &build->player.team;
    tree->nodes[tree->node_count++] = (tree_node){.size = (uint32_t)tree->secrets};
    while (build->level < tree->node_count) {
        uint32_t end = tree->node_count, found = 0;
        mm_team_run(team->workers, end - build->level, play_node, build);
        if (mm_stopped(team))
            return;
        for (; build->level < end; build->level++)
            found += add_children(build, &tree->nodes[build->level]);
        tree->histogram[tree->worst++] = found;
        tree->total += (uint64_t)found * tree->worst;
        uint32_t *spare = build->ids;
        build->ids = build->split;
        build->split = spare;
    }
}

static mm_tree *create_tree(uint32_t secrets, unsigned pegs)
{
    mm_tree *tree = malloc(sizeof *tree);
    if (!tree)
        return NULL;
    /* But for a forced opening, each node finds a secret or splits its set. */
    *tree = (mm_tree){.nodes = calloc(2 * (size_t)secrets, sizeof *tree->nodes),
                      .histogram = calloc((size_t)secrets + 1, sizeof *tree->histogram),
                      .pegs = pegs,
                      .secrets = secrets};
    if (tree->nodes && tree->histogram)
        return tree;
    mm_tree_destroy(tree);
    return NULL;
}

mm_status mm_tree_build(const mm_plan *plan, const mm_space *space, mm_set set, uint32_t first,
                        mm_tree **tree)
{
    builder build = {.tree = create_tree(set.count, space->pegs),
                     .first = first,
                     .ids = malloc(set.count * sizeof *set.ids),
                     .split = malloc(set.count * sizeof *set.ids),
                     .replies = malloc(set.count)};
    mm_status status = MM_ERR_MEMORY;
    if (build.tree && build.ids && build.split && build.replies) {
        memcpy(build.ids, set.ids, set.count * sizeof *set.ids);
        build.tree->proved = plan->strategy == MM_STRATEGY_OPTIMAL;
        if (mm_player_begin(&build.player, plan, space, set.count))
            play_levels(&build);
        status = mm_player_end(&build.player);
    }
    free(build.ids);
    free(build.split);
    free(build.replies);
    if (status)
        mm_tree_destroy(build.tree);
    *tree = status ? NULL : build.tree;
    return status;
}

void mm_tree_destroy(mm_tree *tree)
{
    if (!tree)
        return;
    free(tree->nodes);
    free(tree->histogram);
    free(tree);
}

uint64_t mm_tree_secrets(const mm_tree *tree)
{
    return tree ? tree->secrets : 0;
}

uint64_t mm_tree_total(const mm_tree *tree)
{
    return tree ? tree->total : 0;
}

size_t mm_tree_worst(const mm_tree *tree)
{
    return tree ? tree->worst : 0;
}

uint64_t mm_tree_histogram(const mm_tree *tree, size_t guesses)
{
    return tree && guesses >= 1 && guesses <= tree->worst ? tree->histogram[guesses - 1] : 0;
}

bool mm_tree_proved(const mm_tree *tree)
{
    return tree && tree->proved;
}

mm_status mm_tree_guess(const mm_tree *tree, size_t node, mm_code *guess)
{
    if (!tree || !guess)
        return MM_ERR_ARGUMENT;
    if (node >= tree->node_count)
        return MM_ERR_NOT_FOUND;
    *guess = mm_unpack((mm_packed){.pegs = tree->nodes[node].guess}, tree->pegs);
    return MM_SUCCESS;
}

size_t mm_tree_next(const mm_tree *tree, size_t node, const mm_feedback *feedback)
{
    if (!tree || !feedback || node >= tree->node_count)
        return 0;
    const tree_node *parent = &tree->nodes[node];
    for (size_t i = 0; i < parent->children; i++)
        if (tree->nodes[parent->first_child + i].reply == mm_reply_of(*feedback))
            return parent->first_child + i;
    return 0;
}

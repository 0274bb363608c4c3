/* A tree is built level by level. The nodes of a level are independent, so threads share them, and
 * their children are numbered afterwards, so the result is the same for any number of threads. */
#include "solver/search/search.h"

#include <math.h>

/* Solving the root of a search leaves the rest of its tree in the memo. */
#define SEARCH_SHARE 0.98
/* For the progress. The first two levels learn half of all there is to know, but symmetries make
 * them quick. Their share of the time is about this over the root of the secrets. */
#define QUICK_LEVELS 2
#define QUICK_FACTOR 140
#define MOST_QUICK_SHARE 0.15
#define QUICK_WORK_PER_SECRET 400.0
#define OPENING_OF_QUICK_SHARE 0.2
/* After that, the last bits are the dearest: the time goes by this power of those that are learned.
 */
#define LEARNING_POWER 1.6
/* With more secrets, one node can take seconds, and the scratch memory of one level is not kept
 * for the next. */
#define MANY_SECRETS 65536

typedef struct builder {
    mm_player player;
    mm_tree *tree;
    uint32_t first;
    uint32_t level;        /* the first node of the level that is being played */
    uint32_t *ids, *split; /* the secrets of the level's nodes, and the same part by part */
    uint8_t *replies;      /* to the guesses of the level, in the order of `split` */
    uint32_t unknown;   /* quarters of a bit over all secrets, before the quick levels or after */
    mm_atomic resolved; /* of those */
    mm_atomic played;   /* secrets, in the quick levels */
} builder;

static unsigned unknown_bits(uint32_t size)
{
    return size < 2 ? 0 : (unsigned)(4.0 * size * log2(size));
}

static double quick_share(const mm_tree *tree)
{
    return fmin(QUICK_FACTOR / sqrt((double)tree->secrets), MOST_QUICK_SHARE);
}

/* The quick levels go by the secrets that were played, and the others by the bits that were
 * learned. */
static void note_played(builder *build, const mm_meter *meter, uint32_t size, unsigned learned)
{
    const mm_tree *tree = build->tree;
    const double quick = quick_share(tree);
    const double resolved = mm_fetch_add(&build->resolved, learned) + learned;
    if (tree->worst >= QUICK_LEVELS) {
        mm_advance(meter,
                   quick + (1 - quick) * pow(resolved / (build->unknown + 1.0), LEARNING_POWER));
        return;
    }
    const double second = (mm_fetch_add(&build->played, size) + size) / (double)tree->secrets - 1;
    mm_advance(meter, quick * (OPENING_OF_QUICK_SHARE + (1 - OPENING_OF_QUICK_SHARE) * second));
}

static uint32_t choose(builder *build, mm_worker *worker, mm_set set, bool root)
{
    const mm_player *player = &build->player;
    uint32_t guesses = player->plan.guesses;
    if (guesses != MM_UNLIMITED)
        guesses -= (uint32_t)build->tree->worst;
    if (!root || build->first == MM_NO_GUESS)
        return mm_player_choose(player, worker, set, guesses, root ? SEARCH_SHARE : 0);
    if (player->plan.method.searches &&
        mm_search_after(worker, &player->search, set, guesses, SEARCH_SHARE, build->first,
                        MM_NEVER) == MM_NEVER)
        mm_stop(&worker->meter, MM_ERR_NO_STRATEGY);
    return build->first;
}

static void play_node(mm_worker *worker, void *context, uint32_t index)
{
    builder *build = context;
    const mm_space *space = build->player.plan.board.space;
    mm_node *at = &build->tree->nodes[build->level + index];
    if (at->size == 1 && build->level > 0) {
        at->guess = mm_code_at(space->codes, build->ids[at->start]).pegs;
        return;
    }
    mm_set set = {build->ids + at->start, at->size};
    uint32_t guess = choose(build, worker, set, build->level == 0);
    mm_part parts[MM_REPLIES];
    at->guess = mm_code_at(space->codes, guess).pegs;
    at->children = (uint8_t)mm_split(space, set, guess, build->split + at->start,
                                     build->replies + at->start, parts);
    unsigned learned = unknown_bits(at->size);
    build->replies[at->start + at->size - 1] = (uint8_t)mm_winning_reply(space->pegs);
    for (unsigned i = 0; i < at->children; i++) {
        memset(build->replies + (parts[i].set.ids - build->split), (int)parts[i].reply,
               parts[i].set.count);
        learned -= unknown_bits(parts[i].set.count);
    }
    if (at->size > 2 && build->player.plan.settings.progress)
        note_played(build, &worker->meter, at->size, learned);
    mm_spend(&worker->meter, 4 * (uint64_t)at->size);
}

/* Gives a node a child for each run of equal replies. Returns whether a secret is left over: the
 * one that the node's guess finds. */
static bool add_children(builder *build, mm_node *parent)
{
    mm_tree *tree = build->tree;
    uint32_t at = parent->start, end = at + parent->size;
    parent->first_child = tree->node_count;
    for (unsigned i = 0; i < parent->children; i++) {
        mm_node child = {.start = at, .reply = build->replies[at]};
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
    tree->nodes[tree->node_count++] = (mm_node){.size = (uint32_t)tree->secrets};
    build->unknown = unknown_bits((uint32_t)tree->secrets);
    if (tree->secrets > MANY_SECRETS) {
        team->job.first_share = quick_share(tree);
        team->job.first_work = QUICK_WORK_PER_SECRET * (double)tree->secrets;
    }
    while (build->level < tree->node_count) {
        if (tree->worst == QUICK_LEVELS) {
            build->unknown -= mm_peek(&build->resolved);
            build->resolved = 0;
        }
        uint32_t end = tree->node_count, found = 0;
        mm_team_run(team->workers, end - build->level, play_node, build);
        if (mm_job_status(&team->job))
            return;
        if (tree->secrets > MANY_SECRETS)
            mm_free_scratch(team);
        for (; build->level < end && mm_goes_on(&team->workers->meter, build->level);
             build->level++)
            found += add_children(build, &tree->nodes[build->level]);
        tree->histogram[tree->worst++] = found;
        tree->total += (uint64_t)found * tree->worst;
        uint32_t *spare = build->ids;
        build->ids = build->split;
        build->split = spare;
    }
    tree->work = mm_team_work(team);
}

uint64_t mm_tree_bytes(const mm_rules *rules, uint64_t secrets, uint32_t threads)
{
    /* The nodes, the histogram, the builder's lists and the measure. */
    const uint64_t each = 2 * sizeof(mm_node) + 3 * sizeof(uint32_t) + 1 + sizeof(uint64_t);
    return (secrets + 1) * each + mm_scan_bytes(rules, secrets, threads) +
           (uint64_t)threads * MM_THREAD_STACK_BYTES;
}

mm_status mm_tree_build(const mm_rules *rules, const mm_plan *plan, mm_set set, uint32_t first,
                        mm_tree **tree)
{
    builder build = {.tree = mm_tree_create(rules, set.count),
                     .first = first,
                     .ids = mm_malloc(set.count * sizeof *set.ids),
                     .split = mm_malloc(set.count * sizeof *set.ids),
                     .replies = mm_malloc(set.count)};
    mm_status status = MM_ERR_MEMORY;
    if (build.tree && build.ids && build.split && build.replies) {
        memcpy(build.ids, set.ids, set.count * sizeof *set.ids);
        build.tree->proved = plan->method.proves;
        if (mm_player_begin(&build.player, plan, set.count) &&
            mm_player_settle_limit(&build.player, set, first))
            play_levels(&build);
        status = mm_player_end(&build.player);
    }
    mm_free(build.ids);
    mm_free(build.split);
    mm_free(build.replies);
    if (status)
        mm_tree_destroy(build.tree);
    *tree = status ? NULL : build.tree;
    return status;
}

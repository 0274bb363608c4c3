/* Playing a listed board out: the search for least totals, and the trees of all strategies. */
#ifndef MM_LIB_SEARCH_H
#define MM_LIB_SEARCH_H

#include "solver/scan/scan.h"

/* ---- memo.c ---- */

/* What a search has learned about positions. Safe to share between threads. It may forget, and
 * stays within its bytes; a hit compares the whole position, so it is never wrong. */

#define MM_NO_GUESS UINT32_MAX

/* What is known of the total of a position. */
typedef struct mm_bound {
    uint32_t total; /* the least total of guesses, or a lower bound on it */
    uint32_t guess; /* the guess with the best one-step bound, or MM_NO_GUESS before it is known */
    bool exact;
} mm_bound;

typedef struct mm_memo mm_memo;

/* NULL if memory ran out. */
mm_memo *mm_memo_create(size_t bytes, bool threads);
void mm_memo_destroy(mm_memo *memo);

/* A position is a set and the guesses allowed for it. Both calls merge the two sides' knowledge. */
void mm_memo_recall(mm_memo *memo, mm_set set, uint32_t guesses, mm_bound *bound);
void mm_memo_record(mm_memo *memo, mm_set set, uint32_t guesses, mm_bound bound);

/* ---- search.c ---- */

/* The total of a position that cannot be won within its guesses. */
#define MM_NEVER (UINT32_C(1) << 30)
#define MM_UNLIMITED UINT32_MAX

/* What all positions of one search share. */
typedef struct mm_search {
    mm_board board;
    mm_memo *memo;
    uint32_t width;      /* 0: every guess, which proves the result */
    mm_measure estimate; /* puts guesses in order */
    mm_measure parts;
} mm_search;

/* Some candidates, and the guesses that are left to find each of them. */
typedef struct mm_position {
    mm_set set;
    uint32_t guesses;  /* allowed, or MM_UNLIMITED if they cannot run out */
    uint32_t fan;      /* no guess splits the set into more parts, besides the win */
    double from, span; /* its share of the progress */
} mm_position;

static inline uint32_t mm_one_fewer(uint32_t guesses)
{
    return guesses == MM_UNLIMITED ? guesses : guesses - 1;
}

/* The least total of guesses that finds every secret of a set: over all guesses, or over the most
 * promising ones at each position. */

/* For sets of up to `size`. False if memory ran out, which stops the job; mm_search_end() is due
 * either way. */
bool mm_search_begin(mm_search *search, mm_worker *worker, const mm_board *board, uint32_t size,
                     uint32_t width, size_t memo_bytes);
void mm_search_end(mm_search *search);

/* The total with at most `guesses` for any secret, and a first guess that reaches it. That guess
 * does not depend on threads or on the memo. Progress runs from 0 to `span`. */
uint32_t mm_search_best(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                        double span, uint32_t *guess);
/* The total if `guess` is played first, or any lower bound on it that reaches `budget`. */
uint32_t mm_search_after(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                         double span, uint32_t guess, uint32_t budget);

/* ---- bound.c ---- */

/* Lower bounds on the total of a position. ../README.md says why each one is sound. */

/* From the size alone: one secret is found by the first guess, `fan` by the second, and so on. */
uint32_t mm_size_bound(uint32_t size, uint32_t guesses, uint32_t fan);

/* Each of these can raise the bound, and make it exact. In order of expense: */

/* What is obvious. */
void mm_bound_at_sight(mm_worker *worker, const mm_search *search, const mm_position *at,
                       mm_bound *bound);
/* What an earlier search has found. */
void mm_bound_from_memo(mm_worker *worker, const mm_search *search, const mm_position *at,
                        mm_bound *bound);
/* The best that any guess can do by bound_measure(), or `budget` if none gets below that. */
void mm_bound_one_step(mm_worker *worker, const mm_search *search, const mm_position *at,
                       uint32_t budget, mm_bound *bound);

/* The most parts that any guess makes, the win included, and the lowest such guess unless `guess`
 * is NULL. */
uint32_t mm_most_parts(mm_worker *worker, const mm_search *search, mm_set set, uint32_t *guess);

/* The guesses worth trying at a position. */

/* Small sets are quicker to solve outright than to rank, even for a search of limited width. */
bool mm_tries_all(const mm_search *search, mm_set set);

/* Lists the guesses that might total less than `budget`, the most promising first, without those
 * that are no different from an earlier one. A pick's cost is a lower bound on its total. The
 * order depends on the set alone. The caller frees `*picks`. */
uint32_t mm_shortlist(mm_worker *worker, const mm_search *search, const mm_position *at,
                      uint32_t budget, mm_pick **picks);

/* ---- player.c ---- */

/* A strategy at work on a listed board. */

/* How a strategy picks its guess. With none of these, it plays the lowest candidate. */
typedef struct mm_method {
    const mm_yardstick *yardstick; /* it looks one step ahead, and judges the parts by this */
    bool searches; /* it plays its guesses out to the end, and keeps the guess limit */
    bool proves;   /* its search tries every guess, and not only the settings' width */
    bool hurries;  /* it allows itself no more guesses than its hardest secret needs */
} mm_method;

typedef struct mm_plan {
    mm_method method;
    mm_board board;
    mm_settings settings;
    uint32_t guesses; /* allowed, or MM_UNLIMITED */
    uint64_t budget;
} mm_plan;

typedef struct mm_player {
    mm_plan plan;
    mm_team team;
    mm_measure measure;
    mm_search search;
} mm_player;

/* For sets of up to `size`; false on failure. mm_player_end() is due either way, and gives the
 * status of all that was done in between. */
bool mm_player_begin(mm_player *player, const mm_plan *plan, uint32_t size);
mm_status mm_player_end(mm_player *player);

/* Lowers the plan's guesses to the fewest that find every secret, if its method hurries. `first` is
 * the opening, or MM_NO_GUESS. False once the job is stopped. */
bool mm_player_settle_limit(mm_player *player, mm_set set, uint32_t first);

/* The strategy's guess. A search reports progress from 0 to `span`. */
uint32_t mm_player_choose(const mm_player *player, mm_worker *worker, mm_set set, uint32_t guesses,
                          double span);

/* The same for a hint, which may spend time to save memory. */
uint32_t mm_player_choose_once(const mm_player *player, mm_worker *worker, mm_set set);

/* Playing for the best chance, where the guesses left cannot find every secret. */

/* No more of `size` secrets can be found: one by the first guess, one for each other reply by the
 * second, and so on. */
uint64_t mm_wins_at_most(unsigned pegs, uint64_t size, uint32_t guesses);

/* The most secrets that can be found within `guesses`, and a first guess that does it. That is
 * exact for up to two guesses, and for a search of every guess. Otherwise it is the most that the
 * search's width finds. */
uint32_t mm_most_wins(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                      uint32_t *guess);

/* ---- tree.c ---- */

/* What a strategy plays against every secret. The children of a node lie side by side. */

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

/* ---- build.c ---- */

/* Building one by a plan that does not search takes no more. */
uint64_t mm_tree_bytes(const mm_rules *rules, uint64_t secrets, uint32_t threads);
/* Plays the plan against every secret of the set. `first` is an id, or MM_NO_GUESS. */
mm_status mm_tree_build(const mm_rules *rules, const mm_plan *plan, mm_set set, uint32_t first,
                        mm_tree **tree);

#endif

/* Branch and bound. Every call has a budget: it returns the exact total if that is below the
 * budget, and otherwise any lower bound that reaches it. A guess is dropped as soon as the bounds
 * on its parts add up to the budget, and they are raised from the cheapest kind to the dearest. */
#include "solver/search/search.h"

/* Below this size, starting threads costs more than it gains. */
#define THREADS_MIN_SET 100
#define THREADS_MIN_GUESSES 6
/* A tighter fan pays for its scan only if parts are at least this large. Without it, a proof
 * on 5x7 without repeats takes 3.6 times as long. */
#define FAN_MIN_PART 2
/* Smaller sets are scanned in about the time that it takes to rename them and look them up.
 * Without renaming, a proof on 10x2 takes twice as long. */
#define RENAME_MIN_SET 32
/* Of a position's progress. */
#define FIRST_GUESS_SHARE 0.4

static mm_bound solve(mm_worker *worker, const mm_search *search, mm_position at, mm_bound bound,
                      uint32_t budget);

bool mm_search_begin(mm_search *search, mm_worker *worker, const mm_board *board, uint32_t size,
                     uint32_t width, size_t memo_bytes)
{
    *search = (mm_search){.board = *board, .width = width};
    search->memo = mm_memo_create(memo_bytes, worker->team->threads > 1);
    if (!search->memo)
        mm_stop(&worker->meter, MM_ERR_MEMORY);
    return search->memo &&
           mm_measure_init(&search->estimate, &mm_by_estimate, size, &worker->meter) &&
           mm_measure_init(&search->parts, &mm_by_part_count, size, &worker->meter);
}

void mm_search_end(mm_search *search)
{
    mm_memo_destroy(search->memo);
    mm_free(search->estimate.part);
    mm_free(search->parts.part);
}

/* Each guess rules out a secret at least, so as many guesses as secrets are no limit. */
static mm_position position_of(mm_set set, uint32_t guesses, uint32_t fan)
{
    return (mm_position){set, guesses >= set.count ? MM_UNLIMITED : guesses, fan, 0, 0};
}

static mm_bound bound_by_size(const mm_position *at)
{
    return (mm_bound){mm_size_bound(at->set.count, at->guesses, at->fan), MM_NO_GUESS, false};
}

/* ---- One guess ---- */

/* A part of the split, and what is known of its total. */
typedef struct subgame {
    mm_position at;
    uint32_t *ids; /* those of its set, which it may rename */
    mm_bound bound;
} subgame;

/* The parts that a guess leaves, the largest first. */
typedef struct split_game {
    subgame *parts;
    unsigned count;
    uint64_t total; /* includes the bounds of all parts */
    uint32_t budget;
} split_game;

static bool is_open(const subgame *part, uint32_t budget)
{
    return !part->bound.exact && part->bound.total < budget;
}

/* Raises a part's bound as far as that takes no search. */
static void bound_part(mm_worker *worker, const mm_search *search, subgame *part, uint32_t budget)
{
    mm_position *at = &part->at;
    mm_bound_at_sight(worker, search, at, &part->bound);
    if (!is_open(part, budget))
        return;
    bool scans = mm_tries_all(search, at->set), renames = scans && at->set.count >= RENAME_MIN_SET;
    if (renames)
        mm_rename(worker, search->board.space, part->ids, at->set.count);
    if (renames || !scans)
        mm_bound_from_memo(worker, search, at, &part->bound);
    if (!scans || !is_open(part, budget) || part->bound.guess != MM_NO_GUESS)
        return;
    mm_bound_one_step(worker, search, at, budget, &part->bound);
    if (renames && !mm_stopped(&worker->meter))
        mm_memo_record(search->memo, at->set, at->guesses, part->bound);
}

/* The size bound is furthest out for a part about as large as the fan, since it supposes that one
 * guess tells all of it apart. So that size goes first, then the smaller, then the larger. In
 * their own order, a proof on 5x5 takes 1.5 times as long. */
static void bound_parts(mm_worker *worker, const mm_search *search, split_game *split)
{
    unsigned large = 0;
    while (large < split->count &&
           split->parts[large].at.set.count > split->parts[large].at.fan + 2)
        large++;
    for (unsigned i = 0; i < split->count && split->total < split->budget; i++) {
        subgame *part = &split->parts[large + i < split->count ? large + i : split->count - 1 - i];
        split->total -= part->bound.total;
        bound_part(worker, search, part, split->budget - (uint32_t)split->total);
        split->total += part->bound.total;
    }
}

/* Searches a part until its bound is exact or has risen by `rise`. */
static void search_part(mm_worker *worker, const mm_search *search, split_game *split,
                        subgame *part, uint64_t rise)
{
    split->total -= part->bound.total;
    part->bound = solve(worker, search, part->at, part->bound, part->bound.total + (uint32_t)rise);
    split->total += part->bound.total;
}

/* The last points of a part's total are by far the dearest to prove, and a poor guess is refuted
 * without them. So each part is asked only for its share, by size, of what the total lacks. The
 * small ones go first, and what they cannot give falls to the others. Without shares, a proof on
 * 9x2 takes 1.6 times as long. */
static void search_shares(mm_worker *worker, const mm_search *search, split_game *split)
{
    uint64_t secrets = 0;
    for (unsigned i = 0; i < split->count; i++)
        secrets += split->parts[i].bound.exact ? 0 : split->parts[i].at.set.count;
    for (unsigned i = split->count; i-- > 0 && split->total < split->budget;) {
        subgame *part = &split->parts[i];
        if (part->bound.exact)
            continue;
        uint64_t lacking = split->budget - split->total, size = part->at.set.count;
        search_part(worker, search, split, part, (lacking * size + secrets - 1) / secrets);
        secrets -= size;
    }
}

/* Raises the parts' bounds until all are exact or the total reaches the budget. Every part gets the
 * cheap bounds before any gets a dear one, since those often settle it. */
static uint32_t add_up(mm_worker *worker, const mm_search *search, split_game split)
{
    bound_parts(worker, search, &split);
    if (search->width == 0 && split.total < split.budget)
        search_shares(worker, search, &split);
    for (unsigned i = 0; i < split.count && split.total < split.budget; i++)
        search_part(worker, search, &split, &split.parts[i], split.budget - split.total);
    return split.total < MM_NEVER ? (uint32_t)split.total : MM_NEVER;
}

/* The total if `guess` is played: one try for each candidate, and then each part's total. */
static uint32_t try_guess(mm_worker *worker, const mm_search *search, const mm_position *at,
                          uint32_t guess, uint32_t budget)
{
    const mm_space *space = search->board.space;
    size_t size = at->set.count, most = mm_winning_reply(space->pegs);
    subgame *branches = mm_allocate(&worker->meter, most * (sizeof(subgame) + sizeof(mm_part)) +
                                                        size * (sizeof(uint32_t) + 1));
    if (!branches || !mm_spend(&worker->meter, 3 * size + 64)) {
        mm_free(branches);
        return MM_NEVER;
    }
    mm_part *parts = (mm_part *)(branches + most);
    uint32_t *ids = (uint32_t *)(parts + most);
    const unsigned count = mm_split(space, at->set, guess, ids, (uint8_t *)(ids + size), parts);

    uint64_t total = size;
    double from = at->from, each = at->span / (double)size;
    for (unsigned step = 0; step < count; step++) {
        unsigned i = search->width == 0 ? count - 1 - step : step; /* as they are searched */
        mm_position next = position_of(parts[i].set, mm_one_fewer(at->guesses), at->fan);
        next.from = from;
        from += next.span = each * next.set.count;
        branches[i] = (subgame){next, ids + (next.set.ids - ids), bound_by_size(&next)};
        total += branches[i].bound.total;
    }
    uint32_t result = add_up(worker, search, (split_game){branches, count, total, budget});
    mm_free(branches);
    return result;
}

/* ---- One position ---- */

/* The guesses of one position, which threads try at the same time. */
typedef struct guess_list {
    const mm_search *search;
    const mm_position *at;
    const mm_pick *picks;
    uint32_t count;
    uint32_t floor; /* no guess can do better */
    mm_atomic best; /* the least total so far, which is the budget of the guesses to come */
} guess_list;

static void try_listed_guess(mm_worker *worker, guess_list *guesses, uint32_t index)
{
    uint32_t best = mm_peek(&guesses->best);
    if (guesses->picks[index].cost >= best || best <= guesses->floor)
        return;
    mm_position at = *guesses->at;
    at.span /= guesses->count;
    at.from += at.span * index;
    mm_advance(&worker->meter, at.from);
    uint32_t total = try_guess(worker, guesses->search, &at, guesses->picks[index].id, best);
    mm_lower(&guesses->best, total);
}

static void try_later_guess(mm_worker *worker, void *guesses, uint32_t task)
{
    try_listed_guess(worker, guesses, task + 1);
}

static uint32_t try_shortlist(mm_worker *worker, const mm_search *search, const mm_position *at,
                              uint32_t floor, uint32_t budget)
{
    mm_pick *picks;
    uint32_t count = mm_shortlist(worker, search, at, budget, &picks);
    guess_list guesses = {search, at, picks, count, floor, budget};
    if (at->set.count >= THREADS_MIN_SET && count >= THREADS_MIN_GUESSES) {
        /* The first guess goes alone: its total is the budget that makes the others quick. */
        try_listed_guess(worker, &guesses, 0);
        mm_team_run(worker, count - 1, try_later_guess, &guesses);
    } else {
        for (uint32_t i = 0; i < count; i++)
            try_listed_guess(worker, &guesses, i);
    }
    mm_free(picks);
    return mm_peek(&guesses.best);
}

/* `bound` holds at least what can be known at sight. */
static mm_bound solve(mm_worker *worker, const mm_search *search, mm_position at, mm_bound bound,
                      uint32_t budget)
{
    /* 1. What is known may be enough. */
    if (!bound.exact)
        mm_bound_from_memo(worker, search, &at, &bound);
    if (bound.exact || bound.total >= budget)
        return bound;

    /* 2. In a large set, learn how many parts a guess can really make. That tightens the size bound
     * of every position below. */
    uint32_t replies = mm_winning_reply(search->board.space->pegs);
    if (at.set.count > FAN_MIN_PART * replies && search->width == 0) {
        const uint32_t parts = mm_most_parts(worker, search, at.set, NULL);
        at.fan = parts < at.fan ? parts : at.fan;
    }

    /* 3. The guess with the best one-step bound often reaches it, which saves listing any other.
     * Without this, lookahead on 5x6 takes 2.9 times as long. */
    uint32_t best = budget;
    if (bound.guess != MM_NO_GUESS) {
        mm_position first = at;
        first.span *= FIRST_GUESS_SHARE;
        best = try_guess(worker, search, &first, bound.guess, budget);
        at.from += first.span;
        at.span -= first.span;
    }
    if (best > budget)
        best = budget;

    /* 4. Otherwise try every guess that might do better. */
    if (best > bound.total)
        best = try_shortlist(worker, search, &at, bound.total, best);
    if (mm_stopped(&worker->meter))
        return (mm_bound){MM_NEVER, MM_NO_GUESS, true};

    /* 5. Remember the total, or that it is at least the budget. */
    bound = (mm_bound){best, bound.guess, best < budget};
    mm_memo_record(search->memo, at.set, at.guesses, bound);
    return bound;
}

static mm_position root_of(const mm_search *search, mm_set set, uint32_t guesses, double span)
{
    mm_position at = position_of(set, guesses, mm_winning_reply(search->board.space->pegs) - 1);
    at.span = span;
    return at;
}

/* Works on a copy of the set, since it may be renamed. */
static uint32_t total_of_root(mm_worker *worker, const mm_search *search, mm_position at)
{
    uint32_t *ids = mm_allocate(&worker->meter, at.set.count * sizeof *ids);
    if (!ids)
        return MM_NEVER;
    at.set.ids = memcpy(ids, at.set.ids, at.set.count * sizeof *ids);
    subgame root = {at, ids, bound_by_size(&at)};
    uint32_t total = add_up(worker, search, (split_game){&root, 1, root.bound.total, MM_NEVER});
    mm_free(ids);
    return total;
}

uint32_t mm_search_best(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                        double span, uint32_t *guess)
{
    const mm_position at = root_of(search, set, guesses, span);
    uint32_t total = total_of_root(worker, search, at);
    if (total == MM_NEVER)
        return total;
    unsigned pairs = mm_obvious_guess(search->board.space, set, guess);
    if (pairs == 0 || (pairs == 1 && guesses >= 3))
        return total;

    /* Threads and the memo may find any of the best guesses first, so go through them in order. */
    mm_pick *picks;
    uint32_t count = mm_shortlist(worker, search, &at, total + 1, &picks), i = 0;
    while (i + 1 < count && try_guess(worker, search, &at, picks[i].id, total + 1) > total)
        i++;
    if (count > 0)
        *guess = picks[i].id;
    mm_free(picks);
    return mm_stopped(&worker->meter) ? MM_NEVER : total;
}

uint32_t mm_search_after(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                         double span, uint32_t guess, uint32_t budget)
{
    mm_position at = root_of(search, set, guesses, span);
    at.guesses = guesses; /* this guess may rule out nothing */
    return guesses ? try_guess(worker, search, &at, guess, budget) : MM_NEVER;
}

/* Branch and bound. Every call has a budget: it returns the exact total if that is below the
 * budget, and otherwise any lower bound that reaches it. A guess is dropped as soon as the bounds
 * on its parts add up to the budget, and they are raised from the cheapest kind to the dearest. */
#include "solver/search/search.h"

#include "solver/scan/split.h"
#include "solver/search/shortlist.h"
#include "system/memory.h"

/* Below this size, starting threads costs more than it gains. */
#define THREADS_MIN_SET 100
#define THREADS_MIN_GUESSES 6
/* A tighter fan pays for its scan only if parts are at least this large. */
#define FAN_MIN_PART 4

static uint32_t solve(mm_worker *worker, const mm_search *search, mm_position at, mm_fact fact,
                      uint32_t budget);

bool mm_search_begin(mm_search *search, mm_worker *worker, const mm_board *board, uint32_t size,
                     uint32_t width, size_t memo_bytes)
{
    *search = (mm_search){.board = *board, .width = width};
    search->memo = mm_memo_create(memo_bytes, worker->team->threads > 1);
    bool ready = search->memo && mm_measure_init(&search->estimate, mm_by_estimate, size) &&
                 mm_measure_init(&search->parts, mm_by_part_count, size);
    if (!ready)
        mm_stop(&worker->meter, MM_ERR_MEMORY);
    return ready;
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

static mm_fact size_fact(const mm_position *at)
{
    return (mm_fact){mm_size_bound(at->set.count, at->guesses, at->fan), MM_NO_GUESS, false};
}

/* ---- One guess ---- */

/* A part of the split, and what is known of its total. */
typedef struct subgame {
    mm_position at;
    mm_fact fact;
} subgame;

typedef enum stage { AT_SIGHT, ONE_STEP, IN_FULL } stage;

static void raise_bound(mm_worker *worker, const mm_search *search, subgame *part, stage how,
                        uint32_t budget)
{
    if (how == AT_SIGHT) {
        mm_bound_at_sight(worker, search, &part->at, &part->fact);
    } else if (how == IN_FULL) {
        part->fact.total = solve(worker, search, part->at, part->fact, budget);
    } else if (part->fact.guess == MM_NO_GUESS && mm_tries_all(search, part->at.set)) {
        mm_bound_one_step(worker, search, &part->at, budget, &part->fact);
    }
}

/* Raises the parts' bounds, which `total` includes, until all are exact or they reach the budget.
 * Every part gets the cheap bounds before any gets a dear one, since those often settle it. */
static uint32_t add_up(mm_worker *worker, const mm_search *search, subgame *parts, unsigned count,
                       uint64_t total, uint32_t budget)
{
    for (stage how = AT_SIGHT; how <= IN_FULL; how++) {
        for (subgame *part = parts; part < parts + count && total < budget; part++) {
            if (part->fact.exact)
                continue;
            total -= part->fact.total;
            raise_bound(worker, search, part, how, budget - (uint32_t)total);
            total += part->fact.total;
        }
    }
    return total < MM_NEVER ? (uint32_t)total : MM_NEVER;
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
    unsigned count = mm_split(space, at->set, guess, ids, (uint8_t *)(ids + size), parts);

    uint64_t total = size;
    double from = at->from, each = at->span / (double)size;
    for (unsigned i = 0; i < count; i++) {
        mm_position next = position_of(parts[i].set, mm_one_fewer(at->guesses), at->fan);
        next.from = from;
        from += next.span = each * next.set.count;
        branches[i] = (subgame){next, size_fact(&next)};
        total += branches[i].fact.total;
    }
    uint32_t result = add_up(worker, search, branches, count, total, budget);
    mm_free(branches);
    return result;
}

/* ---- One position ---- */

/* The guesses of one position, which threads try at the same time. */
typedef struct contest {
    const mm_search *search;
    const mm_position *at;
    const mm_pick *picks;
    uint32_t count;
    uint32_t floor; /* no guess can do better */
    mm_atomic best; /* the least total so far, which is the budget of the guesses to come */
} contest;

static void enter_guess(mm_worker *worker, contest *guesses, uint32_t index)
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

static void enter_later_guess(mm_worker *worker, void *guesses, uint32_t task)
{
    enter_guess(worker, guesses, task + 1);
}

static uint32_t try_shortlist(mm_worker *worker, const mm_search *search, const mm_position *at,
                              uint32_t floor, uint32_t budget)
{
    mm_pick *picks;
    uint32_t count = mm_shortlist(worker, search, at, budget, &picks);
    contest guesses = {search, at, picks, count, floor, budget};
    if (at->set.count >= THREADS_MIN_SET && count >= THREADS_MIN_GUESSES) {
        /* The first guess goes alone: its total is the budget that makes the others quick. */
        enter_guess(worker, &guesses, 0);
        mm_team_run(worker, count - 1, enter_later_guess, &guesses);
    } else {
        for (uint32_t i = 0; i < count; i++)
            enter_guess(worker, &guesses, i);
    }
    mm_free(picks);
    return mm_peek(&guesses.best);
}

/* `fact` holds at least what can be known at sight. */
static uint32_t solve(mm_worker *worker, const mm_search *search, mm_position at, mm_fact fact,
                      uint32_t budget)
{
    /* 1. What is known may be enough. */
    if (fact.exact || fact.total >= budget)
        return fact.total;

    /* 2. In a large set, learn how many parts a guess can really make. That tightens the size bound
     * of every position below. */
    uint32_t replies = mm_winning_reply(search->board.space->pegs);
    if (at.set.count > FAN_MIN_PART * replies && search->width == 0)
        mm_tighten_fan(worker, search, &at);

    /* 3. The guess with the best one-step bound often reaches it, which saves listing any other. */
    uint32_t best = budget;
    if (fact.guess != MM_NO_GUESS)
        best = try_guess(worker, search, &at, fact.guess, budget);
    if (best > budget)
        best = budget;

    /* 4. Otherwise try every guess that might do better. */
    if (best > fact.total)
        best = try_shortlist(worker, search, &at, fact.total, best);
    if (mm_stopped(&worker->meter))
        return MM_NEVER;

    /* 5. Remember the total, or that it is at least the budget. */
    mm_memo_record(search->memo, at.set, at.guesses, (mm_fact){best, fact.guess, best < budget});
    return best;
}

static mm_position root_of(const mm_search *search, mm_set set, uint32_t guesses, double span)
{
    mm_position at = position_of(set, guesses, mm_winning_reply(search->board.space->pegs) - 1);
    at.span = span;
    return at;
}

uint32_t mm_search_best(mm_worker *worker, const mm_search *search, mm_set set, uint32_t guesses,
                        double span, uint32_t *guess)
{
    subgame root = {.at = root_of(search, set, guesses, span)};
    root.fact = size_fact(&root.at);
    uint32_t total = add_up(worker, search, &root, 1, root.fact.total, MM_NEVER);
    if (total == MM_NEVER)
        return total;
    unsigned pairs = mm_obvious_guess(search->board.space, set, guess);
    if (pairs == 0 || (pairs == 1 && guesses >= 3))
        return total;

    /* Threads and the memo may find any of the best guesses first, so go through them in order. */
    mm_pick *picks;
    uint32_t count = mm_shortlist(worker, search, &root.at, total + 1, &picks), i = 0;
    while (i + 1 < count && try_guess(worker, search, &root.at, picks[i].id, total + 1) > total)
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

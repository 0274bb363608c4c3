/* The linker sends the library's calls to the system through the wrappers here. */
#include "calls.h"

#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>

static atomic_long countdown; /* the call that fails; 0 or less for none */
static atomic_long live;      /* blocks */
static atomic_long threads_started;
static atomic_size_t bytes, most_bytes; /* in those blocks */

static bool fails(void)
{
    return atomic_fetch_sub(&countdown, 1) == 1;
}

static void *counted(void *block)
{
    live += block != NULL;
    bytes += block ? malloc_usable_size(block) : 0;
    const size_t now = atomic_load(&bytes);
    for (size_t most = most_bytes;
         most < now && !atomic_compare_exchange_weak(&most_bytes, &most, now);)
        continue;
    return block;
}

static void *uncounted(void *block)
{
    live -= block != NULL;
    bytes -= block ? malloc_usable_size(block) : 0;
    return block;
}

/* NOLINTBEGIN: the linker fixes these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void __real_free(void *block);
int __real_getentropy(void *buffer, size_t size);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *),
                          void *data);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *old, size_t size)
{
    return fails() ? NULL : counted(__real_realloc(uncounted(old), size));
}

void __wrap_free(void *block)
{
    __real_free(uncounted(block));
}

int __wrap_getentropy(void *buffer, size_t size)
{
    return fails() ? -1 : __real_getentropy(buffer, size);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *),
                          void *data)
{
    threads_started++;
    return fails() ? EAGAIN : __real_pthread_create(thread, how, run, data);
}
/* NOLINTEND */

#define LARGE "--pegs 6 --colors 11"

static void fail_each_call_in_turn(const scenario *s)
{
    uint64_t wanted = undisturbed(s), digest;
    long errors = 0;
    for (long nth = 1, reached = true; reached; nth++) {
        long before = live;
        subject on = set_up(s);
        countdown = nth;
        mm_status status = make_call(s, &on, &digest);
        reached = atomic_exchange(&countdown, 0) <= 0;
        if (status) {
            HOLDS(reached && (status == MM_ERR_MEMORY || status == MM_ERR_ENTROPY));
            errors++;
            status = make_call(s, &on, &digest);
        }
        tear_down(&on);
        long leaked = live - before;
        ck_assert_msg(!status && digest == wanted && !leaked, "call %d, fault %ld, %ld leaked",
                      s->what, nth, leaked);
    }
    ck_assert_int_gt(errors, 0);
}

START_TEST(each_allocation_thread_and_entropy_call_fails)
{
    static const scenario all[] = {
        {CREATE_GAME, "", .rows = ""},
        {CLONE, "", .rows = ""},
        {GUESS, "", .rows = ""},
        {POST, "", .rows = ""},
        {LOAD, "", .rows = ""},
        {CREATE_SOLVER, "", .rows = ""},
        {ADD, "", "", .row = "BBWW:bw"},
        {ADD, LARGE, "BWRGPO:4,2", .row = "OWRGPB:6,0"},
        {REPLACE, "", "BBWW:- RRGG:b", .row = "BBWW:bw"},
        {COUNT_LEFT, "", .rows = "BBWW:bw"},
        {COUNT_LEFT, "--pegs 7 --colors 3", .rows = "BBWWRRR:2,3"},
        {COUNT_LEFT, LARGE, .rows = "BWRGPO:1,3"},
        {COUNT_LEFT, "--pegs 12 --colors 16",
         .rows = "BBWWRRGGPPOO:4,2 YYCCMMTTLLNN:4,0 SSIIVVKKBWRG:2,2"},
        {HINT, "--pegs 3 --guesses 4", "BBB:-", .strategy = MM_STRATEGY_AUTO},
        {HINT, "--guesses 3", "BBWW:bbb", .strategy = MM_STRATEGY_AUTO},
        {LIST, LARGE, .rows = "BWRGPO:4,2"},
        {CLUE, "", .rows = "BBWW:-"},
        {CLUE, LARGE, .rows = "BWRGPO:-"},
        {EXPLAIN, "--pegs 3", "BBW:- RRG:-", .row = "PPO:-"},
        {EXPLAIN, "--pegs 6 --colors 13 --no-repeats", "BWRGPO:6,0", .row = "BWRGPO:5,0"},
        {EXPLAIN_ROWS, "--pegs 2", "BW:-", .row = "BB:b"},
        {HINT, "", "BBWW:-", .strategy = MM_STRATEGY_KNUTH},
        {HINT, "", "BBWW:bw BBRG:w", .strategy = MM_STRATEGY_AUTO},
        {HINT, LARGE, "BWRGPO:4,2", .strategy = MM_STRATEGY_AUTO},
        {TREE, "--pegs 3", "", .strategy = MM_STRATEGY_ENTROPY, .threads = 3},
        {TREE, "--pegs 3 --colors 5", "", .strategy = MM_STRATEGY_OPTIMAL, .threads = 3},
        {TREE, "--pegs 3 --colors 4", "", .strategy = MM_STRATEGY_LOOKAHEAD},
        {REVIEW, "--pegs 3 --colors 4", .rows = "BBW:b RRG:w"},
        {REVIEW, "--colors 8", .rows = "BWRG:bbbb"},
        {TREE, "--pegs 3 --colors 4", "", .strategy = MM_STRATEGY_MIN_WORST},
        {REASONS, "--digits 3", .rows = "927:w 139:bw 012:b 175:ww"},
        {GRADED, "--digits 3", .rows = ""},
        {SPLIT, "", "BBWW:bw", .row = "BWRG:-"},
        {SPLIT, LARGE, "BWRGPO:1,3", .row = "BBWWRR:-"},
        {DRAW, "", .rows = "BBWW:bw"},
        {DRAW, LARGE, .rows = "BWRGPO:1,3"},
        {CHOICES, "--hard", "BBWW:bw", .row = "BWRG:-"},
        {CHOICES, LARGE " --hard", "BWRGPO:1,3", .row = "BBWWRR:-"},
        {RANK, "", "BBWW:bw", .strategy = MM_STRATEGY_KNUTH},
        {RANK, "--pegs 2 --colors 4", "BW:b", .strategy = MM_STRATEGY_AUTO},
        {RANK, LARGE, "BWRGPO:4,2", .strategy = MM_STRATEGY_ENTROPY},
        {PUZZLE, "--digits 3", .rows = ""},
    };
    for (size_t i = 0; i < COUNT(all); i++)
        fail_each_call_in_turn(&all[i]);
}
END_TEST

START_TEST(scoring_allocates_nothing_and_threads_wait_to_be_asked)
{
    mm_game *game = game_of("", "BWRG", "");
    mm_code guess = code_of(NULL, "BBWW");
    mm_feedback feedback;
    countdown = 1;
    mm_score(&guess, &guess, &feedback);
    mm_game_evaluate(game, &guess, &feedback);
    long left = atomic_exchange(&countdown, 0);
    ck_assert_int_eq(left, 1);
    mm_game_destroy(game);

    mm_solver *solver = solver_of("", "");
    mm_tree_destroy(tree_of(solver, MM_STRATEGY_OPTIMAL));
    ck_assert_int_eq(threads_started, 0);
    OK(mm_solver_set_threads(solver, 2));
    mm_tree_destroy(tree_of(solver, MM_STRATEGY_KNUTH));
    ck_assert_int_eq(threads_started > 0, HAVE_THREADS);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(a_tree_that_runs_out_of_memory_is_tried_on_fewer_threads)
{
    const scenario s = {TREE, "--pegs 3 --colors 4", "", .strategy = MM_STRATEGY_OPTIMAL,
                        .threads = 3};
    uint64_t wanted = undisturbed(&s), digest;
    subject on = set_up(&s);
    count_of(on.solver); /* lists the board, which no number of threads would change */
    for (long nth = 1, reached = true; reached; nth++) {
        countdown = nth;
        mm_status status = make_call(&s, &on, &digest);
        reached = atomic_exchange(&countdown, 0) <= 0;
        HOLDS(!status && digest == wanted);
    }
    tear_down(&on);
}
END_TEST

typedef struct watcher {
    uint32_t calls, cancel_at;
    pthread_t caller;
} watcher;

static bool watch(void *user, double done)
{
    watcher *w = user;
    HOLDS(done >= 0 && done <= 1 && pthread_equal(pthread_self(), w->caller));
    return ++w->calls != w->cancel_at;
}

/* Returns how often the callback was called. */
static uint32_t cancel_at(const scenario *s, uint32_t nth, uint64_t wanted)
{
    long before = live;
    subject on = set_up(s);
    watcher w = {.cancel_at = nth, .caller = pthread_self()};
    uint64_t digest;
    mm_solver_set_progress(on.solver, watch, &w);
    mm_status status = make_call(s, &on, &digest);
    if (nth && w.calls >= nth) {
        HOLDS(status == MM_ERR_CANCELLED && w.calls == nth);
        status = make_call(s, &on, &digest);
    }
    tear_down(&on);
    HOLDS(!status && digest == wanted && live == before);
    return w.calls;
}

START_TEST(long_work_is_cancelled_at_random_points)
{
    static const scenario all[] = {
        {TREE, "--pegs 5 --colors 7", "", .strategy = MM_STRATEGY_ENTROPY},
        {TREE, "--pegs 5 --colors 7", "", .strategy = MM_STRATEGY_KNUTH, .threads = 3},
        {TREE, "", "", .strategy = MM_STRATEGY_OPTIMAL, .threads = 2},
        {HINT, "", "", .strategy = MM_STRATEGY_AUTO},
        {HINT, "--pegs 5 --colors 6", "", .strategy = MM_STRATEGY_LOOKAHEAD},
        {REVIEW, "", .rows = "BBWW:bw RRGG:-"},
        {ADD, "--pegs 12 --colors 16", "BWRGPOYCMTLN:2,4", .row = "KKVVIISSBBWW:5,1"},
        {REPLACE, LARGE, "BWRGPO:1,1 YYCCMM:2,0", .row = "BWRGPO:0,3"},
        {COUNT_LEFT, "--pegs 12 --colors 16", .rows = "BWRGPOYCMTLN:2,4"},
        {CLUE, LARGE, .rows = "BWRGPO:-"},
        {RANK, "", "BBWW:b", .strategy = MM_STRATEGY_OPTIMAL},
        {DRAW, LARGE, .rows = "BWRGPO:1,3"},
        {EXPLAIN, LARGE, "BWRGPO:1,1 YYCCMM:2,0", .row = "BWRGPO:2,0"},
    };
    for (size_t i = 0; i < COUNT(all); i++) {
        uint64_t wanted = undisturbed(&all[i]);
        uint32_t calls = cancel_at(&all[i], 0, wanted);
        ck_assert_uint_gt(calls, 0);
        for (int round = 0; round < 5; round++)
            cancel_at(&all[i], 1 + draw(calls), wanted);
    }
}
END_TEST

START_TEST(a_tree_takes_no_more_than_its_estimate)
{
    static const char *const boards[] = {"--pegs 9 --colors 4 --hard", "--pegs 8 --colors 4",
                                         "--pegs 12 --colors 2", "--pegs 4 --colors 16",
                                         "--pegs 8 --colors 8 --no-repeats"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        mm_solver *solver = solver_of(boards[i], "");
        OK(mm_solver_set_threads(solver, 1 + (uint32_t)i % 3));
        const size_t before = atomic_load(&bytes);
        atomic_store(&most_bytes, before);
        mm_tree_destroy(tree_of(solver, MM_STRATEGY_ENTROPY));
        ck_assert_uint_le(most_bytes - before, mm_solver_tree_memory(solver));
        if (i == 0) /* what does not grow with the board is small beside this one */
            ck_assert_uint_gt(3 * (most_bytes - before) / 2, mm_solver_tree_memory(solver));
        mm_solver_destroy(solver);
    }
}
END_TEST

START_TEST(what_a_solver_keeps_has_a_cap)
{
    const mm_rules rules = rules_of("");
    mm_solver *solver = solver_of("", "");
    const size_t before = atomic_load(&bytes);
    atomic_store(&most_bytes, before);
    for (int game = 0; game < 40000; game++) {
        const mm_code secret = random_secret(&rules);
        mm_row rows[2] = {{.guess = random_code(&rules)}, {.guess = random_code(&rules)}};
        mm_hint hint;
        for (size_t i = 0; i < COUNT(rows); i++)
            rows[i].feedback = slow_score(&secret, &rows[i].guess);
        HOLDS(!mm_solver_set_rows(solver, rows, COUNT(rows), NULL) &&
              !mm_solver_suggest(solver, MM_STRATEGY_FIRST, &hint, NULL) &&
              slow_fits(rows, COUNT(rows), &hint.guess));
    }
    ck_assert(most_bytes - before > 4 << 20 && most_bytes - before < 5 << 20);
    mm_solver_destroy(solver);
}
END_TEST

SUITE(faults, a_tree_takes_no_more_than_its_estimate, what_a_solver_keeps_has_a_cap,
      each_allocation_thread_and_entropy_call_fails,
      scoring_allocates_nothing_and_threads_wait_to_be_asked,
      a_tree_that_runs_out_of_memory_is_tried_on_fewer_threads,
      long_work_is_cancelled_at_random_points)

/* What a game and a solver cost on each preset, before the first guess. Prints a line of JSON for
 * each preset and step, with the best time of a few runs and the bytes that it leaves in use. */
#include <mastermind.h>
#include <stdio.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>

static double bytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}
#else
/* Only glibc is asked; elsewhere the sizes come out as 0. */
static double bytes_in_use(void)
{
    return 0;
}
#endif

enum { RUNS = 3, MAX_TABLES = 1000, FEW_TABLES = 10, REPEATS = 100000 };

typedef enum step { GAME, SOLVER, COUNT, POSSIBLE, HINT, HINT_AGAIN, STEPS } step;

static const char *const names[STEPS] = {"game", "solver", "count", "possible", "hint", "again"};

static mm_game *games[MAX_TABLES];
static mm_solver *solvers[MAX_TABLES];

static mm_status take_step(const mm_rules *rules, step what, size_t table)
{
    uint64_t count;
    uint32_t masks[MM_MAX_PEGS];
    bool exact;
    mm_hint hint;
    switch (what) {
    case GAME:
        return mm_game_create_seeded(rules, table, &games[table]);
    case SOLVER:
        return mm_solver_create_from_game(games[table], &solvers[table]);
    case COUNT:
        return mm_solver_count(solvers[table], &count, &exact, NULL);
    case POSSIBLE:
        return mm_solver_possible(solvers[table], masks, &exact, NULL);
    default:
        return mm_solver_suggest(solvers[table], MM_STRATEGY_AUTO, &hint, NULL);
    }
}

/* Quick steps are taken many times, so that the clock can see them. */
static mm_status measure(const mm_rules *rules, step what, double *seconds, double *bytes)
{
    const size_t tables = what <= SOLVER ? MAX_TABLES : FEW_TABLES;
    const size_t calls = what == HINT_AGAIN ? REPEATS : tables;
    const double before = bytes_in_use();
    const clock_t start = clock();
    mm_status status = MM_SUCCESS;
    for (size_t i = 0; i < calls && !status; i++)
        status = take_step(rules, what, i % tables);
    *seconds = (double)(clock() - start) / CLOCKS_PER_SEC / (double)calls;
    *bytes = (bytes_in_use() - before) / (double)tables;
    return status;
}

static mm_status report(const char *preset)
{
    mm_rules rules;
    double best[STEPS] = {0}, bytes[STEPS] = {0};
    mm_status status = mm_rules_preset(preset, &rules);
    for (int run = 0; run < RUNS && !status; run++) {
        for (step what = GAME; what < STEPS && !status; what++) {
            double seconds;
            status = measure(&rules, what, &seconds, &bytes[what]);
            if (run == 0 || seconds < best[what])
                best[what] = seconds;
        }
        for (size_t table = 0; table < MAX_TABLES && !status; table++) {
            mm_game_destroy(games[table]);
            mm_solver_destroy(solvers[table]);
        }
    }
    for (step what = GAME; what < STEPS && !status; what++)
        printf("{\"preset\":\"%s\",\"step\":\"%s\",\"seconds\":%g,\"bytes\":%.0f}\n", preset,
               names[what], best[what], bytes[what]);
    return status;
}

int main(void)
{
    mm_status status = MM_SUCCESS;
    for (size_t i = 0; mm_preset_name(i) && !status; i++)
        status = report(mm_preset_name(i));
    if (status)
        fprintf(stderr, "costs: %s\n", mm_status_string(status));
    return status != MM_SUCCESS;
}

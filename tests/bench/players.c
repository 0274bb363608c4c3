/* Times one Knuth player against every secret of the classic board, in two forms: on mm_score()
 * with lists of its own, and on mm_solver_split(). They differ only in how they learn the parts of
 * a guess and how they step into one. Prints the total and the best seconds of each.
 *
 * Usage: players [RUNS] */
#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PEGS = 4, CODES = 1296 };

static mm_code codes[CODES];

/* The secrets that fit: the solver's if there is one, and otherwise a list. */
typedef struct position {
    mm_solver *solver;
    const mm_code *secrets;
    size_t count;
} position;

typedef struct table {
    mm_parts parts;
    uint64_t scored[PEGS + 1][PEGS + 1]; /* all that the form on mm_score() has to clear */
} table;

static void must(mm_status status)
{
    if (status) {
        fprintf(stderr, "players: %s\n", mm_status_string(status));
        exit(1);
    }
}

static inline void split(const position *at, const mm_code *guess, table *sizes)
{
    if (at->solver) {
        must(mm_solver_split(at->solver, guess, &sizes->parts, NULL));
        return;
    }
    for (int black = 0; black <= PEGS; black++)
        for (int white = 0; white <= PEGS; white++)
            sizes->scored[black][white] = 0;
    for (size_t i = 0; i < at->count; i++) {
        mm_feedback feedback;
        must(mm_score(&at->secrets[i], guess, &feedback));
        sizes->scored[feedback.black][feedback.white]++;
    }
}

static inline uint64_t size_of(const position *at, const table *sizes, int black, int white)
{
    return at->solver ? sizes->parts.secrets[black][white] : sizes->scored[black][white];
}

/* The smallest largest part; then a guess that can win; then the lowest. */
static mm_code choose(const position *at)
{
    mm_code best = codes[0];
    size_t stored;
    if (at->count <= 2) {
        if (!at->solver)
            return at->secrets[0];
        must(mm_solver_list(at->solver, &best, 1, &stored, NULL));
        return best;
    }
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < CODES; i++) {
        table sizes;
        uint64_t largest = 0;
        split(at, &codes[i], &sizes);
        for (int black = 0; black < PEGS; black++) {
            for (int white = 0; black + white <= PEGS; white++) {
                uint64_t size = size_of(at, &sizes, black, white);
                largest = size > largest ? size : largest;
            }
        }
        uint64_t cost = 2 * largest + !size_of(at, &sizes, PEGS, 0);
        if (cost < least) {
            least = cost;
            best = codes[i];
        }
    }
    return best;
}

static uint64_t play(const position *at);

static uint64_t play_after(const position *at, const mm_row *row, size_t count)
{
    if (at->solver) {
        must(mm_solver_add(at->solver, row, NULL));
        uint64_t total = play(&(position){.solver = at->solver, .count = count});
        must(mm_solver_remove(at->solver, mm_solver_turns(at->solver) - 1));
        return total;
    }
    mm_code secrets[CODES];
    size_t kept = 0;
    for (size_t i = 0; i < at->count; i++) {
        mm_feedback feedback;
        must(mm_score(&at->secrets[i], &row->guess, &feedback));
        if (feedback.black == row->feedback.black && feedback.white == row->feedback.white)
            secrets[kept++] = at->secrets[i];
    }
    return play(&(position){.secrets = secrets, .count = kept});
}

/* The guesses that all secrets of the position take together. */
static uint64_t play(const position *at)
{
    const mm_code guess = choose(at);
    table sizes;
    uint64_t total = at->count;
    split(at, &guess, &sizes);
    for (int black = 0; black < PEGS; black++) {
        for (int white = 0; black + white <= PEGS; white++) {
            size_t count = (size_t)size_of(at, &sizes, black, white);
            if (count)
                total += play_after(at, &(mm_row){guess, {(uint8_t)black, (uint8_t)white}}, count);
        }
    }
    return total;
}

static uint64_t play_all(bool on_split)
{
    position start = {.secrets = codes, .count = CODES};
    if (on_split)
        must(mm_solver_create(NULL, &start.solver));
    uint64_t total = play(&start);
    mm_solver_destroy(start.solver);
    return total;
}

int main(int argc, char **argv)
{
    mm_solver *solver;
    size_t stored;
    must(mm_solver_create(NULL, &solver));
    must(mm_solver_list(solver, codes, CODES, &stored, NULL));
    mm_solver_destroy(solver);

    uint64_t totals[2] = {0};
    double best[2] = {0};
    for (long run = 0, runs = argc > 1 ? strtol(argv[1], NULL, 10) : 15; run < runs; run++) {
        for (int form = 0; form < 2; form++) {
            clock_t start = clock();
            totals[form] = play_all(form == 1);
            double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
            if (run == 0 || seconds < best[form])
                best[form] = seconds;
        }
    }
    for (int form = 0; form < 2; form++)
        printf("%llu %.6f\n", (unsigned long long)totals[form], best[form]);
    return totals[0] != totals[1];
}

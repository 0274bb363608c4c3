/* Plays a strategy of its own against every secret: of the secrets that fit, guess the first that
 * has the most possible feedbacks.
 * Usage: own_strategy [PRESET] */
#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>

static void must(mm_status status)
{
    if (status) {
        fprintf(stderr, "own_strategy: %s\n", mm_status_string(status));
        exit(1);
    }
}

static mm_code choose(mm_solver *solver)
{
    size_t count;
    must(mm_solver_list(solver, NULL, 0, &count, NULL));
    mm_code *secrets = malloc(count * sizeof *secrets), best = {0};
    must(secrets ? mm_solver_list(solver, secrets, count, &count, NULL) : MM_ERR_MEMORY);
    for (size_t i = 0, most = 0; i < count; i++) {
        mm_parts parts;
        size_t feedbacks = 0;
        must(mm_solver_split(solver, &secrets[i], &parts, NULL));
        for (int black = 0; black <= secrets[i].length; black++)
            for (int white = 0; black + white <= secrets[i].length; white++)
                feedbacks += parts.secrets[black][white] > 0;
        if (feedbacks > most) {
            most = feedbacks;
            best = secrets[i];
        }
    }
    free(secrets);
    return best;
}

/* The guesses that all secrets that fit take together, counted from the start of the game. */
static size_t play(mm_solver *solver)
{
    const mm_code guess = choose(solver);
    const size_t turns = mm_solver_turns(solver);
    size_t total = turns + 1; /* for the secret that this guess finds */
    mm_parts parts;
    must(mm_solver_split(solver, &guess, &parts, NULL));
    for (uint8_t black = 0; black < guess.length; black++) {
        for (uint8_t white = 0; black + white <= guess.length; white++) {
            if (parts.secrets[black][white] == 0)
                continue;
            must(mm_solver_add(solver, &(mm_row){guess, {black, white}}, NULL));
            total += play(solver);
            must(mm_solver_remove(solver, turns));
        }
    }
    return total;
}

int main(int argc, char **argv)
{
    mm_rules rules;
    mm_solver *solver;
    size_t secrets;
    must(mm_rules_preset(argc > 1 ? argv[1] : "classic", &rules));
    must(mm_solver_create(&rules, &solver));
    must(mm_solver_list(solver, NULL, 0, &secrets, NULL));
    printf("%zu guesses for %zu secrets\n", play(solver), secrets);
    mm_solver_destroy(solver);
    return 0;
}

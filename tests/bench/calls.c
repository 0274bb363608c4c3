/* The seconds of the calls that package.py makes from Python, on the same games.
 *
 * Usage: calls PRESET GAMES */
#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef enum question { HINT, REVIEW, RANK, SPLIT, PUZZLE } question;

static mm_status ask_solver(mm_solver *solver, question what, const mm_code *guess)
{
    mm_review *review;
    mm_ranked best[5];
    if (what == HINT)
        return mm_solver_suggest(solver, MM_STRATEGY_AUTO, &(mm_hint){0}, NULL);
    if (what == RANK)
        return mm_solver_rank(solver, MM_STRATEGY_ENTROPY, best, 5, &(size_t){0}, NULL);
    if (what == SPLIT)
        return mm_solver_split(solver, guess, &(mm_parts){0}, NULL);
    const mm_status status = mm_solver_review(solver, &review, NULL);
    mm_review_destroy(review);
    return status;
}

/* About a game of three random guesses, with a new solver. */
static mm_status ask(const mm_rules *rules, uint64_t seed, question what)
{
    mm_game *game = NULL;
    mm_solver *solver = NULL;
    mm_status status = mm_game_create_seeded(rules, seed, &game);
    for (uint64_t turn = 1; turn <= 3 && mm_game_state(game) == MM_PLAYING; turn++) {
        mm_code guess;
        mm_seed_secret(rules, turn << 32 | seed, &guess);
        mm_game_guess(game, &guess, NULL);
    }
    if (!status)
        status = mm_solver_create_from_game(game, &solver);
    if (!status)
        status = ask_solver(solver, what, &(mm_code){(uint8_t)rules->pegs, {0, 1, 2, 3, 4}});
    mm_solver_destroy(solver);
    mm_game_destroy(game);
    return status;
}

int main(int argc, char **argv)
{
    mm_rules rules;
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    mm_code secret;
    size_t count;
    if (argc != 3 || mm_rules_preset(argv[1], &rules))
        return 2;
    const uint64_t games = strtoull(argv[2], NULL, 10);
    for (question what = HINT; what <= PUZZLE; what++) {
        const clock_t start = clock();
        for (uint64_t seed = 0; seed < games; seed++)
            if (what == PUZZLE ? mm_puzzle_make_graded(&rules, seed, MM_LEVEL_MEDIUM, rows, &count,
                                                       &secret, NULL)
                               : ask(&rules, seed, what))
                return 1;
        printf("%.6f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    return 0;
}

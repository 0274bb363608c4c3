/* A solver plays a game. It sees the rows and never the secret.
 * Usage: bot [SEED [PRESET [COLOR,COLOR...]]] */
#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>

static mm_status play_move(mm_game *game, mm_solver *solver)
{
    mm_hint hint;
    mm_status status = mm_solver_suggest(solver, MM_STRATEGY_AUTO, &hint, NULL);
    if (status)
        return status;
    mm_row row = {.guess = hint.guess};
    status = mm_game_guess(game, &row.guess, &row.feedback);
    if (status)
        return status;

    char guess[MM_MAX_PEGS + 1], feedback[MM_MAX_PEGS + 1];
    mm_code_format(mm_game_rules(game), &row.guess, guess, sizeof guess);
    mm_feedback_format(&row.feedback, feedback, sizeof feedback);
    printf("%6llu left: %s gets %s\n", (unsigned long long)hint.left, guess, feedback);
    return mm_solver_add(solver, &row, NULL);
}

int main(int argc, char **argv)
{
    mm_rules rules;
    mm_game *game = NULL;
    mm_solver *solver = NULL;
    mm_status status = mm_rules_preset(argc > 2 ? argv[2] : "classic", &rules);
    if (!status && argc > 3)
        status = mm_rules_set_colors(&rules, argv[3], NULL);
    if (!status)
        status = argc > 1 ? mm_game_create_seeded(&rules, strtoull(argv[1], NULL, 10), &game)
                          : mm_game_create(&rules, NULL, &game);
    if (!status)
        status = mm_solver_create(&rules, &solver);
    while (!status && mm_game_state(game) == MM_PLAYING)
        status = play_move(game, solver);
    if (status)
        fprintf(stderr, "bot: %s\n", mm_status_string(status));
    else
        printf("%s in %zu.\n", mm_game_state(game) == MM_WON ? "Won" : "Lost", mm_game_turns(game));
    mm_solver_destroy(solver);
    mm_game_destroy(game);
    return status != MM_SUCCESS;
}

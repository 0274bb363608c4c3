/* A classic game that Knuth's strategy plays. */
#include "device.h"

#include <mastermind.h>

int main(void)
{
    static char memory[MM_GAME_SIZE(10)], board[256];
    mm_game *game;
    mm_solver *solver;
    if (mm_game_init_seeded(NULL, 42, memory, sizeof memory, &game) ||
        mm_solver_create(NULL, &solver))
        return 1;
    while (mm_game_state(game) == MM_PLAYING) {
        mm_hint hint;
        if (mm_solver_suggest(solver, MM_STRATEGY_KNUTH, &hint, NULL))
            return 1;
        mm_row row = {.guess = hint.guess};
        if (mm_game_guess(game, &row.guess, &row.feedback) || mm_solver_add(solver, &row, NULL))
            return 1;
    }
    mm_solver_destroy(solver);
    mm_game_render(game, 0, board, sizeof board);
    show(board);
    return 0;
}

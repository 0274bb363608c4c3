/* A classic game that is saved and loaded, then gets the default hint and a review. */
#include "device.h"

#include <mastermind.h>

int main(void)
{
    static char text[1024];
    mm_game *game;
    if (mm_game_create_seeded(NULL, UINT64_MAX - 41, &game) ||
        mm_game_guess(game, &(mm_code){4, {0, 0, 1, 2}}, NULL) ||
        mm_game_guess(game, &(mm_code){4, {3, 3, 3, 4}}, NULL))
        return 1;
    const size_t size = mm_game_save(game, text, sizeof text);
    mm_game_destroy(game);
    if (mm_game_load(text, size, &game, NULL))
        return 1;
    mm_game_save(game, text, sizeof text);
    show(text);

    mm_solver *solver;
    mm_hint hint;
    if (mm_solver_create_from_game(game, &solver) ||
        mm_solver_suggest(solver, MM_STRATEGY_AUTO, &hint, NULL))
        return 1;
    mm_code_format(NULL, &hint.guess, text, sizeof text);
    show(text);
    show("\n");

    mm_review *review;
    if (mm_solver_review(solver, &review, NULL))
        return 1;
    mm_review_render(review, 0, text, sizeof text);
    show(text);
    mm_review_destroy(review);
    mm_solver_destroy(solver);
    mm_game_destroy(game);
    return 0;
}

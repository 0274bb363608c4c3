/* The least that a device needs: a game with its own generator and memory, and the board. */
#include "device.h"

#include <mastermind.h>

static uint32_t roll(void *user, uint32_t bound)
{
    uint32_t *state = user;
    *state = *state * 1664525 + 1013904223;
    return (*state >> 16) % bound;
}

int main(void)
{
    static char memory[MM_GAME_SIZE(10)], board[256];
    const mm_rules rules = {.pegs = 4, .colors = 6, .max_guesses = 10};
    uint32_t state = 1;
    mm_game *game;
    if (mm_game_init(&rules, &(mm_rng){roll, &state}, memory, sizeof memory, &game))
        return 1;
    while (mm_game_state(game) == MM_PLAYING) {
        mm_code guess = {.length = 4};
        for (size_t peg = 0; peg < guess.length; peg++)
            guess.pegs[peg] = (uint8_t)roll(&state, rules.colors);
        if (mm_game_guess(game, &guess, NULL))
            return 1;
    }
    mm_game_render(game, 0, board, sizeof board);
    show(board);
    mm_game_destroy(game);
    return 0;
}

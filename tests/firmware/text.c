/* A seeded game with typed guesses, messages and a save, and still without a heap. */
#include "device.h"

#include <mastermind.h>

static void play_typed(mm_game *game, const char *typed)
{
    mm_code guess;
    mm_error error;
    if (mm_code_parse(mm_game_rules(game), typed, &guess, &error) ||
        mm_game_check(game, &guess, &error) || mm_game_guess(game, &guess, NULL)) {
        show(error.message);
        show("\n");
    }
}

int main(void)
{
    static const char *const typed[] = {"BWR",     "BWRX", "BW\xFF", "gren red red red",
                                        "b b w w", "RRGG", "PPOO",   "BBBB"};
    static char memory[MM_GAME_SIZE(3)], text[512];
    for (uint32_t hard = 0; hard <= 1; hard++) {
        const mm_rules rules = {.pegs = 4, .colors = 6, .flags = hard ? MM_RULE_HARD : 0};
        mm_game *game;
        if (mm_game_init_seeded(&rules, UINT64_MAX - 41, memory, sizeof memory, &game))
            return 1;
        for (size_t i = 0; i < sizeof typed / sizeof *typed; i++)
            play_typed(game, typed[i]);
        mm_game_render(game, MM_RENDER_COLOR, text, sizeof text);
        show(text);
        if (mm_game_undo(game))
            return 1;
        mm_game_save(game, text, sizeof text);
        show(text);
    }
    return 0;
}

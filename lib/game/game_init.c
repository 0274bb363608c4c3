/* Games in memory that the caller provides. */
#include "game/game.h"

/* The game lies at the first aligned address, and its rows follow the first MM_GAME_SIZE(0) bytes.
 * So the number of rows depends on neither the address nor the platform. */
_Static_assert(_Alignof(mm_game) - 1 + sizeof(mm_game) <= MM_GAME_SIZE(0) && _Alignof(mm_row) == 1,
               "programs have MM_GAME_SIZE compiled in");

static mm_status begin_init(const void *memory, mm_game **game)
{
    if (game)
        *game = NULL;
    return game && memory ? MM_SUCCESS : MM_ERR_ARGUMENT;
}

static mm_status copy_to_memory(const mm_game *fresh, char *memory, size_t size, mm_game **game)
{
    const size_t needed = fresh->rules.max_guesses ? fresh->rules.max_guesses : 1;
    if (size < MM_GAME_SIZE(needed))
        return MM_ERR_MEMORY;
    const size_t padding = (0 - (uintptr_t)memory) % _Alignof(mm_game);
    mm_game *copy = (mm_game *)(memory + padding);
    *copy = *fresh;
    copy->rows = (mm_row *)(memory + MM_GAME_SIZE(0));
    copy->capacity = (size - MM_GAME_SIZE(0)) / sizeof(mm_row);
    *game = copy;
    return MM_SUCCESS;
}

mm_status mm_game_init(const mm_rules *rules, const mm_rng *rng, void *memory, size_t size,
                       mm_game **game)
{
    mm_game fresh;
    mm_status status = begin_init(memory, game);
    if (status || (status = mm_game_deal(rules, rng, &fresh)))
        return status;
    return copy_to_memory(&fresh, memory, size, game);
}

mm_status mm_game_init_seeded(const mm_rules *rules, uint64_t seed, void *memory, size_t size,
                              mm_game **game)
{
    mm_game fresh;
    mm_status status = begin_init(memory, game);
    if (status || (status = mm_game_deal_seeded(rules, seed, &fresh)))
        return status;
    return copy_to_memory(&fresh, memory, size, game);
}

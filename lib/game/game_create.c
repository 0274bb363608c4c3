/* Games in memory that the library allocates. */
#include "game/game.h"

#include "system/system.h"

static bool grow_game(mm_game *game)
{
    size_t capacity = 2 * game->turns + 8;
    mm_row *rows = mm_realloc(game->rows, capacity * sizeof *rows);
    if (!rows)
        return false;
    game->rows = rows;
    game->capacity = capacity;
    return true;
}

static void release_game(mm_game *game)
{
    mm_free(game->rows);
    mm_free(game);
}

/* The copy has no room for rows yet. */
static mm_status copy_to_heap(const mm_game *original, mm_game **game)
{
    static const mm_game_heap heap = {grow_game, release_game};
    mm_game *copy = mm_malloc(sizeof *copy);
    if (!copy)
        return MM_ERR_MEMORY;
    *copy = *original;
    copy->rows = NULL;
    copy->capacity = 0;
    copy->heap = &heap;
    *game = copy;
    return MM_SUCCESS;
}

static mm_status begin_create(const mm_rules *given, mm_rules *rules, mm_game **game)
{
    if (!game)
        return MM_ERR_ARGUMENT;
    *game = NULL;
    return mm_rules_adopt(given, rules, NULL);
}

mm_status mm_game_create_with_secret(const mm_rules *rules, const mm_code *secret, mm_game **game)
{
    mm_game fresh = {.state = MM_PLAYING};
    mm_status status = begin_create(rules, &fresh.rules, game);
    if (!status)
        status = mm_check_secret(&fresh.rules, secret, NULL);
    if (status)
        return status;
    fresh.secret = mm_code_clean(secret);
    return copy_to_heap(&fresh, game);
}

mm_status mm_game_create_seeded(const mm_rules *rules, uint64_t seed, mm_game **game)
{
    mm_rules board;
    mm_game fresh;
    mm_status status = begin_create(rules, &board, game);
    if (!status)
        status = mm_game_deal_seeded(&board, seed, &fresh);
    if (status)
        return status;
    return copy_to_heap(&fresh, game);
}

mm_status mm_game_create(const mm_rules *rules, const mm_rng *rng, mm_game **game)
{
    mm_rules board;
    mm_status status = begin_create(rules, &board, game);
    if (status)
        return status;
    if (!rng) {
        uint64_t seed;
        status = mm_random_seed(&seed);
        return status ? status : mm_game_create_seeded(&board, seed, game);
    }
    mm_game fresh;
    status = mm_game_deal(&board, rng, &fresh);
    return status ? status : copy_to_heap(&fresh, game);
}

mm_status mm_game_clone(const mm_game *original, mm_game **game)
{
    if (game)
        *game = NULL;
    if (!game || !original)
        return MM_ERR_ARGUMENT;
    mm_game *copy;
    mm_status status = copy_to_heap(original, &copy);
    if (status)
        return status;
    if (!grow_game(copy)) {
        release_game(copy);
        return MM_ERR_MEMORY;
    }
    if (original->turns)
        memcpy(copy->rows, original->rows, original->turns * sizeof *copy->rows);
    *game = copy;
    return MM_SUCCESS;
}

/* The game. Nothing here allocates, so that a game in the caller's memory links no allocator. */
#include "game/game.h"

mm_status mm_game_deal(const mm_rules *rules, const mm_rng *rng, mm_game *fresh)
{
    *fresh = (mm_game){.state = MM_PLAYING};
    mm_status status = mm_rules_adopt(rules, &fresh->rules, NULL);
    if (status)
        return status;
    return rng && rng->below ? mm_draw_code(&fresh->rules, rng, &fresh->secret) : MM_ERR_ARGUMENT;
}

mm_status mm_game_deal_seeded(const mm_rules *rules, uint64_t seed, mm_game *fresh)
{
    uint64_t state = seed;
    mm_status status = mm_game_deal(rules, &(mm_rng){mm_rng_below, &state}, fresh);
    fresh->seeded = true;
    fresh->seed = seed;
    return status;
}

mm_status mm_seed_secret(const mm_rules *rules, uint64_t seed, mm_code *secret)
{
    mm_game dealt;
    mm_status status = secret ? mm_game_deal_seeded(rules, seed, &dealt) : MM_ERR_ARGUMENT;
    if (!status)
        *secret = dealt.secret;
    return status;
}

void mm_game_destroy(mm_game *game)
{
    if (game && game->heap)
        game->heap->release(game);
}

static mm_status check_playing(const mm_game *game)
{
    if (!game)
        return MM_ERR_ARGUMENT;
    return game->state == MM_PLAYING ? MM_SUCCESS : MM_ERR_GAME_OVER;
}

static bool is_out_of_guesses(const mm_game *game)
{
    return game->turns == (game->rules.max_guesses ? game->rules.max_guesses : MM_MAX_GUESSES);
}

mm_status mm_game_check(const mm_game *game, const mm_code *guess, mm_error *error)
{
    if (!game || !guess)
        return MM_FAIL(error, MM_ERR_ARGUMENT, MM_ARGUMENT_SENTENCE);
    if (game->state != MM_PLAYING)
        return MM_FAIL(error, MM_ERR_GAME_OVER, MM_GAME_OVER_SENTENCE);
    mm_status status = mm_check_code(&game->rules, guess, error);
    if (status)
        return status;
    if (game->turns == game->capacity && !game->heap)
        return MM_FAIL(error, MM_ERR_MEMORY, "This game has no room for row %zu.", game->turns + 1);
    if (!(game->rules.flags & MM_RULE_HARD))
        return mm_succeed(error);
    return mm_check_hard(&game->rules, game->rows, game->turns, guess, error);
}

mm_status mm_game_evaluate(const mm_game *game, const mm_code *guess, mm_feedback *feedback)
{
    mm_status status = game ? mm_check_shape(&game->rules, guess, NULL) : MM_ERR_ARGUMENT;
    return status ? status : mm_score(&game->secret, guess, feedback);
}

mm_status mm_game_guess(mm_game *game, const mm_code *guess, mm_feedback *feedback)
{
    mm_status status = mm_game_check(game, guess, NULL);
    if (status)
        return status;
    if (game->turns == game->capacity && !game->heap->grow(game))
        return MM_ERR_MEMORY;
    mm_row *row = &game->rows[game->turns++];
    row->guess = mm_code_clean(guess);
    mm_score(&game->secret, guess, &row->feedback);
    if (row->feedback.black == game->rules.pegs)
        game->state = MM_WON;
    else if (is_out_of_guesses(game))
        game->state = MM_LOST;
    if (feedback)
        *feedback = row->feedback;
    return MM_SUCCESS;
}

mm_status mm_game_undo(mm_game *game)
{
    mm_status status = check_playing(game);
    if (status)
        return status;
    if (game->turns == 0)
        return MM_ERR_NOT_FOUND;
    game->turns--;
    game->undos += game->undos < UINT32_MAX;
    return MM_SUCCESS;
}

mm_status mm_game_set_secret(mm_game *game, const mm_code *secret)
{
    mm_status status = secret ? check_playing(game) : MM_ERR_ARGUMENT;
    if (!status)
        status = mm_check_secret(&game->rules, secret, NULL);
    if (status)
        return status;
    for (size_t i = 0; i < game->turns; i++)
        if (!mm_row_fits(&game->rows[i], secret))
            return MM_ERR_CONTRADICTION;
    game->secret = mm_code_clean(secret);
    game->seeded = false;
    game->seed = 0; /* a saved game mixes it into the secret */
    return MM_SUCCESS;
}

mm_status mm_game_resign(mm_game *game)
{
    mm_status status = check_playing(game);
    if (!status)
        game->state = MM_LOST;
    return status;
}

mm_status mm_game_note_hint(mm_game *game)
{
    mm_status status = check_playing(game);
    if (!status)
        game->hints += game->hints < UINT32_MAX;
    return status;
}

mm_state mm_game_state(const mm_game *game)
{
    return game ? game->state : MM_LOST;
}

bool mm_game_resigned(const mm_game *game)
{
    return game && game->state == MM_LOST && !is_out_of_guesses(game);
}

const mm_rules *mm_game_rules(const mm_game *game)
{
    return game ? &game->rules : NULL;
}

size_t mm_game_turns(const mm_game *game)
{
    return game ? game->turns : 0;
}

uint32_t mm_game_colors_out(const mm_game *game)
{
    uint32_t colors = 0;
    for (size_t i = 0; i < mm_game_turns(game); i++)
        for (uint32_t color = 0; color < game->rules.colors; color++)
            colors |= (uint32_t)mm_row_excludes(&game->rows[i], color) << color;
    return game ? colors & mm_secret_palette(&game->rules) : 0;
}

size_t mm_game_hints(const mm_game *game)
{
    return game ? game->hints : 0;
}

size_t mm_game_undos(const mm_game *game)
{
    return game ? game->undos : 0;
}

mm_status mm_game_row(const mm_game *game, size_t index, mm_row *row)
{
    if (!game || !row)
        return MM_ERR_ARGUMENT;
    if (index >= game->turns)
        return MM_ERR_NOT_FOUND;
    *row = game->rows[index];
    return MM_SUCCESS;
}

mm_status mm_game_secret(const mm_game *game, mm_code *secret)
{
    if (!game || !secret)
        return MM_ERR_ARGUMENT;
    if (game->state == MM_PLAYING)
        return MM_ERR_PLAYING;
    *secret = game->secret;
    return MM_SUCCESS;
}

mm_status mm_game_seed(const mm_game *game, uint64_t *seed)
{
    if (!game || !seed)
        return MM_ERR_ARGUMENT;
    if (game->state == MM_PLAYING)
        return MM_ERR_PLAYING;
    if (!game->seeded)
        return MM_ERR_NOT_FOUND;
    *seed = game->seed;
    return MM_SUCCESS;
}

/* ---- Games in memory that the caller provides ---- */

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
    if (!status)
        status = mm_game_deal(rules, rng, &fresh);
    if (status)
        return status;
    return copy_to_memory(&fresh, memory, size, game);
}

mm_status mm_game_init_seeded(const mm_rules *rules, uint64_t seed, void *memory, size_t size,
                              mm_game **game)
{
    mm_game fresh;
    mm_status status = begin_init(memory, game);
    if (!status)
        status = mm_game_deal_seeded(rules, seed, &fresh);
    if (status)
        return status;
    return copy_to_memory(&fresh, memory, size, game);
}

#include "game/game.h"

#include "game/code.h"
#include "game/rng.h"
#include "game/rules.h"
#include "game/score.h"
#include "system/memory.h"

#include <string.h>

static mm_status begin_create(const mm_rules *given, mm_rules *rules, mm_game **game)
{
    if (!game)
        return MM_ERR_ARGUMENT;
    *game = NULL;
    return mm_rules_adopt(given, rules, NULL);
}

mm_status mm_game_create_with_secret(const mm_rules *rules, const mm_code *secret, mm_game **game)
{
    mm_rules board;
    mm_status status = begin_create(rules, &board, game);
    if (status || (status = mm_check_secret(&board, secret, NULL)))
        return status;
    if (!(*game = mm_malloc(sizeof **game)))
        return MM_ERR_MEMORY;
    **game = (mm_game){.rules = board, .secret = mm_code_clean(secret), .state = MM_PLAYING};
    return MM_SUCCESS;
}

static mm_status create_drawn(const mm_rules *rules, const mm_rng *rng, mm_game **game)
{
    mm_rules board;
    mm_code secret;
    mm_status status = begin_create(rules, &board, game);
    if (!status)
        status = rng->below ? mm_draw_code(&board, rng, &secret) : MM_ERR_ARGUMENT;
    return status ? status : mm_game_create_with_secret(&board, &secret, game);
}

mm_status mm_game_create_seeded(const mm_rules *rules, uint64_t seed, mm_game **game)
{
    uint64_t state = seed;
    mm_status status = create_drawn(rules, &(mm_rng){mm_rng_below, &state}, game);
    if (!status) {
        (*game)->seeded = true;
        (*game)->seed = seed;
    }
    return status;
}

mm_status mm_game_create(const mm_rules *rules, const mm_rng *rng, mm_game **game)
{
    if (rng)
        return create_drawn(rules, rng, game);
    mm_rules board;
    uint64_t seed;
    mm_status status = begin_create(rules, &board, game);
    if (status || (status = mm_random_seed(&seed)))
        return status;
    return mm_game_create_seeded(&board, seed, game);
}

mm_status mm_game_clone(const mm_game *original, mm_game **game)
{
    if (game)
        *game = NULL;
    if (!game || !original)
        return MM_ERR_ARGUMENT;
    mm_game *copy = mm_malloc(sizeof *copy);
    mm_row *rows = mm_malloc((original->turns + 1) * sizeof *rows);
    if (!copy || !rows) {
        mm_free(copy);
        mm_free(rows);
        return MM_ERR_MEMORY;
    }
    *copy = *original;
    copy->rows = rows;
    copy->capacity = original->turns + 1;
    if (original->turns)
        memcpy(rows, original->rows, original->turns * sizeof *rows);
    *game = copy;
    return MM_SUCCESS;
}

void mm_game_destroy(mm_game *game)
{
    if (game)
        mm_free(game->rows);
    mm_free(game);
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

static mm_status refuse_misfit(const mm_game *game, size_t index, const mm_code *guess,
                               mm_error *error)
{
    const mm_row *row = &game->rows[index];
    mm_feedback other = {0};
    mm_score(guess, &row->guess, &other);
    return MM_FAIL(error, MM_ERR_HARD,
                   "In hard mode a guess must be a possible secret, but with this one row %zu (%s) "
                   "would have got \"%s\" instead of \"%s\".",
                   index + 1, mm_code_word(&game->rules, &row->guess).text,
                   mm_feedback_word(other).text, mm_feedback_word(row->feedback).text);
}

mm_status mm_game_check(const mm_game *game, const mm_code *guess, mm_error *error)
{
    mm_status status = mm_report(error, guess ? check_playing(game) : MM_ERR_ARGUMENT);
    if (status || (status = mm_check_code(&game->rules, guess, error)))
        return status;
    if (!(game->rules.flags & MM_RULE_HARD))
        return MM_SUCCESS;
    if (guess->pegs[0] == mm_barred_first_color(&game->rules))
        return MM_FAIL(error, MM_ERR_HARD,
                       "In hard mode a guess must be a possible secret, and none starts with 0.");
    for (size_t i = 0; i < game->turns; i++)
        if (!mm_row_fits(&game->rows[i], guess))
            return refuse_misfit(game, i, guess, error);
    return MM_SUCCESS;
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
    if (game->turns == game->capacity) {
        size_t capacity = 2 * game->capacity + 8;
        mm_row *rows = mm_realloc(game->rows, capacity * sizeof *rows);
        if (!rows)
            return MM_ERR_MEMORY;
        game->rows = rows;
        game->capacity = capacity;
    }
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

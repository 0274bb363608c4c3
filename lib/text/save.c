#include "text/save.h"

#include "game/code.h"
#include "game/game.h"
#include "game/writer.h"

#include <inttypes.h>

#define VEIL_OFFSET UINT64_C(0x6D61737465726D64)
#define VEIL_FACTOR UINT64_C(0x9E3779B97F4A7C15)
#define VEIL_INVERSE UINT64_C(0xF1DE83E19937733D) /* times the factor, 1 modulo 2^64 */

static uint64_t fold(uint64_t bits)
{
    return bits ^ bits >> 32;
}

uint64_t mm_veil(uint64_t plain)
{
    return fold(fold((plain + VEIL_OFFSET) * VEIL_FACTOR) * VEIL_FACTOR);
}

uint64_t mm_unveil(uint64_t veiled)
{
    return fold(fold(veiled) * VEIL_INVERSE) * VEIL_INVERSE - VEIL_OFFSET;
}

const char *mm_state_word(mm_state state)
{
    return state == MM_PLAYING ? "playing" : state == MM_WON ? "won" : "lost";
}

/* Four bits a peg, below 16 bits of the seed, so that one secret does not always look the same. */
static uint64_t secret_bits(const mm_game *game)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < game->secret.length; i++)
        bits = bits << 4 | game->secret.pegs[i];
    return game->seed << 48 | bits;
}

size_t mm_game_save(const mm_game *game, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!game)
        return 0;
    const mm_rules *rules = &game->rules;
    mm_write(&out, "%s %d\npegs %u\ncolors %u\nsymbols %s\nguesses %u\nno-repeats %s\nhard %s\n",
             MM_SAVE_TITLE, MM_SAVE_VERSION, rules->pegs, rules->colors,
             rules->symbols[0] ? rules->symbols : "-", rules->max_guesses,
             rules->flags & MM_RULE_NO_REPEATS ? "yes" : "no",
             rules->flags & MM_RULE_HARD ? "yes" : "no");
    if (game->seeded)
        mm_write(&out, "seed %016" PRIx64 "\n", mm_veil(game->seed));
    else
        mm_write(&out, "seed -\n");
    mm_write(&out, "secret %016" PRIx64 "\nhints %u\nundos %u\n", mm_veil(secret_bits(game)),
             game->hints, game->undos);
    for (size_t i = 0; i < game->turns; i++) {
        const mm_row *row = &game->rows[i];
        mm_write(&out, "row %s %s\n", mm_code_word(rules, &row->guess).text,
                 mm_feedback_word(row->feedback).text);
    }
    mm_write(&out, "state %s\nend\n", mm_state_word(game->state));
    return out.length;
}

/* Writing a saved game. Loading is apart, because it needs the allocator. */
#include "text/text.h"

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
    static const char *const names[] = {
        [MM_PLAYING] = "playing", [MM_WON] = "won", [MM_LOST] = "lost"};
    return names[state];
}

/* Four bits a peg, below 16 bits of the seed, so that one secret does not always look the same. */
static uint64_t secret_bits(const mm_game *game)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < game->secret.length; i++)
        bits = bits << 4 | game->secret.pegs[i];
    return game->seed << 48 | bits;
}

uint32_t mm_save_format(void)
{
    uint32_t format = MM_FORMAT_WITH_CLUES;
    for (size_t bit = 0; mm_rule_at(bit); bit++)
        if (mm_rule_at(bit)->format > format)
            format = mm_rule_at(bit)->format;
    return format;
}

static void put_rules(mm_writer *out, const mm_rules *rules)
{
    const bool usual = mm_has_default_colors(rules), named = mm_has_names(rules) && !usual;
    mm_write(out, "pegs %u\ncolors %u\nnames %s", (unsigned)rules->pegs, (unsigned)rules->colors,
             named ? "" : "-");
    for (uint32_t color = 0; named && color < rules->colors; color++)
        mm_write(out, "%s%s", color ? "," : "", mm_look_of(rules, color).hue->name);
    mm_write(out, "\nsymbols %s\nguesses %u\n", usual ? "-" : rules->symbols,
             (unsigned)rules->max_guesses);
    for (size_t bit = 0; mm_rule_at(bit); bit++)
        mm_write(out, "%s %s\n", mm_rule_at(bit)->name, rules->flags >> bit & 1 ? "yes" : "no");
}

size_t mm_game_save(const mm_game *game, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!game)
        return 0;
    const mm_rules *rules = &game->rules;
    mm_write(&out, "%s %u\n", MM_SAVE_TITLE, (unsigned)mm_save_format());
    mm_board_info board;
    mm_rules_board(rules, &board);
    put_rules(&out, &board.given);
    mm_write(&out, "clues");
    for (size_t i = 0; i <= rules->pegs; i++)
        mm_write(&out, " %u", (unsigned)game->clues[i]);
    mm_put(&out, '\n');
    if (game->seeded)
        mm_write(&out, "seed %016llx\n", (unsigned long long)mm_veil(game->seed));
    else
        mm_write(&out, "seed -\n");
    mm_write(&out, "secret %016llx\nhints %u\nundos %u\n",
             (unsigned long long)mm_veil(secret_bits(game)), (unsigned)game->hints,
             (unsigned)game->undos);
    for (size_t i = 0; i < game->turns; i++) {
        const mm_row *row = &game->rows[i];
        mm_write(&out, "row %s %s\n", mm_code_word(rules, &row->guess).text,
                 mm_feedback_word(row->feedback).text);
    }
    mm_write(&out, "state %s\nend\n", mm_state_word(game->state));
    return out.length;
}

/* The lines to share. Feedback without the guesses spoils nothing. */
#include "record/record.h"

#define ASCII_ROWS_PER_LINE 8

/* A black peg, a white one, and a hole. */
static const char *const letters_to_share[] = {"b", "w", "."};
static const char *const emoji_to_share[] = {"\xE2\x9A\xAB", "\xE2\x9A\xAA", "\xE2\x9E\x96"};

/* A preset or a size, and the rules that it does not imply. */
static void put_board_name(mm_writer *out, const mm_rules *rules)
{
    const mm_terms *terms = mm_terms_of(rules);
    const unsigned colors = (unsigned)rules->colors - (rules->flags & MM_RULE_BLANKS ? 1U : 0U);
    uint32_t further = rules->flags;
    mm_rules preset;
    size_t index = 0;
    for (; mm_rules_preset(mm_preset_name(index), &preset) == MM_SUCCESS; index++) {
        const uint32_t implied = preset.flags;
        preset.flags |= rules->flags & ~MM_RULE_NO_REPEATS;
        if (mm_rules_equal(&preset, rules)) {
            further &= ~implied;
            break;
        }
    }
    if (mm_preset_name(index))
        mm_write(out, "%s (%s", terms->game, mm_preset_name(index));
    else
        mm_write(out, "%s (%u %s%s, %u %s", terms->game, (unsigned)rules->pegs, terms->peg,
                 mm_plural(rules->pegs, "s"), colors, mm_has_names(rules) ? "colors" : "symbols");
    for (size_t bit = 0; mm_rule_at(bit); bit++) {
        mm_write(out, "%s", further >> bit & 1 ? ", " : "");
        for (const char *at = mm_rule_at(bit)->name; *at && (further >> bit & 1); at++)
            mm_put(out, (char)(*at == '-' ? ' ' : *at));
    }
    mm_put(out, ')');
}

static void put_shared_result(mm_writer *out, const mm_game *game)
{
    const unsigned long long guesses = mm_guesses_made(game);
    const unsigned day = mm_game_day(game), hints = game->hints, undos = game->undos;
    if (day)
        mm_write(out, " %u-%02u-%02u", day / 10000, day / 100 % 100, day % 100);
    if (game->state == MM_WON)
        mm_write(out, ", solved in %llu", guesses);
    else
        mm_write(out, ", not solved after %llu guess%s", guesses, guesses == 1 ? "" : "es");
    if (hints)
        mm_write(out, ", with %u hint%s", hints, mm_plural(hints, "s"));
    if (undos)
        mm_write(out, "%s %u undo%s", hints ? " and" : ", with", undos, mm_plural(undos, "s"));
}

size_t mm_game_share(const mm_game *game, unsigned flags, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!game || game->state == MM_PLAYING || (flags & ~MM_SHARE_ASCII))
        return 0;
    put_board_name(&out, &game->rules);
    put_shared_result(&out, game);
    for (size_t i = 0; i < game->turns; i++) {
        const mm_feedback keys = game->rows[i].feedback;
        mm_write(&out, "%s", flags && i % ASCII_ROWS_PER_LINE ? " / " : "\n");
        for (unsigned hole = 0; hole < game->rules.pegs; hole++) {
            const int sign = (hole >= keys.black) + (hole >= (unsigned)keys.black + keys.white);
            mm_write(&out, "%s", flags ? letters_to_share[sign] : emoji_to_share[sign]);
        }
    }
    mm_put(&out, '\n');
    return out.length;
}

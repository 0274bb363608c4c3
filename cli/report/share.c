#include "report/share.h"

#include "io/console.h"
#include "io/terminal.h"
#include "report/colors.h"
#include "report/terms.h"
#include "report/text_parts.h"
#include "report/words.h"

#include <inttypes.h>

#define SHARED_ROWS_PER_LINE 8
#define BLACK_CIRCLE "\xE2\x9A\xAB"
#define WHITE_CIRCLE "\xE2\x9A\xAA"

/* The preset that has these rules, hard mode aside, or NULL. */
static const char *preset_of(const mm_rules *rules)
{
    const char *name;
    mm_rules preset;
    for (size_t i = 0; (name = mm_preset_name(i)); i++)
        if (mm_rules_preset(name, &preset) == MM_SUCCESS && preset.pegs == rules->pegs &&
            preset.colors == rules->colors && preset.max_guesses == rules->max_guesses &&
            preset.flags == (rules->flags & ~(uint32_t)MM_RULE_HARD) &&
            same_names(&preset, rules) && same_symbols(&preset, rules))
            break;
    return name;
}

static void say_board_name(const mm_rules *rules)
{
    const terms said = terms_of(rules);
    const char *preset = preset_of(rules);
    say("%s (", said.game);
    if (preset)
        say("%s", preset);
    else
        say("%u %s%s, %u %s%s", rules->pegs, said.peg, plural(rules->pegs, "s"), rules->colors,
            colors_have_names(rules) ? "colors" : "symbols",
            rules->flags & MM_RULE_NO_REPEATS ? ", no repeats" : "");
    say("%s)", rules->flags & MM_RULE_HARD ? ", hard" : "");
}

/* Feedback without the guesses spoils nothing. */
static void say_feedback_lines(const mm_game *game)
{
    const bool circles = shows_unicode();
    mm_row row;
    for (size_t i = 0; mm_game_row(game, i, &row) == MM_SUCCESS; i++) {
        const word keys = feedback_word(&row.feedback);
        say("%s", !circles && i % SHARED_ROWS_PER_LINE ? " / " : "\n  ");
        for (const char *key = keys.text; *key; key++) {
            if (circles && *key != '-')
                say("%s", *key == 'b' ? BLACK_CIRCLE : WHITE_CIRCLE);
            else
                say("%c", *key);
        }
    }
}

void say_share_lines(const game_view *view, const char *rule_flags)
{
    const mm_game *game = view->game;
    size_t hints = mm_game_hints(game), undos = mm_game_undos(game);
    uint64_t seed;
    capture said;
    begin_capture(&said);
    say("\nTo share:\n  ");
    say_board_name(mm_game_rules(game));
    say_daily_date(view->daily);
    say(", %s %zu", mm_game_state(game) == MM_WON ? "solved in" : "not solved after",
        mm_game_turns(game));
    if (hints)
        say(", with %zu hint%s", hints, plural(hints, "s"));
    if (undos)
        say("%s %zu undo%s", hints ? " and" : ", with", undos, plural(undos, "s"));
    say_feedback_lines(game);
    say("\n");
    say_captured(view, &said);
    /* A command is not folded, so that it can be copied. */
    if (mm_game_seed(game, &seed) == MM_SUCCESS)
        say("  Replay it: mm-cli%s --seed %" PRIu64 "\n", rule_flags, seed);
}

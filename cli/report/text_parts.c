#include "report/text_parts.h"

#include "io/console.h"
#include "io/screen.h"
#include "report/terms.h"
#include "report/words.h"

#include <inttypes.h>

void say_colors(const mm_rules *rules)
{
    say("%s:", terms_of(rules).palette);
    for (uint32_t color = 0; color < rules->colors; color++) {
        const char *name = mm_color_name(rules, color);
        say("%s", color && name ? ", " : " ");
        SAY_RENDERED(mm_color_render, rules, color, console.paint);
        const mm_code peg = {.length = 1, .pegs = {(uint8_t)color}};
        if (pegs_word(rules, &peg).text[0] != mm_color_symbol(rules, color))
            say(" or %c", mm_color_symbol(rules, color));
        if (name)
            say(" %s", name);
    }
    say("\n");
    say_leading_zero_rule(rules);
}

void say_leading_zero_rule(const mm_rules *rules)
{
    if (rules->flags & MM_RULE_NO_LEADING_ZERO)
        say("The secret does not start with 0.\n");
}

void say_code(const mm_rules *rules, const mm_code *code)
{
    for (size_t i = 0; i < code->length; i++)
        SAY_RENDERED(mm_color_render, rules, code->pegs[i], console.paint);
}

void say_left(uint64_t count, bool exact)
{
    const char *secrets_are = count == 1 ? "secret is" : "secrets are";
    if (exact)
        say("%" PRIu64 " %s left.\n", count, secrets_are);
    else
        say("About %" PRIu64 " %s left (an estimate).\n", count, secrets_are);
}

static void say_chance(const mm_hint *hint)
{
    if (hint->sampled) { /* its bound is so far below the truth that it would mislead */
        say(" (no sure win was found; this is the best of a sample)");
        return;
    }
    if (hint->proved)
        say(" (no sure win is left; this has the best chance, ");
    else
        say(" (no sure win was found; this has a chance of at least ");
    say("%" PRIu64 " in %s%" PRIu64 ")", mm_hint_wins(hint), hint->exact ? "" : "about ",
        hint->left);
}

void say_suggestion(const mm_rules *rules, const suggestion *next)
{
    say_left(next->hint.left, next->hint.exact);
    if (next->secret_count) {
        say("%s", next->secret_count == 1 ? "It is" : "They are");
        for (size_t i = 0; i < next->secret_count; i++)
            say("%s %s", i ? "," : "", pegs_word(rules, &next->secrets[i]).text);
        say(".\n");
    }
    say("Next guess: ");
    say_code(rules, &next->hint.guess);
    if (mm_hint_wins(&next->hint))
        say_chance(&next->hint);
    else if (next->hint.proved)
        say(" (no guess is better)");
    else if (next->hint.sampled)
        say(" (the best of a sample)");
    say("\n");
}

void say_daily_date(uint64_t daily)
{
    if (daily)
        say(" %04" PRIu64 "-%02" PRIu64 "-%02" PRIu64, daily / 10000, daily / 100 % 100,
            daily % 100);
}

void say_title(const mm_rules *rules, uint64_t daily)
{
    say("%s", terms_of(rules).game);
    say_daily_date(daily);
    say("%s\n", rules->flags & MM_RULE_HARD ? ", hard mode" : "");
}

void say_goal(const mm_rules *rules, uint64_t daily)
{
    const terms said = terms_of(rules);
    say("%s", said.game);
    say_daily_date(daily);
    say(": find the secret code of %u %s%s. %s%s\n", rules->pegs, said.peg,
        plural(rules->pegs, "s"),
        rules->flags & MM_RULE_NO_REPEATS ? said.no_repeats : said.repeats,
        rules->flags & MM_RULE_HARD ? " Hard mode." : "");
}

void say_scoring(const mm_rules *rules)
{
    say("%s\n", terms_of(rules).scoring);
}

void say_guesses_left(const mm_rules *rules, size_t turns)
{
    size_t left = rules->max_guesses - turns;
    say("%zu guess%s left.", left, plural(left, "es"));
}

/* It starts at the third color, since B and W could be mistaken for feedback. */
word example_guess(const mm_rules *rules)
{
    mm_code code = {.length = (uint8_t)rules->pegs};
    for (uint32_t i = 0; i < rules->pegs; i++) {
        uint32_t step = rules->flags & MM_RULE_NO_REPEATS ? i : i / 2;
        code.pegs[i] = (uint8_t)((2 + step) % rules->colors);
    }
    return code_word(rules, &code);
}

void say_first_step(const mm_rules *rules)
{
    say("Type a guess like %s, or help.\n", example_guess(rules).text);
}

void say_captured(const game_view *view, capture *said)
{
    char *text = end_capture(said);
    if (view->screen)
        say_folded(text);
    else
        say("%s", text);
    free(text);
}

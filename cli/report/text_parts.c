#include "report/text_parts.h"

#include "io/console.h"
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

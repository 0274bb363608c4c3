#include "report/text_modes.h"

#include "io/console.h"
#include "report/terms.h"
#include "report/text_parts.h"
#include "report/words.h"

#include <inttypes.h>

void text_puzzle(const puzzle *asked)
{
    const mm_rules *rules = &asked->rules;
    const terms said = terms_of(rules);
    say("Puzzle: just one code of %u %s%s fits these rows. %s\n", rules->pegs, said.peg,
        plural(rules->pegs, "s"),
        rules->flags & MM_RULE_NO_REPEATS ? said.no_repeats : said.repeats);
    say_colors(rules);
    say("%s\n\n", said.scoring);
    SAY_RENDERED(mm_rows_render, rules, asked->rows, asked->count, console.paint);
    say("\nType your answer, give up or quit.\n");
}

void text_answer(const puzzle *asked, const mm_code *answer, size_t broken,
                 const mm_feedback *instead)
{
    if (!broken) {
        say("Right: it is %s!\n", pegs_word(&asked->rules, answer).text);
        return;
    }
    say("No: %s breaks row %zu, which would have got %s instead of %s.\n",
        pegs_word(&asked->rules, answer).text, broken, feedback_word(instead).text,
        feedback_word(&asked->rows[broken - 1].feedback).text);
}

void text_puzzle_end(const puzzle *asked, const char *rule_flags)
{
    if (asked->state == MM_LOST)
        say("You gave up. The answer is %s.\n", pegs_word(&asked->rules, &asked->secret).text);
    say("The same puzzle: mm-cli puzzle%s --seed %" PRIu64 "\n", rule_flags, asked->seed);
}

void text_round(const mm_rules *rules, const duel *match)
{
    say("%sRound %zu of %zu. Player %u, type a code of %u %s%s; it stays unseen.\n",
        match->played ? "\n" : "", match->played + 1, match->rounds, match->maker, rules->pegs,
        terms_of(rules).peg, plural(rules->pegs, "s"));
    say_colors(rules);
}

void text_round_end(const duel *match, const mm_game *game, size_t points)
{
    const size_t turns = mm_game_turns(game);
    mm_code secret;
    mm_game_secret(game, &secret);
    if (mm_game_state(game) == MM_WON)
        say("Player %u found it in %zu guess%s.\n", 3 - match->maker, turns, plural(turns, "es"));
    else
        say("Player %u %s. The code was %s.\n", 3 - match->maker,
            mm_game_resigned(game) ? "gave up" : "is out of guesses",
            pegs_word(mm_game_rules(game), &secret).text);
    say("Player %u scores %zu point%s. Player 1 has %zu, and player 2 has %zu.\n", match->maker,
        points, plural(points, "s"), match->points[0], match->points[1]);
}

void text_duel_end(const duel *match)
{
    const unsigned winner = winner_of(match);
    if (match->played < match->rounds)
        say("The duel is left unfinished.\n");
    else if (winner)
        say("\nPlayer %u wins, %zu to %zu!\n", winner, match->points[winner - 1],
            match->points[2 - winner]);
    else
        say("\nIt is a draw, at %zu each.\n", match->points[0]);
}

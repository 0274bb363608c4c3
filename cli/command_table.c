#include "command_table.h"

#include "commands/duel.h"
#include "commands/history/stats.h"
#include "commands/play/play.h"
#include "commands/puzzle.h"
#include "commands/review.h"
#include "commands/score.h"
#include "commands/solve.h"
#include "commands/strategy.h"

#include <string.h>

#define TAKES(id) (UINT64_C(1) << (id))
#define TAKES_SEARCH (TAKES(OPT_STRATEGY) | TAKES(OPT_THREADS) | TAKES(OPT_WIDTH) | TAKES(OPT_MEMO))
_Static_assert(OPTION_COUNT <= 64, "own_options needs a bit for each option");

/* The parser, --help and the messages all go by this table. The manual page, docs/cli.md and the
 * completions are written by hand, and the tests fail until they have every command. */
static const command commands[] = {
    {
        .name = "play",
        .run = run_play,
        .own_options = TAKES(OPT_SEED) | TAKES(OPT_DAILY) | TAKES(OPT_SECRET) | TAKES(OPT_SAVE) |
                       TAKES(OPT_RESUME) | TAKES(OPT_NO_HISTORY) | TAKES(OPT_STRATEGY),
        .summary = "Find the code that the computer hides",
        .details =
            "Type a guess as letters (RRGO), names (red red green orange) or digits (3346).\n"
            "In the game: hint, clue, left, undo, help, give up, quit.\n"
            "Also new, board, rules, save FILE, review, stats and resign.\n",
    },
    {
        .name = "puzzle",
        .run = run_puzzle,
        .own_options = TAKES(OPT_SEED) | TAKES(OPT_DAILY),
        .summary = "Work out the one code that fits some rows",
        .details = "With --digits 3 it is a lock puzzle. Type answers, give up or quit.\n",
    },
    {
        .name = "duel",
        .run = run_duel,
        .own_options = TAKES(OPT_ROUNDS),
        .summary = "Play against each other at one keyboard",
        .details = "One types a code unseen and the other guesses it; then you swap.\n"
                   "The codemaker scores a point for each guess.\n",
    },
    {
        .name = "score",
        .run = run_score,
        .arguments = "SECRET GUESS",
        .summary = "Print the feedback that a guess gets",
        .details = "Each b is a right color in the right place, each w one in a wrong place.\n",
    },
    {
        .name = "solve",
        .run = run_solve,
        .arguments = "[ROW...]",
        .own_options = TAKES(OPT_FILE) | TAKES_SEARCH,
        .summary = "Get help at a real board, or let the computer guess your code",
        .details = "A row is a guess and its feedback, like BBWW:bw, or BBWW:- for none.\n"
                   "Without rows, it proposes guesses and you type their feedback.\n"
                   "There, fix 2 bw corrects the feedback of row 2, and undo takes back a row.\n",
    },
    {
        .name = "strategy",
        .run = run_strategy,
        .arguments = "[ROW...]",
        .own_options = TAKES(OPT_FILE) | TAKES(OPT_FIRST) | TAKES(OPT_TREE) | TAKES_SEARCH,
        .summary = "Play a strategy against every secret",
        .details = "Prints the average, the worst case and a histogram. Ctrl-C stops it.\n"
                   "With rows, it plays on from there, and counts only the guesses after them.\n",
    },
    {
        .name = "review",
        .run = run_review,
        .arguments = "[ROW...]",
        .own_options = TAKES(OPT_FILE),
        .summary = "Grade each move of a game against perfect play",
        .details = "A row is a guess and its feedback, like BBWW:bw, or BBWW:- for none.\n",
    },
    {
        .name = "stats",
        .run = run_stats,
        .summary = "Show your wins, streaks and average",
        .details = "Counts the games that you finished on a terminal under the given rules.\n",
    },
};

const command *command_at(size_t index)
{
    return index < sizeof commands / sizeof *commands ? &commands[index] : NULL;
}

const command *find_command(const char *name)
{
    for (size_t i = 0; command_at(i); i++)
        if (strcmp(name, commands[i].name) == 0)
            return &commands[i];
    return NULL;
}

const command *default_command(void)
{
    return &commands[0];
}

bool takes_option(const command *cmd, option id)
{
    return option_table[id].group != OWN_OPTIONS || (cmd->own_options & TAKES(id));
}

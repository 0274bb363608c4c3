#include "cli.h"

#include <string.h>

static const struct {
    const char *arguments, *summary, *more;
} manual[] = {
    [PLAY] = {"", "Find the code that the computer hides",
              "Type a guess as letters (RRGO), names (red red green orange) or digits (3346).\n"
              "In the game: hint, clue, left, undo, help, give up, quit.\n"},
    [SCORE] = {" SECRET GUESS", "Print the feedback that a guess gets",
               "Each b is a right color in the right place, each w one in a wrong place.\n"},
    [SOLVE] = {" [ROW...]", "Get the next guess for a game on a real board",
               "A row is a guess and its feedback, like BBWW:bw, or BBWW:- for none.\n"
               "Without rows, it proposes guesses and you type their feedback.\n"},
    [STRATEGY] = {"", "Play a strategy against every secret",
                  "Prints the average, the worst case and a histogram. Ctrl-C stops it.\n"},
    [REVIEW] = {" [ROW...]", "Grade each move of a game against perfect play",
                "A row is a guess and its feedback, like BBWW:bw, or BBWW:- for none.\n"},
};

static void describe_option(const option_info *info)
{
    int used = (int)strlen(info->name);
    say("  --%s %-*s %s", info->name, 14 - used, info->value ? info->value : "", info->help);
    choices list = info->choice ? list_choices(info->choice) : (choices){""};
    if (strlen(list.text) > 35)
        say(":\n      %s", list.text);
    else if (*list.text)
        say(": %s", list.text);
    say("\n");
}

static void describe(const options *opts)
{
    command shown = opts->command;
    if (opts->named) {
        say("Usage: mm-cli %s [OPTION...]%s\n\n%s.\n", command_names[shown],
            manual[shown].arguments, manual[shown].summary);
    } else {
        say("Usage: mm-cli [COMMAND] [OPTION...] [ARGUMENT...]\n\nCommands:\n");
        for (command each = 0; each < COMMAND_COUNT; each++)
            say("  %-10s%s\n", command_names[each], manual[each].summary);
        say("\nEach has its own --help. Without a command, mm-cli plays.\n");
    }
    say("%s\n", manual[shown].more);
    for (option id = 0; id < OPTION_COUNT; id++) {
        if (id == OPT_PRESET || id == OPT_JSON)
            say("%s:\n", id == OPT_JSON ? "\nOutput" : shown == SCORE ? "Rules" : "\nRules");
        if (option_table[id].commands >> shown & 1)
            describe_option(&option_table[id]);
    }
}

int run_help(const options *opts)
{
    capture said;
    begin_capture(&said);
    describe(opts);
    char *text = end_capture(&said);
    reply_help(text);
    free(text);
    return 0;
}

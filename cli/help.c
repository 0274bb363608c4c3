#include "help.h"

#include "report/reporter.h"
#include "report/words.h"

#include <string.h>

#define OPTION_WIDTH 15        /* for a name and its value, so that the descriptions line up */
#define MOST_INLINE_CHOICES 35 /* a list of more characters gets a line of its own */

static void describe_option(const option_info *info)
{
    int value_width = OPTION_WIDTH - (int)strlen(info->name);
    say("  --%s %-*s %s", info->name, value_width, info->value ? info->value : "", info->help);
    if (info->choice) {
        choices list = list_choices(info->choice);
        say(":%s%s", strlen(list.text) > MOST_INLINE_CHOICES ? "\n      " : " ", list.text);
    }
    say("\n");
}

static void describe_group(const command *cmd, option_group group)
{
    for (option id = 0; id < OPTION_COUNT; id++)
        if (option_table[id].group == group && takes_option(cmd, id))
            describe_option(&option_table[id]);
}

static void describe_details(const command *cmd)
{
    say("%s\n", cmd->details);
    if (cmd->own_options) {
        describe_group(cmd, OWN_OPTIONS);
        say("\n");
    }
    say("Rules:\n");
    describe_group(cmd, RULE_OPTIONS);
    say("\nOutput:\n");
    describe_group(cmd, OUTPUT_OPTIONS);
}

static void describe_command(const command *cmd)
{
    say("Usage: mm-cli %s [OPTION...]", cmd->name);
    if (cmd->arguments)
        say(" %s", cmd->arguments);
    say("\n\n%s.\n", cmd->summary);
    describe_details(cmd);
}

static void describe_program(void)
{
    say("Usage: mm-cli [COMMAND] [OPTION...] [ARGUMENT...]\n\nCommands:\n");
    for (size_t i = 0; command_at(i); i++)
        say("  %-10s%s\n", command_at(i)->name, command_at(i)->summary);
    say("\nEach has its own --help. Without a command, mm-cli plays.\n");
    describe_details(default_command());
}

void show_help(const command *named)
{
    capture said;
    begin_capture(&said);
    if (named)
        describe_command(named);
    else
        describe_program();
    char *text = end_capture(&said);
    report->help(text);
    free(text);
}

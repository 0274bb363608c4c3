/* Reads the command line, and runs or describes the command that it names. */
#include "commands/commands.h"

#define OPTION_WIDTH 15        /* for a name and its value, so that the descriptions line up */
#define MOST_INLINE_CHOICES 35 /* a list of more characters gets a line of its own */

/* COMMANDS is the table in meson.build, as EACH(play) EACH(puzzle) and so on. The first one runs if
 * none is named. */
#define EACH(name) extern const command name##_command;
COMMANDS
#undef EACH
#define EACH(name) &name##_command,
static const command *const commands[] = {COMMANDS NULL};

static const char *command_name(size_t index)
{
    return commands[index] ? commands[index]->name : NULL;
}

static bool takes_option(const command *cmd, option id)
{
    return option_table[id].group != OWN_OPTIONS || (cmd->own_options & OPTION(id));
}

/* ---- Help ---- */

static void describe_option(const option_info *info)
{
    const int value_width = OPTION_WIDTH - (int)strlen(info->name);
    say("  --%s %-*s %s", info->name, value_width, info->value ? info->value : "", info->help);
    if (info->choice) {
        const phrase list = list_choices(info->choice);
        say(":%s%s", strlen(list.text) > MOST_INLINE_CHOICES ? "\n      " : " ", list.text);
    }
    say("\n");
}

static void describe_group(const command *cmd, option_group group, uint64_t left_out)
{
    for (option id = 0; id < OPTION_COUNT; id++)
        if (option_table[id].group == group && takes_option(cmd, id) && !(left_out & OPTION(id)))
            describe_option(&option_table[id]);
}

static void describe_details(const command *cmd, uint64_t left_out)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the table has a first command */
    say("%s\n", cmd->details);
    if (cmd->own_options) {
        describe_group(cmd, OWN_OPTIONS, left_out);
        say("\n");
    }
    say("Rules:\n");
    describe_group(cmd, RULE_OPTIONS, left_out);
    for (uint32_t flag = 1; mm_rule_name(flag); flag <<= 1)
        if (!(cmd->idle_rules & flag))
            describe_option(&(option_info){mm_rule_name(flag), .help = mm_rule_summary(flag)});
    say("\nOutput:\n");
    describe_group(cmd, OUTPUT_OPTIONS, left_out);
}

/* The help of one command, or for NULL what a player needs. */
static void tell_help(const command *named)
{
    begin_capture();
    if (named) {
        say("Usage: mm-cli %s [OPTION...]", named->name);
        if (named->arguments)
            say(" %s", named->arguments);
        say("\n\n%s.\n", named->summary);
        describe_details(named, named->idle_options);
    } else {
        say("Usage: mm-cli [COMMAND] [OPTION...] [ARGUMENT...]\n\nCommands:\n");
        for (size_t i = 0; commands[i]; i++)
            say("  %-10s%s\n", commands[i]->name, commands[i]->summary);
        say("\nFor more on one, type mm-cli help COMMAND. Without a command, mm-cli plays.\n");
        describe_details(commands[0], SEARCH_OPTIONS);
    }
    tell_capture_as_help();
}

static void tell_version(void)
{
    if (console.json) {
        json_begin_event("version");
        json_string("version", mm_version());
        json_end_event();
    } else {
        say("mm-cli %s\n", mm_version());
    }
}

/* ---- Running ---- */

/* Takes the first argument off, if it is this word. */
static bool take_argument(options *opts, const char *word)
{
    if (opts->argument_count == 0 || strcmp(opts->arguments[0], word) != 0)
        return false;
    opts->arguments++;
    opts->argument_count--;
    return true;
}

/* `*named` is NULL if there are no arguments. */
static exit_status take_command(options *opts, const command **named)
{
    *named = NULL;
    for (size_t i = 0; commands[i] && !*named; i++)
        if (take_argument(opts, commands[i]->name))
            *named = commands[i];
    if (*named || opts->argument_count == 0)
        return SUCCEEDED;
    return MISUSE("Unknown command \"%s\": choose %s.", quote(opts->arguments[0]).text,
                  list_choices(command_name).text);
}

static exit_status check_usage(const command *cmd, const options *opts)
{
    for (option id = 0; id < OPTION_COUNT; id++)
        if (opts->text[id] && !takes_option(cmd, id))
            return MISUSE("%s does not take --%s; see mm-cli %s --help.", cmd->name,
                          option_table[id].name, cmd->name);
    if (check_rivals(opts))
        return BAD_USAGE;
    if (opts->argument_count && !cmd->arguments)
        return MISUSE("%s takes only options, not \"%s\".", cmd->name,
                      quote(opts->arguments[0]).text);
    return SUCCEEDED;
}

static exit_status run(int argc, char **argv)
{
    options opts;
    const command *named;
    if (parse_options(argc, argv, &opts))
        return BAD_USAGE;
    const bool wants_help = take_argument(&opts, "help") || opts.text[OPT_HELP];
    if (take_command(&opts, &named))
        return BAD_USAGE;
    if (wants_help) {
        tell_help(named);
        return SUCCEEDED;
    }
    const command *cmd = named ? named : commands[0];
    if (check_usage(cmd, &opts))
        return BAD_USAGE;
    if (opts.text[OPT_VERSION]) {
        tell_version();
        return SUCCEEDED;
    }
    choose_color(opts.text[OPT_COLOR]);
    return cmd->run(&opts);
}

static void end_for_lack_of_memory(void)
{
    abandon_captures();
    exit((int)fail(FAILED, mm_status_string(MM_ERR_MEMORY), "There is not enough memory."));
}

int main(int argc, char **argv)
{
    on_out_of_memory(end_for_lack_of_memory);
    argv = open_streams(&argc, argv);
    open_console(asks_for_json(argv));

    exit_status status = run(argc, argv);
    if (!close_input())
        status = FAILED;
    if (!output_works() && !status)
        status = FAILED;
    end_by_noted_signal();
    return (int)status;
}

/* Picks the reporter, reads the command line, and runs the command that it names. */
#include "command_table.h"
#include "help.h"
#include "io/arguments.h"
#include "io/console.h"
#include "io/signals.h"
#include "report/json.h"
#include "report/text.h"
#include "report/words.h"

static const char *command_name(size_t index)
{
    const command *cmd = command_at(index);
    return cmd ? cmd->name : NULL;
}

/* Takes the command's name off the arguments. `*named` is NULL if there are none. */
static exit_status take_command(options *opts, const command **named)
{
    *named = NULL;
    if (opts->argument_count == 0)
        return SUCCEEDED;
    *named = find_command(opts->arguments[0]);
    if (!*named)
        return MISUSE("Unknown command \"%s\": choose %s.", quote(opts->arguments[0]).text,
                      list_choices(command_name).text);
    opts->arguments++;
    opts->argument_count--;
    return SUCCEEDED;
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
    if (parse_options(argc, argv, &opts) || take_command(&opts, &named))
        return BAD_USAGE;
    if (opts.text[OPT_HELP]) {
        show_help(named);
        return SUCCEEDED;
    }
    const command *cmd = named ? named : default_command();
    if (check_usage(cmd, &opts))
        return BAD_USAGE;
    if (opts.text[OPT_VERSION]) {
        report->version();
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
    report = &text_reporter;
    on_out_of_memory(end_for_lack_of_memory);
    argv = utf8_arguments(&argc, argv);
    bool json = asks_for_json(argv);
    report = json ? &json_reporter : &text_reporter;
    open_console(!json);

    exit_status status = run(argc, argv);
    if (!output_works() && !status)
        status = FAILED;
    end_if_interrupted();
    return (int)status;
}

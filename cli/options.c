#include "options.h"

#include "output.h"

#include <errno.h>
#include <string.h>

#define ALL ((1U << COMMAND_COUNT) - 1)
#define SEARCHING (1U << SOLVE | 1U << STRATEGY)

static const char *strategy_name(size_t index)
{
    return mm_strategy_name((mm_strategy)index);
}

static const char *tree_format(size_t index)
{
    return index == 0 ? "json" : index == 1 ? "dot" : NULL;
}

static const char *color_mode(size_t index)
{
    return index == 0 ? "auto" : index == 1 ? "always" : index == 2 ? "never" : NULL;
}

const char *const command_names[] = {"play", "score", "solve", "strategy", "review"};

const option_info option_table[] = {
    [OPT_SEED] = {"seed", "N", 1U << PLAY, "play the game with this number", .most = UINT64_MAX},
    [OPT_DAILY] = {"daily", NULL, 1U << PLAY, .help = "play today's game: the seed is YYYYMMDD"},
    [OPT_SECRET] = {"secret", "CODE", 1U << PLAY, .help = "hide this code"},
    [OPT_SAVE] = {"save", "FILE", 1U << PLAY, .help = "save the game after every move"},
    [OPT_RESUME] = {"resume", "FILE", 1U << PLAY, .help = "go on with a saved game, and save it"},
    [OPT_FILE] = {"file", "FILE", 1U << SOLVE | 1U << REVIEW,
                  .help = "read rows or a saved game; - is standard input"},
    [OPT_STRATEGY] = {"strategy", "S", 1U << PLAY | SEARCHING, "how guesses are chosen",
                      .choice = strategy_name},
    [OPT_FIRST] = {"first", "CODE", 1U << STRATEGY, .help = "open with this guess"},
    [OPT_TREE] = {"tree", "FORMAT", 1U << STRATEGY, "print the whole tree", .choice = tree_format},
    [OPT_THREADS] = {"threads", "N", SEARCHING, "use N threads instead of one per core", 1,
                     .most = MM_MAX_THREADS},
    [OPT_WIDTH] = {"width", "K", SEARCHING, "guesses that lookahead tries at each position (8)", 1,
                   .most = MM_MAX_WIDTH},
    [OPT_MEMO] = {"memo", "MB", SEARCHING, "memory for solved positions (256)",
                  .most = SIZE_MAX >> 20},
    [OPT_PRESET] = {"preset", "NAME", ALL, "start from these rules", .choice = mm_preset_name},
    [OPT_PEGS] = {"pegs", "N", ALL, "pegs in a code (4)", 1, .most = MM_MAX_PEGS},
    [OPT_COLORS] = {"colors", "N", ALL, "colors to choose from (6)", 2, .most = MM_MAX_COLORS},
    [OPT_SYMBOLS] = {"symbols", "TEXT", ALL, .help = "your own letters or digits, one per color"},
    [OPT_GUESSES] = {"guesses", "N", ALL, "guesses allowed; 0 is no limit", .most = MM_MAX_GUESSES},
    [OPT_NO_REPEATS] = {"no-repeats", NULL, ALL, .help = "no code uses a color twice"},
    [OPT_HARD] = {"hard", NULL, ALL, .help = "every guess must be a possible secret"},
    [OPT_JSON] = {"json", NULL, ALL, .help = "write JSON, one object per line"},
    [OPT_COLOR] = {"color", "WHEN", ALL, "paint the pegs", .choice = color_mode},
    [OPT_HELP] = {"help", NULL, ALL, .help = "show this help"},
    [OPT_VERSION] = {"version", NULL, ALL, .help = "show the version"},
};

choices list_choices(const char *(*choice)(size_t index))
{
    choices list = {""};
    for (size_t i = 0, used = 0; choice(i) && used < sizeof list.text; i++) {
        const char *before = i == 0 ? "" : choice(i + 1) ? ", " : " or ";
        used +=
            (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", before, choice(i));
    }
    return list;
}

static int read_value(const option_info *info, const char *text, uint64_t *number)
{
    if (info->choice) {
        for (*number = 0; info->choice((size_t)*number); ++*number)
            if (strcmp(text, info->choice((size_t)*number)) == 0)
                return 0;
        return MISUSE("--%s needs %s, not \"%s\".", info->name, list_choices(info->choice).text,
                      quote(text).text);
    }
    if (!info->most)
        return *text ? 0 : MISUSE("--%s needs a %s that is not empty.", info->name, info->value);
    errno = 0;
    *number = strtoull(text, NULL, 10);
    if (*text && !text[strspn(text, "0123456789")] && !errno && *number >= info->least &&
        *number <= info->most)
        return 0;
    return MISUSE("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\".",
                  info->name, info->least, info->most, quote(text).text);
}

/* Reads the option at `*at`, and leaves `*at` on the last argument that it used. */
static int read_option(char ***at, options *opts)
{
    const char *given = strcmp(**at, "-h") == 0 ? "--help" : **at;
    size_t length = strcspn(given, "=");
    for (option id = 0; id < OPTION_COUNT && given[1] == '-'; id++) {
        const option_info *info = &option_table[id];
        if (strlen(info->name) + 2 != length || strncmp(given + 2, info->name, length - 2) != 0)
            continue;
        opts->text[id] = given;
        if (!info->value)
            return given[length] ? MISUSE("--%s takes no value.", info->name) : 0;
        const char *value = given[length] ? given + length + 1 : *++*at;
        if (!value || (!given[length] && strncmp(value, "--", 2) == 0))
            return MISUSE("--%s needs a value: --%s %s.", info->name, info->name,
                          info->choice ? list_choices(info->choice).text : info->value);
        opts->text[id] = value;
        return read_value(info, value, &opts->number[id]);
    }
    return MISUSE("Unknown option \"%s\"; see mm-cli --help.", quote(given).text);
}

static int find_command(options *opts)
{
    const char *name = opts->argument_count ? *opts->arguments : NULL;
    if (!name)
        return 0;
    for (opts->command = 0; opts->command < COMMAND_COUNT; opts->command++) {
        if (strcmp(name, command_names[opts->command]) == 0) {
            opts->named = true;
            opts->arguments++;
            opts->argument_count--;
            return 0;
        }
    }
    return MISUSE("Unknown command \"%s\": choose play, score, solve, strategy or review.",
                  quote(name).text);
}

static int check_combination(const options *opts)
{
    static const option rivals[][2] = {{OPT_SEED, OPT_DAILY},   {OPT_SEED, OPT_SECRET},
                                       {OPT_DAILY, OPT_SECRET}, {OPT_RESUME, OPT_SEED},
                                       {OPT_RESUME, OPT_DAILY}, {OPT_RESUME, OPT_SECRET},
                                       {OPT_RESUME, OPT_SAVE}};
    const char *name = command_names[opts->command];
    for (option id = 0; id < OPTION_COUNT; id++)
        if (opts->text[id] && !(option_table[id].commands >> opts->command & 1))
            return MISUSE("%s does not take --%s; see mm-cli %s --help.", name,
                          option_table[id].name, name);
    for (size_t i = 0; i < sizeof rivals / sizeof *rivals; i++)
        if (opts->text[rivals[i][0]] && opts->text[rivals[i][1]])
            return MISUSE("Give --%s or --%s, not both.", option_table[rivals[i][0]].name,
                          option_table[rivals[i][1]].name);
    if (opts->argument_count && opts->text[OPT_FILE])
        return MISUSE("Give rows or --file, not both.");
    if (opts->argument_count && (opts->command == PLAY || opts->command == STRATEGY))
        return MISUSE("%s takes only options, not \"%s\".", name, quote(*opts->arguments).text);
    return 0;
}

int parse_options(int argc, char **argv, options *opts)
{
    *opts = (options){.arguments = argv + (argc > 0)};
    bool ended = false;
    for (char **at = opts->arguments; *at; at++) {
        if (ended || (*at)[0] != '-' || !(*at)[1])
            opts->arguments[opts->argument_count++] = *at;
        else if (strcmp(*at, "--") == 0)
            ended = true;
        else if (read_option(&at, opts))
            return BAD_USAGE;
    }
    int status = find_command(opts);
    return status || opts->text[OPT_HELP] ? status : check_combination(opts);
}

/* The table of options, and the parser that goes by it. */
#include "options/options.h"

#include <errno.h>
#include <time.h>

_Static_assert(OPTION_COUNT <= 64, "a set of options needs a bit for each");

static const char *strategy_name(size_t index)
{
    return mm_strategy_name((mm_strategy)index);
}

static const char *level_name(size_t index)
{
    return mm_level_name((mm_level)(MM_LEVEL_EASY + index));
}

static const char *tree_format(size_t index)
{
    static const char *const names[] = {"json", "dot"};
    return index < COUNT(names) ? names[index] : NULL;
}

static const char *color_mode(size_t index)
{
    static const char *const names[] = {"auto", "always", "never"};
    return index < COUNT(names) ? names[index] : NULL;
}

const option_info option_table[] = {
    [OPT_SEED] = {"seed", "N", .help = "the game or puzzle with this number", .most = UINT64_MAX},
    [OPT_DAILY] = {"daily", .help = "the game or puzzle of the day"},
    [OPT_DATE] = {"date", "YYYY-MM-DD", .help = "with --daily: of this day"},
    [OPT_SECRET] = {"secret", "CODE", .help = "hide this code"},
    [OPT_SAVE] = {"save", "FILE", .help = "save the game after every move"},
    [OPT_RESUME] = {"resume", "FILE", .help = "go on with a saved game, and save it"},
    [OPT_NO_HISTORY] = {"no-history", .help = "neither keep games nor offer kept ones"},
    [OPT_LEVEL] = {"level", "LEVEL", .help = "how hard the puzzle is", .choice = level_name},
    [OPT_COUNT] = {"count", "N", .help = "print a sheet of N puzzles, and their answers",
                   .least = 1, .most = 1000},
    [OPT_WHY] = {"why", .help = "show step by step what the rows prove"},
    [OPT_FILE] = {"file", "FILE", .help = "read rows or a saved game; - is standard input"},
    [OPT_STRATEGY] = {"strategy", "S", .help = "how guesses are chosen", .choice = strategy_name},
    [OPT_FIRST] = {"first", "CODE", .help = "open with this guess"},
    [OPT_TREE] = {"tree", "FORMAT", .help = "print the whole tree", .choice = tree_format},
    [OPT_THREADS] = {"threads", "N", .help = "use N threads instead of one per core", .least = 1,
                     .most = MM_MAX_THREADS},
    [OPT_WIDTH] = {"width", "K", .help = "guesses that lookahead tries at each position (8)",
                   .least = 1, .most = MM_MAX_WIDTH},
    [OPT_MEMO] = {"memo", "MB", .help = "memory for solved positions (256)",
                  .most = SIZE_MAX >> 20},
    [OPT_ROUNDS] = {"rounds", "N", .help = "codes to hide, by each player in turn (2)", .least = 1,
                    .most = 1000},

    [OPT_PRESET] = {"preset", "NAME", RULE_OPTIONS, .help = "start from these rules",
                    .choice = mm_preset_name},
    [OPT_PEGS] = {"pegs", "N", RULE_OPTIONS, .help = "pegs in a code (4)", .least = 1,
                  .most = MM_MAX_PEGS},
    [OPT_DIGITS] = {"digits", "N", RULE_OPTIONS, .help = "codes are N digits from 0 to 9",
                    .least = 1, .most = MM_MAX_PEGS},
    [OPT_COLORS] = {"colors", "N|NAMES", RULE_OPTIONS,
                    .help = "how many (6), or which: red,green,blue,yellow", .or_names = true,
                    .least = 2, .most = MM_MAX_COLORS},
    [OPT_SYMBOLS] = {"symbols", "TEXT", RULE_OPTIONS,
                     .help = "your own letters or digits, one per color"},
    [OPT_GUESSES] = {"guesses", "N", RULE_OPTIONS, .help = "guesses allowed; 0 is no limit",
                     .most = MM_MAX_GUESSES},

    [OPT_JSON] = {"json", NULL, OUTPUT_OPTIONS, .help = "write JSON, one object per line"},
    [OPT_COLOR] = {"color", "WHEN", OUTPUT_OPTIONS, .help = "paint the pegs", .choice = color_mode},
    [OPT_HELP] = {"help", NULL, OUTPUT_OPTIONS, .help = "show this help"},
    [OPT_VERSION] = {"version", NULL, OUTPUT_OPTIONS, .help = "show the version"},
};

bool asks_for_json(char **argv)
{
    for (char **each = argv; *each && strcmp(*each, "--") != 0; each++)
        if (strcmp(*each, "--json") == 0)
            return true;
    return false;
}

static exit_status read_choice(const option_info *info, const char *text, uint64_t *number)
{
    for (size_t i = 0; info->choice(i); i++) {
        if (strcmp(text, info->choice(i)) == 0) {
            *number = i;
            return SUCCEEDED;
        }
    }
    return MISUSE("--%s needs %s, not \"%s\".", info->name, list_choices(info->choice).text,
                  quote(text).text);
}

static exit_status read_number(const option_info *info, const char *text, uint64_t *number)
{
    /* strtoull() alone would also take a sign and spaces. */
    bool only_digits = *text && strspn(text, "0123456789") == strlen(text);
    errno = 0;
    *number = strtoull(text, NULL, 10);
    if (only_digits && !errno && *number >= info->least && *number <= info->most)
        return SUCCEEDED;
    return MISUSE("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\".",
                  info->name, info->least, info->most, quote(text).text);
}

uint32_t today(void)
{
    const time_t now = time(NULL);
    const struct tm *day = localtime(&now);
    return day ? (uint32_t)((day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday)
               : 19700101;
}

uint32_t daily_date(const options *opts)
{
    return opts->text[OPT_DATE] ? (uint32_t)opts->number[OPT_DATE] : today();
}

static exit_status read_date(const char *text, uint64_t *number)
{
    uint32_t date = 0;
    for (const char *at = text; *at; at++)
        date = *at == '-' ? date : 10 * date + (uint32_t)(*at - '0');
    *number = date;
    if (mm_date_exists(date) && strcmp(text, date_word(date).text) == 0)
        return SUCCEEDED;
    return MISUSE("--date needs a day of the calendar, like %s, not \"%s\".",
                  date_word(today()).text, quote(text).text);
}

static exit_status check_names(const option_info *info, const char *text)
{
    mm_rules unused = {0};
    mm_error error;
    if (mm_rules_set_colors(&unused, text, &error) == MM_SUCCESS)
        return SUCCEEDED;
    return MISUSE("--%s needs a number, or names like red,green,blue. %s", info->name,
                  error.message);
}

static exit_status read_value(const option_info *info, const char *text, uint64_t *number)
{
    if (info->choice)
        return read_choice(info, text, number);
    if (info == &option_table[OPT_DATE])
        return read_date(text, number);
    *number = 0;
    if (info->or_names && text[strspn(text, " +-")] && !strpbrk(text, "0123456789"))
        return check_names(info, text);
    if (info->most)
        return read_number(info, text, number);
    if (!*text)
        return MISUSE("--%s needs a %s that is not empty.", info->name, info->value);
    return SUCCEEDED;
}

/* Whether the argument is "--name" or "--name=value". */
static bool is_named(const char *given, const char *name)
{
    return strncmp(given, "--", 2) == 0 && strcspn(given + 2, "=") == strlen(name) &&
           strncmp(given + 2, name, strlen(name)) == 0;
}

static exit_status check_switch(const char *given, const char *name)
{
    return strchr(given, '=') ? MISUSE("--%s takes no value.", name) : SUCCEEDED;
}

static exit_status read_rule_option(const char *given, options *opts)
{
    for (uint32_t flag = 1; mm_rule_name(flag); flag <<= 1) {
        if (is_named(given, mm_rule_name(flag))) {
            opts->rule_flags |= flag;
            return check_switch(given, mm_rule_name(flag));
        }
    }
    return MISUSE("Unknown option \"%s\"; see mm-cli --help.", quote(given).text);
}

/* Reads the option at `argv[*at]`, and moves `*at` on if the next word is its value. */
static exit_status read_option(char **argv, int *at, options *opts)
{
    const char *given = strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at];
    option id = 0;
    while (id < OPTION_COUNT && !is_named(given, option_table[id].name))
        id++;
    if (id == OPTION_COUNT)
        return read_rule_option(given, opts);

    const option_info *info = &option_table[id];
    const char *equals = strchr(given, '='), *next = argv[*at + 1];
    if (!info->value) {
        opts->text[id] = given;
        return check_switch(given, info->name);
    }
    if (equals) {
        opts->text[id] = equals + 1;
    } else if (next && strncmp(next, "--", 2) != 0) {
        opts->text[id] = next;
        ++*at;
    } else {
        return MISUSE("--%s needs a value: --%s %s.", info->name, info->name,
                      info->choice ? list_choices(info->choice).text : info->value);
    }
    return read_value(info, opts->text[id], &opts->number[id]);
}

exit_status parse_options(int argc, char **argv, options *opts)
{
    bool options_ended = false;
    *opts = (options){.arguments = argv};
    for (int at = 1; at < argc; at++) {
        char *given = argv[at];
        if (options_ended || given[0] != '-' || !given[1] || given[1] == ' ')
            opts->arguments[opts->argument_count++] = given;
        else if (strcmp(given, "--") == 0)
            options_ended = true;
        else if (read_option(argv, &at, opts))
            return BAD_USAGE;
    }
    return SUCCEEDED;
}

exit_status check_rivals(const options *opts)
{
    static const option rivals[][2] = {{OPT_SEED, OPT_DAILY},   {OPT_SEED, OPT_SECRET},
                                       {OPT_DAILY, OPT_SECRET}, {OPT_RESUME, OPT_SEED},
                                       {OPT_RESUME, OPT_DAILY}, {OPT_RESUME, OPT_SECRET},
                                       {OPT_RESUME, OPT_SAVE},  {OPT_DAILY, OPT_COUNT}};
    for (size_t i = 0; i < COUNT(rivals); i++)
        if (opts->text[rivals[i][0]] && opts->text[rivals[i][1]])
            return MISUSE("Give --%s or --%s, not both.", option_table[rivals[i][0]].name,
                          option_table[rivals[i][1]].name);
    if (opts->text[OPT_DATE] && !opts->text[OPT_DAILY])
        return MISUSE("--date chooses the day for --daily, so give that too.");
    if (opts->text[OPT_DIGITS] &&
        (opts->text[OPT_PEGS] || opts->text[OPT_COLORS] || opts->text[OPT_SYMBOLS]))
        return MISUSE("--digits N is short for --pegs N --symbols 0123456789, so it cannot go with "
                      "--pegs, --colors or --symbols. For other digits, give those instead, "
                      "like --pegs 3 --symbols 123456.");
    if (opts->argument_count && opts->text[OPT_FILE])
        return MISUSE("Give rows or --file, not both.");
    return SUCCEEDED;
}

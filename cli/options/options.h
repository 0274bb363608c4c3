/* The options. One table drives both the parser and --help. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "report/failure.h"

/* In the order of --help, with each group together. */
typedef enum option {
    OPT_SEED,
    OPT_DAILY,
    OPT_SECRET,
    OPT_SAVE,
    OPT_RESUME,
    OPT_NO_HISTORY,
    OPT_FILE,
    OPT_STRATEGY,
    OPT_FIRST,
    OPT_TREE,
    OPT_THREADS,
    OPT_WIDTH,
    OPT_MEMO,
    OPT_ROUNDS,
    OPT_PRESET,
    OPT_PEGS,
    OPT_DIGITS,
    OPT_COLORS,
    OPT_SYMBOLS,
    OPT_GUESSES,
    OPT_NO_REPEATS,
    OPT_NO_LEADING_ZERO,
    OPT_HARD,
    OPT_JSON,
    OPT_COLOR,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} option;

/* Every command takes the options for rules and output. The others it has to ask for. */
typedef enum option_group { OWN_OPTIONS, RULE_OPTIONS, OUTPUT_OPTIONS } option_group;

typedef struct option_info {
    const char *name;
    const char *value; /* its name in the help, or NULL for a switch */
    option_group group;
    bool or_names; /* colors may be named instead; the number is then 0 */
    const char *help;
    uint64_t least, most;                /* if it is a number */
    const char *(*choice)(size_t index); /* if it is one of some words */
} option_info;

extern const option_info option_table[OPTION_COUNT];

/* What the command line says. */
typedef struct options {
    const char *text[OPTION_COUNT]; /* NULL if the option was not given */
    uint64_t number[OPTION_COUNT];  /* the value, or the index of the choice */
    char **arguments;               /* the words that are not options */
    size_t argument_count;
} options;

/* Looks ahead for --json, so that even an error in the options can be reported as JSON. */
bool asks_for_json(char **argv);
/* Moves the arguments to the front of `argv`, where `opts` points to them. */
exit_status parse_options(int argc, char **argv, options *opts);
/* Refuses options that exclude each other. */
exit_status check_rivals(const options *opts);

#endif

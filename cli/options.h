/* The command line. One table drives both the parser and --help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <mastermind.h>

typedef enum command { PLAY, SCORE, SOLVE, STRATEGY, REVIEW, COMMAND_COUNT } command;

typedef enum option {
    OPT_SEED,
    OPT_DAILY,
    OPT_SECRET,
    OPT_SAVE,
    OPT_RESUME,
    OPT_FILE,
    OPT_STRATEGY,
    OPT_FIRST,
    OPT_TREE,
    OPT_THREADS,
    OPT_WIDTH,
    OPT_MEMO,
    OPT_PRESET,
    OPT_PEGS,
    OPT_COLORS,
    OPT_SYMBOLS,
    OPT_GUESSES,
    OPT_NO_REPEATS,
    OPT_HARD,
    OPT_JSON,
    OPT_COLOR,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} option;

typedef struct option_info {
    const char *name;
    const char *value; /* its name in the help, or NULL for a switch */
    unsigned commands; /* a bit for each that takes it */
    const char *help;
    uint64_t least, most;                /* if it is a number */
    const char *(*choice)(size_t index); /* if it is one of some words */
} option_info;

extern const option_info option_table[OPTION_COUNT];
extern const char *const command_names[COMMAND_COUNT];

typedef struct options {
    command command;
    bool named;                     /* the command was given */
    const char *text[OPTION_COUNT]; /* NULL if the option was not given */
    uint64_t number[OPTION_COUNT];  /* the value, or the index of the choice */
    char **arguments;
    size_t argument_count;
} options;

/* These return an exit status. */
int parse_options(int argc, char **argv, options *opts);
int rules_from(const options *opts, mm_rules *rules);
/* Refuses rule flags that disagree with the rules of a saved game. */
int check_agreement(const options *opts, const mm_rules *saved);
int code_from(const mm_rules *rules, const char *what, const char *text, mm_code *code);

/* The flags that give these rules, each after a space. */
typedef struct flags {
    char text[128];
} flags;
flags rule_flags(const mm_rules *rules);

/* "a, b or c" */
typedef struct choices {
    char text[128];
} choices;
choices list_choices(const char *(*choice)(size_t index));

#endif

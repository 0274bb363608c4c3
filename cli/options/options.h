/* From the command line to options, and from those to rules, rows and a solver. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "report/report.h"

/* ---- options.c: one table drives both the parser and --help ---- */

/* In the order of --help. The library's table of rules brings an option for each rule besides. */
typedef enum option {
    OPT_SEED,
    OPT_DAILY,
    OPT_DATE,
    OPT_SECRET,
    OPT_SAVE,
    OPT_RESUME,
    OPT_NO_HISTORY,
    OPT_LEVEL,
    OPT_COUNT,
    OPT_FILE,
    OPT_WHY,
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
    OPT_JSON,
    OPT_COLOR,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} option;

/* A set of options has a bit for each. */
#define OPTION(id) (UINT64_C(1) << (id))
#define SEARCH_OPTIONS \
    (OPTION(OPT_STRATEGY) | OPTION(OPT_THREADS) | OPTION(OPT_WIDTH) | OPTION(OPT_MEMO))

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
    uint32_t rule_flags;            /* MM_RULE_* */
    char **arguments;               /* the words that are not options */
    size_t argument_count;
} options;

/* Looks ahead for --json, so that even an error in the options can be reported as JSON. */
bool asks_for_json(char **argv);
/* Moves the arguments to the front of `argv`, where `opts` points to them. */
exit_status parse_options(int argc, char **argv, options *opts);
/* Refuses options that exclude each other. */
exit_status check_rivals(const options *opts);

/* Dates are the number YYYYMMDD. */
uint32_t today(void);
/* That of --date, or else today. */
uint32_t daily_date(const options *opts);

/* ---- rules.c: rules, codes and a solver, as the options ask for them ---- */

bool rules_are_given(const options *opts);
/* Whether the game has the rules that were `asked` for, if any were. */
bool suits_flags(const options *opts, const mm_rules *asked, const mm_game *game);
exit_status rules_from(const options *opts, mm_rules *rules);
/* Refuses rule flags that disagree with the rules of a saved game. */
exit_status check_agreement(const options *opts, const mm_rules *saved);
/* Reads a code from the command line. `what` names it in a refusal. */
exit_status code_from(const mm_rules *rules, const char *what, const char *text, mm_code *code);
/* The same for a code that the rules must also allow as the secret. */
exit_status secret_from(const mm_rules *rules, const char *what, const char *text, mm_code *secret);

/* A solver with the settings of the command line and of MM_KERNEL, and a progress bar. `game`
 * brings rows, and may be NULL. The caller destroys the solver, even after a failure. */
exit_status open_solver(const options *opts, const mm_rules *rules, const mm_game *game,
                        mm_solver **solver);
mm_strategy strategy_from(const options *opts);

/* ---- rows.c: the rows and the saved games that a command is given ---- */

/* A file that the user named. */
typedef struct user_file {
    const char *name; /* for messages */
    buffer contents;  /* the caller frees its text, even after a failure */
} user_file;

/* A `path` of NULL is standard input. */
exit_status read_user_file(const char *path, user_file *file);
/* Reports an error in the file's text, with its line. */
exit_status fail_in_file(const user_file *file, const mm_error *error);

/* A doubtful line of a post cannot change the one code that fits, but it could change a review. */
typedef enum doubt_use { FORGIVE_DOUBT, REFUSE_DOUBT } doubt_use;

/* Rules and rows, and a solver that has them. */
typedef struct position {
    const options *opts;
    mm_rules rules; /* of the flags, or of the saved game */
    mm_row *rows;
    size_t count;
    mm_solver *solver;
    user_file file; /* has no name if the rows are arguments */
    mm_game *game;  /* if that is a saved game */
    mm_post *post;  /* if it is not */
    doubt_use doubt;
} position;

/* Writes members of an object that is open. */
void json_how_it_was_read(const position *given);

bool rows_are_given(const options *opts);
/* Does `work` on the rows of the arguments or of --file. If they contradict each other, that is
 * explained instead. */
exit_status with_given_rows(const options *opts, doubt_use doubt,
                            exit_status (*work)(const position *given));

/* ---- advice.c ---- */

/* Adds to the library's message which flag would make the text right, if one would. */
void add_advice(const mm_rules *rules, const char *text, mm_error *error);
/* Adds the board of digits on which a refused post would be read, if there is one. */
void advise_on_digits(const buffer *post, mm_error *error);
/* As mm_code_parse(), with that advice. */
mm_status parse_code(const mm_rules *rules, const char *text, mm_code *code, mm_error *error);

#endif

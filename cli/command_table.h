/* The commands of mm-cli. */
#ifndef CLI_COMMAND_TABLE_H
#define CLI_COMMAND_TABLE_H

#include "options/options.h"

typedef struct command {
    const char *name;
    exit_status (*run)(const options *opts);
    const char *arguments; /* as its usage shows them, or NULL if it takes none */
    uint64_t own_options;  /* a bit for each that it takes, besides those for rules and output */
    const char *summary;   /* one line, without a full stop */
    const char *details;   /* whole lines for its --help */
} command;

/* NULL past the last. */
const command *command_at(size_t index);
/* NULL if none has this name. */
const command *find_command(const char *name);
/* The one that runs if none is named. */
const command *default_command(void);

bool takes_option(const command *cmd, option id);

#endif

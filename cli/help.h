/* --help, made from the tables of commands and options. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command_table.h"

/* The help of one command, or of the whole program if `named` is NULL. */
void show_help(const command *named);

#endif

/* From rules back to flags. */
#ifndef CLI_OPTIONS_RULE_FLAGS_H
#define CLI_OPTIONS_RULE_FLAGS_H

#include <mastermind.h>

#define ALL_DIGITS "0123456789" /* the symbols of --digits */

/* The flags that give these rules, each after a space. The caller frees them. */
char *rule_flags(const mm_rules *rules);

#endif

/* From flags to rules and codes. */
#ifndef CLI_OPTIONS_RULES_H
#define CLI_OPTIONS_RULES_H

#include "options/options.h"

exit_status rules_from(const options *opts, mm_rules *rules);
/* Refuses rule flags that disagree with the rules of a saved game. */
exit_status check_agreement(const options *opts, const mm_rules *saved);
/* Reads a code from the command line. `what` names it in a refusal. */
exit_status code_from(const mm_rules *rules, const char *what, const char *text, mm_code *code);
/* The same for a code that the rules must also allow as the secret. */
exit_status secret_from(const mm_rules *rules, const char *what, const char *text, mm_code *secret);

#endif

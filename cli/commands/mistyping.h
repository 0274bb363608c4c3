/* Telling a mistyped command from a mistyped guess or row. */
#ifndef CLI_COMMANDS_MISTYPING_H
#define CLI_COMMANDS_MISTYPING_H

#include "io/input.h"

/* What may be typed at a prompt. */
typedef struct prompt_language {
    const char *(*command)(size_t index); /* each in turn, and NULL past the last */
    const char *move;                     /* what a line is otherwise, such as "a guess" */
    const char *letters;                  /* those of a move besides the board's symbols */
} prompt_language;

/* `error` says why the line is not a move. If it does not seem meant as one, the message is
 * replaced by one about the commands. The status stays, because scripts go by it. */
void explain_mistyping(const prompt_language *language, const mm_rules *rules, const line *typed,
                       mm_error *error);

#endif

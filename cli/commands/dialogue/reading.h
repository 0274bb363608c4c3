/* What a line of the dialogue means. */
#ifndef CLI_COMMANDS_DIALOGUE_READING_H
#define CLI_COMMANDS_DIALOGUE_READING_H

#include "io/input.h"
#include "report/reporter.h"

/* Reads a whole row, or feedback to the `proposed` guess. */
mm_status read_row(const mm_rules *rules, const line *typed, const mm_code *proposed, mm_row *row,
                   mm_error *error);

/* Whether the line is meant as a fix, well formed or not. */
bool is_fix(const mm_rules *rules, const line *typed);
/* Reads such a line: "fix 2 bw", "fix 2: bw" or "fix row 2 bw". The board has `count` rows. */
mm_status read_fix(const mm_rules *rules, const line *typed, size_t count, row_fix *fix,
                   mm_error *error);

#endif

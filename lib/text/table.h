/* Rows in columns, under a header that names them, as a spreadsheet saves them. */
#ifndef MM_TEXT_TABLE_H
#define MM_TEXT_TABLE_H

#include "text/span.h"

/* Columns count from 1, and 0 is none. */
typedef struct mm_table {
    char separator; /* ' ' stands for any run of spaces */
    size_t columns;
    size_t first_peg, last_peg; /* the same, if the guess has one column */
    size_t black, white;
    size_t feedback; /* in place of black and white */
} mm_table;

/* False, and `table` is spoiled, unless the line names the guess and all of its feedback. */
bool mm_read_header(mm_span line, mm_table *table);
/* Whether the line has cells, the word "guess" and no digit. */
bool mm_is_meant_as_header(mm_span line);
size_t mm_count_cells(mm_span line, char separator);
/* Whether the line has its cells, but those of the guess and the feedback are empty. */
bool mm_is_unplayed(const mm_table *table, mm_span line);
/* Only the cells that are used need be text. It may write its result on failure too. */
mm_status mm_read_table_row(const mm_rules *rules, const mm_table *table, mm_span line, mm_row *row,
                            mm_error *error);

#endif

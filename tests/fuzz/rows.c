#include "fuzz.h"

#define ROOM 16

/* Rows come back from the board that shows them. */
static void check_board(const mm_rules *rules, const mm_row *rows, size_t count)
{
    char board[ROOM * 64];
    mm_row again[ROOM];
    size_t length = mm_rows_render(rules, rows, count, 0, board, sizeof board), found;
    MUST(mm_rows_parse(rules, board, length, again, NULL, ROOM, &found, NULL) == MM_SUCCESS);
    MUST(found == count && memcmp(rows, again, count * sizeof *rows) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    mm_rules rules = take_rules(&in);
    mm_row rows[ROOM];
    mm_error error;
    size_t count;
    mm_status status =
        mm_rows_parse(&rules, (const char *)in.data, in.size, rows, NULL, ROOM, &count, &error);
    if (check_error(status, &error, in.size))
        check_board(&rules, rows, count < ROOM ? count : ROOM);
    else
        MUST(error.line > 0);
    char *text = take_text(&in);
    if (check_error(mm_row_parse(&rules, text, rows, &error), &error, in.size))
        check_board(&rules, rows, 1);
    free(text);
    return 0;
}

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

/* A row comes back from the ways in which others write it. */
static void check_forms(const mm_rules *rules, const mm_row *row)
{
    static const char *const forms[][3] = {{"", ",", ","},           {"7. ", " -> ", " bulls and "},
                                           {"", " +", " -"},         {"Turn 7: ", " ", "b "},
                                           {"| 7 | ", " | ", " | "}, {"guess;b;w\n", ";", ";"}};
    static const char *const endings[] = {"", " cows", "", "w", " |", ""};
    char guess[MM_MAX_PEGS + 1], text[96];
    mm_code_format(rules, &row->guess, guess, sizeof guess);
    /* On fewer pegs, the number of a row may be its guess. */
    for (size_t i = 0; rules->pegs > 2 && i < sizeof forms / sizeof *forms; i++) {
        mm_row again;
        size_t found;
        int length = snprintf(text, sizeof text, "%s%s%s%u%s%u%s", forms[i][0], guess, forms[i][1],
                              row->feedback.black, forms[i][2], row->feedback.white, endings[i]);
        MUST(!mm_rows_parse(rules, text, (size_t)length, &again, NULL, 1, &found, NULL));
        MUST(found == 1 && SAME(again, *row));
    }
}

/* A post has the rows that its text has on the board that was found, or a doubtful line. */
static void check_post(const input *in)
{
    mm_post *post;
    mm_row rows[ROOM];
    mm_error error;
    size_t count;
    const char *text = (const char *)in->data;
    if (!check_error(mm_post_read(NULL, text, in->size, &post, &error), &error, in->size))
        return;
    if (mm_rows_parse(&post->rules, text, in->size, rows, NULL, ROOM, &count, NULL)) {
        MUST(post->doubtful);
    } else {
        MUST(count == post->count);
        MUST(memcmp(rows, post->rows, (count < ROOM ? count : ROOM) * sizeof *rows) == 0);
    }
    mm_post_destroy(post);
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
    check_post(&in);
    char *text = take_text(&in);
    if (check_error(mm_row_parse(&rules, text, rows, &error), &error, in.size)) {
        check_board(&rules, rows, 1);
        check_forms(&rules, rows);
    }
    free(text);
    return 0;
}

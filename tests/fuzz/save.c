#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char text[MM_MAX_TEXT], again[MM_MAX_TEXT];
    mm_game *game, *copy;
    mm_error error;
    if (!check_error(mm_game_load((const char *)data, size, &game, &error), &error, size)) {
        MUST(!game && error.line > 0);
        return 0;
    }
    MUST(mm_game_load(text, mm_game_save(game, text, sizeof text), &copy, NULL) == MM_SUCCESS);
    mm_game_save(copy, again, sizeof again);
    MUST(strcmp(text, again) == 0);
    mm_row row;
    mm_feedback feedback;
    for (size_t i = 0; mm_game_row(game, i, &row) == MM_SUCCESS; i++)
        MUST(!mm_game_evaluate(copy, &row.guess, &feedback) && SAME(feedback, row.feedback));
    mm_game_destroy(game);
    mm_game_destroy(copy);
    return 0;
}

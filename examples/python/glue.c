/* A guess in one call, since each call from Python costs more than the guess itself. */
#include <mastermind.h>

int play_text(mm_game *game, const char *text, size_t size, mm_error *error);

/* Returns black * (MM_MAX_PEGS + 1) + white, or a status with a minus. */
int play_text(mm_game *game, const char *text, size_t size, mm_error *error)
{
    mm_code guess;
    mm_feedback feedback;
    if (mm_line_check(text, size, error) ||
        mm_code_parse(mm_game_rules(game), text, &guess, error) ||
        mm_game_check(game, &guess, error))
        return -(int)error->status;
    const mm_status status = mm_game_guess(game, &guess, &feedback);
    return status ? -(int)status : feedback.black * (MM_MAX_PEGS + 1) + feedback.white;
}

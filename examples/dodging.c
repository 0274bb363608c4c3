/* A codemaker that never lies and never commits: it answers so that the most secrets are left. */
#include <mastermind.h>
#include <stdio.h>
#include <string.h>

/* Of equal parts it takes the one with the fewest black pegs, so a win comes last. */
static mm_feedback largest_part(const mm_parts *parts)
{
    mm_feedback best = {0, 0};
    for (uint8_t black = 0; black <= MM_MAX_PEGS; black++)
        for (uint8_t white = 0; white <= MM_MAX_PEGS; white++)
            if (parts->secrets[black][white] > parts->secrets[best.black][best.white])
                best = (mm_feedback){black, white};
    return best;
}

/* Moves the secret into the largest part, and only then plays the guess. */
static mm_status dodge(mm_game *game, mm_solver *solver, const mm_code *guess)
{
    mm_parts parts;
    mm_code secret;
    mm_status status = mm_solver_split(solver, guess, &parts, NULL);
    if (status)
        return status;
    mm_row row = {*guess, largest_part(&parts)};
    status = mm_solver_add(solver, &row, NULL);
    if (!status)
        status = mm_solver_draw(solver, NULL, &secret, NULL);
    if (!status)
        status = mm_game_set_secret(game, &secret);
    if (!status)
        status = mm_game_guess(game, guess, &row.feedback);
    if (status)
        return status;
    printf("%d black, %d white, %llu left\n", row.feedback.black, row.feedback.white,
           (unsigned long long)parts.secrets[row.feedback.black][row.feedback.white]);
    return MM_SUCCESS;
}

/* Asks until a line is a code. False at the end of the input. */
static bool read_guess(mm_code *guess)
{
    char line[MM_MAX_LINE + 2]; /* so that a line which does not fit is refused as too long */
    mm_error error;
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        if (mm_code_parse(NULL, line, guess, &error) == MM_SUCCESS)
            return true;
        fprintf(stderr, "%s\n", error.message);
        for (int c = strchr(line, '\n') ? '\n' : 0; c != '\n' && c != EOF;)
            c = getchar(); /* the rest of that line */
    }
    return false;
}

int main(void)
{
    mm_game *game = NULL;
    mm_solver *solver = NULL;
    mm_code guess;
    mm_status status = mm_game_create(NULL, NULL, &game);
    if (!status)
        status = mm_solver_create_from_game(game, &solver);
    if (!status)
        puts("Guess 4 pegs of black, white, red, green, purple and orange, like RRGO. I dodge.");
    while (!status && mm_game_state(game) == MM_PLAYING && read_guess(&guess))
        status = dodge(game, solver, &guess);
    if (status)
        fprintf(stderr, "%s\n", mm_status_string(status));
    else if (mm_game_state(game) == MM_WON)
        printf("You cornered me with guess %zu!\n", mm_game_turns(game));
    else
        puts("I got away.");
    mm_solver_destroy(solver);
    mm_game_destroy(game);
    return status != MM_SUCCESS;
}

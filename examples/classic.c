/* The classic game as four short functions. */
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT: asks the C library for getline() */
#endif

#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static mm_game *game;

static mm_game *create_new_game(void)
{
    mm_game *fresh;
    mm_status status = mm_game_create(NULL, NULL, &fresh); /* classic rules, the system's entropy */
    if (status)
        fprintf(stderr, "Cannot start a game: %s\n", mm_status_string(status));
    return fresh;
}

/* Asks until a line is a code. At the end of the input, the code is empty. */
static mm_code get_guess(void)
{
    mm_code guess = {0};
    mm_error error;
    char line[MM_MAX_LINE + 2]; /* so that a line which does not fit is refused as too long */
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin) &&
           mm_code_parse(NULL, line, &guess, &error) != MM_SUCCESS) {
        fprintf(stderr, "%s\n", error.message);
        while (strlen(line) > MM_MAX_LINE && line[MM_MAX_LINE] != '\n' &&
               fgets(line, sizeof line, stdin))
            continue; /* the rest of that line */
    }
    return guess;
}

static mm_feedback evaluate_guess(mm_code guess)
{
    mm_feedback feedback = {0, 0};
    mm_status status = mm_game_guess(game, &guess, &feedback);
    if (status)
        fprintf(stderr, "The guess was not played: %s\n", mm_status_string(status));
    return feedback;
}

static void print_board(const mm_game *board)
{
    size_t size = mm_game_render(board, 0, NULL, 0) + 1;
    char *text = malloc(size);
    if (text && mm_game_render(board, 0, text, size))
        puts(text);
    free(text);
}

int main(void)
{
    if (!(game = create_new_game()))
        return 1;
    puts("Guess 4 pegs of black, white, red, green, purple and orange, like RRGO.");
    for (mm_code guess; mm_game_state(game) == MM_PLAYING && (guess = get_guess()).length;) {
        mm_feedback feedback = evaluate_guess(guess);
        print_board(game);
        if (feedback.black == guess.length)
            printf("You won with guess %zu!\n", mm_game_turns(game));
    }
    mm_game_destroy(game);
    return 0;
}

/* Two generators of your own: a real one, and a scripted one for tests. */
#include <mastermind.h>
#include <stdio.h>

/* A linear congruential generator. Its high bits are the good ones. */
static uint32_t congruential(void *user, uint32_t bound)
{
    uint64_t *state = user;
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*state >> 32) * bound >> 32);
}

/* Gives prepared answers in turn, so that a test knows the secret. */
static uint32_t scripted(void *user, uint32_t bound)
{
    const uint32_t **next = user;
    (void)bound;
    return *(*next)++;
}

static int reveal(const char *name, const mm_rng *rng)
{
    mm_game *game;
    mm_code secret;
    char text[MM_MAX_PEGS + 1];
    mm_status status = mm_game_create(NULL, rng, &game);
    if (status) {
        fprintf(stderr, "%s: %s\n", name, mm_status_string(status));
        return 1;
    }
    mm_game_resign(game); /* the secret is told only once the game is over */
    mm_game_secret(game, &secret);
    mm_code_format(NULL, &secret, text, sizeof text);
    printf("%s: %s\n", name, text);
    mm_game_destroy(game);
    return 0;
}

int main(void)
{
    uint64_t state = 2024;
    const uint32_t answers[] = {0, 1, 2, 3}, *next = answers;
    return reveal("congruential", &(mm_rng){congruential, &state}) ||
           reveal("scripted", &(mm_rng){scripted, &next});
}

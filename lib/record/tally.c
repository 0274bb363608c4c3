/* A player's record under one set of rules, and how a game that was played twice counts. */
#include "record/record.h"

#include "system/system.h"

static uint64_t larger_count(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* ---- Several plays of one game ---- */

static bool showed_more(const mm_game *other, const mm_game *game)
{
    if (other->state == MM_LOST || other->hints > game->hints || other->undos > game->undos)
        return true;
    for (size_t i = 0; i < other->turns; i++)
        if (i == game->turns || memcmp(&other->rows[i], &game->rows[i], sizeof(mm_row)) != 0)
            return true;
    return false;
}

mm_status mm_game_carry_over(mm_game *game, const mm_game *other)
{
    if (!game || !other)
        return MM_ERR_ARGUMENT;
    if (!game->seeded || mm_game_id(game) != mm_game_id(other) || !showed_more(other, game))
        return MM_SUCCESS;
    if (game->hints < other->hints)
        game->hints = other->hints;
    if (game->hints == 0 && game->undos == 0)
        game->hints = 1;
    return MM_SUCCESS;
}

/* ---- The table of games ---- */

typedef struct unfinished_play {
    mm_game *game;
    struct unfinished_play *next;
} unfinished_play;

/* What is known of a seed from all its plays. */
typedef struct seen_game {
    uint64_t seed;
    uint32_t begun;         /* the earliest date; 0 in a free slot */
    mm_state state;         /* of its first finish */
    unfinished_play *plays; /* those before that finish */
} seen_game;

struct mm_record {
    mm_rules rules;
    mm_stats stats;   /* but for the daily streaks */
    seen_game *games; /* a hash table, at most half full */
    size_t count, slots;
    uint64_t wins[MM_MAX_GUESSES + 1];
};

/* The seed's slot, or the free one where it belongs. */
static seen_game *slot_of(seen_game *games, size_t slots, uint64_t seed)
{
    uint64_t state = seed;
    size_t at = (size_t)mm_rng_next(&state) & (slots - 1);
    while (games[at].begun && games[at].seed != seed)
        at = (at + 1) & (slots - 1);
    return &games[at];
}

static bool grow_table(mm_record *record)
{
    const size_t slots = record->slots ? 2 * record->slots : 64;
    seen_game *games = mm_calloc(slots, sizeof *games);
    if (!games)
        return false;
    for (size_t i = 0; i < record->slots; i++)
        if (record->games[i].begun)
            *slot_of(games, slots, record->games[i].seed) = record->games[i];
    mm_free(record->games);
    record->games = games;
    record->slots = slots;
    return true;
}

mm_status mm_record_create(const mm_rules *rules, mm_record **record)
{
    mm_rules board;
    if (!record)
        return MM_ERR_ARGUMENT;
    *record = NULL;
    if (mm_rules_adopt(rules, &board, NULL))
        return MM_ERR_RULES;
    mm_record *made = mm_calloc(1, sizeof *made);
    if (!made || !grow_table(made)) {
        mm_free(made);
        return MM_ERR_MEMORY;
    }
    made->rules = board;
    *record = made;
    return MM_SUCCESS;
}

void mm_record_destroy(mm_record *record)
{
    if (!record)
        return;
    for (size_t i = 0; i < record->slots; i++) {
        for (unfinished_play *play = record->games[i].plays, *next; play; play = next) {
            next = play->next;
            mm_game_destroy(play->game);
            mm_free(play);
        }
    }
    mm_free(record->games);
    mm_free(record);
}

/* ---- Counting ---- */

static bool remember_unfinished(seen_game *seen, const mm_game *game)
{
    unfinished_play *play = mm_malloc(sizeof *play);
    if (!play || mm_game_clone(game, &play->game)) {
        mm_free(play);
        return false;
    }
    play->next = seen->plays;
    seen->plays = play;
    return true;
}

static void count_finish(mm_record *record, seen_game *seen, const mm_game *finished)
{
    mm_stats *stats = &record->stats;
    seen->state = finished->state;
    stats->played++;
    if (finished->state == MM_LOST) {
        stats->streak = 0;
        return;
    }
    mm_game game = *finished; /* only its hints change, so it may share the rows */
    for (const unfinished_play *play = seen->plays; play; play = play->next)
        mm_game_carry_over(&game, play->game);
    const uint64_t guesses = mm_guesses_made(&game);
    const size_t column = guesses < MM_MAX_GUESSES ? (size_t)guesses : MM_MAX_GUESSES;
    record->wins[column]++;
    stats->won++;
    stats->streak++;
    stats->aided += game.hints || game.undos;
    stats->guesses += guesses;
    stats->longest = larger_count(stats->longest, column);
    stats->best_streak = larger_count(stats->best_streak, stats->streak);
}

mm_status mm_record_add(mm_record *record, const mm_game *game, uint32_t begun)
{
    if (!record || !game || !mm_date_exists(begun))
        return MM_ERR_ARGUMENT;
    if (!game->seeded || !mm_rules_equal(&game->rules, &record->rules))
        return MM_SUCCESS;
    if (2 * record->count >= record->slots && !grow_table(record))
        return MM_ERR_MEMORY;
    seen_game *seen = slot_of(record->games, record->slots, game->seed);
    if (seen->state == MM_PLAYING) {
        if (game->state != MM_PLAYING)
            count_finish(record, seen, game);
        else if (!remember_unfinished(seen, game))
            return MM_ERR_MEMORY;
    }
    if (!seen->begun)
        record->count++;
    if (!seen->begun || begun < seen->begun)
        seen->begun = begun;
    seen->seed = game->seed;
    return MM_SUCCESS;
}

/* How a day's daily game went. One that was begun on another day is as if it was never played. */
static mm_state state_of_day(const mm_record *record, uint64_t offset, uint32_t day)
{
    const seen_game *seen = slot_of(record->games, record->slots, offset + day);
    return seen->begun == day ? seen->state : MM_PLAYING;
}

static uint32_t first_day_played(const mm_record *record, uint32_t today)
{
    uint32_t first = today;
    for (size_t i = 0; i < record->slots; i++)
        if (record->games[i].begun && record->games[i].begun < first)
            first = record->games[i].begun;
    return first;
}

mm_status mm_record_stats(const mm_record *record, uint32_t today, mm_stats *stats)
{
    if (!record || !stats || !mm_date_exists(today))
        return MM_ERR_ARGUMENT;
    const uint64_t offset = mm_daily_offset(&record->rules);
    const uint32_t first = first_day_played(record, today);
    /* Today's game breaks no streak while it can still be won. */
    const bool is_open = state_of_day(record, offset, today) == MM_PLAYING;
    const uint32_t last = is_open ? mm_day_before(today) : today;

    *stats = record->stats;
    uint64_t run = 0;
    bool is_unbroken = true;
    for (uint32_t day = last; day >= first; day = mm_day_before(day)) {
        const bool won = state_of_day(record, offset, day) == MM_WON;
        run = won ? run + 1 : 0;
        is_unbroken = is_unbroken && won;
        if (is_unbroken)
            stats->daily_streak = run;
        stats->best_daily_streak = larger_count(stats->best_daily_streak, run);
    }
    return MM_SUCCESS;
}

uint64_t mm_record_wins(const mm_record *record, size_t guesses)
{
    return record && guesses <= MM_MAX_GUESSES ? record->wins[guesses] : 0;
}

/* Dates and their seeds. Daily games and stored ids depend on every detail here: change none. */
#include "record/record.h"

static uint32_t days_in(uint32_t year, uint32_t month)
{
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    if (month == 2)
        return is_leap ? 29 : 28;
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

bool mm_date_exists(uint32_t date)
{
    if (date < 10000101 || date > 99991231)
        return false;
    const uint32_t year = date / 10000, month = date / 100 % 100;
    return month >= 1 && month <= 12 && date % 100 >= 1 && date % 100 <= days_in(year, month);
}

uint32_t mm_day_before(uint32_t date)
{
    const uint32_t year = date / 10000, month = date / 100 % 100;
    if (date % 100 > 1)
        return date - 1;
    return month == 1 ? (year - 1) * 10000 + 1231
                      : year * 10000 + (month - 1) * 100 + days_in(year, month - 1);
}

static uint64_t hash_on(uint64_t hash, uint64_t value)
{
    uint64_t state = hash ^ value;
    return mm_rng_next(&state);
}

/* Equal rules have equal hashes, however their colors were chosen. */
static uint64_t hash_of_rules(const mm_rules *rules, mm_daily kind)
{
    uint64_t hash = hash_on(hash_on(0, kind), rules->pegs);
    hash = hash_on(hash_on(hash, rules->max_guesses), rules->flags);
    for (uint32_t color = 0; color < rules->colors; color++) {
        const mm_look look = mm_look_of(rules, color);
        hash = hash_on(hash, (unsigned char)look.symbol);
        hash = hash_on(hash, look.hue ? (uint64_t)(look.hue - mm_palette) + 1 : 0);
    }
    return hash;
}

uint64_t mm_daily_offset(const mm_rules *rules)
{
    return mm_rules_equal(rules, NULL) ? 0 : hash_of_rules(rules, MM_DAILY_GAME);
}

mm_status mm_daily_seed(const mm_rules *rules, mm_daily kind, uint32_t date, uint64_t *seed)
{
    mm_rules board;
    if (!seed || (unsigned)kind > MM_DAILY_PUZZLE || !mm_date_exists(date))
        return MM_ERR_ARGUMENT;
    if (mm_rules_adopt(rules, &board, NULL))
        return MM_ERR_RULES;
    if (kind == MM_DAILY_GAME) {
        *seed = mm_daily_offset(&board) + date;
        return MM_SUCCESS;
    }
    /* These make no difference to a puzzle. */
    board.max_guesses = 0;
    board.flags &= ~MM_RULE_HARD;
    *seed = hash_of_rules(&board, kind) + date;
    return MM_SUCCESS;
}

uint32_t mm_game_day(const mm_game *game)
{
    const uint64_t date = game && game->seeded ? game->seed - mm_daily_offset(&game->rules) : 0;
    return date <= UINT32_MAX && mm_date_exists((uint32_t)date) ? (uint32_t)date : 0;
}

uint64_t mm_game_id(const mm_game *game)
{
    if (!game || !game->seeded)
        return 0;
    const uint64_t id = hash_on(hash_of_rules(&game->rules, MM_DAILY_GAME), game->seed);
    return id ? id : 1;
}

/* The daily seed, the record and the lines to share. */
#include "support.h"

static uint64_t daily_seed(const char *flags, mm_daily kind, uint32_t date)
{
    const mm_rules rules = rules_of(flags);
    uint64_t seed;
    OK(mm_daily_seed(&rules, kind, date, &seed));
    return seed;
}

/* Plays by letters: w and v for two wrong guesses, u for one that is taken back, h for a hint, !
 * for the secret and x to give up. */
static mm_game *played(const char *flags, uint64_t seed, const char *moves)
{
    const mm_rules rules = rules_of(flags);
    mm_game *game;
    mm_code secret;
    OK(mm_game_create_seeded(&rules, seed, &game));
    OK(mm_seed_secret(&rules, seed, &secret));
    mm_code wrong = secret;
    for (; *moves; moves++) {
        wrong.pegs[0] = (uint8_t)((secret.pegs[0] + (*moves == 'v' ? 2U : 1U)) % rules.colors);
        if (*moves == 'h' || *moves == 'x')
            OK(*moves == 'h' ? mm_game_note_hint(game) : mm_game_resign(game));
        else
            OK(mm_game_guess(game, *moves == '!' ? &secret : &wrong, NULL));
        if (*moves == 'u')
            OK(mm_game_undo(game));
    }
    return game;
}

static void add_play(mm_record *record, uint64_t seed, const char *moves, uint32_t begun)
{
    mm_game *game = played("", seed, moves);
    OK(mm_record_add(record, game, begun));
    mm_game_destroy(game);
}

START_TEST(daily_seeds_never_change)
{
    ck_assert_uint_eq(daily_seed("", MM_DAILY_GAME, 20261230), 20261230);
    ck_assert_uint_eq(
        daily_seed("--colors black,white,red,green,purple,orange", MM_DAILY_GAME, 20261230),
        20261230);
    ck_assert_uint_eq(daily_seed("--preset box", MM_DAILY_GAME, 20261230),
                      UINT64_C(154785227491281015));
    ck_assert_uint_eq(daily_seed("--digits 3", MM_DAILY_PUZZLE, 20261230),
                      UINT64_C(14465059268179808442));
    ck_assert_uint_eq(daily_seed("--digits 3 --hard --guesses 4", MM_DAILY_PUZZLE, 20261230),
                      UINT64_C(14465059268179808442));
}
END_TEST

/* By chance, a sixth of the pegs agree. */
START_TEST(one_daily_tells_nothing_of_another)
{
    static const char *const others[] = {
        "", "--hard", "--preset box", "--guesses 10", "--pegs 5", "--symbols 123456"};
    for (size_t i = 0; i < COUNT(others); i++) {
        const mm_rules rules = rules_of(others[i]);
        unsigned same = 0;
        for (uint32_t date = 20000101; date < 23000101; date += 10000) {
            mm_code classic, other;
            OK(mm_seed_secret(NULL, date, &classic));
            OK(mm_seed_secret(
                &rules, daily_seed(others[i], i ? MM_DAILY_GAME : MM_DAILY_PUZZLE, date), &other));
            for (size_t peg = 0; peg < 4; peg++)
                same += classic.pegs[peg] == other.pegs[peg];
        }
        ck_assert_msg(same > 150 && same < 250, "%s: %u of 1200", others[i], same);
    }
}
END_TEST

START_TEST(a_daily_is_known_by_its_rules_and_seed)
{
    static const uint32_t no_dates[] = {0,        20230229, 21000229, 20261301,
                                        20260431, 20260100, 9991231};
    mm_game *box = played("--preset box", daily_seed("--preset box", MM_DAILY_GAME, 20000229), "");
    mm_game *old = played("--preset box", 20000229, ""),
            *again = played("--preset box", 20000229, "wx");
    mm_game *unseeded = game_of("", "BWRG", "BBWW");
    ck_assert(mm_game_day(box) == 20000229 && !mm_game_day(old) && !mm_game_day(unseeded));
    ck_assert(mm_game_id(old) == mm_game_id(again) && mm_game_id(old) != mm_game_id(box));
    ck_assert(!mm_game_id(unseeded) && !mm_game_id(NULL) && !mm_game_day(NULL));
    ck_assert_uint_eq(mm_game_id(old), UINT64_C(966328476139083062));
    uint64_t seed;
    for (size_t i = 0; i < COUNT(no_dates); i++)
        IS(mm_daily_seed(NULL, MM_DAILY_GAME, no_dates[i], &seed), MM_ERR_ARGUMENT);
    IS(mm_daily_seed(NULL, (mm_daily)2, 20261230, &seed), MM_ERR_ARGUMENT);
    IS(mm_daily_seed(&(mm_rules){0}, MM_DAILY_GAME, 20261230, &seed), MM_ERR_RULES);
    mm_game_destroy(box);
    mm_game_destroy(old);
    mm_game_destroy(again);
    mm_game_destroy(unseeded);
}
END_TEST

START_TEST(a_game_counts_once_by_its_first_finish)
{
    mm_record *record;
    mm_stats stats;
    mm_game *unseeded = game_of("", "BWRG", "BWRG"), *hard = played("--hard", 1, "!");
    OK(mm_record_create(NULL, &record));
    for (uint64_t seed = 100; seed < 300; seed++)
        add_play(record, seed % 150, "w!", 20260101);
    add_play(record, 1000, "wx", 20260101);
    add_play(record, 1000, "!", 20260101);
    add_play(record, 1001, "w", 20260101);
    add_play(record, 1001, "uuu!", 20260101);
    add_play(record, 1002, "h!", 20260101);
    OK(mm_record_add(record, unseeded, 20260101));
    OK(mm_record_add(record, hard, 20260101));
    OK(mm_record_stats(record, 20260101, &stats));
    const mm_stats wanted = {153, 152, .aided = 2, 2, 150, .guesses = 305, .longest = 4};
    ck_assert_mem_eq(&stats, &wanted, sizeof stats);
    ck_assert(mm_record_wins(record, 4) == 1 && mm_record_wins(record, 2) == 150);
    ck_assert(!mm_record_wins(record, SIZE_MAX) && !mm_record_wins(NULL, 1));
    IS(mm_record_add(record, hard, 0), MM_ERR_ARGUMENT);
    IS(mm_record_stats(record, 20260101, NULL), MM_ERR_ARGUMENT);
    mm_record_destroy(record);
    IS(mm_record_create(&(mm_rules){0}, &record), MM_ERR_RULES);
    mm_record_destroy(record);
    mm_game_destroy(unseeded);
    mm_game_destroy(hard);
}
END_TEST

START_TEST(what_another_play_showed_is_a_hint)
{
    static const struct {
        const char *other, *own;
        size_t hints;
    } plays[] = {{"w", "w!", 0},  {"ww", "ww!", 0},  {"v", "w!", 1},  {"wv", "vw!", 1},
                 {"ww", "w!", 1}, {"whwhw", "!", 2}, {"h", "hh!", 2}, {"u", "!", 1},
                 {"u", "u!", 0},  {"wuu", "u!", 0},  {"x", "!", 1},   {"w!", "!", 1},
                 {"w!", "w!", 0}, {"vhh", "u!", 2},  {"", "!", 0}};
    for (size_t i = 0; i < COUNT(plays); i++) {
        mm_game *other = played("", 1, plays[i].other), *own = played("", 1, plays[i].own);
        mm_game *stranger = played("", 2, "uuuuuhhhh");
        const size_t turns = mm_game_turns(own), undos = mm_game_undos(own);
        OK(mm_game_carry_over(own, other));
        OK(mm_game_carry_over(own, other));
        OK(mm_game_carry_over(own, stranger));
        ck_assert(mm_game_turns(own) == turns && mm_game_undos(own) == undos);
        ck_assert_msg(mm_game_hints(own) == plays[i].hints, "case %zu", i);
        IS(mm_game_carry_over(own, NULL), MM_ERR_ARGUMENT);
        mm_game_destroy(other);
        mm_game_destroy(own);
        mm_game_destroy(stranger);
    }
}
END_TEST

typedef struct sitting {
    char moves[8], rows[8];
    size_t hints, undos;
    char end; /* '!', 'x', or 0 if it goes on */
} sitting;

static sitting random_sitting(void)
{
    sitting made = {.end = "!x\0\0"[draw(4)]};
    const size_t count = draw(4);
    for (size_t i = 0; i < count; i++) {
        const char move = made.moves[i] = "wwwvuh"[draw(6)];
        made.hints += move == 'h';
        made.undos += move == 'u';
        if (move == 'w' || move == 'v')
            made.rows[strlen(made.rows)] = move;
    }
    made.moves[count] = made.end;
    return made;
}

/* The record takes each play twice, and must agree with the rule as it reads on the letters. */
START_TEST(random_plays_count_by_the_first_finish_alone)
{
    for (int round = 0; round < 2000; round++) {
        sitting all[5];
        mm_record *record;
        mm_stats stats;
        OK(mm_record_create(NULL, &record));
        for (size_t i = 0; i < COUNT(all); i++)
            all[i] = random_sitting();
        for (size_t i = 0; i < 2 * COUNT(all); i++)
            add_play(record, 7, all[i % COUNT(all)].moves, 20260101);
        OK(mm_record_stats(record, 20260101, &stats));
        mm_record_destroy(record);

        const sitting *first = all;
        while (first < all + COUNT(all) && !first->end)
            first++;
        HOLDS(stats.played == (first < all + COUNT(all)));
        HOLDS(stats.won == (stats.played && first->end == '!'));
        if (!stats.won)
            continue;
        bool aided = first->hints || first->undos;
        for (const sitting *other = all; other < first; other++)
            aided |= other->hints || other->undos ||
                     strncmp(other->rows, first->rows, strlen(other->rows)) != 0;
        HOLDS(stats.guesses == strlen(first->rows) + first->undos + 1 && stats.aided == aided);
    }
}
END_TEST

static void expect_days(const mm_record *record, uint32_t today, uint64_t now, uint64_t best)
{
    mm_stats stats;
    OK(mm_record_stats(record, today, &stats));
    ck_assert_uint_eq(stats.daily_streak, now);
    ck_assert_uint_eq(stats.best_daily_streak, best);
}

START_TEST(the_daily_streak_goes_by_the_calendar)
{
    mm_record *record;
    OK(mm_record_create(NULL, &record));
    add_play(record, 20231231, "!", 20231231);
    add_play(record, 20240101, "!", 20240101);
    add_play(record, 20240102, "!", 20240103); /* too late */
    add_play(record, 20240103, "!", 20240102); /* too early */
    add_play(record, 20240228, "!", 20240228);
    add_play(record, 20240229, "w", 20240229); /* begun in time */
    add_play(record, 20240301, "!", 20240301);
    expect_days(record, 20240102, 2, 2);
    expect_days(record, 20240103, 0, 2);
    expect_days(record, 20240301, 1, 2);
    add_play(record, 20240229, "!", 20240301);
    expect_days(record, 20240302, 3, 3);
    add_play(record, 20240302, "x", 20240302);
    expect_days(record, 20240302, 0, 3);
    mm_record_destroy(record);
}
END_TEST

static void expect_lines(mm_game *game, unsigned flags, const char *lines)
{
    char text[256];
    ck_assert_uint_eq(mm_game_share(game, flags, text, sizeof text), strlen(lines));
    ck_assert_str_eq(text, lines);
    mm_game_destroy(game);
}

START_TEST(lines_to_share)
{
    expect_lines(played("", 20260105, "uuh!"), 0,
                 "Mastermind (classic) 2026-01-05, solved in 3, with 1 hint and 2 undos\n"
                 "⚫⚫⚫⚫\n");
    expect_lines(game_of("--preset box --hard", "RRGB", "YYKK RGRB RRGB"), MM_SHARE_ASCII,
                 "Mastermind (box, hard), solved in 3\n.... / bbww / bbbb\n");
    expect_lines(played("--digits 3 --no-leading-zero", 1, "ux"), 0,
                 "Mastermind (3 digits, 10 symbols, no leading zero), not solved after 1 guess, "
                 "with 1 undo\n");
    expect_lines(played("", 1, "w"), 0, "");
    expect_lines(played("", 1, "!"), 2, "");
}
END_TEST

SUITE(record, daily_seeds_never_change, one_daily_tells_nothing_of_another,
      a_daily_is_known_by_its_rules_and_seed, a_game_counts_once_by_its_first_finish,
      what_another_play_showed_is_a_hint, random_plays_count_by_the_first_finish_alone,
      the_daily_streak_goes_by_the_calendar, lines_to_share)

/* The daily seed, the record and the lines to share. */
#include "support.h"

static uint64_t daily_seed(const char *flags, mm_daily kind, uint32_t date)
{
    const mm_rules rules = rules_of(flags);
    uint64_t seed;
    OK(mm_daily_seed(&rules, kind, date, &seed));
    return seed;
}

/* Plays by letters: w for a wrong guess, u for one that is taken back, h for a hint, ! for the
 * secret and x to give up. */
static mm_game *played(const char *flags, uint64_t seed, const char *moves)
{
    const mm_rules rules = rules_of(flags);
    mm_game *game;
    mm_code secret;
    OK(mm_game_create_seeded(&rules, seed, &game));
    OK(mm_seed_secret(&rules, seed, &secret));
    mm_code wrong = secret;
    wrong.pegs[0] = (uint8_t)((wrong.pegs[0] + 1U) % rules.colors);
    for (; *moves; moves++) {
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

START_TEST(a_game_counts_once_with_all_its_guesses)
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

START_TEST(starting_again_is_like_an_undo)
{
    static const struct {
        const char *earlier, *later;
        size_t guesses, hints;
    } plays[] = {{"whwhw", "!", 4, 2}, {"ww", "ww!", 3, 0}, {"wwu", "w!", 4, 0},
                 {"h", "hh!", 1, 2},   {"x", "!", 1, 1},    {"w!", "!", 3, 0}};
    for (size_t i = 0; i < COUNT(plays); i++) {
        mm_game *earlier = played("", 1, plays[i].earlier), *later = played("", 1, plays[i].later);
        mm_game *other = played("", 2, "uuuuuhhhh");
        mm_record *record;
        mm_stats stats;
        OK(mm_record_create(NULL, &record));
        OK(mm_record_add(record, earlier, 20260101));
        OK(mm_record_add(record, later, 20260101));
        OK(mm_record_stats(record, 20260101, &stats));
        if (mm_game_state(earlier) == MM_PLAYING)
            ck_assert(stats.guesses == plays[i].guesses && stats.aided == (i != 1));
        OK(mm_game_carry_over(later, earlier));
        OK(mm_game_carry_over(later, earlier));
        OK(mm_game_carry_over(later, other));
        ck_assert_uint_eq(mm_game_turns(later) + mm_game_undos(later), plays[i].guesses);
        ck_assert_uint_eq(mm_game_hints(later), plays[i].hints);
        IS(mm_game_carry_over(later, NULL), MM_ERR_ARGUMENT);
        mm_record_destroy(record);
        mm_game_destroy(earlier);
        mm_game_destroy(later);
        mm_game_destroy(other);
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
                 "Mastermind (classic) 2026-01-05, solved in 3, with 1 hint and 2 undos\n⚫⚫⚫⚫\n");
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
      a_daily_is_known_by_its_rules_and_seed, a_game_counts_once_with_all_its_guesses,
      starting_again_is_like_an_undo, the_daily_streak_goes_by_the_calendar, lines_to_share)

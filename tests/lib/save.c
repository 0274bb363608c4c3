#include "support.h"

typedef struct saved {
    char text[2048];
} saved;

static saved save(const mm_game *game)
{
    saved result;
    ck_assert_uint_lt(mm_game_save(game, result.text, sizeof result.text), sizeof result.text);
    return result;
}

static saved fixture(const char *name)
{
    saved result = {""};
    char path[64];
    snprintf(path, sizeof path, "saves/%s", name);
    FILE *file = fopen(path, "rb");
    ck_assert(file && fread(result.text, 1, sizeof result.text - 1, file));
    fclose(file);
    return result;
}

static saved replaced(saved from, const char *old, const char *with)
{
    saved result;
    const char *at = strstr(from.text, old);
    ck_assert_msg(at, "no \"%s\"", old);
    snprintf(result.text, sizeof result.text, "%.*s%s%s", (int)(at - from.text), from.text, with,
             at + strlen(old));
    return result;
}

static mm_game *load(const char *text)
{
    mm_game *game;
    mm_error error;
    ck_assert_msg(!mm_game_load(text, strlen(text), &game, &error), "%s", error.message);
    return game;
}

START_TEST(released_files_still_open)
{
    for (cases table = {0}; next_case("saves", &table);) {
        mm_game *game = load(fixture(table.fields[0]).text);
        mm_rules rules = rules_of(table.fields[1]);
        const mm_rules *own = mm_game_rules(game);
        ck_assert(own->pegs == rules.pegs && own->colors == rules.colors &&
                  own->flags == rules.flags);
        ck_assert(own->max_guesses == rules.max_guesses && !strcmp(own->symbols, rules.symbols));
        ck_assert_mem_eq(own->reserved, rules.reserved, sizeof rules.reserved);
        saved again = save(game), stored = fixture(table.fields[0]);
        ck_assert_str_eq(strstr(again.text, "\nseed "), strstr(stored.text, "\nseed "));
        char facts[128], seed[24] = "-";
        int state = (int)mm_game_state(game);
        uint64_t number;
        mm_code secret;
        mm_game_resign(game);
        OK(mm_game_secret(game, &secret));
        if (mm_game_seed(game, &number) == MM_SUCCESS)
            snprintf(seed, sizeof seed, "%llu", (unsigned long long)number);
        snprintf(facts, sizeof facts, "%d %zu %zu %zu %s %s", state, mm_game_turns(game),
                 mm_game_hints(game), mm_game_undos(game), text_of(&rules, &secret), seed);
        ck_assert_str_eq(facts, table.fields[2]);
        mm_game_destroy(game);
    }
}
END_TEST

START_TEST(random_games_come_back_whole)
{
    for (int round = 0; round < 500; round++) {
        mm_rules rules = {.pegs = 1 + draw(12), .colors = 2 + draw(15), .max_guesses = draw(9)};
        rules.flags = draw(4) & (rules.pegs <= rules.colors ? 3 : MM_RULE_HARD);
        mm_code secret = random_code(&rules);
        mm_game *game;
        OK(round % 2 ? mm_game_create_seeded(&rules, (uint64_t)draw(~0U) << draw(33), &game)
                     : mm_game_create_with_secret(&rules, &secret, &game));
        for (uint32_t moves = draw(12); moves > 0; moves--) {
            mm_code guess = random_code(&rules);
            if (draw(5))
                mm_game_guess(game, &guess, NULL);
            else
                (draw(2) ? mm_game_undo : draw(4) ? mm_game_note_hint : mm_game_resign)(game);
        }
        mm_game *copy = load(save(game).text);
        saved before = save(game), after = save(copy);
        ck_assert_str_eq(after.text, before.text);
        mm_game_destroy(game);
        mm_game_destroy(copy);
    }
}
END_TEST

START_TEST(one_format_is_written)
{
    mm_game *named = game_of("--colors black,white,red", "BWRR", "RRWB");
    mm_game *counted = game_of("--colors 3", "BWRR", "RRWB");
    mm_game *relettered = game_of("--colors black,white,red --symbols KWR", "KWRR", "");
    saved a = save(named), b = save(counted), c = save(relettered);
    ck_assert_str_eq(a.text, b.text);
    CONTAINS(a.text, "saved game 4\npegs 4\ncolors 3\nnames -\nsymbols -\n");
    CONTAINS(c.text, "saved game 4\npegs 4\ncolors 3\nnames black,white,red\nsymbols KWR\n");
    mm_game_destroy(named);
    mm_game_destroy(counted);
    mm_game_destroy(relettered);
}
END_TEST

START_TEST(damage_to_the_lines_of_format_2_is_named)
{
    static const struct {
        const char *old, *with;
        uint32_t line;
        const char *cause;
    } edits[] = {{"red,green", "red", 4, "as many names"},
                 {"red,green", "red,red", 4, "twice"},
                 {"red,green", "red,gre\033n", 4, "control"},
                 {"red,green", "red,mauve", 4, "mauve"},
                 {"no-leading-zero no", "no-leading-zero yes", 9, "symbol 0"}};
    for (size_t i = 0; i < COUNT(edits); i++) {
        saved bad = replaced(fixture("2-box.txt"), edits[i].old, edits[i].with);
        mm_game *game;
        mm_error error;
        ck_assert(mm_game_load(bad.text, strlen(bad.text), &game, &error) && !game);
        CONTAINS(error.message, edits[i].cause);
        ck_assert_uint_eq(error.line, edits[i].line);
    }
}
END_TEST

START_TEST(a_glance_spoils_nothing)
{
    mm_game *game;
    mm_code secret;
    OK(mm_game_create_seeded(NULL, 20261225, &game));
    saved file = save(game);
    OK(mm_game_resign(game));
    OK(mm_game_secret(game, &secret));
    ck_assert(!strstr(file.text, "20261225") && !strstr(file.text, text_of(NULL, &secret)));
    mm_game_destroy(game);
}
END_TEST

START_TEST(editors_do_no_harm)
{
    saved plain = fixture("1-playing.txt"), edited = {"\xEF\xBB\xBF\r\n"};
    for (const char *at = plain.text; *at; at++)
        snprintf(edited.text + strlen(edited.text), 8, *at == '\n' ? " \t\r\n\r%c" : "%c", *at);
    edited = replaced(edited, "saved game", "saved\xC2\xA0game");
    mm_game *game = load(edited.text), *original = load(plain.text);
    saved a = save(game), b = save(original);
    ck_assert_str_eq(a.text, b.text);
    mm_game_destroy(game);
    mm_game_destroy(original);
}
END_TEST

/* Without the lines that later formats added. */
static saved as_format_1(saved newest)
{
    saved old;
    const char *hard = strstr(newest.text, "hard "), *head = strchr(newest.text, '\n');
    snprintf(old.text, sizeof old.text, "libmastermind saved game 1%.*s%s",
             (int)(strchr(hard, '\n') - head), head, strstr(newest.text, "\nseed "));
    return replaced(old, "names -\n", "");
}

START_TEST(lines_are_found_by_their_keys)
{
    const saved plain = fixture("2-box.txt");
    const saved moved = replaced(replaced(plain, "pegs 4\n", ""), "undos 0\n", "undos 0\npegs 4\n");
    mm_game *game = load(moved.text), *original = load(plain.text);
    saved a = save(game), b = save(original);
    ck_assert_str_eq(a.text, b.text);
    mm_game_destroy(game);
    mm_game_destroy(original);
}
END_TEST

START_TEST(damage_is_named_with_its_line)
{
    static const struct {
        const char *old, *with;
        mm_status status;
        uint32_t line;
        const char *cause;
    } edits[] = {
        {"libmastermind", "#!/bin/sh", MM_ERR_NOT_SAVE, 1, "not a saved game"},
        {"game 1", "game 99", MM_ERR_NEWER_SAVE, 1, "version 99"},
        {"game 1", "game 2", MM_ERR_BAD_SAVE, 12, "\"names\""},
        {"game 1", "game one", MM_ERR_BAD_SAVE, 1, "version"},
        {"pegs 4", "pegs 13", MM_ERR_RULES, 2, "1 to 12"},
        {"pegs 4", "pegs 4294967300", MM_ERR_BAD_SAVE, 2, "whole number"},
        {"colors 6", "colours 6", MM_ERR_BAD_SAVE, 12, "\"colors\""},
        {"colors 6", "colors 6\ncolors 6", MM_ERR_BAD_SAVE, 4, "repeated"},
        {"hard no", "hard no\nno-leading-zero no", MM_ERR_BAD_SAVE, 8, "not part of"},
        {"colors 6", "colors 3", MM_ERR_BAD_SAVE, 9, "color"},
        {"symbols -", "symbols ABCDEFGHIJKLMNOPQRS", MM_ERR_BAD_SAVE, 4, "symbols"},
        {"hard no", "hard maybe", MM_ERR_BAD_SAVE, 7, "yes or no"},
        {"seed -", "seed 42", MM_ERR_BAD_SAVE, 8, "hexadecimal"},
        {"seed -", "seed 0123456789abcdef", MM_ERR_BAD_SAVE, 9, "seed"},
        {"BBWW bw", "BBWY bw", MM_ERR_COLOR, 12, "Y"},
        {"BBWW bw", "BBWW bb", MM_ERR_BAD_SAVE, 12, "feedback"},
        {"BBWW bw", "BB\033WW bw", MM_ERR_TEXT, 12, "control"},
        {"guesses 0", "guesses 1", MM_ERR_BAD_SAVE, 13, "limit of 1"},
        {"hard no", "hard yes", MM_ERR_HARD, 13, "row 1"},
        {"BBWW bw", "BWRG bbbb", MM_ERR_BAD_SAVE, 13, "after the win"},
        {"state playing", "state won", MM_ERR_BAD_SAVE, 14, "not over"},
        {"end\n", "end\nrow BBBB b\n", MM_ERR_BAD_SAVE, 16, "after the end"},
    };
    mm_game *game = game_of("", "BWRG", "BBWW PPOO");
    saved good = as_format_1(save(game));
    mm_game_destroy(game);
    for (size_t i = 0; i < COUNT(edits); i++) {
        saved bad = replaced(good, edits[i].old, edits[i].with);
        mm_error error;
        IS(mm_game_load(bad.text, strlen(bad.text), &game, &error), edits[i].status);
        CONTAINS(error.message, edits[i].cause);
        ck_assert_uint_eq(error.line, edits[i].line);
        ck_assert_ptr_null(game);
    }
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused)
{
    saved whole = fixture("1-won.txt");
    for (size_t size = 0, lines = 0; size + 1 < strlen(whole.text); size++) {
        mm_game *game;
        mm_error error;
        ck_assert(mm_game_load(whole.text, size, &game, &error) && !game);
        if (size > 0 && whole.text[size - 1] == '\n') {
            CONTAINS(error.message, "cut short");
            ck_assert_uint_eq(error.line, ++lines + 1);
        }
    }
}
END_TEST

START_TEST(the_longest_game_fits_the_limit)
{
    static char text[MM_MAX_TEXT + 1];
    mm_game *game = game_of("--pegs 12", "BWBWBWBWBWBW", ""), *copy;
    mm_code guess = code_of(mm_game_rules(game), "WBWBWBWBWBWB");
    while (mm_game_guess(game, &guess, NULL) == MM_SUCCESS)
        continue;
    OK(mm_game_load(text, mm_game_save(game, text, sizeof text), &copy, NULL));
    ck_assert_uint_eq(mm_game_turns(copy), MM_MAX_GUESSES);
    mm_game_destroy(copy);
    IS(mm_game_load(text, sizeof text, &copy, NULL), MM_ERR_TOO_LONG);
    mm_game_destroy(game);
}
END_TEST

SUITE(save, released_files_still_open, random_games_come_back_whole, one_format_is_written,
      damage_to_the_lines_of_format_2_is_named, a_glance_spoils_nothing, editors_do_no_harm,
      lines_are_found_by_their_keys, damage_is_named_with_its_line, a_file_cut_anywhere_is_refused,
      the_longest_game_fits_the_limit)

#include "support.h"

static const char *const all_names[] = {"black",  "white",  "red",     "green", "purple", "orange",
                                        "yellow", "cyan",   "magenta", "teal",  "lime",   "navy",
                                        "silver", "indigo", "violet",  "khaki", "blue",   "pink",
                                        "grey",   "brown",  "empty"};

START_TEST(each_color_gets_its_letter)
{
    static const char *const lists[][2] = {{"red,green,blue,yellow,black,white", "RGBYKW"},
                                           {"black,blue,brown", "KBN"},
                                           {"green,grey,yellow,pink", "GEYP"},
                                           {" Gray, GREEN ", "GN"},
                                           {"purple pink khaki navy indigo", "PAKNI"},
                                           {"red,green,blue,empty", "RGBE"}};
    for (size_t i = 0; i < COUNT(lists); i++) {
        mm_rules rules = rules_of("--preset bulls-and-cows");
        OK(mm_rules_set_colors(&rules, lists[i][0], NULL));
        ck_assert_str_eq(rules.symbols, lists[i][1]);
        ck_assert_uint_eq(rules.colors, strlen(lists[i][1]));
    }
}
END_TEST

START_TEST(the_box_is_its_list_of_colors)
{
    mm_rules box = rules_of("--preset box");
    mm_rules listed = rules_of("--colors red,green,blue,yellow,black,white --guesses 10");
    ck_assert(box.colors == listed.colors && box.max_guesses == listed.max_guesses);
    ck_assert_str_eq(box.symbols, listed.symbols);
    ck_assert_mem_eq(box.reserved, listed.reserved, sizeof box.reserved);
    strcpy(box.symbols, "123456");
    ck_assert(mm_color_symbol(&box, 2) == '3' && strcmp(mm_color_name(&box, 2), "blue") == 0);
    box.symbols[0] = '\0';
    ck_assert(mm_color_symbol(&box, 4) == 'K');
    box.colors = 7;
    IS(mm_rules_check(&box, NULL), MM_ERR_RULES);
}
END_TEST

START_TEST(any_list_is_typed_painted_and_saved)
{
    for (int round = 0; round < 2000; round++) {
        const char *names[MM_MAX_COLORS] = {0};
        char list[200] = "", text[512];
        mm_rules rules = {.pegs = 1};
        for (uint32_t count = 2 + draw(15), taken = 0, color = 0; color < count;) {
            uint32_t pick = draw(COUNT(all_names));
            if (taken >> pick & 1)
                continue;
            taken |= 1U << pick;
            names[color++] = all_names[pick];
            snprintf(list + strlen(list), 10, "%s,", all_names[pick]);
        }
        OK(mm_rules_set_colors(&rules, list, NULL));
        HOLDS(rules.reserved[3] == 0);
        mm_game *game, *loaded;
        OK(mm_game_create_seeded(&rules, 1, &game));
        OK(mm_game_load(text, mm_game_save(game, text, sizeof text), &loaded, NULL));
        for (uint32_t color = 0, typed, rgb; color < rules.colors; color++) {
            OK(mm_color_parse(&rules, names[color], &typed, NULL));
            OK(mm_color_rgb(&rules, color, &rgb, NULL));
            HOLDS(typed == color && names[color] &&
                  strcmp(mm_color_name(mm_game_rules(loaded), color), names[color]) == 0);
            HOLDS(mm_color_symbol(mm_game_rules(loaded), color) == rules.symbols[color]);
        }
        mm_game_destroy(game);
        mm_game_destroy(loaded);
    }
}
END_TEST

START_TEST(a_bad_list_changes_nothing)
{
    static const struct {
        const char *list;
        mm_status status;
        const char *cause;
    } bad[] = {{"red,mauve", MM_ERR_NAME, "\"mauve\""},
               {"red,xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", MM_ERR_NAME, "brown, empty."},
               {"grey,red,gray", MM_ERR_RULES, "twice: choose from black"},
               {"red", MM_ERR_RULES, "names 1."},
               {"", MM_ERR_RULES, "names 0."},
               {"black,white,red,green,purple,orange,yellow,cyan,magenta,teal,lime,navy,silver,"
                "indigo,violet,khaki,blue",
                MM_ERR_RULES, "names 17."},
               {"red,\033", MM_ERR_TEXT, "control"},
               {NULL, MM_ERR_ARGUMENT, "NULL"}};
    mm_rules rules = rules_of("--preset box");
    for (size_t i = 0; i < COUNT(bad); i++) {
        mm_error error;
        IS(mm_rules_set_colors(&rules, bad[i].list, &error), bad[i].status);
        CONTAINS(error.message, bad[i].cause);
        ck_assert(rules.colors == 6 && strcmp(rules.symbols, "RGBYKW") == 0);
    }
    IS(mm_rules_set_colors(NULL, "red,blue", NULL), MM_ERR_ARGUMENT);
}
END_TEST

START_TEST(empty_is_drawn_as_a_hole)
{
    char board[64];
    mm_game *game = game_of("--colors red,green,blue,empty", "RGBE", "REBE");
    mm_game_render(game, 0, board, sizeof board);
    ck_assert_str_eq(board, " 1 | R _ B _ | bbb\n");
    mm_game_destroy(game);
}
END_TEST

SUITE(colors, each_color_gets_its_letter, the_box_is_its_list_of_colors,
      any_list_is_typed_painted_and_saved, a_bad_list_changes_nothing, empty_is_drawn_as_a_hole)

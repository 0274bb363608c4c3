#include "support.h"

static const char board[] = " 1 | B B W W | bw\n 2 | P P O O | -\n 3 | B W R G | bbbb\n";

static void strip_colors(char *text)
{
    for (char *at; (at = strchr(text, '\033'));) {
        const char *rest = at + 3 + strspn(at + 2, "0123456789;");
        ck_assert(at[1] == '[' && rest[-1] == 'm');
        memmove(at, rest, strlen(rest) + 1);
    }
}

START_TEST(color_adds_only_color)
{
    char text[1024];
    mm_game *game = game_of("", "BWRG", "BBWW PPOO BWRG"), *empty = game_of("", "BWRG", "");
    ck_assert_uint_eq(mm_game_render(game, 0, text, sizeof text), strlen(board));
    ck_assert_str_eq(text, board);
    ck_assert_uint_gt(mm_game_render(game, MM_RENDER_COLOR, text, sizeof text), strlen(board));
    CONTAINS(text, "\033[1;38;5;231;48;5;16mB\033[0m");
    CONTAINS(text, "\033[1;38;5;16;48;5;231mW\033[0m");
    strip_colors(text);
    ck_assert_str_eq(text, board);
    ck_assert(mm_game_render(empty, MM_RENDER_COLOR, text, sizeof text) == 0 && !text[0]);
    mm_game_destroy(game);
    mm_game_destroy(empty);
}
END_TEST

START_TEST(own_symbols_are_unpainted)
{
    char text[256];
    uint32_t rgb;
    mm_game *game = game_of("--preset bulls-and-cows", "0123", "0245");
    mm_game_render(game, MM_RENDER_COLOR, text, sizeof text);
    ck_assert_str_eq(text, " 1 | 0 2 4 5 | bw\n");
    ck_assert_ptr_null(mm_color_name(mm_game_rules(game), 0));
    IS(mm_color_rgb(mm_game_rules(game), 0, &rgb, NULL), MM_ERR_NOT_FOUND);
    mm_game_destroy(game);
}
END_TEST

START_TEST(the_palette)
{
    mm_rules rules = rules_of("--colors 16");
    char names[256] = "";
    uint32_t paints[MM_MAX_COLORS], ink;
    for (uint32_t color = 0; color < MM_MAX_COLORS; color++) {
        snprintf(names + strlen(names), 16, "%c%s ", mm_color_symbol(&rules, color),
                 mm_color_name(&rules, color) + 1);
        OK(mm_color_rgb(&rules, color, &paints[color], &ink));
        ck_assert_uint_ne(paints[color], ink);
        for (uint32_t other = 0; other < color; other++)
            ck_assert_uint_ne(paints[color], paints[other]);
    }
    ck_assert_str_eq(names,
                     "Black White Red Green Purple Orange Yellow Cyan Magenta Teal Lime Navy "
                     "Silver Indigo Violet Khaki ");
    IS(mm_color_rgb(NULL, 6, paints, NULL), MM_ERR_COLOR);
}
END_TEST

static size_t write_text(int which, const mm_game *game, const mm_review *review, char *buf,
                         size_t size)
{
    const mm_row row = {{4, {0, 1, 2, 3}}, {2, 1}};
    switch (which) {
    case 0:
        return mm_code_format(NULL, &row.guess, buf, size);
    case 1:
        return mm_feedback_format(&row.feedback, buf, size);
    case 2:
        return mm_game_render(game, MM_RENDER_COLOR, buf, size);
    case 3:
        return mm_rows_render(NULL, &row, 1, 0, buf, size);
    case 4:
        return mm_color_render(NULL, 2, MM_RENDER_COLOR, buf, size);
    case 5:
        return mm_text_escape("a\033b\xC3\xA9", buf, size);
    case 6:
        return mm_game_save(game, buf, size);
    default:
        return mm_review_render(review, MM_RENDER_COLOR, buf, size);
    }
}

START_TEST(buffers_of_every_size)
{
    mm_game *game = game_of("", "BWRG", "BBWW PPOO");
    mm_solver *solver = solver_of("", "BBWW:bw PPOO:-");
    mm_review *review;
    OK(mm_solver_review(solver, &review, NULL));
    for (int which = 0; which < 8; which++) {
        static char whole[2048], part[2048];
        size_t length = write_text(which, game, review, whole, sizeof whole);
        ck_assert(length > 0 && length == strlen(whole));
        ck_assert_uint_eq(write_text(which, game, review, NULL, 0), length);
        ck_assert_uint_eq(write_text(which, game, review, NULL, 9), 0);
        for (size_t size = 0; size <= length + 1; size++) {
            memset(part, '~', sizeof part);
            HOLDS(write_text(which, game, review, part, size) == length && part[size] == '~');
            HOLDS(size == 0 || (!part[size - 1] && memcmp(part, whole, size - 1) == 0));
        }
    }
    mm_review_destroy(review);
    mm_solver_destroy(solver);
    mm_game_destroy(game);
}
END_TEST

SUITE(render, color_adds_only_color, own_symbols_are_unpainted, the_palette, buffers_of_every_size)

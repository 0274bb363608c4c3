#include "support.h"

/* Takes off the quotes and the escapes, in place. */
static const char *unquote(char *text)
{
    char *to = text;
    for (char *from = text + 1; from[1];) {
        if (*from != '\\') {
            *to++ = *from++;
        } else if (from[1] >= '0' && from[1] <= '7') {
            *to++ = (char)((from[1] - '0') * 64 + (from[2] - '0') * 8 + from[3] - '0');
            from += 4;
        } else {
            *to++ = (char)(from[1] == 't' ? '\t' : from[1] == 'r' ? '\r' : '\n');
            from += 2;
        }
    }
    *to = '\0';
    return text;
}

static void check_reading(const char *kind, const char *flags, const char *text,
                          const char *reading)
{
    mm_rules rules = rules_of(flags);
    mm_row row = {0};
    mm_error error;
    char feedback[16] = "", shown[32];
    mm_status status = *kind == 'c'   ? mm_code_parse(&rules, text, &row.guess, &error)
                       : *kind == 'f' ? mm_feedback_parse(&rules, text, &row.feedback, &error)
                                      : mm_row_parse(&rules, text, &row, &error);
    IS(error.status, status);
    if (strncmp(reading, "error ", 6) == 0) {
        ck_assert_msg(status, "\"%s\" was taken", text);
        CONTAINS(error.message, reading + 6);
        ck_assert(row.guess.length == 0 && row.feedback.black == 0);
        return;
    }
    ck_assert_msg(!status, "\"%s\": %s", text, error.message);
    if (*kind != 'c')
        mm_feedback_format(&row.feedback, feedback, sizeof feedback);
    snprintf(shown, sizeof shown, "%s%s%s", text_of(&rules, &row.guess), *kind == 'r' ? " " : "",
             feedback);
    ck_assert_str_eq(shown, reading);
}

START_TEST(typed_cases)
{
    for (cases table = {0}; next_case("typed", &table);)
        check_reading(table.fields[0], table.fields[1], unquote(table.fields[2]), table.fields[3]);
}
END_TEST

START_TEST(the_color_for_a_key)
{
    static const char *const reds[] = {"r", "R", "3", " Red\n"};
    mm_rules digits = rules_of("--preset bulls-and-cows");
    uint32_t color = 0;
    for (size_t i = 0; i < COUNT(reds); i++) {
        OK(mm_color_parse(NULL, reds[i], &color, NULL));
        ck_assert_uint_eq(color, 2);
    }
    OK(mm_color_parse(&digits, "3", &color, NULL));
    IS(mm_color_parse(NULL, "Y", &color, NULL), MM_ERR_COLOR);
    IS(mm_color_parse(NULL, "RR", &color, NULL), MM_ERR_LENGTH);
    IS(mm_color_parse(NULL, " ", &color, NULL), MM_ERR_LENGTH);
    ck_assert_uint_eq(color, 3);
}
END_TEST

START_TEST(errors_have_a_place)
{
    mm_code code;
    mm_error error;
    IS(mm_code_parse(NULL, "red blue red red", &code, &error), MM_ERR_COLOR);
    ck_assert(error.line == 0 && error.offset == 4 && error.length == 4);
    IS(mm_line_check("BW\0RG", 5, &error), MM_ERR_TEXT);
    ck_assert(error.offset == 2 && error.length == 1);
    CONTAINS(error.message, "NUL");
    OK(mm_code_parse(NULL, "BWRG", &code, &error));
    ck_assert(!error.status && !error.offset && !error.message[0]);
}
END_TEST

START_TEST(bytes_that_are_not_text)
{
    static const char *const bad[] = {"\xFF", "\xC0\x80",     "\xE2\x82",         "\xC3(",
                                      "\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\033[2J",
                                      "\x7F", "\xC2\x9B"};
    for (size_t i = 0; i < COUNT(bad); i++) {
        mm_code code;
        mm_error error;
        IS(mm_code_parse(NULL, bad[i], &code, &error), MM_ERR_TEXT);
        for (const char *at = error.message; *at; at++)
            ck_assert(*at >= ' ' && *at <= '~');
    }
    char text[64];
    mm_text_escape("caf\xC3\xA9 \033\xFF\xE2\x80\x8F!", text, sizeof text);
    ck_assert_str_eq(text, "caf\xC3\xA9 \\x1B\\xFF\\xE2\\x80\\x8F!");
}
END_TEST

START_TEST(long_lines)
{
    static char text[MM_MAX_LINE + 2];
    mm_code code;
    mm_error error;
    memset(text, 'x', MM_MAX_LINE);
    IS(mm_code_parse(NULL, text, &code, &error), MM_ERR_COLOR);
    CONTAINS(error.message, "xx...");
    memset(text, 'B', MM_MAX_LINE);
    IS(mm_code_parse(NULL, text, &code, NULL), MM_ERR_LENGTH);
    text[MM_MAX_LINE] = 'B';
    IS(mm_code_parse(NULL, text, &code, NULL), MM_ERR_TOO_LONG);
    IS(mm_line_check(text, SIZE_MAX, NULL), MM_ERR_TOO_LONG);
}
END_TEST

START_TEST(a_file_of_rows)
{
    static const char good[] =
        "\xEF\xBB\xBF# notes\r\n\r\nBBWW:bw # first\r\n 2 | P P O O | -\rrrgg 0";
    static const char bad[] = "BBWW:bw\n\nBBXW:b\n";
    mm_row rows[3] = {0};
    uint32_t lines[3] = {0};
    size_t count = 99;
    mm_error error;
    IS(mm_rows_parse(NULL, bad, sizeof bad - 1, rows, lines, 3, &count, &error), MM_ERR_COLOR);
    ck_assert(error.line == 3 && error.offset == 9 && count == 99 && rows[0].guess.length == 0);
    OK(mm_rows_parse(NULL, good, sizeof good - 1, rows, lines, 2, &count, &error));
    ck_assert(count == 3 && lines[0] == 3 && lines[1] == 4 && lines[2] == 0);
    ck_assert_str_eq(text_of(NULL, &rows[1].guess), "PPOO");
    IS(mm_rows_parse(NULL,
                     "\xFF\xFE"
                     "B\0",
                     4, NULL, NULL, 0, &count, &error),
       MM_ERR_TEXT);
    CONTAINS(error.message, "UTF-16");
    IS(mm_rows_parse(NULL, "\0B\0B", 4, NULL, NULL, 0, &count, &error), MM_ERR_TEXT);
    CONTAINS(error.message, "UTF-16");
}
END_TEST

START_TEST(too_many_rows)
{
    static char text[MM_MAX_TEXT + 1];
    const size_t each = 7;
    size_t count;
    mm_error error;
    for (size_t i = 0; i <= MM_MAX_GUESSES; i++)
        snprintf(text + each * i, each + 1, "BBBB:-\n");
    OK(mm_rows_parse(NULL, text, each * MM_MAX_GUESSES, NULL, NULL, 0, &count, NULL));
    IS(mm_rows_parse(NULL, text, strlen(text), NULL, NULL, 0, &count, &error), MM_ERR_TOO_LONG);
    ck_assert_uint_eq(error.line, MM_MAX_GUESSES + 1);
    IS(mm_rows_parse(NULL, text, sizeof text, NULL, NULL, 0, &count, &error), MM_ERR_TOO_LONG);
    CONTAINS(error.message, "1 MB");
}
END_TEST

SUITE(parse, typed_cases, the_color_for_a_key, errors_have_a_place, bytes_that_are_not_text,
      long_lines, a_file_of_rows, too_many_rows)

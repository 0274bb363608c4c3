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

/* Every case of a table is tried, and those that go wrong are shown. */
static bool is_as_listed(const char *text, const mm_error *error, const char *shown,
                         const char *listed)
{
    const bool is_right = strncmp(listed, "error ", 6) == 0
                              ? error->status && strstr(error->message, listed + 6)
                              : !error->status && strcmp(shown, listed) == 0;
    if (!is_right)
        fprintf(stderr, "\"%s\" should give %s, not: %s\n", text, listed,
                error->status ? error->message : shown);
    return is_right;
}

START_TEST(typed_cases)
{
    unsigned wrong = 0;
    for (cases table = {0}; next_case("typed", &table);) {
        const char kind = *table.fields[0], *text = unquote(table.fields[2]);
        const mm_rules rules = rules_of(table.fields[1]);
        mm_row row = {0};
        mm_error error;
        char feedback[16] = "", shown[32];
        mm_status status = kind == 'c'   ? mm_code_parse(&rules, text, &row.guess, &error)
                           : kind == 'f' ? mm_feedback_parse(&rules, text, &row.feedback, &error)
                                         : mm_row_parse(&rules, text, &row, &error);
        IS(error.status, status);
        ck_assert(!status || (row.guess.length == 0 && row.feedback.black == 0));
        if (kind != 'c')
            mm_feedback_format(&row.feedback, feedback, sizeof feedback);
        snprintf(shown, sizeof shown, "%s%s%s", text_of(&rules, &row.guess), kind == 'r' ? " " : "",
                 feedback);
        wrong += !is_as_listed(text, &error, shown, table.fields[3]);
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

/* The rows that a text of the table means: "BBWW:1,1 BBRG:0,2". */
static void show_rows(const mm_rules *rules, const mm_row *rows, size_t count, char *shown)
{
    *shown = '\0';
    for (size_t i = 0; i < count; i++)
        shown += sprintf(shown, "%s%s:%u,%u", i ? " " : "", text_of(rules, &rows[i].guess),
                         rows[i].feedback.black, rows[i].feedback.white);
}

START_TEST(texts_of_rows)
{
    unsigned wrong = 0;
    for (cases table = {0}; next_case("rows", &table);) {
        const mm_rules rules = rules_of(table.fields[0]);
        char text[1024], shown[256] = "";
        mm_row rows[8];
        size_t count;
        mm_error error;
        snprintf(text, sizeof text, "\"%s\"", table.fields[1]);
        unquote(text);
        const mm_status status =
            mm_rows_parse(&rules, text, strlen(text), rows, NULL, COUNT(rows), &count, &error);
        if (!status)
            show_rows(&rules, rows, count, shown);
        ck_assert(!status == !error.line);
        wrong += !is_as_listed(table.fields[1], &error, shown, table.fields[2]);
    }
    ck_assert_uint_eq(wrong, 0);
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

static void expect_the_two_rows(const char *text, size_t size)
{
    const mm_row wanted[] = {row_of(NULL, "BBWW:bw"), row_of(NULL, "BBRG:ww")};
    mm_row rows[2];
    size_t count;
    mm_error error;
    mm_status status = mm_rows_parse(NULL, text, size, rows, NULL, 2, &count, &error);
    ck_assert_msg(!status, "%.*s: %s", (int)size, text, error.message);
    ck_assert_msg(count == 2 && memcmp(rows, wanted, sizeof rows) == 0, "%.*s", (int)size, text);
}

static void expect_refusal(const char *text, size_t size, uint32_t line, const char *words)
{
    size_t count;
    mm_error error;
    ck_assert_msg(mm_rows_parse(NULL, text, size, NULL, NULL, 0, &count, &error), "%.*s was taken",
                  (int)size, text);
    CONTAINS(error.message, words);
    ck_assert_uint_eq(error.line, line);
}

static size_t read_saved(const char *name, char *text, size_t room)
{
    char path[64];
    snprintf(path, sizeof path, "cases/rows/%s", name);
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    size_t size = fread(text, 1, room, file);
    fclose(file);
    return size;
}

START_TEST(saved_files)
{
    static const char *const good[] = {"header.csv", "names.tsv", "spreadsheet.csv",
                                       "white-first.csv"};
    char text[256];
    for (size_t i = 0; i < COUNT(good); i++)
        expect_the_two_rows(text, read_saved(good[i], text, sizeof text));
    expect_refusal(text, read_saved("refused-empty-cell.csv", text, sizeof text), 3, "empty");
    expect_refusal(text, read_saved("refused-first-row.csv", text, sizeof text), 1, "BBWX");
}
END_TEST

START_TEST(tables)
{
    static const char *const good[] = {
        "sep=;\r\n\"Guess\";\"White pegs\";\"Black pegs\"\r\n\"BBWW\";\"1\";\"1\"\r\nBBRG;2;0",
        "Caf\xE9\n\nblack\twhite\tnote\tguess\n1\t1\tna\xEFve\tBBWW\n0\t2\t\tBBRG\n",
        "Guess #,Guess,Number of cows,Number of bulls\n#1,BBWW,1,1\n#2,BBRG,2,0 # last\n",
        "#,Code,W,B\n1,1122.0,1.0,1.0\n2,1134.0,2.0,0.0\n",
        ",guess,A,B,,\n0,BBWW,1,1,,\n1,BBRG,0,2,,\n",
        "Turn,Peg 1,Peg 2,Peg 3,Peg 4,Red,White\n1,B,B,W,W,1,1\n2,black,black,red,green,0,2\n",
        "guess,note,result\nBBWW,\"a \"\"good\"\", safe start\",1,1\nBBRG,,\"0,2\"\n",
        "| Guess | White | Black |\n|:---|---:|---|\n| B B W W | 1 | 1 |\n| BBRG | 2 | 0 |\n",
        "Guess  White  Black\nBBWW   1      1\nBBRG   2      0\n",
        "#\tguess\twhite\tblack\n1122\t1\t1\n1134\t2\t0\n",
        "turn;guess;black;white\n#REF!;BBWW;1;1\n#unsure\n# 2;BBRG;0;2\n3;;;\n",
        "# guess,white,black\n\nBBWW,1,1\nBBRG,2,0\n",
        "# Guess White Black\n1 BBWW 1 1\n2 BBRG 2 0\n",
        "1 BBWW 1 1\n2 1 1 3 4 0 2\n",
        "Guess #1: BBWW -> 1,1\n;;\nGuess #2: BBRG -> 0,2\n",
    };
    for (size_t i = 0; i < COUNT(good); i++)
        expect_the_two_rows(good[i], strlen(good[i]));
}
END_TEST

START_TEST(tables_that_are_refused)
{
    static const struct {
        const char *text;
        uint32_t line;
        const char *words;
    } bad[] = {
        {"BBRG,0,2\nFriday\nBBWW,1,1\n", 2, "between rows"},
        {"BBWW,1,1\nguess,black,white\nBBRG,0,2\n", 2, "before its first row"},
        {"guess,black\nBBWW,0\n", 1, "header needs"},
        {"guess,black,red\nBBWW,1,1\n", 1, "header needs"},
        {"guess,black,white\nBBWW,1\n", 2, "white pegs is empty"},
        {"guess,black,white\nBBWW,1,1,2\n", 2, "more cells"},
        {"guess;black;white\nBBWW;1,5;1\n", 2, "needs a number"},
        {"guess,black,white\nBBWW,3,1\n", 2, "no guess"},
        {"guess,black,white\nBBWW,256,0\n", 2, "at most 4"},
        {"guess,black,white\nBBW,1,1\n", 2, "has 3"},
        {"1 RRG 1 0\n2 BBWW 1 0\n", 1, "has 3"},
        {"guess,feedback\nBBWW,\n", 2, "missing"},
        {"p1,p2,p3,p4,b,w\n1,,2,2,1,0\n", 2, "exactly one color"},
    };
    for (size_t i = 0; i < COUNT(bad); i++)
        expect_refusal(bad[i].text, strlen(bad[i].text), bad[i].line, bad[i].words);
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

SUITE(parse, typed_cases, texts_of_rows, the_color_for_a_key, errors_have_a_place,
      bytes_that_are_not_text, long_lines, a_file_of_rows, saved_files, tables,
      tables_that_are_refused, too_many_rows)

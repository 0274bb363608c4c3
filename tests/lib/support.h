/* What the suites share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <mastermind.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define IS(call, status) expect_status(call, status, #call, __FILE__, __LINE__)
#define OK(call) IS(call, MM_SUCCESS)
#define CONTAINS(text, part) ck_assert_msg(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)
/* For inner loops: unlike ck_assert(), it costs nothing when it holds. */
#define HOLDS(condition) ((condition) ? (void)0 : ck_assert_msg(false, "%s", #condition))

/* Like HOLDS(), it allocates nothing when it passes, which the count of leaks relies on. */
void expect_status(mm_status got, mm_status wanted, const char *call, const char *file, int line);

/* On 12x16, too many secrets fit these to walk through, and too many colors matter to count them.
 */
#define UNCOUNTED_ROWS "BBWWRRGGPPOO:1,3 YYCCMMTTLLNN:1,3 SSIIVVKKBWRG:1,4"

/* Defines the function that main.c calls to add a file's tests. */
#define SUITE(name, ...)                                                \
    void add_##name(TCase *tests)                                       \
    {                                                                   \
        const TTest *all[] = {__VA_ARGS__};                             \
        for (size_t i = 0; i < sizeof all / sizeof(const TTest *); i++) \
            tcase_add_test(tests, all[i]);                              \
    }

/* The lines of tests/cases/NAME.tsv, cut into fields. */
typedef struct cases {
    FILE *file;
    unsigned count;
    char line[1024], *fields[8];
} cases;
bool next_case(const char *name, cases *table);

/* From flags as mm-cli takes them. */
mm_rules rules_of(const char *flags);
mm_code code_of(const mm_rules *rules, const char *text);
mm_row row_of(const mm_rules *rules, const char *text);
/* Valid until the next call. */
const char *text_of(const mm_rules *rules, const mm_code *code);
bool same_code(const mm_code *a, const mm_code *b);

/* `guesses` and `rows` are separated by spaces. */
mm_game *game_of(const char *flags, const char *secret, const char *guesses);
mm_solver *solver_of(const char *flags, const char *rows);
mm_tree *tree_of(mm_solver *solver, mm_strategy strategy);
uint64_t count_of(mm_solver *solver);
/* These and no others. */
void expect_clues(mm_solver *solver, const char *const *words, size_t count);
/* A signature of every guess and reply. */
uint64_t tree_hash(const mm_tree *tree);
uint64_t mix_in(uint64_t hash, const void *data, size_t size);

/* Slow and obviously right, sharing no code with the library. */
mm_feedback slow_score(const mm_code *secret, const mm_code *guess);
bool slow_fits(const mm_row *rows, size_t count, const mm_code *code);
/* Whether the rules keep this guess from being the secret. */
bool slow_is_barred(const mm_rules *rules, const mm_code *code);
/* Every guess, and every secret that fits, in order. The caller frees them. */
mm_code *all_codes(const mm_rules *rules, size_t *count);
mm_code *fitting_codes(const mm_rules *rules, const mm_solver *solver, size_t *count);
/* Plays the tree against every secret that fits, and checks what it says about itself. */
void replay_tree(const mm_rules *rules, const mm_solver *solver, const mm_tree *tree);

uint32_t draw(uint32_t bound);
mm_code random_code(const mm_rules *rules);
mm_code random_secret(const mm_rules *rules);
/* A solver with true rows about a random secret, until at most `most` secrets are left. */
mm_solver *random_position(const mm_rules *rules, uint64_t most);
/* Destroys `open`, and gives its rows under rules that allow `guesses` more; 0 is no limit. */
mm_solver *with_guesses_left(mm_rules *rules, mm_solver *open, uint32_t guesses);

#endif

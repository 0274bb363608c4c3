/* The documented way to add a rule, tried with one that bars white from the last peg. The linker
 * sends the library's calls of mm_secret_colors() through the wrapper here. */
#include "support.h"

#define WHITE 1

static bool rule_is_on;

/* NOLINTBEGIN: the linker fixes these names */
uint32_t __real_mm_secret_colors(const mm_rules *rules, size_t peg);

uint32_t __wrap_mm_secret_colors(const mm_rules *rules, size_t peg)
{
    const uint32_t barred = rule_is_on && peg + 1 == rules->pegs ? 1U << WHITE : 0;
    return __real_mm_secret_colors(rules, peg) & ~barred;
}
/* NOLINTEND */

START_TEST(all_parts_follow_a_rule_about_the_last_peg)
{
    rule_is_on = true;
    const mm_rules rules = rules_of("");
    mm_code secret = code_of(&rules, "BBBW");
    mm_error error;
    IS(mm_secret_check(&rules, &secret, &error), MM_ERR_COLOR);
    ck_assert_uint_eq(error.offset, 3);
    for (uint64_t seed = 0; seed < 100; seed++) {
        OK(mm_seed_secret(&rules, seed, &secret));
        ck_assert_uint_ne(secret.pegs[3], WHITE);
    }
    mm_solver *listed = solver_of("", ""), *large = solver_of("--pegs 8 --colors 10", "");
    ck_assert_uint_eq(count_of(listed), 1080);
    ck_assert_uint_eq(count_of(large), 90000000);
    mm_tree *tree = tree_of(listed, MM_STRATEGY_KNUTH);
    ck_assert_uint_eq(mm_tree_secrets(tree), 1080);
    mm_tree_destroy(tree);
    mm_solver_destroy(listed);
    mm_solver_destroy(large);
    rule_is_on = false;
}
END_TEST

SUITE(new_rule, all_parts_follow_a_rule_about_the_last_peg)

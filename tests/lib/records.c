/* How strong auto is. These take long, so the instrumented builds leave them out. */
#include "support.h"

/* With more secrets than this, a first hint has no time to compare openings by play. A tree may. */
#define MOST_SECRETS_FOR_HINT_OPENINGS 120000

/* The tree must be sound, and open as the hint does where that can. Returns its total. */
static uint64_t total_of_auto(const char *flags)
{
    mm_rules rules = rules_of(flags);
    mm_solver *solver = solver_of(flags, "");
    OK(mm_solver_set_threads(solver, 2));
    mm_tree *tree = tree_of(solver, MM_STRATEGY_AUTO);
    replay_tree(&rules, solver, tree);
    mm_code opening;
    mm_hint hint;
    OK(mm_tree_guess(tree, 0, &opening));
    OK(mm_solver_suggest(solver, MM_STRATEGY_AUTO, &hint, NULL));
    if (hint.left <= MOST_SECRETS_FOR_HINT_OPENINGS)
        ck_assert_msg(same_code(&opening, &hint.guess), "%s: the hint opens otherwise", flags);
    uint64_t total = mm_tree_total(tree);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
    return total;
}

START_TEST(auto_reaches_the_published_totals)
{
    for (cases table = {0}; next_case("published", &table);) {
        char flags[64];
        snprintf(flags, sizeof flags, "--pegs %s --colors %s", table.fields[0], table.fields[1]);
        ck_assert_uint_le(total_of_auto(flags), strtoul(table.fields[2], NULL, 10));
    }
}
END_TEST

START_TEST(auto_is_strong_on_five_by_eight)
{
    ck_assert_uint_lt(total_of_auto("--pegs 5 --colors 8"), 179000);
    ck_assert_uint_lt(total_of_auto("--pegs 5 --colors 8 --hard"), 180500);
}
END_TEST

/* On the first, play finds the opening. On the second it would find a worse one, and is skipped. */
START_TEST(openings_are_played_for_where_that_pays)
{
    ck_assert_uint_lt(total_of_auto("--pegs 9 --colors 4"), 1460000);
    ck_assert_uint_lt(total_of_auto("--pegs 7 --colors 6"), 1586000);

    /* After a row, play pays on a board whose start does without it. */
    mm_solver *solver = solver_of("--pegs 6 --colors 9", "BBBBBB:b");
    mm_tree *tree = tree_of(solver, MM_STRATEGY_AUTO);
    ck_assert_uint_lt(mm_tree_total(tree), 1171000);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(hints_open_small_boards_as_their_proofs_do)
{
    ck_assert_uint_eq(total_of_auto("--pegs 4 --colors 7"), 11228);
    ck_assert_uint_eq(total_of_auto("--pegs 7 --colors 3"), 8715);
}
END_TEST

SUITE(records, auto_reaches_the_published_totals, auto_is_strong_on_five_by_eight,
      openings_are_played_for_where_that_pays, hints_open_small_boards_as_their_proofs_do)

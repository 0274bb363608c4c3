#include "support.h"

#define NEVER 1000000

START_TEST(known_totals)
{
    for (cases table = {0}; next_case("optimal", &table);) {
        const char *forced = strstr(table.fields[0], "--first ");
        mm_rules rules = rules_of(table.fields[0]);
        mm_solver *solver = solver_of(table.fields[0], "");
        mm_code first = forced ? code_of(&rules, forced + 8) : (mm_code){0};
        mm_tree *tree;
        OK(mm_solver_set_threads(solver, 0));
        IS(mm_solver_tree(solver, MM_STRATEGY_OPTIMAL, forced ? &first : NULL, &tree, NULL),
           strcmp(table.fields[1], "none") ? MM_SUCCESS : MM_ERR_NO_STRATEGY);
        if (tree) {
            ck_assert_uint_eq(mm_tree_total(tree), strtoul(table.fields[1], NULL, 10));
            ck_assert(mm_tree_proved(tree));
            ck_assert(!rules.max_guesses || mm_tree_worst(tree) <= rules.max_guesses);
            replay_tree(&rules, solver, tree);
        }
        mm_tree_destroy(tree);
        mm_solver_destroy(solver);
    }
}
END_TEST

/* Every guess at every position, over sets of up to 64 secrets as bits. Its only short cuts are a
 * table of solved positions, and that n secrets take at least 2n - 1 guesses. */
typedef struct brute {
    bool hard;
    size_t guess_count, secret_count;
    uint8_t replies[1296][64]; /* 0 is the win */
    struct {
        uint64_t set;
        uint32_t guesses, total;
    } known[65536];
} brute;

static uint32_t least_total(brute *b, uint64_t set, uint32_t guesses);

/* Unless `in_full`, only the bound. */
static uint32_t total_with(brute *b, uint64_t set, uint32_t guesses, size_t guess, bool in_full)
{
    uint64_t parts[50] = {0}, total = 0;
    for (uint64_t rest = set; rest; rest &= rest - 1, total++)
        parts[b->replies[guess][__builtin_ctzll(rest)]] |= rest & -rest;
    if (b->hard && !parts[0])
        return NEVER;
    for (size_t reply = 1; reply < COUNT(parts); reply++) {
        if (parts[reply] == set)
            return NEVER;
        if (parts[reply])
            total += in_full ? least_total(b, parts[reply], guesses - 1)
                             : 2 * (uint32_t)__builtin_popcountll(parts[reply]) - 1;
    }
    return total < NEVER ? (uint32_t)total : NEVER;
}

static uint32_t least_total(brute *b, uint64_t set, uint32_t guesses)
{
    uint32_t size = (uint32_t)__builtin_popcountll(set), best = NEVER;
    if (guesses == 0 || size == 1)
        return guesses ? 1 : NEVER;
    guesses = guesses < size ? guesses : size;
    size_t slot = (size_t)((set + guesses) * 0x9E3779B97F4A7C15U >> 48);
    if (b->known[slot].set == set && b->known[slot].guesses == guesses)
        return b->known[slot].total;
    uint32_t bounds[1296] = {0};
    for (size_t guess = 0; guess < b->guess_count; guess++)
        bounds[guess] = total_with(b, set, guesses, guess, false);
    for (uint32_t bound = 0; bound < best && bound < 3 * size; bound++) {
        for (size_t guess = 0; guess < b->guess_count && bound < best; guess++) {
            uint32_t total =
                bounds[guess] == bound ? total_with(b, set, guesses, guess, true) : NEVER;
            best = total < best ? total : best;
        }
    }
    b->known[slot].set = set;
    b->known[slot].guesses = guesses;
    return b->known[slot].total = best;
}

static void set_up_brute(brute *b, const mm_rules *rules, const mm_solver *solver)
{
    memset(b, 0, sizeof *b);
    mm_code *all = all_codes(rules, &b->guess_count);
    mm_code *secrets = fitting_codes(rules, solver, &b->secret_count);
    b->hard = rules->flags & MM_RULE_HARD;
    for (size_t guess = 0; guess < b->guess_count; guess++) {
        for (size_t i = 0; i < b->secret_count; i++) {
            mm_feedback got = slow_score(&secrets[i], &all[guess]);
            b->replies[guess][i] = (uint8_t)((rules->pegs - got.black) * 7 + got.white);
        }
    }
    free(secrets);
    free(all);
}

static uint64_t all_secrets(const brute *b)
{
    return b->secret_count < 64 ? (UINT64_C(1) << b->secret_count) - 1 : UINT64_MAX;
}

static uint32_t brute_force(const mm_rules *rules, const mm_solver *solver, uint32_t guesses)
{
    static brute b;
    set_up_brute(&b, rules, solver);
    return least_total(&b, all_secrets(&b), guesses);
}

/* Gives whether a strategy keeps to `guesses`, where 0 is no limit. Destroys `open`. */
static bool check_position(mm_rules rules, mm_solver *open, uint32_t guesses)
{
    mm_solver *solver = with_guesses_left(&rules, open, guesses);
    uint32_t wanted = brute_force(&rules, solver, guesses ? guesses : 64);
    mm_tree *tree;
    IS(mm_solver_tree(solver, MM_STRATEGY_OPTIMAL, NULL, &tree, NULL),
       wanted == NEVER ? MM_ERR_NO_STRATEGY : MM_SUCCESS);
    if (tree) {
        ck_assert_uint_eq(mm_tree_total(tree), wanted);
        ck_assert(!guesses || mm_tree_worst(tree) <= guesses);
        replay_tree(&rules, solver, tree);
    }
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
    return wanted != NEVER;
}

START_TEST(positions_match_brute_force)
{
    static const char *const boards[] = {
        "",
        "--no-repeats",
        "--pegs 3 --colors 7",
        "--pegs 2 --colors 8",
        "--pegs 3 --colors 4",
        "--pegs 6 --colors 2",
        "--pegs 5 --colors 3",
        "--pegs 1 --colors 9",
        "--pegs 5 --colors 5 --no-repeats",
        "--symbols 123450 --no-leading-zero",
        "--colors 5 --distinct-secret",
        "--pegs 3 --colors 4 --blanks",
        "--pegs 3 --colors 5 --blanks --no-repeats",
        "--pegs 3 --symbols 01234 --blanks --distinct-secret --no-leading-zero",
        "--pegs 3 --symbols 1203456 --no-leading-zero --no-repeats"};
    unsigned hopeless = 0;
    for (size_t round = 0; round < 30 * COUNT(boards); round++) {
        mm_rules rules = rules_of(boards[round % COUNT(boards)]);
        rules.flags |= draw(4) ? 0 : MM_RULE_HARD;
        uint32_t guesses = draw(2) ? 0 : 2 + draw(4);
        mm_solver *open = random_position(&rules, rules.pegs * rules.colors <= 12 ? 64 : 28);
        hopeless += !check_position(rules, open, guesses);
    }
    ck_assert(hopeless > 10 && hopeless < 160);
}
END_TEST

/* The opening is where the rule breaks the most symmetry. */
START_TEST(whole_games_without_a_leading_zero_match_brute_force)
{
    static const uint32_t sizes[][2] = {{1, 2}, {1, 5}, {2, 2}, {2, 3}, {2, 6},
                                        {3, 3}, {3, 4}, {4, 3}, {6, 2}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        for (uint32_t flags = 0; flags <= (MM_RULE_NO_REPEATS | MM_RULE_HARD); flags++) {
            mm_rules rules = {.pegs = sizes[i][0],
                              .colors = sizes[i][1],
                              .flags = flags | MM_RULE_NO_LEADING_ZERO};
            if ((flags & MM_RULE_NO_REPEATS) && rules.pegs > rules.colors)
                continue;
            for (uint32_t zero = 0; zero < rules.colors; zero++) {
                memcpy(rules.symbols, "123456", rules.colors);
                rules.symbols[zero] = '0';
                check_position(rules, random_position(&rules, 64), 0);
                check_position(rules, random_position(&rules, 64), 3 + zero % 2);
            }
        }
    }
}
END_TEST

static uint64_t search_signature(const char *flags, mm_strategy strategy)
{
    mm_solver *solver = solver_of(flags, "");
    mm_tree *tree = tree_of(solver, strategy);
    const uint64_t signature = tree_hash(tree);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
    return signature;
}

/* A change that is meant only for speed keeps every guess, even among equally good ones. */
START_TEST(searched_trees_keep_their_signatures)
{
    ck_assert_uint_eq(search_signature("", MM_STRATEGY_OPTIMAL), 6946167402375355602U);
    ck_assert_uint_eq(search_signature("--pegs 5 --colors 5", MM_STRATEGY_OPTIMAL),
                      14182486159539784375U);
    ck_assert_uint_eq(search_signature("--colors 7 --hard", MM_STRATEGY_OPTIMAL),
                      17267735506696630729U);
    ck_assert_uint_eq(search_signature("--colors 7", MM_STRATEGY_LOOKAHEAD), 17339399311989702992U);
}
END_TEST

START_TEST(a_small_memo_changes_nothing)
{
    static const size_t sizes[] = {SIZE_MAX, 100000, 5000, 100, 0};
    mm_solver *solver = solver_of("", "");
    uint64_t hashes[2] = {0, 0};
    OK(mm_solver_set_width(solver, 3));
    for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
        OK(mm_solver_set_memo(solver, sizes[i / 2]));
        mm_tree *tree = tree_of(solver, i % 2 ? MM_STRATEGY_LOOKAHEAD : MM_STRATEGY_OPTIMAL);
        hashes[i % 2] = i < 2 ? tree_hash(tree) : hashes[i % 2];
        ck_assert_uint_eq(tree_hash(tree), hashes[i % 2]);
        mm_tree_destroy(tree);
    }
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(lookahead_takes_over_where_optimal_is_refused)
{
    mm_rules rules = rules_of("--preset super");
    mm_solver *solver = solver_of("--preset super", "");
    mm_tree *tree;
    mm_error error;
    IS(mm_solver_tree(solver, MM_STRATEGY_OPTIMAL, NULL, &tree, &error), MM_ERR_TOO_LARGE);
    CONTAINS(error.message, "lookahead");
    tree = tree_of(solver, MM_STRATEGY_AUTO);
    ck_assert(!mm_tree_proved(tree) && mm_tree_total(tree) < 179747);
    replay_tree(&rules, solver, tree);
    mm_tree_destroy(tree);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(a_wider_lookahead_is_never_worse)
{
    mm_solver *solver = solver_of("", "");
    uint64_t last = 5722;
    for (uint32_t width = 1; width <= 64; width *= 4) {
        OK(mm_solver_set_width(solver, width));
        mm_tree *tree = tree_of(solver, MM_STRATEGY_LOOKAHEAD);
        ck_assert(mm_tree_total(tree) <= last && mm_tree_total(tree) >= 5625 &&
                  !mm_tree_proved(tree));
        last = mm_tree_total(tree);
        mm_tree_destroy(tree);
    }
    ck_assert_uint_lt(last, 5635);
    mm_solver_destroy(solver);
}
END_TEST

START_TEST(known_least_worst_cases)
{
    static const struct {
        const char *flags;
        size_t worst;
        uint64_t total;
    } known[] = {{"", 5, 5626},
                 {"--colors 7", 6, 11228},
                 {"--colors 8", 6, 20473},
                 {"--preset bulls-and-cows", 7, 26274}};
    for (size_t i = 0; i < COUNT(known); i++) {
        mm_solver *solver = solver_of(known[i].flags, "");
        OK(mm_solver_set_threads(solver, 0));
        mm_tree *tree = tree_of(solver, MM_STRATEGY_MIN_WORST);
        ck_assert_uint_eq(mm_tree_worst(tree), known[i].worst);
        ck_assert_uint_eq(mm_tree_total(tree), known[i].total);
        ck_assert(mm_tree_proved(tree));
        mm_tree_destroy(tree);
        mm_solver_destroy(solver);
    }
}
END_TEST

static int compare_totals(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Checks the best five of a search against the totals of all guesses. */
static void check_ranking(brute *b, mm_solver *solver, mm_strategy strategy, uint32_t guesses)
{
    const uint64_t set = all_secrets(b);
    uint32_t totals[1296];
    for (size_t guess = 0; guess < b->guess_count; guess++)
        totals[guess] = total_with(b, set, guesses, guess, true);
    qsort(totals, b->guess_count, sizeof *totals, compare_totals);
    mm_ranked best[5];
    size_t stored;
    OK(mm_solver_rank(solver, strategy, best, COUNT(best), &stored, NULL));
    for (size_t i = 0; i < COUNT(best) && totals[i] < NEVER; i++)
        HOLDS(i < stored && best[i].exact &&
              (uint32_t)(best[i].cost * (double)b->secret_count + 0.5) == totals[i]);
}

START_TEST(least_worst_cases_and_rankings_are_those_of_brute_force)
{
    static const char *const boards[] = {"--pegs 3 --colors 4", "--pegs 2 --colors 7",
                                         "--pegs 3 --colors 5 --hard", "--pegs 5 --colors 2"};
    static brute b;
    for (unsigned round = 0; round < 24; round++) {
        mm_rules rules = rules_of(boards[round % COUNT(boards)]);
        mm_solver *solver = random_position(&rules, 64);
        set_up_brute(&b, &rules, solver);
        const uint64_t set = all_secrets(&b);
        uint32_t worst = 1;
        while (least_total(&b, set, worst) == NEVER)
            worst++;
        mm_tree *tree = tree_of(solver, MM_STRATEGY_MIN_WORST);
        ck_assert_uint_eq(mm_tree_worst(tree), worst);
        ck_assert_uint_eq(mm_tree_total(tree), least_total(&b, set, worst));
        replay_tree(&rules, solver, tree);
        check_ranking(&b, solver, MM_STRATEGY_MIN_WORST, worst);
        check_ranking(&b, solver, MM_STRATEGY_OPTIMAL, 64);
        mm_tree_destroy(tree);
        mm_solver_destroy(solver);
    }
}
END_TEST

SUITE(optimal, known_totals, positions_match_brute_force,
      whole_games_without_a_leading_zero_match_brute_force, searched_trees_keep_their_signatures,
      a_small_memo_changes_nothing, lookahead_takes_over_where_optimal_is_refused,
      a_wider_lookahead_is_never_worse, known_least_worst_cases,
      least_worst_cases_and_rankings_are_those_of_brute_force)

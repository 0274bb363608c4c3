/* What JavaScript cannot do by itself: know where the compiler puts a field, and be a callback. */
#include <mastermind.h>

/* wasm.js supplies the first, and calls the others. */
void report_progress(double done);
mm_status watch_solver(mm_solver *solver);
const char *constant_name(size_t index);
size_t constant_value(size_t index);

static bool report(void *user, double done)
{
    (void)user;
    report_progress(done);
    return true;
}

mm_status watch_solver(mm_solver *solver)
{
    return mm_solver_set_progress(solver, report, NULL);
}

/* clang-format off */
#define FIELD(type, field) {#type "." #field, offsetof(mm_##type, field)}
#define SIZE(type) {#type ".size", sizeof(mm_##type)}
#define VALUE(name) {"MM." #name, MM_##name}

static const struct {
    const char *name;
    size_t value;
} constants[] = {
    SIZE(rules), FIELD(rules, pegs), FIELD(rules, colors), FIELD(rules, max_guesses), FIELD(rules, flags),
    FIELD(rules, symbols),
    FIELD(terms, peg), FIELD(terms, color),
    FIELD(board_info, digits),
    SIZE(code), FIELD(code, length), FIELD(code, pegs),
    SIZE(feedback), FIELD(feedback, black), FIELD(feedback, white),
    SIZE(row), FIELD(row, guess), FIELD(row, feedback),
    SIZE(error), FIELD(error, line), FIELD(error, message),
    FIELD(hint, guess), FIELD(hint, left), FIELD(hint, exact),
    FIELD(clue, message),
    FIELD(move, row), FIELD(move, best), FIELD(move, before), FIELD(move, after), FIELD(move, expected),
    FIELD(move, best_expected), FIELD(move, exact), FIELD(move, counted),
    FIELD(summary, par), FIELD(summary, lost), FIELD(summary, luck), FIELD(summary, exact),
    FIELD(stats, played), FIELD(stats, won), FIELD(stats, streak), FIELD(stats, daily_streak),
    FIELD(stats, best_daily_streak), FIELD(stats, longest),
    FIELD(post, rules), FIELD(post, rows), FIELD(post, count), FIELD(post, skipped),
    FIELD(post, skipped_count), FIELD(post, is_inferred),
    VALUE(RULE_NO_REPEATS), VALUE(DAILY_GAME), VALUE(STRATEGY_AUTO), VALUE(LEVEL_EASY),
    VALUE(MAX_PUZZLE_ROWS), VALUE(ERR_CONTRADICTION),
    {NULL, 0}};
/* clang-format on */

/* NULL past the last. */
const char *constant_name(size_t index)
{
    return constants[index].name;
}

size_t constant_value(size_t index)
{
    return constants[index].value;
}

/* Shows rows that leave one secret, and checks the answers. */
#include "commands/puzzle.h"

#include "commands/mistyping.h"
#include "io/calendar.h"
#include "io/editor.h"
#include "io/input.h"
#include "io/signals.h"
#include "options/rule_flags.h"
#include "options/rules.h"
#include "report/reporter.h"

#include <string.h>

static exit_status make_puzzle(const options *opts, puzzle *made)
{
    mm_error error;
    mm_game *game;
    if (rules_from(opts, &made->rules))
        return BAD_USAGE;
    made->seed = opts->text[OPT_DAILY] ? today() : opts->number[OPT_SEED];
    if (!opts->text[OPT_DAILY] && !opts->text[OPT_SEED] && mm_random_seed(&made->seed))
        return fail(FAILED, mm_status_string(MM_ERR_ENTROPY),
                    "Cannot make a puzzle: the system gave no random bytes; try --seed.");
    if (mm_puzzle_make(&made->rules, made->seed, made->rows, &made->count, &error))
        return fail_with(FAILED, &error);
    if (mm_game_create_seeded(&made->rules, made->seed, &game))
        out_of_memory();
    mm_game_resign(game);
    mm_game_secret(game, &made->secret);
    mm_game_destroy(game);
    return SUCCEEDED;
}

/* The number of the first row that the answer breaks, or 0. */
static size_t first_broken_row(const puzzle *asked, const mm_code *answer, mm_feedback *instead)
{
    for (size_t i = 0; i < asked->count; i++) {
        mm_score(answer, &asked->rows[i].guess, instead);
        if (memcmp(instead, &asked->rows[i].feedback, sizeof *instead) != 0)
            return i + 1;
    }
    return 0;
}

static void judge(puzzle *asked, const mm_code *answer)
{
    mm_feedback instead = {0, 0};
    size_t broken = first_broken_row(asked, answer, &instead);
    bool right = memcmp(answer, &asked->secret, sizeof *answer) == 0;
    if (!right && !broken) {
        report->refusal(&(mm_error){MM_ERR_LEADING_ZERO,
                                    .message = "It fits the rows, but no secret starts with 0."});
        return;
    }
    asked->tries++;
    asked->state = right ? MM_WON : MM_PLAYING;
    report->answer(asked, answer, broken, &instead);
}

static const char *puzzle_command(size_t index)
{
    static const char *const words[] = {"help", "give up", "quit", NULL};
    return words[index];
}

/* False to leave. As in a game, a code comes before a command. */
static bool take_line(puzzle *asked, const line *typed)
{
    static const prompt_language language = {puzzle_command, "an answer", ""};
    mm_code answer;
    mm_error error;
    if (!mm_line_check(typed->text, typed->size, &error) &&
        !mm_code_parse(&asked->rules, typed->text, &answer, &error)) {
        remember_line(typed->text);
        judge(asked, &answer);
    } else if (line_means(typed, "give up") || line_means(typed, "resign")) {
        asked->state = MM_LOST;
    } else if (line_means(typed, "help")) {
        report->puzzle(asked);
    } else if (line_means(typed, "quit")) {
        return false;
    } else {
        explain_mistyping(&language, &asked->rules, typed, &error);
        report->refusal(&error);
    }
    return asked->state == MM_PLAYING;
}

exit_status run_puzzle(const options *opts)
{
    puzzle asked = {.state = MM_PLAYING};
    exit_status status = make_puzzle(opts, &asked);
    if (status)
        return status;
    catch_interrupt();
    report->puzzle(&asked);
    for (line typed; read_line("Answer> ", &typed);)
        if (!is_blank(&typed) && !take_line(&asked, &typed))
            break;
    char *flags = rule_flags(&asked.rules);
    report->puzzle_end(&asked, flags);
    free(flags);
    return close_input() ? SUCCEEDED : FAILED;
}

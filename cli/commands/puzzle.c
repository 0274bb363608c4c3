/* mm-cli puzzle: shows rows that leave one secret, and checks the answers. */
#include "commands/commands.h"

#define MOST_REPEATS 200 /* in a row, before a sheet is left short */
#define SHEET_WIDTH 80

typedef struct puzzle {
    const options *opts;
    mm_rules rules;
    uint64_t seed;
    uint32_t day;   /* of a daily puzzle, or 0 */
    mm_level level; /* that was asked for */
    mm_row rows[MM_MAX_PUZZLE_ROWS];
    size_t count, tries, hints;
    mm_code secret; /* to be told only once `state` is not MM_PLAYING */
    mm_state state;
    mm_reasons *reasons; /* once they are needed */
} puzzle;

static exit_status make_rows(puzzle *made)
{
    mm_error error;
    if (made->level)
        mm_puzzle_make_graded(&made->rules, made->seed, made->level, made->rows, &made->count,
                              &made->secret, &error);
    else if (mm_puzzle_make(&made->rules, made->seed, made->rows, &made->count, &error) ==
             MM_SUCCESS)
        mm_seed_secret(&made->rules, made->seed, &made->secret);
    return error.status ? fail_with(FAILED, &error) : SUCCEEDED;
}

/* False, with a report, if that fails. */
static bool find_reasons(puzzle *asked)
{
    mm_solver *solver = NULL;
    mm_error error;
    if (!asked->reasons && !open_solver(asked->opts, &asked->rules, NULL, &solver) &&
        (mm_solver_set_rows(solver, asked->rows, asked->count, &error) ||
         mm_solver_reasons(solver, &asked->reasons, &error)))
        refuse_with(&error);
    mm_solver_destroy(solver);
    return asked->reasons;
}

/* On a large board it is not worth the wait, as the search for it may stop early. */
static mm_level known_level(puzzle *asked)
{
    if (!asked->level && board_of(&asked->rules).codes <= MM_MAX_LISTED)
        find_reasons(asked);
    return asked->level ? asked->level : mm_reasons_level(asked->reasons);
}

static phrase flags_of(const puzzle *asked)
{
    phrase flags = replay_flags(&asked->rules, asked->day, asked->seed);
    if (asked->level)
        extend(&flags, " --level %s", mm_level_name(asked->level));
    return flags;
}

/* ---- A puzzle to answer ---- */

static void tell_puzzle(void *state)
{
    puzzle *asked = state;
    const mm_rules *rules = &asked->rules;
    const char *level = mm_level_name(known_level(asked));
    if (console.json) {
        json_begin_event("puzzle");
        json_rows(rules, asked->rows, asked->count);
        if (level)
            json_string("level", level);
        json_end_event();
        return;
    }
    say("Puzzle%s: just one code of %s fits these rows. %s\n",
        level ? phrase_of(" (%s)", level).text : "", code_length(rules).text,
        repeats_rule(rules).text);
    say_colors(rules);
    if (!board_of(rules).digits)
        say_scoring(rules);
    say("\n");
    say_puzzle_rows(rules, asked->rows, asked->count);
    say("\nType your answer, hint, give up or quit.\n");
}

/* `broken` is the first row that a wrong answer breaks, from 1, and `instead` what that row would
 * have got. It is 0 for the right answer. */
static void tell_answer(const puzzle *asked, const mm_code *answer, size_t broken,
                        const mm_feedback *instead)
{
    if (console.json) {
        json_begin_event("answer");
        json_code("guess", &asked->rules, answer);
        json_bool("right", !broken);
        if (broken)
            json_integer("breaks", broken);
        json_end_event();
    } else if (broken && board_of(&asked->rules).digits) {
        say("No: %s breaks row %zu, which would have said that %s.\n",
            pegs_word(&asked->rules, answer).text, broken,
            feedback_sentence(&asked->rules, instead).text);
    } else if (broken) {
        say("No: %s breaks row %zu, which would have got %s instead of %s.\n",
            pegs_word(&asked->rules, answer).text, broken, feedback_word(instead).text,
            feedback_word(&asked->rows[broken - 1].feedback).text);
    } else {
        say("Right: it is %s!\n", pegs_word(&asked->rules, answer).text);
    }
}

static void json_puzzle_end(const puzzle *asked, bool with_steps)
{
    json_begin_end(asked->state, asked->tries);
    if (asked->state != MM_PLAYING)
        json_code("secret", &asked->rules, &asked->secret);
    json_seed(asked->seed);
    if (with_steps)
        json_steps(&asked->rules, asked->reasons);
    if (asked->state == MM_LOST && asked->reasons)
        json_conclusion(asked->reasons);
    json_end_event();
}

/* A program gets one reply to "give up", so there the steps are part of the end. */
static void tell_end(puzzle *asked)
{
    const bool explains = asked->state == MM_LOST && find_reasons(asked);
    if (console.json) {
        json_puzzle_end(asked, explains);
        return;
    }
    if (asked->state == MM_LOST)
        say("You gave up. The answer is %s.\n", pegs_word(&asked->rules, &asked->secret).text);
    if (explains)
        tell_steps(&asked->rules, asked->reasons);
    say("The same puzzle: mm-cli puzzle%s\n", flags_of(asked).text);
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

static mm_status take_answer(void *state, const char *text, mm_error *error)
{
    puzzle *asked = state;
    mm_code answer;
    mm_feedback instead = {0, 0};
    if (parse_code(&asked->rules, text, &answer, error))
        return error->status;
    const size_t broken = first_broken_row(asked, &answer, &instead);
    if (!broken && mm_secret_check(&asked->rules, &answer, error))
        return error->status;
    asked->tries++;
    asked->state = broken ? MM_PLAYING : MM_WON;
    tell_answer(asked, &answer, broken, &instead);
    return MM_SUCCESS;
}

static void tell_next_step(void *state)
{
    puzzle *asked = state;
    if (!find_reasons(asked))
        return;
    if (asked->hints < mm_reasons_steps(asked->reasons))
        tell_step(&asked->rules, asked->reasons, asked->hints++);
    else
        refuse(MM_ERR_NOT_FOUND, mm_reasons_exact(asked->reasons)
                                     ? "There is no further step: these give the answer."
                                     : "There is no further step: they were stopped early.");
}

static void give_up(void *state)
{
    puzzle *asked = state;
    asked->state = MM_LOST;
}

static phrase ask_for_answer(void *state)
{
    const puzzle *asked = state;
    return phrase_of("%s", asked->state == MM_PLAYING ? "Answer> " : "");
}

static exit_status ask_puzzle(puzzle *asked)
{
    static const prompt_command commands[] = {{"hint", .run = tell_next_step},
                                              {"clue", .run = tell_next_step},
                                              {"help", .run = tell_puzzle},
                                              {"give up", .run = give_up},
                                              {.words = "quit"},
                                              {0}};
    if (make_rows(asked))
        return FAILED;
    catch_interrupt();
    tell_puzzle(asked);
    converse(&(prompt){asked, &asked->rules, ask_for_answer, take_answer, "an answer",
                       .commands = commands});
    tell_end(asked);
    mm_reasons_destroy(asked->reasons);
    return SUCCEEDED;
}

/* ---- A sheet to hand out ---- */

/* Each puzzle is a text that `solve` reads, so it has nothing but its heading and its rows. */
static void say_sheet(const puzzle *sheet, size_t count)
{
    const mm_rules *rules = &sheet->rules;
    begin_capture();
    say("Find the code of %s that fits all the rows of a puzzle. %s\n", code_length(rules).text,
        repeats_rule(rules).text);
    say("\"Misplaced\" means that a %s is in the code, but not in that place.\n",
        mm_rules_terms(rules)->color);
    say_colors(rules);
    for (const puzzle *each = sheet; each < sheet + count; each++) {
        say("\nPuzzle %zu\n", (size_t)(each - sheet) + 1);
        say_rows_in_words(rules, each->rows, each->count);
    }
    say("\n\f\nAnswers\n");
    for (const puzzle *each = sheet; each < sheet + count; each++) {
        say("\nAnswer %zu: %s\n", (size_t)(each - sheet) + 1, pegs_word(rules, &each->secret).text);
        for (size_t step = 0; step <= mm_reasons_steps(each->reasons); step++)
            say_step(each->reasons, step);
    }
    say_capture_within(SHEET_WIDTH);
    /* A command is not folded, so that it can be copied. */
    const phrase again = phrase_of("mm-cli puzzle%s --count %zu", flags_of(sheet).text, count);
    const char *lead = "The same sheet:";
    say("\n%s%s%s\n", lead, strlen(lead) + strlen(again.text) < SHEET_WIDTH ? " " : "\n",
        again.text);
}

/* Whether they have the same rows, in any order. */
static bool is_same_puzzle(const puzzle *a, const puzzle *b)
{
    if (a->count != b->count || memcmp(&a->secret, &b->secret, sizeof a->secret) != 0)
        return false;
    size_t shared = 0;
    for (size_t i = 0; i < a->count; i++)
        for (size_t j = 0; j < b->count; j++)
            shared += memcmp(&a->rows[i], &b->rows[j], sizeof *a->rows) == 0;
    return shared == a->count;
}

/* Fills the sheet from one seed after another, and passes over the puzzles that it has already. */
static exit_status fill_sheet(const puzzle *first, size_t wanted, puzzle *sheet, size_t *count)
{
    size_t repeats = 0;
    for (uint64_t seed = first->seed; *count < wanted && repeats < MOST_REPEATS; seed++) {
        puzzle *next = &sheet[*count];
        *next = *first;
        next->seed = seed;
        next->state = MM_LOST;
        if (make_rows(next))
            return FAILED;
        const puzzle *twin = sheet;
        while (!is_same_puzzle(twin, next))
            twin++;
        repeats = twin < next ? repeats + 1 : 0;
        if (twin == next && !find_reasons(next))
            return FAILED;
        *count += twin == next;
    }
    if (*count < wanted)
        warn_user("This board has too few puzzles: after %zu different one%s, %d more seeds gave "
                  "no other.",
                  *count, plural(*count, "s"), MOST_REPEATS);
    return SUCCEEDED;
}

static exit_status print_sheet(const puzzle *first, size_t wanted)
{
    puzzle *sheet = allocate(wanted * sizeof *sheet);
    size_t count = 0;
    const exit_status status = fill_sheet(first, wanted, sheet, &count);
    if (!status && !console.json)
        say_sheet(sheet, count);
    for (puzzle *each = sheet; each < sheet + count; each++) {
        if (!status && console.json) {
            tell_puzzle(each);
            tell_steps(&each->rules, each->reasons);
            json_puzzle_end(each, false);
        }
        mm_reasons_destroy(each->reasons);
    }
    free(sheet);
    return status;
}

static exit_status run_puzzle(const options *opts)
{
    puzzle chosen = {opts, .seed = opts->number[OPT_SEED],
                     .day = opts->text[OPT_DAILY] ? daily_date(opts) : 0};
    if (opts->text[OPT_LEVEL])
        chosen.level = (mm_level)(MM_LEVEL_EASY + opts->number[OPT_LEVEL]);
    if (rules_from(opts, &chosen.rules))
        return BAD_USAGE;
    if (chosen.day)
        mm_daily_seed(&chosen.rules, MM_DAILY_PUZZLE, chosen.day, &chosen.seed);
    else if (!opts->text[OPT_SEED] && mm_random_seed(&chosen.seed))
        return fail(FAILED, mm_status_string(MM_ERR_ENTROPY),
                    "Cannot make a puzzle: the system gave no random bytes; try --seed.");
    return opts->text[OPT_COUNT] ? print_sheet(&chosen, (size_t)opts->number[OPT_COUNT])
                                 : ask_puzzle(&chosen);
}

const command puzzle_command = {
    .name = "puzzle",
    .run = run_puzzle,
    .own_options = OPTION(OPT_SEED) | OPTION(OPT_DAILY) | OPTION(OPT_DATE) | OPTION(OPT_LEVEL) |
                   OPTION(OPT_COUNT),
    .idle_options = OPTION(OPT_GUESSES),
    .idle_rules = MM_RULE_HARD,
    .summary = "Work out the one code that fits some rows",
    .details = "With --digits 3 it is a lock puzzle. Type answers, hint, give up or quit.\n",
};

/* Making a solver from the command line. */
#include "advice.h"
#include "files.h"
#include "output.h"

#include <time.h>
#include <unistd.h>

#define BAR "##############################"
#define QUIET_SECONDS 0.3
#define REDRAW_SECONDS 0.1

static struct {
    double next; /* when the bar is due, or 0 before the work starts */
    bool shown;
} bar;

static bool show_progress(void *user, double done)
{
    struct timespec clock;
    (void)user;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
    if (bar.next == 0)
        bar.next = now + QUIET_SECONDS;
    if (now >= bar.next) {
        int width = sizeof BAR - 1;
        bar.next = now + REDRAW_SECONDS;
        bar.shown = is_screen(STDERR_FILENO);
        if (bar.shown)
            fprintf(stderr, "\r[%-*.*s] %3.0f%%", width, (int)(done * width), BAR, 100 * done);
    }
    return !console.interrupted;
}

void end_progress(void)
{
    if (bar.shown)
        fputs("\r\033[K", stderr);
    bar.next = 0;
    bar.shown = false;
}

int open_solver(const options *opts, const mm_rules *rules, const mm_game *game, mm_solver **solver)
{
    if (game)
        mm_solver_create_from_game(game, solver);
    else
        mm_solver_create(rules, solver);
    mm_solver_set_progress(need(*solver), show_progress, NULL);
    mm_solver_set_threads(*solver, (uint32_t)opts->number[OPT_THREADS]);
    mm_solver_set_width(*solver, (uint32_t)opts->number[OPT_WIDTH]);
    if (opts->text[OPT_MEMO])
        mm_solver_set_memo(*solver, (size_t)opts->number[OPT_MEMO] << 20);
    catch_interrupt();
    const char *kernel = getenv("MM_KERNEL");
    if (kernel && *kernel && mm_solver_set_kernel(*solver, kernel))
        return MISUSE("MM_KERNEL needs %s on this machine, not \"%s\".",
                      list_choices(mm_kernel_name).text, quote(kernel).text);
    return 0;
}

mm_status suggest(const options *opts, mm_solver *solver, mm_hint *hint, mm_error *error)
{
    mm_solver_suggest(solver, (mm_strategy)opts->number[OPT_STRATEGY], hint, error);
    end_progress();
    return error->status;
}

typedef struct given_rows {
    mm_row rows[MM_MAX_GUESSES];
    uint32_t lines[MM_MAX_GUESSES];
    size_t count;
    mm_game *game; /* instead, if the file is a saved game */
    file source;
} given_rows;

static int read_arguments(const options *opts, const mm_rules *rules, given_rows *given)
{
    mm_error error;
    if (opts->argument_count > MM_MAX_GUESSES)
        return MISUSE("The limit is %d rows.", MM_MAX_GUESSES);
    for (size_t i = 0; i < opts->argument_count; i++)
        if (mm_row_parse(rules, opts->arguments[i], &given->rows[given->count++], &error))
            return fail(BAD_USAGE, mm_status_string(error.status), "Row %zu, \"%s\": %s", i + 1,
                        quote(opts->arguments[i]).text, error.message);
    return 0;
}

static int read_rows(const options *opts, mm_rules *rules, given_rows *given)
{
    file *source = &given->source;
    mm_error error;
    if (!opts->text[OPT_FILE])
        return rules_from(opts, rules) ? BAD_USAGE : read_arguments(opts, rules, given);
    if (read_file(opts->text[OPT_FILE], true, source))
        return FAILED;
    if (mm_game_load(source->text, source->size, &given->game, &error) == MM_SUCCESS) {
        *rules = *mm_game_rules(given->game);
        return check_agreement(opts, rules);
    }
    if (error.status == MM_ERR_NOT_SAVE) {
        if (rules_from(opts, rules))
            return BAD_USAGE;
        mm_rows_parse(rules, source->text, source->size, given->rows, given->lines, MM_MAX_GUESSES,
                      &given->count, &error);
    }
    if (!error.status && given->count == 0)
        fprintf(stderr, "mm-cli: There are no rows in %s.\n", quote(source->name).text);
    return error.status ? fail_in_file(source, &error) : 0;
}

static int add_row(const mm_rules *rules, const given_rows *given, size_t index, mm_solver *solver)
{
    mm_error error;
    mm_solver_add(solver, &given->rows[index], &error);
    end_progress();
    if (error.status != MM_ERR_CONTRADICTION)
        return error.status ? fail_with(FAILED, &error) : 0;
    char place[sizeof(quoted) + 32] = "";
    if (given->source.name)
        snprintf(place, sizeof place, "%s, line %u: ", quote(given->source.name).text,
                 given->lines[index]);
    if (!console.json)
        say_rows(rules, solver, &given->rows[index]);
    refuse_contradiction(solver, &given->rows[index], place);
    return FAILED;
}

int open_solver_with_rows(const options *opts, mm_rules *rules, mm_solver **solver)
{
    given_rows *given = need(calloc(1, sizeof *given));
    *solver = NULL;
    int status = read_rows(opts, rules, given);
    if (!status)
        status = open_solver(opts, rules, given->game, solver);
    for (size_t i = 0; !status && i < given->count; i++)
        status = add_row(rules, given, i, *solver);
    mm_game_destroy(given->game);
    free(given->source.text);
    free(given);
    return status;
}

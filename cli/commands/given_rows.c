#include "commands/given_rows.h"

#include "commands/contradiction.h"
#include "options/rules.h"
#include "options/search.h"
#include "report/words.h"

#include <string.h>

bool rows_are_given(const options *opts)
{
    return opts->argument_count > 0 || opts->text[OPT_FILE];
}

static exit_status read_arguments(const options *opts, given_rows *given)
{
    mm_error error;
    if (rules_from(opts, &given->rules))
        return BAD_USAGE;
    if (opts->argument_count > MM_MAX_GUESSES)
        return MISUSE("The limit is %d rows.", MM_MAX_GUESSES);
    for (size_t i = 0; i < opts->argument_count; i++)
        if (mm_row_parse(&given->rules, opts->arguments[i], &given->rows[i], &error))
            return fail(BAD_USAGE, mm_status_string(error.status), "Row %zu, \"%s\": %s", i + 1,
                        quote(opts->arguments[i]).text, error.message);
    given->count = opts->argument_count;
    return SUCCEEDED;
}

static exit_status read_lines(const options *opts, given_rows *given)
{
    const user_file *file = &given->file;
    mm_error error;
    if (rules_from(opts, &given->rules))
        return BAD_USAGE;
    if (mm_rows_parse(&given->rules, file->text, file->size, given->rows, given->lines,
                      MM_MAX_GUESSES, &given->count, &error))
        return fail_in_file(file, &error);
    if (given->count == 0)
        warn_user("There are no rows in %s.", quote(file->name).text);
    return SUCCEEDED;
}

static exit_status read_game_or_lines(const options *opts, given_rows *given)
{
    const char *path = opts->text[OPT_FILE];
    mm_error error;
    if (read_user_file(strcmp(path, "-") == 0 ? NULL : path, &given->file))
        return FAILED;
    mm_status loaded = mm_game_load(given->file.text, given->file.size, &given->game, &error);
    if (loaded == MM_ERR_NOT_SAVE)
        return read_lines(opts, given);
    if (loaded != MM_SUCCESS)
        return fail_in_file(&given->file, &error);
    given->rules = *mm_game_rules(given->game);
    return check_agreement(opts, &given->rules);
}

exit_status read_given_rows(const options *opts, given_rows *given)
{
    *given = (given_rows){.rows = allocate(MM_MAX_GUESSES * sizeof *given->rows),
                          .lines = allocate(MM_MAX_GUESSES * sizeof *given->lines)};
    return opts->text[OPT_FILE] ? read_game_or_lines(opts, given) : read_arguments(opts, given);
}

void free_given_rows(given_rows *given)
{
    free(given->rows);
    free(given->lines);
    mm_game_destroy(given->game);
    free(given->file.text);
}

static exit_status add_row(const given_rows *given, size_t index, mm_solver *solver)
{
    mm_error error;
    if (mm_solver_add(solver, &given->rows[index], &error) == MM_SUCCESS)
        return SUCCEEDED;
    if (error.status != MM_ERR_CONTRADICTION)
        return fail_with(FAILED, &error);
    char place[sizeof(quoted) + 32] = "";
    if (given->file.name)
        snprintf(place, sizeof place, "%s, line %u: ", quote(given->file.name).text,
                 given->lines[index]);
    explain_contradiction(&given->rules, solver, &given->rows[index], given->count - index, place);
    return FAILED;
}

exit_status open_solver_with_rows(const options *opts, const given_rows *given, mm_solver **solver)
{
    exit_status status = open_solver(opts, &given->rules, given->game, solver);
    for (size_t i = 0; !status && i < given->count; i++)
        status = add_row(given, i, *solver);
    return status;
}

/* The rows that a command is given, as arguments or in --file. */
#include "options/options.h"

typedef struct given_rows {
    mm_rules rules;
    mm_row *rows;
    size_t count;
    mm_game *game;  /* if the file is a saved game */
    mm_post *post;  /* if it is not */
    user_file file; /* has no name if the rows are arguments */
} given_rows;

exit_status read_user_file(const char *path, user_file *file)
{
    /* One byte more than the library takes, so that it notices a file that is too long. */
    const size_t capacity = MM_MAX_TEXT + 1;
    *file = (user_file){.name = path ? path : "standard input", .text = allocate(capacity)};
    os_error error = read_file(path, file->text, capacity, &file->size);
    if (error.number)
        return fail(FAILED, "file", "Cannot read %s: %s.", quote(file->name).text,
                    os_error_text(error));
    return SUCCEEDED;
}

exit_status fail_in_file(const user_file *file, const mm_error *error)
{
    char place[32] = "";
    if (error->line)
        snprintf(place, sizeof place, ", line %u", error->line);
    return fail(FAILED, mm_status_string(error->status), "%s%s: %s", quote(file->name).text, place,
                error->message);
}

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
    for (size_t i = 0; i < opts->argument_count; i++) {
        if (mm_row_parse(&given->rules, opts->arguments[i], &given->rows[i], &error)) {
            add_advice(&given->rules, &(refused_text){A_ROW, .text = opts->arguments[i]}, &error);
            return fail(BAD_USAGE, mm_status_string(error.status), "Row %zu, \"%s\": %s", i + 1,
                        quote(opts->arguments[i]).text, error.message);
        }
    }
    given->count = opts->argument_count;
    return SUCCEEDED;
}

static exit_status read_lines(const options *opts, given_rows *given)
{
    const user_file *file = &given->file;
    mm_error error;
    if (rules_from(opts, &given->rules))
        return BAD_USAGE;
    if (mm_post_read(rules_are_given(opts) ? &given->rules : NULL, file->text, file->size,
                     &given->post, &error)) {
        add_advice(&given->rules, &(refused_text){A_FILE, file->text, file->size}, &error);
        return fail_in_file(file, &error);
    }
    given->rules = given->post->rules;
    given->count = given->post->count;
    memcpy(given->rows, given->post->rows, given->count * sizeof *given->rows);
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
    while (!mm_game_row(given->game, given->count, &given->rows[given->count]))
        given->count++;
    return check_agreement(opts, &given->rules);
}

static exit_status add_row(const given_rows *given, size_t index, mm_solver *solver)
{
    mm_error error;
    if (mm_solver_add(solver, &given->rows[index], &error) == MM_SUCCESS)
        return SUCCEEDED;
    if (error.status != MM_ERR_CONTRADICTION)
        return fail_with(FAILED, &error);
    char place[sizeof(phrase) + 32] = "";
    if (given->post)
        snprintf(place, sizeof place, "%s, line %u: ", quote(given->file.name).text,
                 given->post->lines[index]);
    tell_contradiction(&given->rules, given->rows, given->count, place);
    return FAILED;
}

/* A line that was passed over may state a further condition, so it is shown. */
static void say_how_it_was_read(const position *given, const user_file *file)
{
    if (given->has_found_digits)
        say("The board is taken from the rows: --digits %u.\n", given->rules.pegs);
    const char *at = file->text, *end = at + file->size;
    uint32_t number = 1;
    for (size_t i = 0; given->post && i < given->post->skipped_count; i++) {
        for (; number < given->post->skipped[i]; at++)
            number += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
        int length = 0;
        while (at + length < end && at[length] != '\n' && at[length] != '\r')
            length++;
        say("Passed over line %u: %s\n", number,
            quote(mm_skip_words(phrase_of("%.*s", length, at).text, "")).text);
    }
}

void json_how_it_was_read(const position *given)
{
    if (given->has_found_digits)
        json_integer("digits", given->rules.pegs);
    if (!given->post || given->post->skipped_count == 0)
        return;
    json_begin_array("skipped");
    for (size_t i = 0; i < given->post->skipped_count; i++)
        json_integer(NULL, given->post->skipped[i]);
    json_end_array();
}

exit_status with_given_rows(const options *opts,
                            exit_status (*work)(const options *opts, const position *given))
{
    given_rows given = {.rows = allocate(MM_MAX_GUESSES * sizeof *given.rows)};
    mm_solver *solver = NULL;
    exit_status status =
        opts->text[OPT_FILE] ? read_game_or_lines(opts, &given) : read_arguments(opts, &given);
    catch_interrupt();
    if (!status)
        status = open_solver(opts, &given.rules, given.game, &solver);
    const bool has_found_digits =
        given.post && !rules_are_given(opts) && board_of(&given.rules).digits;
    const position at = {given.rules, given.rows, given.count,
                         solver,      given.post, has_found_digits};
    if (!status && !console.json && !opts->text[OPT_TREE])
        say_how_it_was_read(&at, &given.file);
    for (size_t i = mm_solver_turns(solver); !status && i < given.count; i++)
        status = add_row(&given, i, solver);
    if (!status)
        status = work(opts, &at);
    mm_solver_destroy(solver);
    mm_game_destroy(given.game);
    free(given.file.text);
    mm_post_destroy(given.post);
    free(given.rows);
    return status;
}

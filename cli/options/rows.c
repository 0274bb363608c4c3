/* The rows that a command is given, as arguments or in --file. */
#include "options/options.h"

#define MOST_ADVISED 16384 /* bytes of a file, since advice reads it many times */

exit_status read_user_file(const char *path, user_file *file)
{
    *file = (user_file){.name = path ? path : "standard input"};
    const char *failure = read_file(path, MM_MAX_TEXT, &file->contents);
    if (failure)
        return fail(FAILED, "file", "Cannot read %s: %s.", quote(file->name).text, failure);
    return SUCCEEDED;
}

exit_status fail_in_file(const user_file *file, const mm_error *error)
{
    return fail(FAILED, mm_status_string(error->status), "%s%s: %s", quote(file->name).text,
                error->line ? phrase_of(", line %u", error->line).text : "", error->message);
}

bool rows_are_given(const options *opts)
{
    return opts->argument_count > 0 || opts->text[OPT_FILE];
}

static exit_status read_arguments(position *given)
{
    mm_error error;
    if (rules_from(given->opts, &given->rules))
        return BAD_USAGE;
    if (given->opts->argument_count > MM_MAX_GUESSES)
        return MISUSE("The limit is %d rows.", MM_MAX_GUESSES);
    for (size_t i = 0; i < given->opts->argument_count; i++) {
        if (mm_row_parse(&given->rules, given->opts->arguments[i], &given->rows[i], &error)) {
            if (i == 0 || error.status != MM_ERR_LENGTH)
                add_advice(&given->rules, given->opts->arguments[i], &error);
            return fail(BAD_USAGE, mm_status_string(error.status), "Row %zu, \"%s\": %s", i + 1,
                        quote(given->opts->arguments[i]).text, error.message);
        }
    }
    given->count = given->opts->argument_count;
    return SUCCEEDED;
}

/* Advice is for the board of the flags, and the error may be from that of the rows. After rows that
 * fit the board, a wrong length is a slip. */
static void advise_on_file(const position *given, mm_error *error)
{
    const buffer *file = &given->file.contents;
    mm_error by_flags;
    size_t above = error->offset, count = 0;
    if (file->size > MOST_ADVISED)
        return;
    while (above > 0 && !strchr("\r\n", file->text[above - 1]))
        above--;
    mm_rows_parse(&given->rules, file->text, file->size, NULL, NULL, 0, &count, &by_flags);
    if (error->status == MM_ERR_LENGTH)
        mm_rows_parse(&given->rules, file->text, above, NULL, NULL, 0, &count, NULL);
    if (count == 0 && by_flags.offset == error->offset && by_flags.status &&
        strncmp(by_flags.message, error->message, strlen(by_flags.message)) == 0)
        add_advice(&given->rules, file->text, error);
    if (!rules_are_given(given->opts) && error->status == MM_ERR_FEEDBACK)
        advise_on_digits(file, error);
}

static exit_status read_lines(position *given)
{
    const user_file *file = &given->file;
    mm_error error;
    if (rules_from(given->opts, &given->rules))
        return BAD_USAGE;
    if (mm_post_read(rules_are_given(given->opts) ? &given->rules : NULL, file->contents.text,
                     file->contents.size, &given->post, &error)) {
        advise_on_file(given, &error);
        return fail_in_file(file, &error);
    }
    if (given->post->doubtful && given->doubt == REFUSE_DOUBT)
        return fail(FAILED, mm_status_string(MM_ERR_FEEDBACK),
                    "%s, line %u: This line could be a row or state the board, which would change "
                    "the grades. Give the board, or put # before a remark.",
                    quote(file->name).text, given->post->doubtful);
    given->rules = given->post->rules;
    given->count = given->post->count;
    memcpy(given->rows, given->post->rows, given->count * sizeof *given->rows);
    if (given->count == 0)
        warn_user("There are no rows in %s.", quote(file->name).text);
    return SUCCEEDED;
}

static exit_status read_game_or_lines(position *given)
{
    const char *path = given->opts->text[OPT_FILE];
    mm_error error;
    if (read_user_file(strcmp(path, "-") == 0 ? NULL : path, &given->file))
        return FAILED;
    mm_status loaded =
        mm_game_load(given->file.contents.text, given->file.contents.size, &given->game, &error);
    if (loaded == MM_ERR_NOT_SAVE)
        return read_lines(given);
    if (loaded != MM_SUCCESS)
        return fail_in_file(&given->file, &error);
    given->rules = *mm_game_rules(given->game);
    while (!mm_game_row(given->game, given->count, &given->rows[given->count]))
        given->count++;
    return check_agreement(given->opts, &given->rules);
}

static exit_status add_row(const position *given, size_t index)
{
    mm_error error;
    if (mm_solver_add(given->solver, &given->rows[index], &error) == MM_SUCCESS)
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

/* A tree has standard output to itself. */
static void tell_aside(const position *given, phrase remark)
{
    if (given->opts->text[OPT_TREE])
        warn_user("%s", remark.text);
    else if (!console.json)
        say("%s\n", remark.text);
}

/* A line that was passed over may state a further condition, so it is shown. */
static void say_how_it_was_read(const position *given)
{
    if (given->post->is_inferred && board_of(&given->rules).digits)
        tell_aside(given,
                   phrase_of("The board is taken from the rows: --digits %u.", given->rules.pegs));
    else if (given->post->is_inferred)
        tell_aside(
            given,
            phrase_of("The board is taken from the rows: --preset classic, with 1 to 6 for %s.",
                      symbols_of(&given->rules).text));
    const char *at = given->file.contents.text;
    uint32_t number = 1;
    for (size_t i = 0; i < given->post->skipped_count; i++) {
        for (; number < given->post->skipped[i]; at++)
            number += *at == '\n' || (*at == '\r' && at[1] != '\n');
        const int length = (int)strcspn(at, "\r\n");
        const phrase words = quote(mm_skip_words(phrase_of("%.*s", length, at).text, ""));
        tell_aside(given, phrase_of("Passed over line %u: %s", number, words.text));
    }
}

void json_how_it_was_read(const position *given)
{
    if (!given->post)
        return;
    if (given->post->is_inferred && board_of(&given->rules).digits)
        json_integer("digits", given->rules.pegs);
    else if (given->post->is_inferred)
        json_string("preset", "classic");
    if (given->post->skipped_count == 0)
        return;
    json_open("skipped", '[');
    for (size_t i = 0; i < given->post->skipped_count; i++)
        json_integer(NULL, given->post->skipped[i]);
    json_close(']');
}

exit_status with_given_rows(const options *opts, doubt_use doubt,
                            exit_status (*work)(const position *given))
{
    position given = {opts, .rows = allocate(MM_MAX_GUESSES * sizeof *given.rows), .doubt = doubt};
    exit_status status = opts->text[OPT_FILE] ? read_game_or_lines(&given) : read_arguments(&given);
    catch_interrupt();
    if (!status)
        status = open_solver(opts, &given.rules, given.game, &given.solver);
    if (!status && given.post)
        say_how_it_was_read(&given);
    for (size_t i = mm_solver_turns(given.solver); !status && i < given.count; i++)
        status = add_row(&given, i);
    if (!status)
        status = work(&given);
    mm_solver_destroy(given.solver);
    mm_game_destroy(given.game);
    free(given.file.contents.text);
    mm_post_destroy(given.post);
    free(given.rows);
    return status;
}

#include "commands/play/turn.h"

#include "commands/mistyping.h"
#include "commands/play/clues.h"
#include "io/editor.h"
#include "options/search.h"

static void guess(session *s, const mm_code *code)
{
    mm_row row = {.guess = *code};
    if (mm_game_guess(s->game, &row.guess, &row.feedback))
        out_of_memory(); /* the guess was checked, so nothing else can be at fault */
    rows_changed(s);
    game_view view = view_of(s);
    report->guess(&view, &row);
}

static void undo(session *s)
{
    if (mm_game_undo(s->game)) {
        report->refusal(&(mm_error){MM_ERR_NOT_FOUND, .message = "There is no guess to undo."});
        return;
    }
    rows_changed(s);
    game_view view = view_of(s);
    report->undo(&view);
}

static void hint(session *s)
{
    mm_hint best;
    mm_error error;
    if (mm_solver_suggest(solver_of(s), strategy_from(s->opts), &best, &error)) {
        report->refusal(&error);
        return;
    }
    mm_game_note_hint(s->game);
    save_game(s);
    game_view view = view_of(s);
    report->hint(&view, &best);
}

static void left(session *s)
{
    uint64_t count;
    bool exact;
    mm_error error;
    if (mm_solver_count(solver_of(s), &count, &exact, &error))
        report->refusal(&error);
    else
        report->left(count, exact);
}

/* Each call tells something new. Having nothing to tell is an answer, not an error. */
static void clue(session *s)
{
    mm_clue fact;
    mm_error error;
    uint32_t masks[MM_MAX_PEGS];
    bool counts, exact = false;
    mm_status status = next_clue(s, &fact, &counts, &error);
    if (status != MM_SUCCESS && status != MM_ERR_NOT_FOUND) {
        report->refusal(&error);
        return;
    }
    if (counts) {
        mm_game_note_hint(s->game);
        save_game(s);
    }
    mm_solver_possible(solver_of(s), masks, &exact, NULL);
    game_view view = view_of(s);
    if (status == MM_SUCCESS)
        report->clue(&view, &fact, fact.message, exact);
    else
        report->clue(&view, NULL, error.message, exact);
}

static void give_up(session *s)
{
    mm_game_resign(s->game);
    save_game(s);
}

static void quit(session *s)
{
    s->leaving = true;
}

static void help(session *s);

/* The help lists these in two columns, and so they stand here: left, right, left, right. */
static const struct game_command {
    const char *words;
    void (*run)(session *s);
    const char *summary; /* NULL keeps it out of the help */
} game_commands[] = {
    {"hint", hint, "the best next guess"},
    {"undo", undo, "take back a guess"},
    {"clue", clue, "one thing the rows prove"},
    {"give up", give_up, "see the secret"},
    {"left", left, "how many secrets still fit"},
    {"quit", quit, "leave"},
    {"help", help, NULL},
};
#define GAME_COMMAND_COUNT (sizeof game_commands / sizeof *game_commands)

static const char *command_words(size_t index)
{
    return index < GAME_COMMAND_COUNT ? game_commands[index].words : NULL;
}

static const prompt_language language = {
    .command = command_words, .move = "a guess", .letters = ""};

static void list_commands(void)
{
    bool in_left_column = true;
    for (size_t i = 0; i < GAME_COMMAND_COUNT; i++) {
        const struct game_command *each = &game_commands[i];
        if (!each->summary)
            continue;
        if (in_left_column)
            say("  %-8s %-28s", each->words, each->summary);
        else
            say(" %-8s %s\n", each->words, each->summary);
        in_left_column = !in_left_column;
    }
    if (!in_left_column)
        say("\n");
}

static void help(session *s)
{
    capture said;
    begin_capture(&said);
    list_commands();
    char *commands = end_capture(&said);
    game_view view = view_of(s);
    report->game_help(&view, commands);
    free(commands);
}

static mm_status read_guess(const session *s, const line *typed, mm_code *code, mm_error *error)
{
    if (mm_line_check(typed->text, typed->size, error) ||
        mm_code_parse(&s->rules, typed->text, code, error))
        return error->status;
    return mm_game_check(s->game, code, error);
}

void take_turn(session *s, const line *typed)
{
    /* A guess comes first, because a board's own symbols may spell a command. */
    mm_code code;
    mm_error error;
    if (read_guess(s, typed, &code, &error) == MM_SUCCESS) {
        remember_line(typed->text);
        guess(s, &code);
        return;
    }
    for (size_t i = 0; i < GAME_COMMAND_COUNT; i++) {
        if (line_means(typed, game_commands[i].words)) {
            game_commands[i].run(s);
            return;
        }
    }
    if (error.status != MM_ERR_TEXT) /* a mistyped guess is worth bringing back to correct */
        remember_line(typed->text);
    explain_mistyping(&language, &s->rules, typed, &error);
    report->refusal(&error);
}

#include "commands/play/turn.h"

#include "commands/history/stats.h"
#include "commands/mistyping.h"
#include "commands/play/clues.h"
#include "commands/review.h"
#include "io/editor.h"
#include "io/files.h"
#include "io/terminal.h"
#include "options/search.h"

#include <ctype.h>
#include <string.h>

static void point_out_repeat(const session *s, const mm_code *code)
{
    mm_row row;
    for (size_t i = 0; i + 1 < mm_game_turns(s->game); i++) {
        mm_game_row(s->game, i, &row);
        if (memcmp(row.guess.pegs, code->pegs, code->length) == 0) {
            say("That repeats guess %zu.\n", i + 1);
            return;
        }
    }
}

static void guess(session *s, const mm_code *code)
{
    mm_row row = {.guess = *code};
    if (mm_game_guess(s->game, &row.guess, &row.feedback))
        out_of_memory(); /* the guess was checked, so nothing else can be at fault */
    rows_changed(s);
    game_view view = view_of(s);
    report->guess(&view, &row);
    if (console.interactive)
        point_out_repeat(s, code);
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

static void new_game(session *s)
{
    s->wants_new = true;
}

static void board(session *s)
{
    game_view view = view_of(s);
    report->whole_board(&view);
}

static void rules(session *s)
{
    game_view view = view_of(s);
    report->rules(&view);
}

static void stats(session *s)
{
    show_stats(s->opts, &s->rules);
}

/* It tells what the rows leave and what was better, and so it counts as a hint. */
static void review(session *s)
{
    if (mm_game_turns(s->game) == 0) {
        report->refusal(&(mm_error){MM_ERR_NOT_FOUND, .message = "There is no guess to review."});
    } else if (review_rows(&s->rules, solver_of(s)) == SUCCEEDED) {
        mm_game_note_hint(s->game);
        save_game(s);
    }
}

static void save_without_file(session *s)
{
    (void)s;
    report->refusal(&(mm_error){MM_ERR_NOT_FOUND, .message = "save needs a file: save game.mm"});
}

static void refuse_copy(const char *reason)
{
    mm_error error = {.status = MM_ERR_ARGUMENT};
    snprintf(error.message, sizeof error.message, "Cannot save to that file: %s.", reason);
    report->refusal(&error);
}

/* The only file that it replaces is a copy of this very game. */
static void save_copy(session *s, const char *path)
{
    char *text = saved_text(s);
    bool ours = file_holds(path, text) || (s->last_copy && file_holds(path, s->last_copy));
    bool taken = !ours && path_exists(path);
    os_error error = taken ? (os_error){0} : replace_file(path, text, strlen(text));
    if (taken || error.number) {
        refuse_copy(taken ? "it exists, and will not be overwritten" : os_error_text(error));
        free(text);
        return;
    }
    free(s->last_copy);
    s->last_copy = text;
    report->copy_saved(path);
}

/* Obeys the line if it is "save FILE". */
static bool obey_save(session *s, const line *typed)
{
    if (mm_line_check(typed->text, typed->size, NULL))
        return false;
    const char *file = skip_words(typed->text, "save");
    if (!file || !*file || isalpha((unsigned char)file[-1])) /* "saved" is another word */
        return false;
    line path = {.size = strlen(file)};
    while (strchr(" \t\r", file[path.size - 1]))
        path.size--;
    memcpy(path.text, file, path.size);
    save_copy(s, path.text);
    return true;
}

static void help(session *s);

/* The help lists these in two columns, and so they stand here: left, right, left, right. */
static const struct game_command {
    const char *words;
    void (*run)(session *s);
    const char *summary;         /* NULL keeps it out of the help */
    bool only_listed_for_people; /* scripts keep the help that they know */
    bool after_game;             /* it works once the game is over too */
} game_commands[] = {
    {"hint", hint, "the best next guess", false, false},
    {"undo", undo, "take back a guess", false, false},
    {"clue", clue, "one thing the rows prove", false, false},
    {"give up", give_up, "see the secret", false, false},
    {"left", left, "how many secrets still fit", false, false},
    {"quit", quit, "leave", false, false},
    {"help", help, NULL, false, false},
    {"board", board, "every row so far", true, true},
    {"rules", rules, "how the game is played", true, true},
    {"review", review, "grade your moves (a hint)", true, false},
    {"stats", stats, "your wins and streaks", true, true},
    {"save", save_without_file, "write the game to a FILE", true, true},
    {"new", new_game, "start another game", true, true},
    {"resign", give_up, NULL, true, false},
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
    const bool narrow = console.interactive && terminal_columns() < 76;
    bool in_left_column = true;
    for (size_t i = 0; i < GAME_COMMAND_COUNT; i++) {
        const struct game_command *each = &game_commands[i];
        if (!each->summary || (each->only_listed_for_people && !console.interactive))
            continue;
        if (narrow)
            say("%-8s %s\n", each->words, each->summary);
        else if (in_left_column)
            say("  %-8s %-28s", each->words, each->summary);
        else
            say(" %-8s %s\n", each->words, each->summary);
        in_left_column = narrow || !in_left_column;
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
    mm_status status = mm_line_check(typed->text, typed->size, error);
    if (!status)
        status = mm_code_parse(&s->rules, typed->text, code, error);
    return status ? status : mm_game_check(s->game, code, error);
}

static bool obey(session *s, const line *typed, bool after_game)
{
    for (size_t i = 0; i < GAME_COMMAND_COUNT; i++) {
        const struct game_command *each = &game_commands[i];
        if (line_means(typed, each->words) && (each->after_game || !after_game)) {
            each->run(s);
            return true;
        }
    }
    return obey_save(s, typed);
}

bool obey_after_game(session *s, const line *typed)
{
    return obey(s, typed, true);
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
    if (obey(s, typed, false))
        return;
    if (error.status != MM_ERR_TEXT) /* a mistyped guess is worth bringing back to correct */
        remember_line(typed->text);
    explain_mistyping(&language, &s->rules, typed, &error);
    report->refusal(&error);
}

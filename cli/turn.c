/* What each line does in a game. */
#include "advice.h"
#include "files.h"
#include "play.h"

#include <string.h>

void save_game(session *s)
{
    int cause = s->path ? write_game(s->path, s->game) : 0;
    s->saved = !cause;
    if (cause && output_works())
        fprintf(console.complaints, "Cannot save to %s: %s. The game goes on unsaved.\n",
                quote(s->path).text, strerror(cause));
}

mm_solver *solver_of(session *s)
{
    if (!s->solver)
        open_solver(s->opts, &s->rules, s->game, &s->solver);
    return s->solver;
}

static void rows_changed(session *s)
{
    mm_solver_destroy(s->solver);
    s->solver = NULL;
    save_game(s);
}

static void guess(session *s, mm_row row)
{
    if (mm_game_guess(s->game, &row.guess, &row.feedback))
        need(NULL); /* the guess was checked, so only memory can be at fault */
    rows_changed(s);
    if (!console.json) {
        show_board(s);
        return;
    }
    json_begin_guess(&s->rules, mm_game_turns(s->game), &row, mm_game_state(s->game));
    end_move_reply(s);
}

static void undo(session *s, mm_error *error)
{
    if (mm_game_undo(s->game)) {
        *error = (mm_error){MM_ERR_NOT_FOUND, .message = "There is no guess to undo."};
        return;
    }
    rows_changed(s);
    if (console.json) {
        json_begin("undo");
        say(",\"turns\":%zu", mm_game_turns(s->game));
        end_move_reply(s);
    } else {
        say("Guess %zu is taken back.\n", mm_game_turns(s->game) + 1);
        show_board(s);
    }
}

static void hint(session *s, mm_error *error)
{
    mm_hint advice;
    if (suggest(s->opts, solver_of(s), &advice, error))
        return;
    mm_game_note_hint(s->game);
    save_game(s);
    say_hint(&s->rules, s->solver, &advice, false);
    if (console.json)
        end_move_reply(s);
}

static void left(session *s, mm_error *error)
{
    uint64_t count;
    bool exact;
    mm_solver_count(solver_of(s), &count, &exact, error);
    end_progress();
    if (error->status)
        return;
    if (console.json)
        json_begin("left");
    say_left(count, exact);
    if (console.json)
        json_end();
}

/* Each call tells something new. Having nothing to tell is an answer, not an error. */
static void clue(session *s, mm_error *error)
{
    static const char *const kinds[] = {"out", "in", "settled", "not-at"};
    mm_clue fact;
    size_t index = 0;
    while (!mm_solver_clue(solver_of(s), index++, &fact, error) &&
           s->told[fact.kind][fact.peg][fact.color]) {
    }
    end_progress();
    bool found = !error->status;
    if (!found && error->status != MM_ERR_NOT_FOUND)
        return;
    error->status = MM_SUCCESS;
    if (found) {
        s->told[fact.kind][fact.peg][fact.color] = true;
        mm_game_note_hint(s->game);
        save_game(s);
    }
    if (!console.json) {
        say("%s\n", found ? fact.message : error->message);
        return;
    }
    json_begin("clue");
    json_text("kind", found ? kinds[fact.kind] : "none");
    if (found)
        say(",\"color\":\"%c\"", mm_color_symbol(&s->rules, fact.color));
    if (found && (fact.kind == MM_CLUE_SETTLED || fact.kind == MM_CLUE_NOT_AT))
        say(",\"peg\":%u", fact.peg + 1);
    json_text("message", found ? fact.message : error->message);
    end_move_reply(s);
}

static void give_up(session *s, mm_error *error)
{
    (void)error;
    mm_game_resign(s->game);
    save_game(s);
}

/* If the line is a command, runs it in place of the error that it got as a guess. */
static bool obey(session *s, const line *typed, mm_error *error)
{
    static const struct {
        const char *words;
        void (*run)(session *, mm_error *);
    } commands[] = {
        {"hint", hint}, {"clue", clue}, {"left", left}, {"undo", undo}, {"give up", give_up}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (line_is(typed, commands[i].words)) {
            error->status = MM_SUCCESS;
            commands[i].run(s, error);
            return true;
        }
    }
    return false;
}

bool take_turn(session *s, const line *typed)
{
    mm_row row;
    mm_error error;
    if (!mm_line_check(typed->text, typed->size, &error) &&
        !mm_code_parse(&s->rules, typed->text, &row.guess, &error) &&
        !mm_game_check(s->game, &row.guess, &error)) {
        remember_line(typed->text);
        guess(s, row);
    } else if (is_quit(typed)) {
        return false;
    } else if (is_help(typed)) {
        show_help(s);
    } else {
        if (!obey(s, typed, &error) && error.status != MM_ERR_TEXT)
            remember_line(typed->text);
        if (error.status)
            refuse(&error);
    }
    return true;
}

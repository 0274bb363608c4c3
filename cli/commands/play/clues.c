/* A saved game says how often help was used, but not which clues were told. They are told in order,
 * though, so after n helps each that counted was among the first n at some turn. In a resumed game
 * those are free, like the obvious ones, and come after all that count. */
#include "commands/play/clues.h"

#include "options/search.h"

static clue_state *state_of(session *s, const mm_clue *clue)
{
    return &s->clues[clue->kind][clue->peg][clue->color];
}

/* Marks the first clues at the solver's position, and says whether it has only one secret left. */
static bool mark_first_clues(session *s, mm_solver *past)
{
    mm_clue clue;
    size_t settled = 0;
    for (size_t i = 0; mm_solver_clue(past, i, &clue, NULL) == MM_SUCCESS; i++) {
        if (i < s->earlier_hints)
            *state_of(s, &clue) = PERHAPS_TOLD;
        settled += clue.kind == MM_CLUE_SETTLED;
    }
    return settled == s->rules.pegs;
}

static void recall_clues(session *s)
{
    mm_solver *past;
    mm_row row;
    open_solver(s->opts, &s->rules, NULL, &past);
    for (size_t turn = 0; turn < s->earlier_turns; turn++)
        if (mm_game_row(s->game, turn, &row) || mm_solver_add(past, &row, NULL) ||
            mark_first_clues(s, past))
            break;
    mm_solver_destroy(past);
    s->earlier_hints = 0;
}

static mm_status take_clue(session *s, bool only_news, mm_clue *clue, mm_error *error)
{
    for (size_t i = 0; mm_solver_clue(solver_of(s), i, clue, error) == MM_SUCCESS; i++) {
        const clue_state state = *state_of(s, clue);
        if (only_news ? state == UNTOLD && !mm_clue_obvious(clue) : state != TOLD) {
            *state_of(s, clue) = TOLD;
            return MM_SUCCESS;
        }
    }
    return error->status;
}

mm_status next_clue(session *s, mm_clue *clue, bool *counts, mm_error *error)
{
    if (s->earlier_hints)
        recall_clues(s);
    mm_status status = take_clue(s, true, clue, error);
    *counts = status == MM_SUCCESS;
    return status == MM_ERR_NOT_FOUND ? take_clue(s, false, clue, error) : status;
}

/* A solver's rows. One is refused unless some secret still fits, and a *witness*, one such secret,
 * settles that at once for every row that it fits too. */
#include "solver/solver.h"

static mm_status check_row_alone(const mm_rules *rules, const mm_row *row, mm_error *error)
{
    mm_status status = mm_check_code(rules, &row->guess, error);
    if (status)
        return status;
    return mm_check_feedback(rules, row->feedback.black, row->feedback.white, error);
}

mm_status mm_check_row(const mm_solver *solver, const mm_row *row, mm_error *error)
{
    if (!solver || !row)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (solver->turns == MM_MAX_GUESSES)
        return MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d rows.", MM_MAX_GUESSES);
    return check_row_alone(&solver->rules, row, error);
}

static bool make_room_for_rows(mm_solver *solver, size_t count)
{
    if (count <= solver->capacity)
        return true;
    mm_row *rows = mm_realloc(solver->rows, (2 * count + 14) * sizeof *rows);
    if (!rows)
        return false;
    solver->rows = rows;
    solver->capacity = 2 * count + 14;
    return true;
}

static mm_row clean_row(const mm_row *row)
{
    return (mm_row){mm_code_clean(&row->guess), row->feedback};
}

mm_status mm_append_row(mm_solver *solver, const mm_row *row)
{
    if (!make_room_for_rows(solver, solver->turns + 1))
        return MM_ERR_MEMORY;
    solver->rows[solver->turns++] = clean_row(row);
    mm_note_changed_row(solver, solver->turns - 1);
    return MM_SUCCESS;
}

/* For rows that are about to be the solver's. A failure leaves the old witness. */
static mm_status find_witness(mm_solver *solver, const mm_row *rows, size_t count)
{
    const mm_demands demands = {.rules = &solver->rules, .rows = rows, .count = count};
    mm_packed found;
    mm_status status = mm_fit_any(&demands, &solver->settings, MM_HUNT, &found);
    if (status && status != MM_ERR_TOO_LARGE)
        return status;
    solver->witness = status ? (mm_code){0} : mm_unpack(found, solver->rules.pegs);
    return MM_SUCCESS;
}

/* How many of the first rows it takes to leave no secret, where all do. 0 if that stays open. */
static size_t rows_to_conflict(const mm_rules *rules, const mm_row *rows, size_t count)
{
    for (size_t fitting = 0; fitting + 1 < count;) {
        const mm_demands demands = {.rules = rules, .rows = rows, .count = (fitting + count) / 2};
        mm_packed found;
        const mm_status status = mm_fit_any(&demands, &(mm_settings){0}, MM_LOOK, &found);
        if (status && status != MM_ERR_CONTRADICTION)
            return 0;
        if (status)
            count = demands.count;
        else
            fitting = demands.count;
    }
    return count;
}

/* Reports on a row for place `index`. A contradiction gets the first of the other rows with which
 * no secret is left. */
static mm_status report_on_row(const mm_solver *solver, size_t index, const mm_row *row,
                               mm_status status, mm_error *error)
{
    const bool wanted = mm_report(error, status) == MM_ERR_CONTRADICTION && error;
    mm_row *trial = wanted ? mm_malloc((solver->turns + 1) * sizeof *trial) : NULL;
    if (!trial)
        return status;
    trial[0] = *row;
    for (size_t i = 0; i < solver->turns; i++)
        trial[i + 1] = i == index ? *row : solver->rows[i];
    const size_t needed = rows_to_conflict(&solver->rules, trial, solver->turns + 1);
    mm_free(trial);
    return needed > 1 ? mm_blame_row(error, needed - 2, status) : status;
}

/* For the solver's rows and one more, which it has room for. */
static mm_status find_next_witness(mm_solver *solver, const mm_row *row)
{
    solver->rows[solver->turns] = *row;
    if (!solver->candidates.space)
        return find_witness(solver, solver->rows, solver->turns + 1);
    const mm_status status = mm_update_candidates(solver);
    const mm_packed guess = mm_pack(&row->guess);
    const unsigned reply = mm_reply_of(row->feedback), pegs = solver->rules.pegs;
    for (uint32_t i = 0; !status && i < solver->candidates.pool.count; i++) {
        if (mm_reply(guess, mm_candidate(solver, i), pegs) == reply) {
            solver->witness = mm_unpack(mm_candidate(solver, i), pegs);
            return MM_SUCCESS;
        }
    }
    return status ? status : MM_ERR_CONTRADICTION;
}

mm_status mm_solver_add(mm_solver *solver, const mm_row *row, mm_error *error)
{
    mm_status status = mm_check_row(solver, row, error);
    if (status)
        return status;
    if (!make_room_for_rows(solver, solver->turns + 1))
        return mm_report(error, MM_ERR_MEMORY);
    if (!mm_row_fits(row, &solver->witness))
        status = find_next_witness(solver, row);
    if (status)
        return report_on_row(solver, solver->turns, row, status, error);
    return mm_report(error, mm_append_row(solver, row));
}

mm_status mm_solver_replace(mm_solver *solver, size_t index, const mm_row *row, mm_error *error)
{
    if (!solver || !row)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (index >= solver->turns)
        return mm_report(error, MM_ERR_NOT_FOUND);
    mm_status status = check_row_alone(&solver->rules, row, error);
    if (status)
        return status;
    const mm_row old = solver->rows[index];
    solver->rows[index] = clean_row(row);
    if (!mm_row_fits(row, &solver->witness))
        status = find_witness(solver, solver->rows, solver->turns);
    if (status)
        solver->rows[index] = old;
    else
        mm_note_changed_row(solver, index);
    return report_on_row(solver, index, row, status, error);
}

/* How many of the first rows the solver has already. */
static size_t count_common_rows(const mm_solver *solver, const mm_row *rows, size_t count)
{
    const size_t most = solver->turns < count ? solver->turns : count;
    if (most == 0 || memcmp(solver->rows, rows, most * sizeof *rows) == 0)
        return most;
    for (size_t common = 0; common < most; common++) {
        const mm_row clean = clean_row(&rows[common]);
        if (memcmp(&solver->rows[common], &clean, sizeof clean) != 0)
            return common;
    }
    return most;
}

/* The solver has room for the rows, and some secret fits them. */
static void adopt_rows(mm_solver *solver, const mm_row *rows, size_t count, size_t common)
{
    if (common < solver->turns || common < count)
        mm_note_changed_row(solver, common);
    for (solver->turns = common; solver->turns < count; solver->turns++) {
        solver->rows[solver->turns] = clean_row(&rows[solver->turns]);
        if (!mm_row_fits(&rows[solver->turns], &solver->witness))
            solver->witness.length = 0;
    }
}

mm_status mm_solver_set_rows(mm_solver *solver, const mm_row *rows, size_t count, mm_error *error)
{
    if (!solver || (!rows && count))
        return mm_report(error, MM_ERR_ARGUMENT);
    if (count > MM_MAX_GUESSES)
        return MM_FAIL(error, MM_ERR_TOO_LONG, "The limit is %d rows.", MM_MAX_GUESSES);
    for (size_t i = 0; i < count; i++) {
        const mm_status status = check_row_alone(&solver->rules, &rows[i], error);
        if (status)
            return mm_blame_row(error, i, status);
    }
    if (!make_room_for_rows(solver, count))
        return mm_report(error, MM_ERR_MEMORY);
    const size_t common = count_common_rows(solver, rows, count);
    size_t witnessed = common;
    while (witnessed < count && mm_row_fits(&rows[witnessed], &solver->witness))
        witnessed++;
    const mm_status status =
        mm_report(error, witnessed < count ? find_witness(solver, rows, count) : MM_SUCCESS);
    if (status == MM_ERR_CONTRADICTION && error)
        error->line = (uint32_t)rows_to_conflict(&solver->rules, rows, count);
    if (status)
        return status;
    adopt_rows(solver, rows, count, common);
    solver->taken_back = 0;
    return MM_SUCCESS;
}

mm_status mm_solver_remove(mm_solver *solver, size_t index)
{
    if (!solver)
        return MM_ERR_ARGUMENT;
    if (index >= solver->turns)
        return MM_ERR_NOT_FOUND;
    mm_row *row = &solver->rows[index];
    memmove(row, row + 1, (--solver->turns - index) * sizeof *row);
    mm_note_changed_row(solver, index);
    return MM_SUCCESS;
}

size_t mm_solver_turns(const mm_solver *solver)
{
    return solver ? solver->turns : 0;
}

mm_status mm_solver_row(const mm_solver *solver, size_t index, mm_row *row)
{
    if (!solver || !row)
        return MM_ERR_ARGUMENT;
    if (index >= solver->turns)
        return MM_ERR_NOT_FOUND;
    *row = solver->rows[index];
    return MM_SUCCESS;
}

size_t mm_first_misfit(const mm_solver *solver, const mm_code *code)
{
    size_t index = 0;
    while (index < solver->turns && mm_row_fits(&solver->rows[index], code))
        index++;
    return index;
}

bool mm_could_be_secret(const mm_solver *solver, const mm_code *guess)
{
    return !mm_check_secret(&solver->rules, guess, NULL) &&
           mm_first_misfit(solver, guess) == solver->turns;
}

/* ---- The rows of a game ---- */

/* A game's rows fit its secret, so they need no search. */
mm_status mm_solver_set_game(mm_solver *solver, const mm_game *game, mm_error *error)
{
    if (!solver || !game)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (!mm_rules_equal(&solver->rules, &game->rules))
        return MM_FAIL(error, MM_ERR_RULES, "The game has other rules than the solver.");
    if (!make_room_for_rows(solver, game->turns))
        return mm_report(error, MM_ERR_MEMORY);
    adopt_rows(solver, game->rows, game->turns, count_common_rows(solver, game->rows, game->turns));
    solver->taken_back = game->undos;
    return mm_succeed(error);
}

mm_status mm_solver_create_from_game(const mm_game *game, mm_solver **solver)
{
    if (!solver)
        return MM_ERR_ARGUMENT;
    *solver = NULL;
    mm_status status = game ? mm_solver_create(&game->rules, solver) : MM_ERR_ARGUMENT;
    if (!status)
        status = mm_solver_set_game(*solver, game, NULL);
    if (status) {
        mm_solver_destroy(*solver);
        *solver = NULL;
    }
    return status;
}

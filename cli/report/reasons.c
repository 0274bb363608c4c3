/* Clues, and the steps of a solution. */
#include "report/report.h"

static void json_fact(const mm_rules *rules, const mm_clue *fact)
{
    static const char *const kinds[] = {[MM_CLUE_OUT] = "out",
                                        [MM_CLUE_IN] = "in",
                                        [MM_CLUE_SETTLED] = "settled",
                                        [MM_CLUE_NOT_AT] = "not-at",
                                        [MM_CLUE_AT_MOST] = "at-most"};
    json_string("kind", kinds[fact->kind]);
    json_string("color", (char[]){mm_color_symbol(rules, fact->color), '\0'});
    if (fact->kind == MM_CLUE_SETTLED || fact->kind == MM_CLUE_NOT_AT)
        json_integer("peg", fact->peg + 1);
    if (fact->kind == MM_CLUE_AT_MOST || mm_clue_count(fact) > 1)
        json_integer("count", mm_clue_count(fact));
}

/* ---- Clues ---- */

static void json_clue(const mm_rules *rules, mm_solver *solver, const given_clue *given)
{
    uint32_t masks[MM_MAX_PEGS];
    bool exact = false;
    const bool has_fact = !given->error.status;
    mm_solver_possible(solver, masks, &exact, NULL);
    if (has_fact)
        json_fact(rules, &given->fact);
    else
        json_string("kind", "none");
    json_string("message", has_fact ? given->fact.message : given->error.message);
    json_bool("exact", exact && (!has_fact || given->exact));
    if (has_fact) {
        json_open("rows", '[');
        for (size_t i = 0; i < given->count; i++)
            json_integer(NULL, given->rows[i] + 1);
        json_close(']');
    }
}

/* Having nothing to tell is an answer, not an error. */
void tell_clue(const mm_rules *rules, mm_solver *solver, given_clue *given, const game_view *view)
{
    if (!given->error.status)
        mm_solver_clue_rows(solver, &given->fact, given->rows, COUNT(given->rows), &given->count,
                            &given->exact, &given->error);
    if (given->error.status && given->error.status != MM_ERR_NOT_FOUND) {
        refuse_with(&given->error);
    } else if (console.json) {
        json_begin_event("clue");
        json_clue(rules, solver, given);
        if (view)
            json_saved(view);
        json_end_event();
    } else if (given->error.status) {
        say("%s\n", given->error.message);
    } else {
        SAY_RENDERED(mm_clue_render, &given->fact, given->rows, given->count, given->exact);
        say("\n");
    }
}

/* ---- Steps ---- */

static void json_fact_object(const char *key, const mm_rules *rules, const mm_clue *fact)
{
    json_open(key, '{');
    json_fact(rules, fact);
    json_close('}');
}

static void json_facts(const char *key, const mm_rules *rules, const mm_clue *facts, size_t count)
{
    json_open(key, '[');
    for (size_t i = 0; i < count; i++)
        json_fact_object(NULL, rules, &facts[i]);
    json_close(']');
}

static void json_parts(const mm_rules *rules, const mm_deduction *part)
{
    json_open("parts", '[');
    for (; part; part = part->next) {
        json_open(NULL, '{');
        if (part->row != MM_NO_ROW)
            json_integer("row", part->row + 1);
        if (part->supposed)
            json_fact_object("suppose", rules, part->supposed);
        else
            json_facts("uses", rules, part->uses, part->use_count);
        json_facts("facts", rules, part->facts, part->fact_count);
        if (part->supposed)
            json_parts(rules, part->parts);
        json_close('}');
    }
    json_close(']');
}

static void json_reason(const char *key, const mm_reasons *reasons, size_t step)
{
    RENDERED(message, mm_reasons_render, reasons, step);
    json_string(key, message);
    free(message);
}

static void json_step(const mm_rules *rules, const mm_reasons *reasons, size_t step)
{
    size_t row;
    mm_clue fact;
    json_open("rows", '[');
    for (size_t i = 0; mm_reasons_row(reasons, step, i, &row) == MM_SUCCESS; i++)
        json_integer(NULL, row + 1);
    json_close(']');
    json_open("facts", '[');
    for (size_t i = 0; mm_reasons_fact(reasons, step, i, &fact) == MM_SUCCESS; i++)
        json_fact_object(NULL, rules, &fact);
    json_close(']');
    json_reason("message", reasons, step);
    json_parts(rules, mm_reasons_parts(reasons, step));
}

void json_steps(const mm_rules *rules, const mm_reasons *reasons)
{
    json_open("steps", '[');
    for (size_t step = 0; step < mm_reasons_steps(reasons); step++) {
        json_open(NULL, '{');
        json_step(rules, reasons, step);
        json_close('}');
    }
    json_close(']');
}

void json_conclusion(const mm_reasons *reasons)
{
    json_reason("conclusion", reasons, mm_reasons_steps(reasons));
    json_bool("steps_exact", mm_reasons_exact(reasons));
}

void say_step(const mm_reasons *reasons, size_t step)
{
    if (step < mm_reasons_steps(reasons))
        say("%zu. ", step + 1);
    SAY_RENDERED(mm_reasons_render, reasons, step);
    say("\n");
}

void tell_step(const mm_rules *rules, const mm_reasons *reasons, size_t step)
{
    if (console.json) {
        json_begin_event("step");
        json_step(rules, reasons, step);
        json_end_event();
        return;
    }
    begin_capture();
    say_step(reasons, step);
    say_capture_folded();
}

void tell_steps(const mm_rules *rules, const mm_reasons *reasons)
{
    for (size_t step = 0; step < mm_reasons_steps(reasons) + !console.json; step++)
        tell_step(rules, reasons, step);
}

void say_rows_in_words(const mm_rules *rules, const mm_row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        say("  %zu. %s: %s\n", i + 1, pegs_word(rules, &rows[i].guess).text,
            feedback_sentence(rules, &rows[i].feedback).text);
}

void say_puzzle_rows(const mm_rules *rules, const mm_row *rows, size_t count)
{
    if (board_of(rules).digits)
        say_rows_in_words(rules, rows, count);
    else
        SAY_RENDERED(mm_rows_render, rules, rows, count, console.paint);
}

#include "advice.h"
#include "cli.h"

static void json_move(const mm_rules *rules, size_t turn, const mm_move *move)
{
    json_begin("move");
    say(",\"turn\":%zu,", turn);
    json_row(rules, &move->row);
    say(",\"before\":%" PRIu64 ",\"after\":%" PRIu64 ",\"total\":%" PRIu64, move->before,
        move->after, move->total);
    json_text("best_guess", code_word(rules, &move->best).text);
    say(",\"best_total\":%" PRIu64, move->best_total);
    json_bool("exact", move->exact);
    json_bool("counted", move->counted);
    say(",\"expected\":%.6f,\"best_expected\":%.6f,\"luck\":%.6f", move->expected,
        move->best_expected, move->luck);
    json_bool("possible", move->possible);
    if (!move->possible)
        say(",\"ruled_out_by\":%u", move->ruled_out_by + 1);
    json_end();
}

static void json_review(const mm_rules *rules, const mm_review *review)
{
    mm_move move;
    mm_summary sum;
    for (size_t i = 0; mm_review_move(review, i, &move) == MM_SUCCESS; i++)
        json_move(rules, i + 1, &move);
    mm_review_summary(review, &sum);
    json_begin("summary");
    say(",\"turns\":%u,\"par\":%.6f,\"lost\":%.6f,\"luck\":%.6f,\"remaining\":%.6f", sum.turns,
        sum.par, sum.lost, sum.luck, sum.remaining);
    json_bool("exact", sum.exact);
    json_end();
}

int print_review(const mm_rules *rules, mm_solver *solver)
{
    mm_review *review;
    mm_error error;
    mm_solver_review(solver, &review, &error);
    end_progress();
    if (!review)
        return fail_with(FAILED, &error);
    if (console.json)
        json_review(rules, review);
    else
        SAY_RENDERED(mm_review_render, review, console.paint);
    mm_review_destroy(review);
    return 0;
}

int run_review(const options *opts)
{
    if (opts->argument_count == 0 && !opts->text[OPT_FILE])
        return MISUSE("review needs rows or --file, like: mm-cli review BBWW:bw BBRG:ww");
    mm_rules rules;
    mm_solver *solver;
    int status = open_solver_with_rows(opts, &rules, &solver);
    if (!status)
        status = print_review(&rules, solver);
    mm_solver_destroy(solver);
    return status;
}

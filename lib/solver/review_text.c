/* A review in words. */
#include "solver/review.h"

#include "game/code.h"
#include "game/rules.h"
#include "text/render.h"

#include <math.h>
#include <string.h>

#define INDENT "     "

/* Two decimals, with a point whatever the locale. */
static void put_guesses(mm_writer *out, const char *before, double guesses, const char *after)
{
    unsigned hundredths = (unsigned)(fabs(guesses) * 100 + 0.5);
    mm_write(out, "%s%u.%02u%s", before, hundredths / 100, hundredths % 100, after);
}

static const struct {
    const char *name, *word;
    double lost; /* a move gets the first of these that it loses less than */
} verdicts[] = {{"perfect", "Perfect", 0},
                {"excellent", "Excellent", 0.05},
                {"good", "Good", 0.15},
                {"weak", "Weak", 0.5},
                {"wasteful", "Wasteful", 0}};

/* No legal move is known to be better. A move that broke hard mode can have the best total too, but
 * is never its own `best`. */
static bool is_unbeaten(const mm_move *move)
{
    const mm_code *guess = &move->row.guess;
    return move->total == move->best_total &&
           (move->possible || memcmp(guess, &move->best, sizeof *guess) == 0);
}

static size_t grade_of(const mm_move *move)
{
    if (move->total == move->best_total)
        return move->exact && is_unbeaten(move) ? 0 : 1;
    size_t grade = 1, last = sizeof verdicts / sizeof *verdicts - 1;
    while (grade < last && move->expected - move->best_expected >= verdicts[grade].lost)
        grade++;
    return grade;
}

const char *mm_move_verdict(const mm_move *move)
{
    return move ? verdicts[grade_of(move)].name : NULL;
}

static const char *verdict(const mm_move *move)
{
    return !move->exact && is_unbeaten(move) ? "As good as any" : verdicts[grade_of(move)].word;
}

/* An estimate follows `about`. The counter has already rounded it. */
static void put_count(mm_writer *out, const char *about, uint64_t count, bool counted)
{
    mm_write(out, "%s%llu", counted ? "" : about, (unsigned long long)count);
}

static void put_counts(mm_writer *out, const mm_graded_move *graded)
{
    const mm_move *move = &graded->move;
    bool won = move->row.feedback.black == move->row.guess.length;
    if (won && move->before == 1 && graded->before_counted) {
        mm_write(out, "Only 1 secret still fitted, and this was it.\n");
    } else if (won) {
        mm_write(out, "Of ");
        put_count(out, "about ", move->before, graded->before_counted);
        mm_write(out, " secrets that fitted, this was the one.\n");
    } else {
        put_count(out, "About ", move->before, graded->before_counted);
        mm_write(out, " secret%s fitted before it, and ", move->before == 1 ? "" : "s");
        put_count(out, "about ", move->after, graded->after_counted);
        mm_write(out, " after.\n");
    }
}

/* Only a proof can call a move the best. */
static void put_comparison(mm_writer *out, const mm_rules *rules, const mm_move *move)
{
    mm_write(out, INDENT "Guesses to expect from here: ");
    put_guesses(out, move->exact ? "" : "about ", move->expected, "");
    if (is_unbeaten(move)) {
        mm_write(out, " with it; %s.\n",
                 move->exact ? "it was a best move" : "no better move was found");
        return;
    }
    if (move->total == move->best_total)
        mm_write(out, ", counted as for ");
    else
        put_guesses(out, " with it, ", move->best_expected, " with ");
    if (move->exact)
        mm_write(out, "the best %smove, ", mm_broke_hard_mode(rules, move) ? "legal " : "");
    mm_write(out, "%s.\n", mm_code_word(rules, &move->best).text);
}

static void put_possibility(mm_writer *out, const mm_rules *rules, const mm_move *move)
{
    if (move->possible) {
        mm_write(out, INDENT "It could have been the secret%s.\n\n",
                 move->row.feedback.black == rules->pegs ? ", and it was" : "");
        return;
    }
    mm_write(out, INDENT "It %scould not have been the secret: ",
             mm_broke_hard_mode(rules, move) ? "broke hard mode, as it " : "");
    if (move->row.guess.pegs[0] == mm_barred_first_color(rules))
        mm_write(out, "no secret starts with 0.\n\n");
    else
        mm_write(out, "row %u ruled it out.\n\n", (unsigned)move->ruled_out_by + 1);
}

static void put_move(mm_writer *out, const mm_review *review, size_t index, unsigned flags)
{
    const mm_move *move = &review->moves[index].move;
    mm_put_row(out, &review->rules, index, &move->row, flags);
    mm_write(out, INDENT "%s%s. ", verdict(move), move->exact ? "" : ", by estimate");
    put_counts(out, &review->moves[index]);
    put_comparison(out, &review->rules, move);
    put_possibility(out, &review->rules, move);
}

static bool is_flawless(const mm_review *review)
{
    for (size_t i = 0; i < review->summary.turns; i++)
        if (grade_of(&review->moves[i].move) != 0)
            return false;
    return true;
}

/* The rows do not tell whether a game without a win goes on, was given up or ran out of guesses. */
static void put_summary(mm_writer *out, const mm_review *review)
{
    const mm_summary *sum = &review->summary;
    const char *about = sum->exact ? "" : "about ";
    if (!sum->exact)
        mm_write(out, "Perfect play is out of reach for the moves marked \"by estimate\". They are "
                      "graded\none step ahead, by how evenly they split the secrets.\n");
    mm_write(out, "%u guess%s%s; ", (unsigned)sum->turns, mm_plural(sum->turns, "es"),
             sum->remaining > 0 ? " without a win" : "");
    put_guesses(out, review->par_proved ? "perfect play averages " : "good play averages about ",
                sum->par, ". ");
    if (is_flawless(review)) {
        mm_write(out, "Skill: flawless");
    } else {
        mm_write(out, "Skill: lost ");
        put_guesses(out, about, sum->lost, "");
    }
    mm_write(out, ". Luck: %s ", sum->luck < 0 ? "cost" : "saved");
    put_guesses(out, about, sum->luck, ".\n");
}

size_t mm_review_render(const mm_review *review, unsigned flags, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!review || (flags & ~MM_RENDER_COLOR))
        return 0;
    for (size_t i = 0; i < review->summary.turns; i++)
        put_move(&out, review, i, flags);
    if (review->summary.turns)
        put_summary(&out, review);
    else
        mm_write(&out, "There are no moves to review.\n");
    return out.length;
}

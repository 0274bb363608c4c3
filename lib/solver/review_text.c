/* A review in words. */
#include "solver/review.h"

#include "game/code.h"
#include "text/render.h"

#include <inttypes.h>
#include <math.h>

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
} grades[] = {{"perfect", "Perfect", 0},
              {"excellent", "Excellent", 0.05},
              {"good", "Good", 0.15},
              {"weak", "Weak", 0.5},
              {"wasteful", "Wasteful", 0}};

static size_t grade_of(const mm_move *move)
{
    if (move->total == move->best_total)
        return move->exact ? 0 : 1;
    size_t grade = 1, last = sizeof grades / sizeof *grades - 1;
    while (grade < last && move->expected - move->best_expected >= grades[grade].lost)
        grade++;
    return grade;
}

const char *mm_move_verdict(const mm_move *move)
{
    return move ? grades[grade_of(move)].name : NULL;
}

static const char *verdict(const mm_move *move)
{
    bool unbeaten = !move->exact && move->total == move->best_total;
    return unbeaten ? "As good as any" : grades[grade_of(move)].word;
}

static void put_counts(mm_writer *out, const mm_move *move)
{
    const char *about = move->counted ? "" : "about ";
    if (move->row.feedback.black == move->row.guess.length && move->before == 1)
        mm_write(out, "Only 1 secret still fitted, and this was it.\n");
    else if (move->row.feedback.black == move->row.guess.length)
        mm_write(out, "Of %s%" PRIu64 " secrets that fitted, this was the one.\n", about,
                 move->before);
    else
        mm_write(out, "%s%" PRIu64 " secret%s fitted before it, and %s%" PRIu64 " after.\n",
                 move->counted ? "" : "About ", move->before, move->before == 1 ? "" : "s", about,
                 move->after);
}

static void put_move(mm_writer *out, const mm_review *review, size_t index, unsigned flags)
{
    const mm_move *move = &review->moves[index];
    mm_put_row(out, &review->rules, index, &move->row, flags);
    mm_write(out, INDENT "%s%s. ", verdict(move), move->exact ? "" : ", by estimate");
    put_counts(out, move);
    put_guesses(out, INDENT "Guesses to expect from here: ", move->expected, " with it");
    if (move->total == move->best_total) {
        mm_write(out, "; it was a best move.\n");
    } else {
        put_guesses(out, ", ", move->best_expected, "");
        mm_write(out, " with the best move, %s.\n", mm_code_word(&review->rules, &move->best).text);
    }
    if (move->possible)
        mm_write(out, INDENT "It could have been the secret%s.\n\n",
                 move->row.feedback.black == review->rules.pegs ? ", and it was" : "");
    else
        mm_write(out, INDENT "It could not have been the secret: row %u ruled it out.\n\n",
                 move->ruled_out_by + 1);
}

static void put_summary(mm_writer *out, const mm_summary *sum)
{
    if (!sum->exact)
        mm_write(out, "Perfect play is out of reach for the moves marked \"by estimate\". They are "
                      "graded\none step ahead, by how evenly they split the secrets.\n");
    mm_write(out, "%u guess%s%s; ", sum->turns, mm_plural(sum->turns, "es"),
             sum->remaining > 0 ? " so far" : "");
    put_guesses(out, sum->exact ? "perfect play averages " : "good play averages about ", sum->par,
                ". ");
    if (sum->lost == 0)
        mm_write(out, "Skill: flawless");
    else
        put_guesses(out, "Skill: lost ", sum->lost, "");
    put_guesses(out, sum->luck < 0 ? ". Luck: cost " : ". Luck: saved ", sum->luck, ".\n");
}

size_t mm_review_render(const mm_review *review, unsigned flags, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!review || (flags & ~MM_RENDER_COLOR))
        return 0;
    for (size_t i = 0; i < review->summary.turns; i++)
        put_move(&out, review, i, flags);
    if (review->summary.turns)
        put_summary(&out, &review->summary);
    else
        mm_write(&out, "There are no moves to review.\n");
    return out.length;
}

/* A review in words. */
#include "solver/analysis/analysis.h"

#include <math.h>

enum { SCREEN_WIDTH = 80, COLUMN_GAP = 2 };

static unsigned hundredths_of(double guesses)
{
    return (unsigned)(fabs(guesses) * 100 + 0.5);
}

/* Two decimals, with a point whatever the locale. */
static void put_guesses(mm_writer *out, const char *before, double guesses, const char *after)
{
    unsigned hundredths = hundredths_of(guesses);
    mm_write(out, "%s%u.%02u%s", before, hundredths / 100, hundredths % 100, after);
}

static const struct {
    const char *name;
    double lost; /* a move gets the first of these that it loses less than */
} verdicts[] = {
    {"perfect", 0}, {"excellent", 0.05}, {"good", 0.15}, {"weak", 0.5}, {"wasteful", 0}};

enum { WEAK = 3 };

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

static double cost_of(const mm_move *move)
{
    return move->expected - move->best_expected;
}

/* Whether the move is weak or worse. */
static bool mattered(const mm_move *move)
{
    return grade_of(move) >= WEAK;
}

/* Writes one sentence, broken at spaces to fit the screen. It must hold no paint. */
static void put_sentence(mm_writer *out, const char *text)
{
    for (size_t column = 0; *text;) {
        size_t word = 0;
        while (text[word] && text[word] != ' ')
            word++;
        if (column > 0) {
            const bool fits = column + 1 + word < SCREEN_WIDTH;
            mm_put(out, fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        for (column += word; word > 0; word--)
            mm_put(out, *text++);
        text += *text == ' ';
    }
    mm_put(out, '\n');
}

/* ---- The result ---- */

static bool is_flawless(const mm_review *review)
{
    for (size_t i = 0; i < review->summary.turns; i++)
        if (grade_of(&review->moves[i].move) != 0)
            return false;
    return true;
}

/* The rows do not tell whether a game without a win goes on, was given up or ran out of guesses. */
static void put_result(mm_writer *out, const mm_review *review)
{
    const mm_summary *sum = &review->summary;
    const char *about = sum->exact ? "" : "about ";
    const bool won = review->moves[sum->turns - 1].move.row.feedback.black == review->rules.pegs;
    const unsigned long long guesses = (unsigned long long)sum->turns + review->taken_back;
    mm_write(out, won ? "Solved in %llu guess%s" : "%llu guess%s without a win", guesses,
             mm_plural((size_t)guesses, "es"));
    if (review->taken_back)
        mm_write(out, ", counting %u taken back.\nThe review is of the %u on the board",
                 (unsigned)review->taken_back, (unsigned)sum->turns);
    mm_write(out, "; ");
    put_guesses(out, review->par_proved ? "perfect play averages " : "good play averages about ",
                sum->par, ".\n");
    if (is_flawless(review)) {
        mm_write(out, "Your play was flawless");
    } else if (hundredths_of(sum->lost) == 0) {
        mm_write(out, "Your choices cost next to nothing");
    } else {
        mm_write(out, "Your choices cost ");
        put_guesses(out, about, sum->lost, " guesses");
    }
    if (hundredths_of(sum->luck) == 0) {
        mm_write(out, ", and luck made next to no difference.\n");
        return;
    }
    mm_write(out, ", and luck %s ", sum->luck < 0 ? "cost" : "saved");
    put_guesses(out, about, sum->luck, " guesses.\n");
}

/* Only a proof can call a move the best. */
static void put_costliest(mm_writer *out, const mm_review *review)
{
    size_t worst = 0;
    for (size_t i = 1; i < review->summary.turns; i++)
        if (cost_of(&review->moves[i].move) > cost_of(&review->moves[worst].move))
            worst = i;
    const mm_move *move = &review->moves[worst].move;
    if (!mattered(move)) {
        mm_write(out, "%s", is_flawless(review) ? "" : "No move made much difference.\n");
        return;
    }
    mm_write(out, "Move %zu cost most: ", worst + 1);
    put_guesses(out, move->exact ? "" : "about ", cost_of(move), " guesses more than ");
    if (move->exact)
        mm_write(out, "the best %smove, ",
                 mm_broke_hard_mode(&review->rules, move) ? "legal " : "");
    mm_write(out, "%s.\n", mm_shown_word(&review->rules, &move->best).text);
}

/* ---- The moves ---- */

typedef struct review_columns {
    size_t guess, feedback, left; /* widths; the other columns are the same on every board */
} review_columns;

static void put_padding(mm_writer *out, size_t used, size_t width)
{
    for (; used < width; used++)
        mm_put(out, ' ');
}

static void put_cell(mm_writer *out, const char *text, size_t width)
{
    mm_write(out, "%s", text);
    put_padding(out, strlen(text), width + COLUMN_GAP);
}

typedef struct review_cell {
    char text[24];
} review_cell;

/* The counter has already rounded an estimate. */
static review_cell secrets_left(const mm_graded_move *graded)
{
    review_cell cell;
    mm_writer out = mm_writer_open(cell.text, sizeof cell.text);
    mm_write(&out, "%s%llu", graded->after_counted ? "" : "~",
             (unsigned long long)graded->move.after);
    return cell;
}

static size_t wider_of(size_t one, size_t other)
{
    return one > other ? one : other;
}

static review_columns columns_of(const mm_review *review)
{
    review_columns widths = {wider_of(review->rules.pegs, strlen("Guess")), strlen("Got"),
                             strlen("Left")};
    for (size_t i = 0; i < review->summary.turns; i++) {
        const mm_graded_move *graded = &review->moves[i];
        widths.feedback =
            wider_of(widths.feedback, strlen(mm_feedback_word(graded->move.row.feedback).text));
        widths.left = wider_of(widths.left, strlen(secrets_left(graded).text));
    }
    return widths;
}

static void put_move(mm_writer *out, const mm_review *review, size_t index,
                     const review_columns *widths, unsigned flags)
{
    const mm_graded_move *graded = &review->moves[index];
    const mm_move *move = &graded->move;
    mm_write(out, "%2zu  ", index + 1);
    mm_put_code(out, &review->rules, &move->row.guess, flags);
    put_padding(out, review->rules.pegs, widths->guess + COLUMN_GAP);
    mm_put_feedback(out, &review->rules, move->row.feedback, flags);
    put_padding(out, strlen(mm_feedback_word(move->row.feedback).text),
                widths->feedback + COLUMN_GAP);
    put_padding(out, strlen(secrets_left(graded).text), widths->left);
    mm_write(out, "%s  ", secrets_left(graded).text);
    const char *grade = mm_move_verdict(move);
    mm_write(out, "%s", grade);
    put_padding(out, strlen(grade), strlen("excellent "));
    put_guesses(out, move->exact ? " " : "~", cost_of(move), "");
    if (!is_unbeaten(move)) {
        put_padding(out, 0, COLUMN_GAP);
        mm_put_code(out, &review->rules, &move->best, flags);
    }
    mm_put(out, '\n');
}

static void put_moves(mm_writer *out, const mm_review *review, unsigned flags)
{
    const review_columns widths = columns_of(review);
    mm_write(out, "\n    ");
    put_cell(out, "Guess", widths.guess);
    put_cell(out, "Got", widths.feedback);
    put_padding(out, strlen("Left"), widths.left);
    mm_write(out, "Left  Grade      Cost  Instead\n");
    for (size_t i = 0; i < review->summary.turns; i++)
        put_move(out, review, i, &widths, flags);
    mm_put(out, '\n');
}

/* ---- The notes ---- */

/* The board's dash would read as punctuation. */
static void put_answer(mm_writer *out, const mm_rules *rules, mm_feedback feedback)
{
    if (feedback.black + feedback.white == 0)
        mm_write(out, "nothing");
    else
        mm_say_feedback(out, rules, feedback, 0);
}

static void put_why_impossible(mm_writer *why, const mm_review *review, const mm_move *move)
{
    const mm_rules *rules = &review->rules;
    mm_error broken;
    if (mm_check_secret(rules, &move->row.guess, &broken)) {
        mm_write(why, "could not have been the secret. %s", broken.message);
        return;
    }
    const mm_row *row = &review->moves[move->ruled_out_by].move.row;
    mm_feedback otherwise;
    mm_score(&move->row.guess, &row->guess, &otherwise);
    mm_write(why, "could not have been the secret: row %u would have got ",
             (unsigned)move->ruled_out_by + 1);
    put_answer(why, rules, otherwise);
    mm_write(why, ", but got ");
    put_answer(why, rules, row->feedback);
    mm_put(why, '.');
}

/* How many pegs of a guess for move `index` test a fact of this kind that one earlier row shows.
 * The first such fact and its row are stored. */
static unsigned count_retests(const mm_review *review, size_t index, const mm_code *guess,
                              uint8_t kind, mm_fact *first, size_t *shown_by)
{
    unsigned count = 0;
    for (uint8_t peg = guess->length; peg-- > 0;) {
        const mm_fact fact = {kind, guess->pegs[peg], peg};
        size_t row = 0;
        while (row < index && !mm_row_shows(&review->moves[row].move.row, fact))
            row++;
        if (row < index && (mm_secret_palette(&review->rules) >> fact.color & 1)) {
            count++;
            *first = fact;
            *shown_by = row;
        }
    }
    return count;
}

/* Only what the better move does less of can be to blame. */
static bool put_retest(mm_writer *why, const mm_review *review, size_t index, uint8_t kind)
{
    const mm_move *move = &review->moves[index].move;
    mm_fact fact = {0};
    size_t row = 0;
    const unsigned by_best = count_retests(review, index, &move->best, kind, &fact, &row);
    if (count_retests(review, index, &move->row.guess, kind, &fact, &row) <= by_best)
        return false;
    mm_write(why, "tried ");
    if (!mm_has_names(&review->rules))
        mm_write(why, "the %s ", mm_terms_of(&review->rules)->color);
    mm_put_color(why, &review->rules, fact.color);
    if (kind == MM_CLUE_OUT)
        mm_write(why, ", which row %zu had ruled out.", row + 1);
    else
        mm_write(why, " in the %s place again, where row %zu had ruled it out.",
                 mm_ordinal(fact.peg), row + 1);
    return true;
}

static void put_why_worse(mm_writer *why, const mm_review *review, size_t index)
{
    const mm_graded_move *graded = &review->moves[index];
    const mm_word best = mm_shown_word(&review->rules, &graded->move.best);
    const char *about = graded->sampled ? "about " : "";
    const unsigned long long left = (unsigned long long)(10 * graded->split.left + 0.5);
    const unsigned long long best_left = (unsigned long long)(10 * graded->best_split.left + 0.5);
    size_t twin = 0;
    while (memcmp(&review->moves[twin].move.row.guess, &graded->move.row.guess, sizeof(mm_code)) !=
           0)
        twin++;
    if (twin < index) {
        mm_write(why, "repeats row %zu, and so tells nothing.", twin + 1);
    } else if (graded->move.row.feedback.black == review->rules.pegs) {
        mm_write(why, "won by luck, with a chance of 1 in %s%llu; %s does better on average.",
                 graded->before_counted ? "" : "about ", (unsigned long long)graded->move.before,
                 best.text);
    } else if (put_retest(why, review, index, MM_CLUE_OUT) ||
               put_retest(why, review, index, MM_CLUE_NOT_AT)) {
        return;
    } else if (!graded->move.possible && graded->best_possible &&
               graded->split.parts >= graded->best_split.parts) {
        put_why_impossible(why, review, &graded->move);
        mm_write(why, " %s could have won.", best.text);
    } else if (left > best_left) {
        mm_write(why, "leaves %s%llu.%llu secrets on average, where %s leaves %s%llu.%llu.", about,
                 left / 10, left % 10, best.text, about, best_left / 10, best_left % 10);
    } else if (graded->split.parts < graded->best_split.parts && !graded->sampled) {
        mm_write(why, "splits the secrets into %u groups, and %s into %u.", graded->split.parts,
                 best.text, graded->best_split.parts);
    } else {
        mm_write(why, "leaves no more secrets than %s, but they are harder to tell apart.",
                 best.text);
    }
}

/* Nothing, unless the move broke hard mode, or was weak or worse. */
static void put_note(mm_writer *why, const mm_review *review, size_t index)
{
    const mm_move *move = &review->moves[index].move;
    if (mm_broke_hard_mode(&review->rules, move)) {
        mm_write(why, "Move %zu broke hard mode, as it ", index + 1);
        put_why_impossible(why, review, move);
    } else if (mattered(move)) {
        mm_write(why, "Move %zu ", index + 1);
        put_why_worse(why, review, index);
    }
}

static void put_notes(mm_writer *out, const mm_review *review)
{
    bool estimated = false;
    for (size_t i = 0; i < review->summary.turns; i++) {
        char note[4 * SCREEN_WIDTH];
        if (mm_review_note(review, i, note, sizeof note))
            put_sentence(out, note);
        estimated |= !review->moves[i].move.exact || !review->moves[i].after_counted;
    }
    mm_write(out, "Left: secrets that fit, of %s%llu. Cost: guesses, on average.\n",
             review->moves[0].before_counted ? "" : "about ",
             (unsigned long long)review->moves[0].move.before);
    if (estimated)
        mm_write(out,
                 "~ marks an estimate. Such a cost looks one step ahead, and is not proved.\n");
}

size_t mm_review_note(const mm_review *review, size_t index, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (review && index < review->summary.turns) {
        put_note(&out, review, index);
    } else if (review && index && index == review->summary.turns) {
        put_result(&out, review);
        put_costliest(&out, review);
    }
    return out.length;
}

size_t mm_review_render(const mm_review *review, unsigned flags, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!review || (flags & ~MM_RENDER_COLOR))
        return 0;
    if (review->summary.turns == 0) {
        mm_write(&out, "There are no moves to review.\n");
        return out.length;
    }
    put_result(&out, review);
    put_costliest(&out, review);
    put_moves(&out, review, flags);
    put_notes(&out, review);
    return out.length;
}

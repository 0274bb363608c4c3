/* Choosing an opening by play.
 *
 * The rivals play rounds against ever more secrets, and those that trail drop out.
 *
 * A rival's total is par plus a correction for each position of its tree: what the guess
 * there turns out to cost, less what par expected. Corrections are small, so a sample of them says
 * far more than the lengths of as many games. */
#include "solver/auto/auto.h"

#define MOST_RIVALS 8
/* In a set as large as this, a round takes each rival a third of the time of a whole tree. */
#define LARGE_SET 150000
#define MOST_LARGE_RIVALS 4
/* On a whole board of that size a rival must also start within one part in this many: none further
 * behind has won by more than 0.06%. */
#define LARGE_MARGIN 250
/* Totals are whole numbers of this fraction of a guess, so that their order of adding is free. */
#define GUESS 1024
#define FIRST_SAMPLE 64U
/* A rival drops out if it trails by one part in this many. Each round has four times the secrets,
 * which halves the error and so the margin. */
#define FIRST_MARGIN 125

/* A first guess that is in the running. */
typedef struct rival_opening {
    uint32_t guess;
    int64_t total;
    uint32_t second[MM_REPLIES]; /* by part, kept from the first round: they are the dearest */
} rival_opening;

typedef struct comparison {
    mm_player player;
    mm_par_model par;
    mm_set set;
    rival_opening rivals[MOST_RIVALS]; /* the best first */
    uint32_t rival_count;
    unsigned round;
    uint32_t stride; /* one secret in this many is played */

    rival_opening *playing;
    mm_partition *opened;            /* by its guess */
    int64_t corrections[MM_REPLIES]; /* below each of those parts */
} comparison;

static int64_t par_total(const comparison *c, uint32_t secrets)
{
    return (int64_t)(GUESS * (double)secrets * mm_guesses_to_expect(&c->par, secrets));
}

/* Splits the set, and gives the correction for that guess. The caller frees `*split`, which is NULL
 * if the job has stopped. */
static int64_t correction_of(mm_worker *worker, const comparison *c, mm_set set, uint32_t guess,
                             mm_partition **split)
{
    *split = mm_spend(&worker->meter, 4 * (uint64_t)set.count)
                 ? mm_partition_of(&worker->meter, c->player.plan.board.space, set, guess)
                 : NULL;
    int64_t correction = GUESS * (int64_t)set.count - par_total(c, set.count);
    for (unsigned i = 0; *split && i < (*split)->count; i++)
        correction += par_total(c, (*split)->parts[i].set.count);
    return correction;
}

/* The corrections at a position and below it. `place` is where its secrets start among all, which
 * are counted off part by part. `*guess` is chosen unless it is known. */
static int64_t correct(mm_worker *worker, const comparison *c, mm_set set, uint32_t place,
                       uint32_t *guess)
{
    if (set.count <= 2 || place % c->stride + set.count < c->stride)
        return 0;
    if (*guess == MM_NO_GUESS)
        *guess = mm_player_choose(&c->player, worker, set, MM_UNLIMITED, 0);
    mm_partition *next;
    int64_t sum = correction_of(worker, c, set, *guess, &next);
    /* A small position also stands for those that the sample passed over. */
    if (set.count < c->stride)
        sum = sum * c->stride / set.count;
    for (unsigned i = 0; next && i < next->count; i++) {
        uint32_t unknown = MM_NO_GUESS;
        sum += correct(worker, c, next->parts[i].set, place, &unknown);
        place += next->parts[i].set.count;
    }
    mm_free(next);
    return sum;
}

static void correct_part(mm_worker *worker, void *context, uint32_t index)
{
    comparison *c = context;
    uint32_t place = 0;
    for (uint32_t i = 0; i < index; i++)
        place += c->opened->parts[i].set.count;
    c->corrections[index] =
        correct(worker, c, c->opened->parts[index].set, place, &c->playing->second[index]);
}

static void play_sample(comparison *c, rival_opening *rival)
{
    mm_worker *worker = c->player.team.workers;
    c->playing = rival;
    mm_partition *opened;
    rival->total =
        par_total(c, c->set.count) + correction_of(worker, c, c->set, rival->guess, &opened);
    const unsigned parts = opened ? opened->count : 0;
    c->opened = opened;
    mm_team_run(worker, parts, correct_part, c);
    mm_free(opened);
    for (unsigned i = 0; i < parts; i++)
        rival->total += c->corrections[i];
}

/* Puts a rival in its place among the first `count`. */
static void place_rival(comparison *c, uint32_t count, const rival_opening *rival)
{
    uint32_t at = count;
    for (; at > 0 && rival->total < c->rivals[at - 1].total; at--)
        c->rivals[at] = c->rivals[at - 1];
    c->rivals[at] = *rival;
}

static void play_round(comparison *c)
{
    const double share = 1.0 / (2U << c->round);
    c->stride = 1 + c->set.count / (FIRST_SAMPLE << 2 * c->round);
    for (uint32_t i = 0; i < c->rival_count; i++) {
        rival_opening rival = c->rivals[i];
        play_sample(c, &rival);
        place_rival(c, i, &rival);
        mm_advance(&c->player.team.workers->meter, 1 - share * (2 - (i + 1.0) / c->rival_count));
    }
    c->round++;
}

static void drop_trailing_rivals(comparison *c, int64_t one_part_in)
{
    const int64_t best = c->rivals[0].total, margin = best / one_part_in;
    while (c->rivals[c->rival_count - 1].total > best + margin)
        c->rival_count--;
}

static void enter_rivals(comparison *c)
{
    mm_worker *worker = c->player.team.workers;
    mm_pick picks[MOST_RIVALS];
    mm_query query = {
        .measure = &c->player.measure, .bar = MM_NO_BAR, .keep = MOST_RIVALS, .picks = picks};
    c->rival_count = mm_scan(worker, &c->player.plan.board, c->set, &query);
    for (uint32_t i = 0; i < c->rival_count; i++) {
        rival_opening rival = {.guess = picks[i].id, .total = par_total(c, c->set.count)};
        rival.total += correction_of(worker, c, c->set, rival.guess, &c->opened);
        mm_free(c->opened);
        for (unsigned part = 0; part < MM_REPLIES; part++)
            rival.second[part] = MM_NO_GUESS;
        place_rival(c, i, &rival);
    }
}

/* Whether play finds a better opening for a large board than par does. Par misjudges boards of
 * three or four colors, and where colors far outnumber pegs it thinks too well of a guess that
 * repeats none. On the boards between, play gains next to nothing. */
static bool do_rounds_pay(const mm_rules *rules)
{
    return rules->colors <= 4 || 2 * rules->colors > 3 * rules->pegs;
}

/* Rounds on a large set are dear. Par is trusted only on a whole board: after rows, play can gain
 * 0.4% where it gained nothing at the start. */
static void thin_out_rivals(comparison *c, const mm_rules *rules)
{
    if (c->set.count < LARGE_SET || c->rival_count == 0)
        return;
    if (c->rival_count > MOST_LARGE_RIVALS)
        c->rival_count = MOST_LARGE_RIVALS;
    if (c->set.count < mm_code_count(rules))
        return;
    if (do_rounds_pay(rules))
        drop_trailing_rivals(c, LARGE_MARGIN);
    else
        c->rival_count = 1;
}

static void play_rounds(comparison *c, const mm_rules *rules, uint32_t *guess)
{
    mm_team *team = &c->player.team;
    uint64_t allowance = mm_opening_allowance, each = 0;
    enter_rivals(c);
    thin_out_rivals(c, rules);
    while (!mm_stopped(&team->workers->meter)) {
        *guess = c->rivals[0].guess;
        drop_trailing_rivals(c, FIRST_MARGIN << c->round);
        const uint64_t work = mm_team_work(team);
        /* A large board gets as much again as its first round took. */
        if (c->round == 1)
            allowance += 2 * work;
        /* The next round costs each rival about what the last did. */
        if (c->rival_count <= 1 || c->stride == 1 ||
            (c->round > 0 && work + each * c->rival_count > allowance))
            return;
        play_round(c);
        each = (mm_team_work(team) - work) / c->rival_count;
    }
}

mm_status mm_choose_opening(const mm_rules *rules, const mm_plan *plan, mm_set set, uint32_t *guess)
{
    comparison c = {.set = set, .par = mm_par_model_of(rules, mm_code_count(rules))};
    *guess = MM_NO_GUESS;
    if (mm_player_begin(&c.player, plan, set.count))
        play_rounds(&c, rules, guess);
    mm_status status = mm_player_end(&c.player);
    return status == MM_ERR_TOO_LARGE && *guess != MM_NO_GUESS ? MM_SUCCESS : status;
}

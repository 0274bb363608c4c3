/* Par is a weighted sum of terms in the pegs and the colors, and a curve leads from there down to
 * one secret. docs/reviews.md gives the accuracy. */
#include "solver/solver.h"

#include <math.h>

/* Printed by tests/fit/fit.py, which has the same terms in the same order. */
static const double any_board[] = {0.969243,  0.149519,   0.326111, 0.347831,
                                   0.0673188, 0.00236484, -2.95225, 5.34947};
static const double hard_mode[] = {-0.0900451, -0.0261761, 0.209383,
                                   -0.250109,  0.00295305, 0.0047172};
static const double no_repeats[] = {4.0439, -3.6867, 0.209609, 2.04543, 0.011166, -0.0711233};
static const double both_flags[] = {0.00744604, -0.0128789};
static const double knee_weights[] = {2.44605, -0.0420114, 2.1097, -0.375157, -0.0450137, 0.489779};
static const double bend_weights[] = {1.28752,     -0.0328919, -0.950494,
                                      -0.00322938, -0.0253455, 0.0732545};

#define WEIGH(weights, terms) weigh(weights, terms, sizeof(terms) / sizeof *(terms))

static double weigh(const double *weights, const double *terms, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += weights[i] * terms[i];
    return sum;
}

/* The base-2 logarithm, by the series of atanh. The last bit of log2() differs among C libraries,
 * while that of plain arithmetic does not. */
static double bits(double number)
{
    const double ln_2 = 0.6931471805599453;
    int exponent;
    const double mantissa = 2 * frexp(number, &exponent), x = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int odd = 31; odd > 0; odd -= 2)
        series = series * x * x + 1.0 / odd;
    return exponent - 1 + 2 * x * series / ln_2;
}

/* Par if every code can be the secret. */
static double par_of_all_codes(const mm_rules *rules, double codes)
{
    const double p = rules->pegs, c = rules->colors;
    const bool hard = rules->flags & MM_RULE_HARD, distinct = rules->flags & MM_RULE_NO_REPEATS;

    /* Finding the colors takes about c / p guesses, and the rest grows with the p * bits(c) bits of
     * a secret. With very few colors, white pegs tell little that black ones do not. */
    const double terms[] = {
        1, c, c / p, p, p * bits(c), p * p * bits(c), p / (c * c), p / (c * c * c)};
    double par = WEIGH(any_board, terms);

    /* Hard mode hurts most with few pegs and many colors, where the last peg is found by trying one
     * color after another. */
    const double hard_terms[] = {c / p, c * c / p,      c * c / (p * p), c * c / (p * p * p),
                                 p * c, p * p / (c * c)};
    if (hard)
        par += WEIGH(hard_mode, hard_terms);
    if (!distinct)
        return par;

    /* Without repeats there are fewer secrets. But as the spare colors run out, every guess has
     * nearly the colors of the secret, and only black pegs tell anything. */
    const double spare = c - p;
    const double distinct_terms[] = {
        1 / c, p / c, p * p / c, p * p / (c * c), p * p / (1 + spare), spare > 0 ? 0 : p};
    const double both_terms[] = {bits(p) * bits(codes), bits(p) * c};
    return par + WEIGH(no_repeats, distinct_terms) + (hard ? WEIGH(both_flags, both_terms) : 0);
}

/* A square, so that no weights can make the curve fall. */
static double shape_by(const double *weights, const mm_rules *rules)
{
    const double p = rules->pegs, c = rules->colors;
    const double if_hard = rules->flags & MM_RULE_HARD ? c / p : 0;
    const double if_distinct = rules->flags & MM_RULE_NO_REPEATS ? p / c : 0;
    const double terms[] = {1, p, 1 / c, c / p, if_hard, if_distinct};
    const double root = WEIGH(weights, terms);
    return root * root;
}

/* No play beats a first guess that wins, or else tells all the other secrets apart. */
static double fewest_guesses(double secrets)
{
    return secrets > 1 ? 2 - 1 / secrets : 1;
}

mm_par_model mm_par_model_of(const mm_rules *given, uint64_t secrets)
{
    /* A guess with a blank, or with a repeat that the secret lacks, is seldom worth much. */
    mm_rules board = *given;
    const mm_rules *rules = &board;
    board.colors = mm_count_bits(mm_secret_palette(given));
    board.flags |= mm_secret_repeats(given) ? 0 : MM_RULE_NO_REPEATS;
    secrets = secrets < mm_code_count(rules) ? secrets : mm_code_count(rules);
    const double codes = (double)mm_code_count(rules);
    /* The formula can be far too low on tiny boards, which are proved and so were not fitted. */
    mm_par_model model = {.secrets = codes,
                          .par = fmax(par_of_all_codes(rules, codes), fewest_guesses(codes)),
                          .knee = 1 + shape_by(knee_weights, rules),
                          .bend = 0.25 + shape_by(bend_weights, rules)};
    /* A game with fewer secrets than codes starts a little way down the curve. */
    model.par = mm_guesses_to_expect(&model, (double)secrets);
    model.secrets = (double)secrets;
    return model;
}

/* Up to about `knee` secrets, a guess can nearly tell them all apart. From there on the guesses
 * grow with the logarithm of the secrets: evenly if `bend` is 1, and faster near the start of the
 * game if it is more. */
double mm_guesses_to_expect(const mm_par_model *model, double secrets)
{
    if (secrets <= 2)
        return fewest_guesses(secrets);
    const double way =
        bits(1 + (secrets - 2) / model->knee) / bits(1 + (model->secrets - 2) / model->knee);
    const double excess = model->par - fewest_guesses(model->secrets);
    return fewest_guesses(secrets) + excess * way / (way + model->bend * (1 - way));
}

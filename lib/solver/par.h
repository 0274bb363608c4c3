/* A model of the guesses that the best play needs, for what a review cannot prove. Its results are
 * the same on every platform. */
#ifndef MM_SOLVER_PAR_H
#define MM_SOLVER_PAR_H

#include <mastermind.h>

/* The guesses to expect on one board, by the secrets that are left. */
typedef struct mm_par_model {
    double secrets, par; /* at the start */
    double knee, bend;   /* the shape of the curve, which par.c explains */
} mm_par_model;

/* For a game that starts with `secrets` possible secrets. The guess limit plays no part. */
mm_par_model mm_par_model_of(const mm_rules *rules, uint64_t secrets);

/* 1 for one secret and 1.5 for two, and then rising to par. The count may be an estimate, and need
 * not be whole. */
double mm_guesses_to_expect(const mm_par_model *model, double secrets);

#endif

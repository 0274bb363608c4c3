/* The commands of mm-cli. Each returns the exit status. */
#ifndef CLI_H
#define CLI_H

#include "options.h"
#include "output.h"

int run_play(const options *opts);
int run_score(const options *opts);
int run_solve(const options *opts);
int run_dialogue(const options *opts);
int run_strategy(const options *opts);
int run_review(const options *opts);
int run_help(const options *opts);

void print_tree(const mm_rules *rules, const mm_tree *tree, bool dot);
int print_review(const mm_rules *rules, mm_solver *solver);

#endif

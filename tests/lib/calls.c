#include "calls.h"

#define DIGEST(value) (*digest = mix_in(*digest, &(value), sizeof(value)))

subject set_up(const scenario *s)
{
    mm_rules rules = rules_of(s->flags);
    subject on = {.rules = rules,
                  .game = game_of("", "BWRG", "BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB"),
                  .solver = solver_of(s->flags, s->rows)};
    if (s->row)
        on.row = row_of(&rules, s->row);
    OK(mm_solver_set_threads(on.solver, s->threads ? s->threads : 1));
    OK(mm_solver_set_width(on.solver, 2));
    return on;
}

void tear_down(subject *on)
{
    mm_game_destroy(on->game);
    mm_solver_destroy(on->solver);
}

static mm_status call_game(call what, mm_game *game, uint64_t *digest)
{
    char text[512];
    mm_game *made = NULL;
    mm_solver *solver = NULL;
    mm_post *post = NULL;
    size_t size = mm_game_save(game, text, sizeof text);
    mm_status status = what == CREATE_GAME ? mm_game_create(NULL, NULL, &made)
                       : what == CLONE     ? mm_game_clone(game, &made)
                       : what == GUESS     ? mm_game_guess(game, &(mm_code){4, {1}}, NULL)
                       : what == LOAD      ? mm_game_load(text, size, &made, NULL)
                       : what == POST      ? mm_post_read(NULL, "682:b", 5, &post, NULL)
                                           : mm_solver_create_from_game(game, &solver);
    size = mm_game_turns(made) + mm_solver_turns(solver) + (post ? post->count : 0);
    DIGEST(size);
    if (!status) { /* after a failure there must be nothing to free */
        mm_game_destroy(made);
        mm_solver_destroy(solver);
        mm_post_destroy(post);
    }
    return status;
}

static mm_status call_explain(call what, subject *on, uint64_t *digest)
{
    mm_conflict *conflict;
    mm_feedback feedback;
    const mm_row twice[] = {on->row, on->row};
    mm_status status =
        what == EXPLAIN ? mm_solver_explain(on->solver, &on->row, &conflict, NULL)
                        : mm_solver_explain_rows(on->solver, twice, COUNT(twice), &conflict, NULL);
    for (size_t i = 0, row; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        DIGEST(row);
    for (size_t i = 0, row; mm_conflict_fix(conflict, i, &row, &feedback) == MM_SUCCESS; i++)
        DIGEST(feedback);
    mm_conflict_destroy(conflict);
    return status;
}

static mm_status call_review(subject *on, uint64_t *digest)
{
    char text[2048];
    mm_review *review;
    mm_status status = mm_solver_review(on->solver, &review, NULL);
    mm_review_render(review, 0, text, sizeof text);
    *digest = mix_in(*digest, text, strlen(text));
    mm_review_destroy(review);
    return status;
}

static mm_status call_solver(const scenario *s, subject *on, uint64_t *digest)
{
    mm_hint hint = {0};
    mm_clue clue = {0};
    mm_tree *tree = NULL;
    size_t stored;
    mm_status status =
        s->what == ADD          ? mm_solver_add(on->solver, &on->row, NULL)
        : s->what == REPLACE    ? mm_solver_replace(on->solver, 0, &on->row, NULL)
        : s->what == COUNT_LEFT ? mm_solver_count(on->solver, &hint.left, &hint.exact, NULL)
        : s->what == LIST       ? mm_solver_list(on->solver, &hint.guess, 1, &stored, NULL)
        : s->what == CLUE       ? mm_solver_clue(on->solver, 0, &clue, NULL)
        : s->what == HINT       ? mm_solver_suggest(on->solver, s->strategy, &hint, NULL)
                                : mm_solver_tree(on->solver, s->strategy, NULL, &tree, NULL);
    *digest = tree ? tree_hash(tree) : 0;
    DIGEST(hint.guess);
    DIGEST(hint.left);
    DIGEST(clue.message);
    mm_tree_destroy(tree);
    return status;
}

static mm_status call_reasons(subject *on, uint64_t *digest)
{
    char text[1024];
    mm_reasons *reasons;
    mm_status status = mm_solver_reasons(on->solver, &reasons, NULL);
    for (size_t step = 0; mm_reasons_render(reasons, step, text, sizeof text); step++)
        *digest = mix_in(*digest, text, strlen(text));
    mm_reasons_destroy(reasons);
    return status;
}

static uint32_t two_thirds_of(void *user, uint32_t bound)
{
    (void)user;
    return (uint32_t)(2 * (uint64_t)bound / 3);
}

static mm_status call_building_block(const scenario *s, subject *on, uint64_t *digest)
{
    mm_parts parts = {0};
    mm_ranked best[3] = {0};
    mm_row rows[MM_MAX_PUZZLE_ROWS] = {0};
    uint32_t masks[MM_MAX_PEGS] = {0};
    mm_code code = on->row.guess;
    size_t count = 0;
    code.pegs[1] = code.pegs[2] = MM_UNFILLED;
    mm_status status =
        s->what == SPLIT  ? mm_solver_split(on->solver, &on->row.guess, &parts, NULL)
        : s->what == DRAW ? mm_solver_draw(on->solver, &(mm_rng){two_thirds_of, NULL}, &code, NULL)
        : s->what == CHOICES ? mm_solver_choices(on->solver, &code, masks, &parts.exact, NULL)
        : s->what == RANK ? mm_solver_rank(on->solver, s->strategy, best, COUNT(best), &count, NULL)
        : s->what == GRADED
            ? mm_puzzle_make_graded(&on->rules, 7, MM_LEVEL_MEDIUM, rows, &count, &code, NULL)
            : mm_puzzle_make(&on->rules, 7, rows, &count, NULL);
    DIGEST(parts.secrets);
    DIGEST(code);
    DIGEST(masks);
    DIGEST(rows);
    DIGEST(count);
    for (size_t i = 0; i < COUNT(best); i++)
        DIGEST(best[i].guess);
    return status;
}

mm_status make_call(const scenario *s, subject *on, uint64_t *digest)
{
    *digest = 0;
    mm_status status = s->what <= CREATE_SOLVER ? call_game(s->what, on->game, digest)
                       : s->what == EXPLAIN || s->what == EXPLAIN_ROWS
                           ? call_explain(s->what, on, digest)
                       : s->what == REVIEW  ? call_review(on, digest)
                       : s->what == REASONS ? call_reasons(on, digest)
                       : s->what >= SPLIT   ? call_building_block(s, on, digest)
                                            : call_solver(s, on, digest);
    const size_t turns[] = {mm_game_turns(on->game), mm_solver_turns(on->solver)};
    DIGEST(turns);
    mm_row row;
    for (size_t i = 0; mm_solver_row(on->solver, i, &row) == MM_SUCCESS; i++)
        DIGEST(row.feedback);
    return status;
}

uint64_t undisturbed(const scenario *s)
{
    uint64_t digest;
    subject on = set_up(s);
    OK(make_call(s, &on, &digest));
    tear_down(&on);
    return digest;
}

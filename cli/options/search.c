#include "options/search.h"

#include "report/progress.h"
#include "report/words.h"

exit_status open_solver(const options *opts, const mm_rules *rules, const mm_game *game,
                        mm_solver **solver)
{
    mm_status created =
        game ? mm_solver_create_from_game(game, solver) : mm_solver_create(rules, solver);
    if (created != MM_SUCCESS)
        out_of_memory(); /* the rules were checked, so nothing else can be at fault */
    mm_solver_set_progress(*solver, show_progress, NULL);
    /* An option that was not given is 0, which means one thread per core and the default width. */
    mm_solver_set_threads(*solver, (uint32_t)opts->number[OPT_THREADS]);
    mm_solver_set_width(*solver, (uint32_t)opts->number[OPT_WIDTH]);
    if (opts->text[OPT_MEMO])
        mm_solver_set_memo(*solver, (size_t)opts->number[OPT_MEMO] << 20);
    const char *kernel = getenv("MM_KERNEL");
    if (kernel && *kernel && mm_solver_set_kernel(*solver, kernel))
        return MISUSE("MM_KERNEL needs %s on this machine, not \"%s\".",
                      list_choices(mm_kernel_name).text, quote(kernel).text);
    return SUCCEEDED;
}

mm_strategy strategy_from(const options *opts)
{
    return (mm_strategy)opts->number[OPT_STRATEGY];
}

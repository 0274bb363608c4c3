#include "cli.h"

static int run_version(void)
{
    if (console.json)
        say("{\"event\":\"version\",\"version\":\"%s\"}\n", mm_version());
    else
        say("mm-cli %s\n", mm_version());
    return 0;
}

int main(int argc, char **argv)
{
    static int (*const runners[])(const options *) = {[PLAY] = run_play,
                                                      [SCORE] = run_score,
                                                      [SOLVE] = run_solve,
                                                      [STRATEGY] = run_strategy,
                                                      [REVIEW] = run_review};
    options opts;
    open_console(argv);
    int status = parse_options(argc, argv, &opts);
    if (!status) {
        choose_color(opts.text[OPT_COLOR]);
        status = opts.text[OPT_HELP]      ? run_help(&opts)
                 : opts.text[OPT_VERSION] ? run_version()
                                          : runners[opts.command](&opts);
    }
    return close_console(status);
}

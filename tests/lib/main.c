/* Runs the suite that is named, or all of them. */
#include "support.h"

/* meson.build defines SUITES as EACH(name) EACH(name) and so on. */
#define EACH(name) void add_##name(TCase *tests);
SUITES
#undef EACH
#define EACH(name) {#name, add_##name},

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*add)(TCase *);
    } suites[] = {SUITES};
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < COUNT(suites); i++) {
        if (argc > 1 && strcmp(argv[1], suites[i].name) != 0)
            continue;
        Suite *suite = suite_create(suites[i].name);
        TCase *tests = tcase_create("all");
        tcase_set_timeout(tests, 900);
        suites[i].add(tests);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return !passed;
}

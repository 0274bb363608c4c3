#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    mm_rules rules = take_rules(&in);
    char *text = take_text(&in), shown[MM_MAX_PEGS + 1];
    mm_code code = {0}, again = {0};
    mm_error error;
    if (check_error(mm_code_parse(&rules, text, &code, &error), &error, in.size)) {
        mm_game *game;
        rules.flags &= ~MM_RULE_NO_LEADING_ZERO; /* which does not restrict what is typed */
        MUST(mm_game_create_with_secret(&rules, &code, &game) == MM_SUCCESS);
        mm_game_destroy(game);
        MUST(mm_code_format(&rules, &code, shown, sizeof shown) == rules.pegs);
        MUST(mm_code_parse(&rules, shown, &again, NULL) == MM_SUCCESS);
    }
    MUST(SAME(code, again));

    mm_rules named = {.pegs = 1};
    if (check_error(mm_rules_set_colors(&named, text, &error), &error, in.size))
        MUST(mm_rules_check(&named, NULL) == MM_SUCCESS);
    free(text);
    return 0;
}

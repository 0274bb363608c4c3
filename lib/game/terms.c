#include "game/terms.h"

#include "game/ascii.h"
#include "game/palette.h"

static const mm_terms of_pegs = {"peg",       "color",           "black peg",
                                 "white peg", "black and white", "feedback pegs"};
static const mm_terms of_digits = {"digit",     "digit",           "black peg",
                                   "white peg", "black and white", "feedback pegs"};
static const mm_terms of_bulls = {"digit", "digit", "bull", "cow", "bulls and cows", "feedback"};

const mm_terms *mm_terms_of(const mm_rules *rules)
{
    if (mm_has_names(rules))
        return &of_pegs;
    for (const char *symbol = rules->symbols; *symbol; symbol++)
        if (!mm_is_digit(*symbol))
            return &of_pegs;
    return rules->flags & MM_RULE_NO_REPEATS ? &of_bulls : &of_digits;
}

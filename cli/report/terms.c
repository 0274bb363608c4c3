#include "report/terms.h"

#include "report/colors.h"

#include <string.h>

terms terms_of(const mm_rules *rules)
{
    terms said = {
        .game = "Mastermind",
        .peg = "peg",
        .palette = colors_have_names(rules) ? "Colors" : "Symbols",
        .repeats = "Colors may repeat.",
        .no_repeats = "No color repeats.",
        .scoring = "Each b is a right color in the right place, each w one in a wrong place.",
        .black = "black peg",
        .white = "white one",
    };
    if (colors_have_names(rules) || strspn(rules->symbols, "0123456789") < rules->colors)
        return said;

    said.peg = "digit";
    said.palette = "Digits";
    said.repeats = "Digits may repeat.";
    said.no_repeats = "No digit repeats.";
    said.scoring = "Each b is a right digit in the right place, each w one in a wrong place.";
    if (!(rules->flags & MM_RULE_NO_REPEATS))
        return said;

    said.game = "Bulls and Cows";
    said.scoring =
        "A bull (b) is a right digit in the right place, a cow (w) one in a wrong place.";
    said.black = "bull";
    said.white = "cow";
    return said;
}

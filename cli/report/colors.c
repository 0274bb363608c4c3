#include "report/colors.h"

#include <stdio.h>
#include <string.h>

bool colors_have_names(const mm_rules *rules)
{
    return mm_color_name(rules, 0) != NULL;
}

bool colors_are_chosen(const mm_rules *rules)
{
    const mm_rules usual = {.pegs = 1, .colors = rules->colors};
    return colors_have_names(rules) && !(same_names(rules, &usual) && same_symbols(rules, &usual));
}

symbol_list symbols_of(const mm_rules *rules)
{
    symbol_list list = {""};
    for (uint32_t color = 0; color < MM_MAX_COLORS; color++)
        list.text[color] = mm_color_symbol(rules, color);
    return list;
}

name_list names_of(const mm_rules *rules)
{
    name_list list = {""};
    for (uint32_t color = 0; mm_color_name(rules, color); color++) {
        size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", color ? "," : "",
                 mm_color_name(rules, color));
    }
    return list;
}

bool same_names(const mm_rules *a, const mm_rules *b)
{
    return strcmp(names_of(a).text, names_of(b).text) == 0;
}

bool same_symbols(const mm_rules *a, const mm_rules *b)
{
    return strcmp(symbols_of(a).text, symbols_of(b).text) == 0;
}

/* What kind of colors a board has. Rules are compared by what they show, since the same colors can
 * be stored in more than one way. Rules that cannot be played have no colors. */
#ifndef CLI_REPORT_COLORS_H
#define CLI_REPORT_COLORS_H

#include <mastermind.h>

/* Whether the colors have names, or are only symbols. */
bool colors_have_names(const mm_rules *rules);
/* Whether they have names, but are not what a mere number of colors gives. */
bool colors_are_chosen(const mm_rules *rules);

typedef struct symbol_list {
    char text[MM_MAX_COLORS + 1];
} symbol_list;
symbol_list symbols_of(const mm_rules *rules);

/* "red,green,blue", or "" if there are no names. */
typedef struct name_list {
    char text[MM_MAX_COLORS * 16];
} name_list;
name_list names_of(const mm_rules *rules);

bool same_names(const mm_rules *a, const mm_rules *b);
bool same_symbols(const mm_rules *a, const mm_rules *b);

#endif

/* Fits a game to the terminal. */
#include "report/report.h"

/* What a screen that is too small gives up, in this order, before it hides a played row. */
typedef enum saving {
    NOTHING,
    ROW_GAPS,
    LATER_ROWS,
    BLANK_LINES,
    INSTRUCTIONS,
    TITLE,
    COLOR_NAMES,
} saving;

/* A copy of what was last drawn, for a resize. */
static game_view shown;
static char *note;

static bool is_playing(void)
{
    return mm_game_state(shown.game) == MM_PLAYING;
}

static void say_head(saving saved)
{
    const mm_rules *rules = mm_game_rules(shown.game);
    if (saved < INSTRUCTIONS)
        say_goal(rules, mm_game_day(shown.game));
    else if (saved < TITLE)
        say_title(rules, mm_game_day(shown.game));
    say_tray_legend(shown.game, saved < COLOR_NAMES);
    if (saved < TITLE)
        say_further_rules(rules);
    if (saved < INSTRUCTIONS)
        say_scoring(rules);
    if (saved < BLANK_LINES)
        say("\n");
}

/* Played rows and empty ones: up to the limit, or as many as a game without one commonly takes. */
static size_t rows_wanted(void)
{
    const size_t usual = 6, turns = mm_game_turns(shown.game),
                 limit = mm_game_rules(shown.game)->max_guesses;
    if (!is_playing())
        return turns;
    if (limit)
        return limit;
    return turns < usual ? usual : turns + 1;
}

static void say_rows(saving saved, size_t first, size_t end)
{
    const bool gaps = saved < ROW_GAPS && has_tray(shown.game) && end > 0;
    if (first)
        say("Rows 1-%zu are hidden: type board\n", first);
    for (size_t i = first; i < end; i++) {
        if (gaps)
            say_tray_gap(shown.game);
        say_tray_row(shown.game, i);
    }
    if (gaps)
        say_tray_gap(shown.game);
}

static void say_foot(saving saved)
{
    const mm_rules *rules = mm_game_rules(shown.game);
    const bool spaced = saved < BLANK_LINES;
    size_t size = strlen(note);
    say("%s%s", spaced ? "\n" : "", note);
    if (size && note[size - 1] != '\n')
        say("\n");
    if (size && spaced)
        say("\n");
    if (!is_playing())
        return;
    if (rules->max_guesses)
        say_guesses_left(rules, mm_game_turns(shown.game));
    if (saved < INSTRUCTIONS) {
        say("%s", rules->max_guesses ? " " : "No limit on guesses. ");
        if (mm_game_turns(shown.game))
            say("Type a guess, %s, help or quit.\n",
                shown.unaided ? "give up" : "hint, clue, undo");
        else
            say_first_step(rules);
    } else if (rules->max_guesses) {
        say("\n");
    }
}

/* The caller frees it. */
static char *compose(saving saved, size_t first, size_t end)
{
    begin_capture();
    say_head(saved);
    say_rows(saved, first, end);
    say_foot(saved);
    return end_capture();
}

static size_t height(saving saved, size_t first, size_t end)
{
    char *text = compose(saved, first, end);
    size_t lines = folded_lines(text);
    free(text);
    return lines;
}

static char *compose_to_fit(void)
{
    /* A line for the prompt, and one so that Enter does not scroll. */
    const size_t room = terminal_size().rows > 2 ? terminal_size().rows - 2 : 0;
    const size_t turns = mm_game_turns(shown.game), wanted = rows_wanted();
    for (saving saved = NOTHING; saved <= COLOR_NAMES && turns <= room; saved++) {
        size_t least = turns;
        if (saved < LATER_ROWS)
            least = wanted;
        else if (saved < TITLE)
            least += is_playing();
        size_t lines = least <= room ? height(saved, 0, least) : room + 1;
        if (lines <= room) {
            size_t most = least + room - lines;
            return compose(saved, 0, most < wanted ? most : wanted);
        }
    }
    /* The mark takes the place of a row, so hiding just one gains nothing. The last row stays even
     * if a long note makes the screen scroll. */
    size_t others = height(COLOR_NAMES, 0, 0) + 1, kept = room > others ? room - others : 1;
    return compose(COLOR_NAMES, turns > kept + 1 ? turns - kept : 0, turns);
}

void draw_game(const game_view *view)
{
    mm_game_destroy(shown.game);
    free(note);
    shown = *view;
    note = end_capture();
    if (mm_game_clone(view->game, &shown.game))
        out_of_memory();
    draw_screen(compose_to_fit);
}

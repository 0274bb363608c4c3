#include "report/game_screen.h"

#include "io/console.h"
#include "io/screen.h"
#include "io/terminal.h"
#include "report/pegs.h"
#include "report/text_parts.h"

#include <string.h>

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
static struct {
    board board;
    bool playing, unaided;
    uint64_t daily;
    char *note;
} shown;

static void say_head(saving saved)
{
    const mm_rules *rules = &shown.board.rules;
    if (saved < INSTRUCTIONS)
        say_goal(rules, shown.daily);
    else if (saved < TITLE)
        say_title(rules, shown.daily);
    say_board_legend(&shown.board, saved < COLOR_NAMES);
    if (saved < TITLE)
        say_leading_zero_rule(rules);
    if (saved < INSTRUCTIONS)
        say_scoring(rules);
    if (saved < BLANK_LINES)
        say("\n");
}

/* Played rows and empty ones: up to the limit, or as many as a game without one commonly takes. */
static size_t rows_wanted(void)
{
    const size_t usual = 6, turns = shown.board.turns, limit = shown.board.rules.max_guesses;
    if (!shown.playing)
        return turns;
    return limit ? limit : turns < usual ? usual : turns + 1;
}

static void say_rows(saving saved, size_t first, size_t end)
{
    const bool gaps = saved < ROW_GAPS && board_has_tray(&shown.board) && end > 0;
    if (first)
        say("Rows 1-%zu are hidden: type board\n", first);
    for (size_t i = first; i < end; i++) {
        if (gaps)
            say_board_gap(&shown.board);
        say_board_row(&shown.board, i);
    }
    if (gaps)
        say_board_gap(&shown.board);
}

static void say_foot(saving saved)
{
    const mm_rules *rules = &shown.board.rules;
    const bool spaced = saved < BLANK_LINES;
    size_t size = strlen(shown.note);
    say("%s%s", spaced ? "\n" : "", shown.note);
    if (size && shown.note[size - 1] != '\n')
        say("\n");
    if (size && spaced)
        say("\n");
    if (!shown.playing)
        return;
    if (rules->max_guesses)
        say_guesses_left(rules, shown.board.turns);
    if (saved < INSTRUCTIONS) {
        say("%s", rules->max_guesses ? " " : "No limit on guesses. ");
        if (shown.board.turns)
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
    capture said;
    begin_capture(&said);
    say_head(saved);
    say_rows(saved, first, end);
    say_foot(saved);
    return end_capture(&said);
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
    const size_t room = terminal_rows() > 2 ? terminal_rows() - 2 : 0;
    const size_t turns = shown.board.turns, wanted = rows_wanted();
    for (saving saved = NOTHING; saved <= COLOR_NAMES && turns <= room; saved++) {
        size_t least = saved < LATER_ROWS ? wanted : saved < TITLE ? turns + shown.playing : turns;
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

void draw_game(const game_view *view, const char *note)
{
    capture said;
    free(shown.board.rows);
    free(shown.note);
    shown.board = board_of(view->game);
    shown.playing = mm_game_state(view->game) == MM_PLAYING;
    shown.unaided = view->unaided;
    shown.daily = view->daily;
    begin_capture(&said);
    say("%s", note);
    shown.note = end_capture(&said);
    draw_screen(compose_to_fit);
}

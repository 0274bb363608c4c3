#include "report/pegs.h"

#include "io/console.h"
#include "io/terminal.h"
#include "report/colors.h"
#include "report/terms.h"
#include "report/words.h"

#include <string.h>

/* Black and white both stand out on a middle gray, whatever the terminal's own background. */
#define TRAY "\033[0;38;5;16;48;5;245m"
#define BLACK_KEY "\033[1;38;5;231;48;5;16m"
#define WHITE_KEY "\033[1;38;5;16;48;5;231m"
#define BOLD "\033[1m"
#define DIM "\033[2m"
#define PLAIN "\033[0m"

typedef enum finish {
    UNPAINTED,
    OUTLINED, /* the Linux console has no gray background for a tray */
    ON_TRAY,
} finish;

/* In cells. A peg is 1 or 3 wide, and a key peg 1. */
typedef struct spacing {
    int peg, peg_gap, key_gap;
} spacing;

board board_of(const mm_game *game)
{
    board copy = {.rules = *mm_game_rules(game), .turns = mm_game_turns(game)};
    copy.rows = allocate((copy.turns + 1) * sizeof *copy.rows);
    for (size_t i = 0; i < copy.turns; i++)
        mm_game_row(game, i, &copy.rows[i]);
    return copy;
}

static finish finish_of(const mm_rules *rules)
{
    if (!console.paint || !colors_have_names(rules))
        return UNPAINTED;
    return is_linux_console() ? OUTLINED : ON_TRAY;
}

bool board_has_tray(const board *shown)
{
    return finish_of(&shown->rules) == ON_TRAY;
}

static int number_width(const board *shown)
{
    size_t last = shown->rules.max_guesses ? shown->rules.max_guesses : shown->turns + 1;
    return last < 100 ? 2 : snprintf(NULL, 0, "%zu", last);
}

static int pegs_width(const board *shown, spacing cells)
{
    return (int)shown->rules.pegs * (cells.peg + cells.peg_gap) - cells.peg_gap;
}

static int keys_width(const board *shown, spacing cells)
{
    return (int)shown->rules.pegs * (1 + cells.key_gap) - cells.key_gap;
}

/* All but the row's number and the space after it. */
static int tray_width(const board *shown, spacing cells)
{
    return pegs_width(shown, cells) + keys_width(shown, cells) + (int)strlen("|  |  ");
}

static spacing widest_spacing(const board *shown)
{
    static const spacing spacings[] = {{3, 1, 1}, {3, 1, 0}, {1, 1, 0}, {1, 0, 0}};
    const size_t narrowest = sizeof spacings / sizeof *spacings - 1;
    size_t i = finish_of(&shown->rules) == UNPAINTED ? narrowest - 1 : 0;
    while (i < narrowest &&
           number_width(shown) + 1 + tray_width(shown, spacings[i]) >= (int)terminal_columns())
        i++;
    return spacings[i];
}

/* The nearest place in the terminal's 6x6x6 color cube. */
static unsigned cube_color(uint32_t rgb)
{
    unsigned place = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        unsigned level = rgb >> shift & 0xFF;
        place = place * 6 + (level > 55 ? (level - 35) / 40 : 0);
    }
    return 16 + place;
}

static unsigned basic_color(uint32_t rgb)
{
    return (rgb >> 23 & 1) | (rgb >> 14 & 2) | (rgb >> 5 & 4);
}

static char face_of(const mm_rules *rules, uint32_t color)
{
    return pegs_word(rules, &(mm_code){.length = 1, .pegs = {(uint8_t)color}}).text[0];
}

/* Leaves the paint on. Off the tray, a wide peg has brackets, since its paint may be that of the
 * terminal. */
static void say_peg(const mm_rules *rules, uint32_t color, int width, bool on_tray)
{
    uint32_t rgb = 0, ink = 0;
    finish look = finish_of(rules);
    mm_color_rgb(rules, color, &rgb, &ink);
    if (look == ON_TRAY)
        say("\033[1;38;5;%u;48;5;%um", cube_color(ink), cube_color(rgb));
    else if (look == OUTLINED) /* where bold would turn black ink gray */
        say("\033[%s;4%um", basic_color(ink) || !basic_color(rgb) ? "1;37" : "30",
            basic_color(rgb));
    if (width == 1)
        say("%c", face_of(rules, color));
    else
        say(on_tray ? " %c " : "[%c]", face_of(rules, color));
}

static const char *ground_of(finish look)
{
    return look == ON_TRAY ? TRAY : look == OUTLINED ? PLAIN : "";
}

static void say_keys(const board *shown, mm_feedback feedback, spacing cells)
{
    finish look = finish_of(&shown->rules);
    const word keys = feedback_word(&feedback);
    int used = 0;
    for (const char *key = keys.text; *key; key++) {
        int gap = used ? cells.key_gap : 0;
        const char *paint = look == OUTLINED ? BOLD : "";
        if (look == ON_TRAY && *key != '-')
            paint = *key == 'b' ? BLACK_KEY : WHITE_KEY;
        say("%*s%s%c%s", gap, "", paint, *key, ground_of(look));
        used += gap + 1;
    }
    if (look == ON_TRAY)
        say("%*s", keys_width(shown, cells) - used, "");
}

void say_board_row(const board *shown, size_t index)
{
    const finish look = finish_of(&shown->rules);
    const spacing cells = widest_spacing(shown);
    const char *ground = ground_of(look);
    const bool played = index < shown->turns;
    say("%*zu %s%c ", number_width(shown), index + 1, ground, look == ON_TRAY ? ' ' : '|');
    for (uint32_t place = 0; place < shown->rules.pegs; place++) {
        say("%*s", place ? cells.peg_gap : 0, "");
        if (played)
            say_peg(&shown->rules, shown->rows[index].guess.pegs[place], cells.peg,
                    look == ON_TRAY);
        else
            say("%s", cells.peg == 1 ? "." : " . ");
        say("%s", ground);
    }
    say(" | ");
    if (played)
        say_keys(shown, shown->rows[index].feedback, cells);
    if (look == ON_TRAY)
        say("%*s " PLAIN, played ? 0 : keys_width(shown, cells), "");
    say("\n");
}

void say_board_gap(const board *shown)
{
    const spacing cells = widest_spacing(shown);
    say("%*s " TRAY "  %*s | %*s " PLAIN "\n", number_width(shown), "", pegs_width(shown, cells),
        "", keys_width(shown, cells), "");
}

/* A row without key pegs rules out its own colors, and a row full of them all the others. */
static bool is_plainly_out(const board *shown, uint32_t color)
{
    for (const mm_row *row = shown->rows; row < shown->rows + shown->turns; row++) {
        uint32_t keys = (uint32_t)row->feedback.black + row->feedback.white;
        bool in_row = memchr(row->guess.pegs, (int)color, row->guess.length);
        if (keys == (in_row ? 0 : shown->rules.pegs))
            return true;
    }
    return false;
}

void say_board_legend(const board *shown, bool with_names)
{
    const mm_rules *rules = &shown->rules;
    const bool painted = finish_of(rules) != UNPAINTED;
    size_t used = 0;
    if (!painted) {
        say("%s:", terms_of(rules).palette);
        used = strlen(terms_of(rules).palette) + 1;
    }
    for (uint32_t color = 0; color < rules->colors; color++) {
        const bool out = is_plainly_out(shown, color);
        const char *name = with_names ? mm_color_name(rules, color) : NULL;
        const char symbol = mm_color_symbol(rules, color);
        char label[48] = "";
        int size =
            face_of(rules, color) == symbol ? 0 : snprintf(label, sizeof label, " or %c", symbol);
        if (name)
            snprintf(label + size, sizeof label - (size_t)size, " %s", name);

        size_t width = (painted || out ? 3 : 1) + strlen(label), gap = name && color ? 2 : used > 0;
        if (used && used + gap + width >= terminal_columns()) {
            say("\n");
            used = gap = 0;
        }
        say("%*s", (int)gap, "");
        used += gap + width;
        if (out) {
            say("%s(%c)%s%s", console.paint ? DIM : "", face_of(rules, color), label,
                console.paint ? PLAIN : "");
        } else {
            say_peg(rules, color, painted ? 3 : 1, false);
            say("%s%s", painted ? PLAIN : "", label);
        }
    }
    say("\n");
}

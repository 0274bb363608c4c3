/* The board and its legend as a screen shows them: wide pegs on a tray. */
#include "report/report.h"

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

static finish finish_of(const mm_rules *rules)
{
    if (!console.paint || !colors_have_names(rules))
        return UNPAINTED;
    return is_linux_console() ? OUTLINED : ON_TRAY;
}

bool has_tray(const mm_game *game)
{
    return finish_of(mm_game_rules(game)) == ON_TRAY;
}

static int number_width(const mm_game *game)
{
    const size_t limit = mm_game_rules(game)->max_guesses;
    const size_t last = limit ? limit : mm_game_turns(game) + 1;
    return last < 100 ? 2 : snprintf(NULL, 0, "%zu", last);
}

static int pegs_width(const mm_game *game, spacing cells)
{
    return (int)mm_game_rules(game)->pegs * (cells.peg + cells.peg_gap) - cells.peg_gap;
}

static int keys_width(const mm_game *game, spacing cells)
{
    return (int)mm_game_rules(game)->pegs * (1 + cells.key_gap) - cells.key_gap;
}

static spacing widest_spacing(const mm_game *game)
{
    static const spacing spacings[] = {{3, 1, 1}, {3, 1, 0}, {1, 1, 0}, {1, 0, 0}};
    const size_t narrowest = COUNT(spacings) - 1;
    const int room = (int)(terminal_size().columns - strlen(" |  |  ")) - number_width(game);
    size_t i = finish_of(mm_game_rules(game)) == UNPAINTED ? narrowest - 1 : 0;
    while (i < narrowest && pegs_width(game, spacings[i]) + keys_width(game, spacings[i]) >= room)
        i++;
    return spacings[i];
}

static unsigned basic_color(uint32_t rgb)
{
    return (rgb >> 23 & 1) | (rgb >> 14 & 2) | (rgb >> 5 & 4);
}

/* Leaves the paint on. Off the tray, a wide peg has brackets, since its paint may be that of the
 * terminal. */
static void say_peg(const mm_rules *rules, uint32_t color, int width, bool on_tray)
{
    uint32_t rgb = 0, ink = 0;
    finish look = finish_of(rules);
    mm_color_rgb(rules, color, &rgb, &ink);
    if (look == ON_TRAY)
        say("\033[1;38;5;%u;48;5;%um", mm_terminal_color(ink), mm_terminal_color(rgb));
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
    if (look == ON_TRAY)
        return TRAY;
    return look == OUTLINED ? PLAIN : "";
}

static void say_keys(const mm_game *game, mm_feedback feedback, spacing cells)
{
    finish look = finish_of(mm_game_rules(game));
    const phrase keys = feedback_word(&feedback);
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
        say("%*s", keys_width(game, cells) - used, "");
}

void say_tray_row(const mm_game *game, size_t index)
{
    const finish look = finish_of(mm_game_rules(game));
    const spacing cells = widest_spacing(game);
    const char *ground = ground_of(look);
    mm_row row;
    const bool played = mm_game_row(game, index, &row) == MM_SUCCESS;
    say("%*zu %s%c ", number_width(game), index + 1, ground, look == ON_TRAY ? ' ' : '|');
    for (uint32_t place = 0; place < mm_game_rules(game)->pegs; place++) {
        say("%*s", place ? cells.peg_gap : 0, "");
        if (played)
            say_peg(mm_game_rules(game), row.guess.pegs[place], cells.peg, look == ON_TRAY);
        else
            say("%s", cells.peg == 1 ? "." : " . ");
        say("%s", ground);
    }
    say(" | ");
    if (played)
        say_keys(game, row.feedback, cells);
    if (look == ON_TRAY)
        say("%*s " PLAIN, played ? 0 : keys_width(game, cells), "");
    say("\n");
}

void say_tray_gap(const mm_game *game)
{
    const spacing cells = widest_spacing(game);
    say("%*s " TRAY "  %*s | %*s " PLAIN "\n", number_width(game), "", pegs_width(game, cells), "",
        keys_width(game, cells), "");
}

void say_tray_legend(const mm_game *game, bool with_names)
{
    const mm_rules *rules = mm_game_rules(game);
    const bool painted = finish_of(rules) != UNPAINTED;
    const uint32_t colors_out = mm_game_colors_out(game);
    size_t used = 0;
    if (!painted) {
        say("%s:", palette_heading(rules));
        used = strlen(palette_heading(rules)) + 1;
    }
    for (uint32_t color = 0; color < board_of(rules).colors; color++) {
        const bool out = colors_out >> color & 1;
        const char *name = with_names ? mm_color_name(rules, color) : NULL;
        const char symbol = mm_color_symbol(rules, color);
        phrase label = {""};
        if (face_of(rules, color) != symbol)
            extend(&label, " or %c", symbol);
        if (name)
            extend(&label, " %s", name);

        const size_t width = (painted || out ? 3 : 1) + strlen(label.text);
        size_t gap = name && color ? 2 : used > 0;
        if (used && used + gap + width >= terminal_size().columns) {
            say("\n");
            used = gap = 0;
        }
        say("%*s", (int)gap, "");
        used += gap + width;
        if (out) {
            say(console.paint ? DIM "(%c)%s" PLAIN : "(%c)%s", face_of(rules, color), label.text);
        } else {
            say_peg(rules, color, painted ? 3 : 1, false);
            say("%s%s", painted ? PLAIN : "", label.text);
        }
    }
    say("\n");
}

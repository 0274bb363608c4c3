/* JSON's syntax, and the members that several events have. */
#include "report/report.h"

/* One flag serves every depth: an object or array that closes is itself a value of the outer one,
 * which therefore needs a comma next. */
static bool needs_comma;

static void begin_value(const char *key)
{
    if (needs_comma)
        say(",");
    if (key)
        say("\"%s\":", key);
    needs_comma = true;
}

void json_open(const char *key, char bracket)
{
    begin_value(key);
    say("%c", bracket);
    needs_comma = false;
}

void json_close(char bracket)
{
    say("%c", bracket);
    needs_comma = true;
}

void json_begin_event(const char *name)
{
    needs_comma = false;
    json_open(NULL, '{');
    json_string("event", name);
}

void json_end_event(void)
{
    say("}\n");
    output_works();
}

void json_string(const char *key, const char *text)
{
    begin_value(key);
    say("\"");
    while (*text) {
        int plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
            plain++;
        if (plain)
            say("%.*s", plain, text);
        else if (*text == '\n')
            say("\\n");
        else if (*text < ' ')
            say("\\u%04x", (unsigned)*text);
        else
            say("\\%c", *text);
        text += plain ? plain : 1;
    }
    say("\"");
}

void json_integer(const char *key, uint64_t value)
{
    begin_value(key);
    say("%" PRIu64, value);
}

void json_real(const char *key, double value)
{
    begin_value(key);
    say("%.6f", value);
}

void json_bool(const char *key, bool value)
{
    begin_value(key);
    say("%s", value ? "true" : "false");
}

/* ---- Members that several events have ---- */

void json_code(const char *key, const mm_rules *rules, const mm_code *code)
{
    json_string(key, code_word(rules, code).text);
}

void json_feedback(const mm_feedback *feedback)
{
    json_integer("black", feedback->black);
    json_integer("white", feedback->white);
}

void json_row(const mm_rules *rules, const mm_row *row)
{
    json_code("guess", rules, &row->guess);
    json_feedback(&row->feedback);
}

void json_row_object(const char *key, const mm_rules *rules, const mm_row *row)
{
    json_open(key, '{');
    json_row(rules, row);
    json_close('}');
}

void json_rows(const mm_rules *rules, const mm_row *rows, size_t count)
{
    json_open("rows", '[');
    for (size_t i = 0; i < count; i++)
        json_row_object(NULL, rules, &rows[i]);
    json_close(']');
}

/* A string, because many readers round numbers to 53 bits. */
void json_seed(uint64_t seed)
{
    json_string("seed", phrase_of("%" PRIu64, seed).text);
}

static void json_state(mm_state state)
{
    static const char *const names[] = {
        [MM_PLAYING] = "playing", [MM_WON] = "won", [MM_LOST] = "lost"};
    json_string("state", names[state]);
}

void json_begin_guess(const mm_rules *rules, size_t turn, const mm_row *row, mm_state state)
{
    json_begin_event("guess");
    json_integer("turn", turn);
    json_row(rules, row);
    json_state(state);
}

void json_begin_end(mm_state state, size_t turns)
{
    json_begin_event("end");
    json_state(state);
    json_integer("turns", turns);
}

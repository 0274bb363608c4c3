#include "report/json_writer.h"

#include "io/console.h"

#include <inttypes.h>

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

static void open_bracket(const char *key, char bracket)
{
    begin_value(key);
    say("%c", bracket);
    needs_comma = false;
}

static void close_bracket(char bracket)
{
    say("%c", bracket);
    needs_comma = true;
}

void json_begin_event(const char *name)
{
    needs_comma = false;
    json_begin_object(NULL);
    json_string("event", name);
}

void json_end_event(void)
{
    json_end_object();
    say("\n");
    output_works();
}

void json_begin_object(const char *key)
{
    open_bracket(key, '{');
}

void json_end_object(void)
{
    close_bracket('}');
}

void json_begin_array(const char *key)
{
    open_bracket(key, '[');
}

void json_end_array(void)
{
    close_bracket(']');
}

void json_string(const char *key, const char *text)
{
    begin_value(key);
    say("\"");
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c == '\n')
            say("\\n");
        else if (c == '"' || c == '\\')
            say("\\%c", c);
        else if (c < ' ')
            say("\\u%04x", c);
        else
            say("%c", c);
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

#include "output.h"

void json_begin(const char *event)
{
    say("{\"event\":\"%s\"", event);
}

void json_text(const char *key, const char *text)
{
    say(",\"%s\":\"", key);
    for (; *text; text++) {
        if (*text == '\n')
            say("\\n");
        else
            say("%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    }
    say("\"");
}

void json_bool(const char *key, bool value)
{
    say(",\"%s\":%s", key, value ? "true" : "false");
}

void json_row(const mm_rules *rules, const mm_row *row)
{
    say("\"guess\":\"%s\",\"black\":%u,\"white\":%u", code_word(rules, &row->guess).text,
        row->feedback.black, row->feedback.white);
}

void json_end(void)
{
    say("}\n");
    output_works();
}

static const char *state_word(mm_state state)
{
    return state == MM_PLAYING ? "playing" : state == MM_WON ? "won" : "lost";
}

void json_listed_row(const mm_rules *rules, size_t index, const mm_row *row)
{
    say(index ? ",{" : "{");
    json_row(rules, row);
    say("}");
}

void json_begin_guess(const mm_rules *rules, size_t turn, const mm_row *row, mm_state state)
{
    json_begin("guess");
    say(",\"turn\":%zu,", turn);
    json_row(rules, row);
    json_text("state", state_word(state));
}

void json_begin_end(mm_state state, size_t turns)
{
    json_begin("end");
    json_text("state", state_word(state));
    say(",\"turns\":%zu", turns);
}

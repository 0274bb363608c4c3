#include "report/words.h"

#include <stdio.h>
#include <string.h>

word code_word(const mm_rules *rules, const mm_code *code)
{
    word result;
    mm_code_format(rules, code, result.text, sizeof result.text);
    return result;
}

word pegs_word(const mm_rules *rules, const mm_code *code)
{
    word result = {""};
    for (size_t i = 0; i < code->length; i++)
        mm_color_render(rules, code->pegs[i], 0, result.text + i, sizeof result.text - i);
    return result;
}

word feedback_word(const mm_feedback *feedback)
{
    word result;
    mm_feedback_format(feedback, result.text, sizeof result.text);
    return result;
}

quoted quote(const char *text)
{
    quoted result;
    size_t end = sizeof result.text - sizeof "...";
    if (mm_text_escape(text, result.text, sizeof result.text) > end) {
        while ((result.text[end] & 0xC0) == 0x80) /* never cut inside a UTF-8 character */
            end--;
        memcpy(result.text + end, "...", sizeof "...");
    }
    return result;
}

choices list_choices(const char *(*choice)(size_t index))
{
    choices list = {""};
    for (size_t i = 0, used = 0; choice(i) && used < sizeof list.text; i++) {
        const char *before = i == 0 ? "" : choice(i + 1) ? ", " : " or ";
        used +=
            (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", before, choice(i));
    }
    return list;
}

const char *plural(uint64_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

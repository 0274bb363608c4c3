/* Small texts, returned by value. */
#include "report/report.h"

static void extend_by_list(phrase *start, const char *format, va_list arguments)
{
    const size_t used = strlen(start->text);
    vsnprintf(start->text + used, sizeof start->text - used, format, arguments);
}

phrase phrase_of(const char *format, ...)
{
    phrase result = {""};
    va_list arguments;
    va_start(arguments, format);
    extend_by_list(&result, format, arguments);
    va_end(arguments);
    return result;
}

void extend(phrase *start, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    extend_by_list(start, format, arguments);
    va_end(arguments);
}

phrase code_word(const mm_rules *rules, const mm_code *code)
{
    phrase result;
    mm_code_format(rules, code, result.text, sizeof result.text);
    return result;
}

char face_of(const mm_rules *rules, uint32_t color)
{
    char face[2];
    mm_color_render(rules, color, 0, face, sizeof face);
    return face[0];
}

phrase pegs_word(const mm_rules *rules, const mm_code *code)
{
    phrase result = {""};
    for (size_t i = 0; i < code->length; i++)
        result.text[i] = face_of(rules, code->pegs[i]);
    return result;
}

phrase feedback_word(const mm_feedback *feedback)
{
    phrase result;
    mm_feedback_format(feedback, result.text, sizeof result.text);
    return result;
}

phrase feedback_sentence(const mm_rules *rules, const mm_feedback *feedback)
{
    phrase result;
    mm_feedback_describe(rules, feedback, result.text, sizeof result.text);
    return result;
}

phrase quote(const char *text)
{
    phrase result;
    size_t end = sizeof result.text - sizeof "...";
    if (mm_text_escape(text, result.text, sizeof result.text) > end) {
        while ((result.text[end] & 0xC0) == 0x80) /* never cut inside a UTF-8 character */
            end--;
        memcpy(result.text + end, "...", sizeof "...");
    }
    return result;
}

phrase list_words(const char *const *words)
{
    phrase list = phrase_of("%s", *words++);
    for (; *words; words++)
        extend(&list, "%s%s", words[1] ? ", " : " or ", *words);
    return list;
}

phrase list_choices(const char *(*choice)(size_t index))
{
    const char *words[MOST_WORDS + 1] = {NULL};
    for (size_t i = 0; i < MOST_WORDS && choice(i); i++)
        words[i] = choice(i);
    return list_words(words);
}

phrase date_word(uint32_t date)
{
    return phrase_of("%04" PRIu32 "-%02" PRIu32 "-%02" PRIu32, date / 10000, date / 100 % 100,
                     date % 100);
}

phrase bar_of(uint64_t count, uint64_t most, unsigned width)
{
    phrase bar = {""};
    memset(bar.text, '#', (size_t)((count * width + most - 1) / most));
    return bar;
}

const char *plural(uint64_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

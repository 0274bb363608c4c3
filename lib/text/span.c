/* Walking over UTF-8 text by characters and lines, and showing pieces of it safely. */
#include "text/text.h"

#define INVALID UINT32_MAX

/* Decodes the UTF-8 character at `at` and returns its size. A bad byte is INVALID, of size 1. */
static size_t decode(const char *at, const char *end, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)*at;
    const size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    *character = lead < 0x80 ? lead : INVALID;
    if (lead < 0xC0 || lead > 0xF4 || size > (size_t)(end - at))
        return 1;
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (uint32_t)(at[i] & 0x3F);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 1;
    *character = value;
    return size;
}

static bool is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0);
}

/* Marks that reorder or break the text around them. */
static bool is_layout_mark(uint32_t c)
{
    return c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* Includes what word processors put in for a space, and the byte-order mark. */
static bool is_space(uint32_t c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\r' || c == '\n' || c == 0xA0 ||
           c == 0x1680 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x205F ||
           c == 0x3000 || c == 0xFEFF;
}

/* The ASCII character that this one is a form of, or else itself. */
static uint32_t plain_form(uint32_t c)
{
    static const struct {
        uint32_t first, last;
        char plain;
    } forms[] = {
        {0x2010, 0x2015, '-'},  {0x2212, 0x2212, '-'}, /* dashes, and the minus */
        {0x2018, 0x201F, '\''},                        /* quotes */
        {0x2192, 0x2192, ':'},  {0x21D2, 0x21D2, ':'}, /* arrows: single, double, */
        {0x27F6, 0x27F6, ':'},  {0x27A1, 0x27A1, ':'}, /* long, and the emoji */
        {0x3001, 0x3001, ','},  {0x3002, 0x3002, '.'}, /* of Chinese and Japanese */
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (c >= forms[i].first && c <= forms[i].last)
            return (uint32_t)forms[i].plain;
    if (c >= 0xFF01 && c <= 0xFF5E) /* full width */
        return c - 0xFF01 + '!';
    return is_space(c) && c != '\t' ? ' ' : c;
}

mm_status mm_require_text(mm_span line, mm_error *error)
{
    if (mm_span_size(line) > MM_MAX_LINE)
        return MM_FAIL(error, MM_ERR_TOO_LONG, "The line is too long: the limit is %d bytes.",
                       MM_MAX_LINE);
    for (const char *at = line.start; at < line.end;) {
        uint32_t c;
        mm_span here = mm_slice(line, at, at + decode(at, line.end, &c));
        at = here.end;
        if (c == INVALID)
            mm_describe(error, MM_ERR_TEXT, "The byte %s is not UTF-8 text.",
                        mm_excerpt_of(here).text);
        else if (is_control(c) && !is_space(c))
            mm_describe(error, MM_ERR_TEXT, "The %s %s is not text.",
                        c ? "control character" : "NUL byte", mm_excerpt_of(here).text);
        else
            continue;
        return mm_place(error, here, MM_ERR_TEXT);
    }
    return mm_report(error, MM_SUCCESS);
}

/* Some write feedback with stars, so those that are passed over must be sure to mark bold text: a
 * run that stands before a word is closed by one as long. A line may also have one as its bullet.
 */
static bool has_stray_star(mm_span line)
{
    size_t open = 0;
    line = mm_trim(line);
    if (mm_span_size(line) > 2 && memcmp(line.start, "* ", 2) == 0 && !strchr("+-.", line.start[2]))
        line.start++;
    for (uint32_t next = 1; next;) {
        size_t run = 0;
        while (mm_take_character(&line, &next) && next == '*')
            run++;
        if (run && (open ? run != open : next < 0x80 && strchr("+-._ ", (int)next)))
            return true;
        open ^= run;
    }
    return open;
}

mm_status mm_require_typed(mm_span line, mm_error *error)
{
    const mm_status status = mm_require_text(line, error);
    if (status || !has_stray_star(line))
        return status;
    return mm_place(error, line,
                    MM_FAIL(error, MM_ERR_FEEDBACK,
                            "A * is no peg: write b for the right place and w for the wrong one."));
}

mm_status mm_line_check(const char *text, size_t size, mm_error *error)
{
    if (!text)
        return mm_report(error, MM_ERR_ARGUMENT);
    size_t enough = size > MM_MAX_LINE ? MM_MAX_LINE + 1 : size;
    return mm_require_text((mm_span){text, text, text + enough}, error);
}

mm_status mm_begin_line(const mm_rules *given, const char *text, const void *result,
                        mm_rules *rules, mm_span *line, mm_error *error)
{
    if (!text || !result)
        return mm_report(error, MM_ERR_ARGUMENT);
    *line = (mm_span){text, text, text};
    while (*line->end && mm_span_size(*line) <= MM_MAX_LINE)
        line->end++;
    mm_status status = mm_rules_adopt(given, rules, error);
    return status ? status : mm_require_typed(*line, error);
}

mm_status mm_require_document(const char *text, size_t size, mm_error *error)
{
    if (!text)
        return mm_report(error, MM_ERR_ARGUMENT);
    if (size > MM_MAX_TEXT)
        return MM_FAIL(error, MM_ERR_TOO_LONG,
                       "The text is too large: the limit is 1 MB (%d bytes).", MM_MAX_TEXT);
    bool marked = size >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2));
    bool unmarked =
        size >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
    if (!marked && !unmarked)
        return mm_report(error, MM_SUCCESS);
    mm_describe(error, MM_ERR_TEXT, "The text is UTF-16; save it as UTF-8.");
    if (error)
        error->line = 1;
    return MM_ERR_TEXT;
}

bool mm_take_line(mm_span *rest, mm_span *line)
{
    if (rest->start == rest->end)
        return false;
    const char *at = rest->start;
    while (at < rest->end && *at != '\n' && *at != '\r')
        at++;
    *line = mm_slice(*rest, rest->start, at);
    at += at < rest->end && *at == '\r';
    at += at < rest->end && *at == '\n';
    rest->start = at;
    return true;
}

bool mm_take_any_character(mm_span *rest, uint32_t *character)
{
    *character = 0;
    if (rest->start == rest->end)
        return false;
    rest->start += decode(rest->start, rest->end, character);
    *character = plain_form(*character);
    while (rest->start < rest->end && (*rest->start & 0x80)) {
        uint32_t next;
        const size_t size = decode(rest->start, rest->end, &next);
        if (next != 0xFE0E && next != 0xFE0F && next != 0x20E3)
            break;
        rest->start += size;
    }
    return true;
}

bool mm_take_one_of(mm_span *rest, const char *set)
{
    mm_span after = *rest;
    uint32_t c;
    if (!mm_take_character(&after, &c) || !c || c >= 0x80 || !strchr(set, (int)c))
        return false;
    *rest = after;
    return true;
}

size_t mm_space_at(mm_span span, const char *at)
{
    uint32_t c;
    size_t size = decode(at, span.end, &c);
    return is_space(c) ? size : 0;
}

mm_span mm_trim(mm_span span)
{
    for (size_t space; span.start < span.end && (space = mm_space_at(span, span.start));)
        span.start += space;
    /* No space is longer than three bytes. */
    for (size_t size = 1; size <= 3 && size <= mm_span_size(span); size++) {
        if (mm_space_at(span, span.end - size) == size) {
            span.end -= size;
            size = 0;
        }
    }
    return span;
}

bool mm_span_is(mm_span span, const char *word)
{
    for (uint32_t c; mm_take_character(&span, &c); word++)
        if (!*word || c >= 0x80 || mm_upper((char)c) != mm_upper(*word))
            return false;
    return !*word;
}

/* Writes the character at `at`, and returns where the next one starts. */
static const char *put_escaped(mm_writer *out, const char *at, const char *end)
{
    uint32_t c;
    const char *next = at + decode(at, end, &c);
    for (; at < next; at++) {
        if (c == INVALID || is_control(c) || is_layout_mark(c))
            mm_write(out, "\\x%02X", (unsigned char)*at);
        else
            mm_put(out, *at);
    }
    return next;
}

mm_excerpt mm_excerpt_of(mm_span span)
{
    mm_excerpt excerpt;
    mm_writer out = mm_writer_open(excerpt.text, sizeof excerpt.text);
    while (span.start < span.end && out.length < 30)
        span.start = put_escaped(&out, span.start, span.end);
    if (span.start < span.end)
        mm_write(&out, "...");
    return excerpt;
}

size_t mm_text_escape(const char *text, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (text)
        for (const char *end = text + strlen(text); text < end;)
            text = put_escaped(&out, text, end);
    return out.length;
}

#include "text/text.h"

const mm_hue *mm_hue_named(mm_span word)
{
    if (mm_span_size(word) < strlen("red"))
        return NULL;
    for (size_t hue = 0; hue < MM_HUE_COUNT; hue++)
        if (mm_span_is(word, mm_palette[hue].name))
            return &mm_palette[hue];
    if (mm_span_is(word, "blank"))
        return &mm_palette[MM_HUE_EMPTY];
    return mm_span_is(word, "gray") ? &mm_palette[MM_HUE_GREY] : NULL;
}

const mm_hue *mm_hue_depicted(uint32_t character)
{
    /* All but the first are Unicode's emoji circles. */
    static const struct {
        uint32_t character;
        mm_hue_id hue;
    } signs[] = {{'_', MM_HUE_EMPTY},      {0x26AB, MM_HUE_BLACK},  {0x26AA, MM_HUE_WHITE},
                 {0x1F534, MM_HUE_RED},    {0x1F535, MM_HUE_BLUE},  {0x1F7E0, MM_HUE_ORANGE},
                 {0x1F7E1, MM_HUE_YELLOW}, {0x1F7E2, MM_HUE_GREEN}, {0x1F7E3, MM_HUE_PURPLE},
                 {0x1F7E4, MM_HUE_BROWN}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (character == signs[i].character)
            return &mm_palette[signs[i].hue];
    return NULL;
}

static mm_status refuse_name(mm_span word, mm_status status, const char *fault, mm_error *error)
{
    char names[sizeof error->message];
    mm_writer out = mm_writer_open(names, sizeof names);
    for (size_t hue = 0; hue < MM_HUE_COUNT; hue++)
        mm_write(&out, "%s%s", hue ? ", " : "", mm_palette[hue].name);
    mm_describe(error, status, "\"%s\" %s: choose from %s.", mm_excerpt_of(word).text, fault,
                names);
    return mm_place(error, word, status);
}

mm_status mm_read_color_list(mm_span text, mm_rules *rules, mm_error *error)
{
    mm_hue_id hues[MM_HUE_COUNT];
    uint32_t count = 0;
    for (mm_span rest = text, word; mm_take_word(&rest, &word); count++) {
        const mm_hue *hue = mm_hue_named(word);
        if (!hue)
            return refuse_name(word, MM_ERR_NAME, "is not the name of a color", error);
        for (uint32_t i = 0; i < count; i++)
            if (hue == &mm_palette[hues[i]])
                return refuse_name(word, MM_ERR_RULES, "names a color twice", error);
        hues[count] = (mm_hue_id)(hue - mm_palette);
    }
    if (count < 2 || count > MM_MAX_COLORS) {
        mm_describe(error, MM_ERR_RULES, "A board has 2 to %d colors, but the list names %u.",
                    MM_MAX_COLORS, (unsigned)count);
        return mm_place(error, mm_trim(text), MM_ERR_RULES);
    }
    mm_choose_hues(rules, hues, count);
    return MM_SUCCESS;
}

mm_status mm_rules_set_colors(mm_rules *rules, const char *names, mm_error *error)
{
    mm_rules unused;
    mm_span line;
    mm_status status = mm_begin_line(NULL, names, rules, &unused, &line, error);
    return status ? status : mm_read_color_list(line, rules, error);
}

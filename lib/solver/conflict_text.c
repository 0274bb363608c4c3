/* A conflict in words. */
#include "solver/conflict.h"

#include "solver/wording.h"

static void put_rows(mm_writer *out, const mm_conflict *conflict)
{
    size_t count = conflict->row_count, row;
    mm_write(out, "No secret fits row%s", mm_plural(count, "s"));
    for (size_t i = 0; mm_conflict_row(conflict, i, &row) == MM_SUCCESS; i++)
        mm_write(out, "%s %zu", i == 0 ? "" : i + 1 < count ? "," : " and", row + 1);
    mm_write(out, "%s: ", count > 1 ? " together" : "");
    if (conflict->by_leading_zero)
        mm_write(out, "it would have to start with 0, which the rules forbid.");
    else
        mm_write(out, "%s.", count > 1 ? "they contradict each other" : "it contradicts itself");
}

/* How many of the first `end` fixes change this row. */
static size_t count_fixes(const mm_conflict *conflict, size_t row, size_t end)
{
    size_t count = 0;
    for (size_t i = 0; i < end; i++)
        count += conflict->fixes[i].row == row;
    return count;
}

/* "b, bb or ww" */
static void put_choices(mm_writer *out, const mm_conflict *conflict, size_t row, unsigned flags)
{
    size_t left = count_fixes(conflict, row, conflict->fix_count);
    for (size_t i = 0; i < conflict->fix_count; i++) {
        if (conflict->fixes[i].row != row)
            continue;
        mm_say_feedback(out, &conflict->rules, conflict->fixes[i].feedback, flags);
        if (--left > 0)
            mm_write(out, "%s", left > 1 ? ", " : " or ");
    }
}

/* A line for each row, in the order of their smallest fixes. */
static void put_fixes(mm_writer *out, const mm_conflict *conflict, unsigned flags)
{
    for (size_t i = 0; i < conflict->fix_count; i++) {
        const mm_fix *fix = &conflict->fixes[i];
        if (count_fixes(conflict, fix->row, i) > 0)
            continue;
        mm_write(out, "%s\n  row %zu had got ", i ? ", or" : "\nAll would fit if", fix->row + 1);
        put_choices(out, conflict, fix->row, flags);
        mm_write(out, " instead of ");
        mm_say_feedback(out, &conflict->rules, fix->was, flags);
    }
    if (conflict->fix_count)
        mm_put(out, '.');
}

size_t mm_conflict_render(const mm_conflict *conflict, unsigned flags, char *buf, size_t size)
{
    mm_writer out = mm_writer_open(buf, size);
    if (!conflict || (flags & ~MM_RENDER_COLOR))
        return 0;
    put_rows(&out, conflict);
    put_fixes(&out, conflict, flags);
    if (!conflict->exact)
        mm_write(&out, "\nThe search was cut short, so there may be other explanations.");
    else if (conflict->fix_count == 0)
        mm_write(&out, "\nNo change to one row's feedback would mend that.");
    return out.length;
}

#include "commands/user_file.h"

#include "io/files.h"
#include "report/words.h"

exit_status read_user_file(const char *path, user_file *file)
{
    /* One byte more than the library takes, so that it notices a file that is too long. */
    const size_t capacity = MM_MAX_TEXT + 1;
    *file = (user_file){.name = path ? path : "standard input", .text = allocate(capacity)};
    os_error error = read_file(path, file->text, capacity, &file->size);
    if (error.number)
        return fail(FAILED, "file", "Cannot read %s: %s.", quote(file->name).text,
                    os_error_text(error));
    return SUCCEEDED;
}

exit_status fail_in_file(const user_file *file, const mm_error *error)
{
    char place[32] = "";
    if (error->line)
        snprintf(place, sizeof place, ", line %u", error->line);
    return fail(FAILED, mm_status_string(error->status), "%s%s: %s", quote(file->name).text, place,
                error->message);
}

#include "report/failure.h"

#include "report/reporter.h"

#include <stdarg.h>

exit_status fail(exit_status status, const char *code, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report->failure(code, message);
    return status;
}

exit_status fail_with(exit_status status, const mm_error *error)
{
    return fail(status, mm_status_string(error->status), "%s", error->message);
}

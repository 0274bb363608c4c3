#include "io/calendar.h"

#include <time.h>

uint64_t today(void)
{
    time_t now = time(NULL);
    struct tm day = {0};
    tzset();
    localtime_r(&now, &day);
    int date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)date;
}

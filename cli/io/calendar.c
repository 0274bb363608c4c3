#include "io/calendar.h"

#include <time.h>

uint64_t today(void)
{
    time_t now = time(NULL);
    const struct tm *day = localtime(&now);
    int date = day ? (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday : 0;
    return (uint64_t)date;
}

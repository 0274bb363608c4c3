/* The date. */
#ifndef CLI_IO_CALENDAR_H
#define CLI_IO_CALENDAR_H

#include <stdint.h>

/* The local date as the number YYYYMMDD. */
uint64_t today(void);

#endif

/* Measuring time. The tests link a clock of their own in place of the system's. */
#ifndef CLI_IO_CLOCK_H
#define CLI_IO_CLOCK_H

/* Seconds from some fixed moment. They never run backward. */
double clock_seconds(void);

#endif

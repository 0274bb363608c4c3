/* Ctrl-C, and the other signals that would end the program. */
#ifndef CLI_IO_SIGNALS_H
#define CLI_IO_SIGNALS_H

#include <stdbool.h>

/* Makes a closed pipe and a full quota errors to report, not reasons to die. */
void survive_failed_writes(void);

/* From now on Ctrl-C is only noted, so that a command can stop its work and report its end. Call it
 * after reading files: until then, Ctrl-C should end the program at once. If the program was
 * started with Ctrl-C ignored, as a script's background job is, it stays ignored. */
void catch_interrupt(void);
bool interrupted(void);
/* Dies of a noted Ctrl-C, because that is how a shell learns that it should stop too. */
void end_if_interrupted(void);

/* Signals that come after either of these wait until release_signals(). They do not nest. */
void hold_all_signals(void);
void hold_ignored_signals(void); /* for libedit, so not on Windows */
void release_signals(void);

/* Between these two, a resize of the terminal ends a read that is waiting. The second says whether
 * one came. Windows tells of none. */
void watch_resize(void);
bool stop_watching_resize(void);

#endif

/* A passing line on standard error, for work that keeps the user waiting. */
#ifndef CLI_IO_STATUS_LINE_H
#define CLI_IO_STATUS_LINE_H

/* Shows the text in place of the last one, if the work has gone on for a while and standard error
 * is a screen. It may be called at any rate. */
void offer_status_line(const char *text);

/* Takes the line away, and counts the next offer as the start of new work. The console does this
 * before every output and prompt, so commands never have to. */
void clear_status_line(void);

#endif

/* JSON's syntax: one object per line, with all its quotes and commas.
 *
 * A `key` names a member of the object that is open. It is NULL for an item of an array. */
#ifndef CLI_REPORT_JSON_WRITER_H
#define CLI_REPORT_JSON_WRITER_H

#include <stdbool.h>
#include <stdint.h>

/* Opens the line's object, with "event" as its first member. */
void json_begin_event(const char *name);
/* Also flushes, since the reader may be waiting for this line before it writes its own. */
void json_end_event(void);

void json_begin_object(const char *key);
void json_end_object(void);
void json_begin_array(const char *key);
void json_end_array(void);

/* `text` must be valid UTF-8. */
void json_string(const char *key, const char *text);
void json_integer(const char *key, uint64_t value);
/* With six decimals. */
void json_real(const char *key, double value);
void json_bool(const char *key, bool value);

#endif

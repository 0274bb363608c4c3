/* Events as JSON, for programs. */
#ifndef CLI_REPORT_JSON_H
#define CLI_REPORT_JSON_H

#include "report/reporter.h"

extern const reporter json_reporter;

#endif

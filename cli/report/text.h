/* Events as text, for people. */
#ifndef CLI_REPORT_TEXT_H
#define CLI_REPORT_TEXT_H

#include "report/reporter.h"

extern const reporter text_reporter;

#endif

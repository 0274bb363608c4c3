#include "report/reporter.h"

const reporter *report;
